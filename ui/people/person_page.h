#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class Avatar;
class Composer;
class History;
class PersonDetails;

/// A contact, or somebody who has called or asked to become one: Call, the calls and messages so
/// far, and the place to write one.
class PersonPage : public Page {
    Q_OBJECT

public:
    explicit PersonPage(const Context& context);
    void setPerson(const Somebody& who);
    /// Puts the cursor where a text is typed.
    void write();
    /// Begins a voice message.
    void record();

protected:
    bool event(QEvent* event) override;

private:
    void addHeader();
    void addFooter();
    void display();
    void markRead();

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
    QPushButton* find_;
    QLineEdit* search_;
    QLabel* line_;
    History* history_;
    Composer* composer_;
    PersonDetails* details_;
    int aboveTheEnd_ = 0;  ///< how far the user has scrolled up
    bool holdsPlace_ = false;
};

}  // namespace sotto::ui
