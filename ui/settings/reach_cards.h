#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// Who can reach this phone and by which means, for the pages that show or ask about it.
class ReachCards : private Context {
    Q_DECLARE_TR_FUNCTIONS(ReachCards)

public:
    explicit ReachCards(const Context& context) : Context(context) {}

    static QString title(Reachability level);

    /// The level, what it means and what would raise it.
    void addStatus(QBoxLayout* column) const;
    /// A switch for each means, with what it reveals.
    void addConsents(QBoxLayout* column) const;
    /// A line or two for the list of people, which lead to the settings.
    [[nodiscard]] QLayout* makeSign() const;
    /// It is shown while our invitation is of no use on other networks.
    void addLocalWarning(QBoxLayout* card) const;

private:
    static QString meaning(const ReachChanged& reach, const Settings& chosen);
    static QString relayed(const ReachChanged& reach);
    /// Calls `display` now and after each change, for as long as `widget` lives.
    void follow(QWidget* widget, const std::function<void(const ReachChanged&)>& display) const;
};

}  // namespace sotto::ui
