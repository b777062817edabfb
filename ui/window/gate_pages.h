#pragma once

#include "ui/window/page.h"

/// The pages that stand alone, before there is a phone to use.

namespace sotto::ui {

/// The first run: a name, and then a sound check.
class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(const Context& context);
    void enter() override;

private:
    QWidget* makeNameStep();
    QWidget* makeSoundStep();
    void takeName();

    QLineEdit* name_;
    QLabel* error_;
    QWidget* nameStep_;
    QWidget* soundStep_;
    bool named_ = false;  ///< here, and not by a backup
};

/// Asks, once for each profile, what may be used to be reached.
class ConsentPage : public Page {
    Q_OBJECT

public:
    explicit ConsentPage(const Context& context);
};

class UnlockPage : public Page {
    Q_OBJECT

public:
    explicit UnlockPage(const Context& context);
};

class FailurePage : public Page {
    Q_OBJECT

public:
    explicit FailurePage(const Context& context);
};

}  // namespace sotto::ui
