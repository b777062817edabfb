#pragma once

#include <QDeadlineTimer>

#include "ui/call/call_text.h"
#include "ui/window/page.h"

namespace sotto::ui {

class Avatar;
class LevelMeter;
class QualityBars;

/// The call in progress from its first ring, and then the cause if it fails. Its buttons do not
/// scroll, so that Hang up is in sight at any size.
class CallPage : public Page {
    Q_OBJECT

public:
    explicit CallPage(const Context& context);

    void showFailure(const CallEnd& end);
    void enter() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Click {
        const QObject* button = nullptr;
        CallId call = 0;
        QPoint place;
        QDeadlineTimer doubling;
    };

    void addReadings();
    void addOtherCall();
    void addButtons();
    void display();
    void showPerson(const CallStatus& call);
    void showButtons(const CallStatus* call);
    void showOtherCall();
    void showDevices();
    void showReport(const CallReport& report);

    std::optional<CallEnd> failure_;

    QElapsedTimer sinceTyping_;
    Click lastClick_;

    Avatar* avatar_;
    QLabel* name_;
    QLabel* standing_;
    QLabel* state_;
    QLabel* hidden_;
    QLabel* note_;
    QLabel* advice_;
    QWidget* readings_ = nullptr;
    QualityBars* bars_ = nullptr;
    QLabel* path_ = nullptr;
    QLabel* devices_ = nullptr;
    QPushButton* substitute_ = nullptr;
    QWidget* sound_ = nullptr;

    QLabel* other_ = nullptr;
    QPushButton* takeOther_ = nullptr;
    QPushButton* endOther_ = nullptr;

    QPushButton* accept_ = nullptr;
    QPushButton* decline_ = nullptr;
    QPushButton* mute_ = nullptr;
    QPushButton* talk_ = nullptr;
    QPushButton* hold_ = nullptr;
    QPushButton* showSound_ = nullptr;
    QPushButton* hangUp_ = nullptr;
    QPushButton* again_ = nullptr;
    QPushButton* close_ = nullptr;
};

}  // namespace sotto::ui
