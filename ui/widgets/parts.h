#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/theme/glyphs.h"

class QLineEdit;
class QTabBar;

/// What all views are built from. A `name` is for tests and styles, a `role` picks a look from the
/// theme, and text is always plain, whoever wrote it.

namespace sotto::ui {

inline constexpr int kGap = 12;
inline constexpr int kSmallGap = 8;

void setRole(QWidget* widget, const char* role);

/// Wraps its text.
QLabel* makeLabel(const char* name, const QString& text = {}, const char* role = "");
QLabel* centred(QLabel* label);
/// Shows `text`, with even its longest words wrapped. An empty one hides the label.
void say(QLabel* label, const QString& text);
/// `scale` is relative to the user's own font size.
QLabel* makeHeading(const char* name, const QString& text, double scale = 1.15);
/// Groups of digits or letters, to be compared or written down.
QLabel* makeCode(const char* name);

QPushButton* makeButton(const char* name, const QString& text, const char* role = "",
                        std::optional<Glyph> glyph = {});
/// Shows `text` only as a tip.
QPushButton* makeIconButton(const char* name, Glyph glyph, const QString& text);
/// For screen readers too.
void relabel(QAbstractButton* button, const QString& text);
/// Has a screen reader say `sentence`, which becomes the description of `widget`.
void announce(QWidget* widget, const QString& sentence);
QLineEdit* makeField(const char* name, const QString& label, const QString& placeholder = {});
QTabBar* makeTabs(const char* name, const QString& label, const QStringList& titles);

/// A null stands for the space that is left over.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
/// Gives `frame` the look of a card, and returns the layout for its content.
QVBoxLayout* makeCard(QFrame* frame);
/// The same for a new one at the end of `column`.
QVBoxLayout* addCard(QBoxLayout* column, const QString& heading = {}, const QString& hint = {});

}  // namespace sotto::ui
