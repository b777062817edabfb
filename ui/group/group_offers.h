#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// The buttons that bring more people into the call in front, or hand it on.
class GroupOffers : public QWidget, private Context {
    Q_OBJECT

public:
    explicit GroupOffers(const Context& context);

private:
    /// The other call, if it can be merged with this one.
    [[nodiscard]] const CallStatus* mergeable() const;
    void askWhom(bool handsOn);
    void display();

    QPushButton* merge_;
};

}  // namespace sotto::ui
