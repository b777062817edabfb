#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace sotto::ui {

class Phone;
struct CallStatus;

/// The call in progress, from its first ring.
class CallPage : public QFrame {
    Q_OBJECT

public:
    explicit CallPage(Phone& phone);

    /// A word or two, fit for a heading.
    static QString stateOf(const CallStatus& call);

private:
    static QString partyOf(const CallStatus& call);
    void display(const CallStatus& call);

    QLabel* state_;
    QLabel* duration_;
    QLabel* party_;
    QPushButton* accept_;
    QPushButton* decline_;
    QPushButton* mute_;
    QPushButton* hangUp_;
};

}  // namespace sotto::ui
