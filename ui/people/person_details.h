#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class Switch;

/// What is seldom wanted of a person's page: their options, and other ways to call them.
class PersonDetails : public QWidget, private Context {
    Q_OBJECT

public:
    explicit PersonDetails(const Context& context);
    void setPerson(const Somebody& who);

private:
    void addOptions(QBoxLayout* column);
    void addHiddenCard(QBoxLayout* column);
    void addReplyCard(QBoxLayout* column);
    void display();

    Somebody who_;
    Switch* muted_ = nullptr;
    Switch* isPublic_ = nullptr;
    QPushButton* rename_ = nullptr;
    QPushButton* block_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* callHidden_ = nullptr;
    QLabel* replyHint_ = nullptr;
};

}  // namespace sotto::ui
