#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// The user's computers, from which one is linked or removed.
class ComputersPage : public Page {
    Q_OBJECT
public:
    explicit ComputersPage(const Context& context);

private:
    [[nodiscard]] QString describe(const ComputerEntry& entry) const;
    void askToRemove(const QString& id);
};

}  // namespace sotto::ui
