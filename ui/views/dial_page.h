#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;

namespace sotto::ui {

class Phone;

/// Where calls start, and where the last one says how it ended.
class DialPage : public QFrame {
    Q_OBJECT

public:
    explicit DialPage(Phone& phone);

    /// Readies the page for a link to be pasted.
    void focusField();

private:
    void dial();
    void showOutcome(const QString& sentence, bool failed);

    Phone& phone_;
    QLineEdit* field_;
    QLabel* outcome_;
};

}  // namespace sotto::ui
