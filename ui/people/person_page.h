#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class Avatar;
class Switch;

/// A contact, or somebody who has called or asked to become one.
class PersonPage : public Page {
    Q_OBJECT

public:
    explicit PersonPage(const Context& context);
    void setPerson(const Somebody& who);

private:
    void addActions();
    void addHiddenCard();
    void showHiddenCard();
    void addReplyCard();
    void showReplyCard();
    void addContactCards();
    Switch* makeMark(const char* name, PhonebookModel::Mark mark, const QString& text,
                     const QString& explanation);
    void display();
    void showCalls();

    Somebody who_;
    Avatar* avatar_;
    QLabel* name_;
    QLabel* standing_;
    QLabel* presence_;
    QLabel* replyHint_ = nullptr;
    QPushButton* call_ = nullptr;
    QPushButton* callHidden_ = nullptr;
    QPushButton* add_ = nullptr;
    QPushButton* dismiss_ = nullptr;
    QPushButton* rename_ = nullptr;
    QPushButton* block_ = nullptr;
    QPushButton* remove_ = nullptr;
    QLabel* calls_;
    QLabel* safetyNumber_;
    Switch* verified_ = nullptr;
    Switch* muted_ = nullptr;
    Switch* isPublic_ = nullptr;
};

}  // namespace sotto::ui
