#pragma once

#include "ui/window/page.h"

/// The pages by which two people come to know each other.

namespace sotto::ui {

/// What the window shows when nothing else is chosen.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(const Context& context);
};

/// The user's own invitation.
class InvitePage : public Page {
    Q_OBJECT

public:
    explicit InvitePage(const Context& context);
};

/// Takes somebody else's. It never adds or calls by itself, since any web page can open a link.
class AddPage : public Page {
    Q_OBJECT

public:
    explicit AddPage(const Context& context);
    void setInvitation(const QString& text);

private:
    void check();
    void add(bool thenCall);

    QLineEdit* invitation_;
    QLabel* verdict_;
    QWidget* details_;
    QLabel* nameLabel_;
    QLineEdit* name_;
    QPushButton* add_;
    QPushButton* addAndCall_;
    std::optional<Somebody> who_;
};

}  // namespace sotto::ui
