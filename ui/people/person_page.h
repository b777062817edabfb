#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class Avatar;
class CallHistory;
class PersonDetails;

/// A contact, or somebody who has called or asked to become one: Call, and the calls so far.
class PersonPage : public Page {
    Q_OBJECT

public:
    explicit PersonPage(const Context& context);
    void setPerson(const Somebody& who);

private:
    void addHeader();
    void addFooter();
    void display();

    Somebody who_;
    Avatar* avatar_;
    QLabel* name_;
    QLabel* presence_;
    QLabel* standing_;
    QPushButton* call_;
    QPushButton* more_;
    QPushButton* verify_;
    QPushButton* add_;
    QPushButton* dismiss_;
    QPushButton* block_ = nullptr;
    CallHistory* history_;
    PersonDetails* details_;
};

}  // namespace sotto::ui
