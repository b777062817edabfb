#pragma once

#include "ui/window/page.h"

/// The pages from which the user invites somebody.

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
    void copy();
    void getWords();

private:
    [[nodiscard]] QString greetingWith(const QString& link) const;
    void showWords(const QString& words, const QString& note, const char* role);
    void forgetWords();
    void onLeft(const InvitationLeft& left);

    QLabel* words_;
    QLabel* wordsNote_;
    QPushButton* getWords_;
};

}  // namespace sotto::ui
