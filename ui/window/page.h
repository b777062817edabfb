#pragma once

#include "ui/widgets/parts.h"
#include "ui/window/context.h"

namespace sotto::ui {

/// What fills the window beside the list of people: a column that scrolls, between a header and
/// a footer that do not. Tab goes through its controls in the order in which they were added.
class Page : public QWidget, protected Context {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { Top, Middle };
    static constexpr int kNarrow = 460;

    Page(const Context& context, const char* name, Place place = Place::Top, int widest = 640);

    /// It has come to the front, and takes the keyboard.
    virtual void enter();

protected:
    /// Returns its label.
    QLabel* addTitle(const QString& title, const QString& hint = {});
    [[nodiscard]] QVBoxLayout* header() const { return header_; }
    [[nodiscard]] QVBoxLayout* column() const { return column_; }
    [[nodiscard]] QVBoxLayout* footer() const { return footer_; }
    /// Where enter() puts the focus; otherwise it is on the page, just before its first control.
    void startAt(QWidget* control) { first_ = control; }

private:
    Place place_;
    QVBoxLayout* header_ = new QVBoxLayout;
    QVBoxLayout* column_;
    QVBoxLayout* footer_;
    QWidget* first_ = this;
};

/// Calls `action` when the button is pressed, for as long as the button lives.
template <typename Action>
QPushButton* onClick(QPushButton* button, Action action) {
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

/// A switch for one of the settings, which it follows.
QWidget* makeSetting(SettingsStore& settings, const char* name, const QString& text,
                     const QString& explanation, const std::function<bool&(Settings&)>& field);

}  // namespace sotto::ui
