#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

/// What all views are built from. A `name` is for tests and styles, a `role` picks a look from the
/// theme, and text is always plain, whoever wrote it.
namespace sotto::ui {

inline constexpr int kGap = 12;
inline constexpr int kSmallGap = 8;

void setRole(QWidget* widget, const char* role);

/// Wraps its text.
QLabel* makeLabel(const char* name, const QString& text = {}, const char* role = "");
/// `scale` is relative to the user's own font size.
QLabel* makeHeading(const char* name, const QString& text, double scale = 1.15);
QPushButton* makeButton(const char* name, const QString& text, const char* role = "");

/// Gives `frame` the look of a card, and returns the layout for its content.
QVBoxLayout* makeCard(QFrame* frame);

}  // namespace sotto::ui
