#pragma once

#include "ui/window/page.h"

class QAbstractButton;
class QLineEdit;

namespace sotto::ui {

/// Leads through linking two computers: the code, the check words, and the result.
class LinkingPage : public Page {
    Q_OBJECT
public:
    /// With `joins`, this is the new computer, on which the code is typed.
    LinkingPage(const Context& context, bool joins);

private:
    void addForm();
    void start();
    void follow(const LinkingChanged& change);
    void display(const QString& step, const QString& code = {}, const QString& error = {});

    bool joins_;
    QLabel* step_;
    QLabel* code_;
    QLabel* error_;
    QWidget* form_ = nullptr;
    QLineEdit* typed_ = nullptr;
    QLineEdit* name_ = nullptr;
    QAbstractButton* far_ = nullptr;
    QPushButton* start_;
    QPushButton* same_;
    QPushButton* cancel_;
};

}  // namespace sotto::ui
