#pragma once

#include <QDeadlineTimer>

#include "ui/call/call_text.h"
#include "ui/window/page.h"

namespace sotto::ui {

class QualityBars;
class RoundButton;
class VoiceHalo;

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
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The one thing that is offered after a failure.
    enum class Remedy : std::uint8_t { None, CallAgain, NewInvitation, CheckConnection };
    struct Click {
        const QObject* button = nullptr;
        CallId call = 0;
        QPoint place;
        QDeadlineTimer doubling;
    };

    [[nodiscard]] Somebody party() const;
    [[nodiscard]] Remedy remedy() const;
    void addHeader();
    void addOffers();
    void fitHalo();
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

    QString warning_;
    bool hasDelay_ = false;

    VoiceHalo* theirs_;
    VoiceHalo* mine_;
    QLabel* name_;
    QLabel* standing_;
    QLabel* state_;
    QLabel* hidden_;
    QLabel* mutedThere_;
    QLabel* note_;
    QLabel* protection_ = nullptr;
    QWidget* signs_ = nullptr;
    QualityBars* bars_ = nullptr;
    QPushButton* delay_ = nullptr;
    QPushButton* add_ = nullptr;
    QPushButton* verify_ = nullptr;
    QPushButton* write_ = nullptr;
    QLabel* devices_ = nullptr;
    QPushButton* substitute_ = nullptr;
    QWidget* sound_ = nullptr;

    QLabel* other_ = nullptr;
    QPushButton* takeOther_ = nullptr;
    QPushButton* endOther_ = nullptr;

    RoundButton* accept_ = nullptr;
    RoundButton* acceptAndAdd_ = nullptr;
    RoundButton* decline_ = nullptr;
    RoundButton* mute_ = nullptr;
    RoundButton* talk_ = nullptr;
    RoundButton* hold_ = nullptr;
    RoundButton* showSound_ = nullptr;
    RoundButton* hangUp_ = nullptr;
    RoundButton* again_ = nullptr;
    RoundButton* remedy_ = nullptr;
    RoundButton* voiceMessage_ = nullptr;
    RoundButton* close_ = nullptr;
};

}  // namespace sotto::ui
