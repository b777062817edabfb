#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// Asks a Question. It stands in for dialogs, which would keep a call from being answered.
class FormPage : public Page {
    Q_OBJECT

public:
    FormPage(const Context& context, Question question);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Field = Question::Field;

    /// Returns what takes the focus, if anything does.
    QWidget* addField(QVBoxLayout* card, const Field& field);
    QLineEdit* addText(QVBoxLayout* card, const Field& field);
    void browse(QLineEdit* edit, const Field& field);
    void answer(const char* name, const QString& value);
    void submit();

    Question question_;
    Question::Answers answers_;
    QLabel* error_;
    QPushButton* confirm_;
    QString replaceable_;  ///< a file that the user has been told exists
    unsigned edits_ = 0;
    bool busy_ = false;
};

}  // namespace sotto::ui
