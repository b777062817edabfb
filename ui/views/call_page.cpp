#include "ui/views/call_page.h"

#include "ui/bridge/phone.h"
#include "ui/views/parts.h"

namespace sotto::ui {
namespace {

QString clockTime(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60);
    return minutes + ':' + padded(seconds % 60);
}

}  // namespace

CallPage::CallPage(Phone& phone)
    : state_(makeHeading("callState", {}, 1.6)),
      duration_(makeLabel("callDuration")),
      party_(makeLabel("callParty", {}, "quiet")),
      accept_(makeButton("accept", tr("Accept"), "primary")),
      decline_(makeButton("decline", tr("Decline"), "danger")),
      mute_(makeButton("mute", tr("Mute"))),
      hangUp_(makeButton("hangUp", tr("Hang up"), "danger")) {
    mute_->setCheckable(true);

    QVBoxLayout* layout = makeCard(this);
    layout->addStretch();
    for (QLabel* label : {state_, duration_, party_}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch();
    // Hang up takes Decline's place, so that a double click on Accept does not end the call.
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {accept_, decline_, mute_, hangUp_}) {
        button->setMinimumHeight(42);
        buttons->addWidget(button, 1);
    }
    layout->addLayout(buttons);

    connect(accept_, &QPushButton::clicked, &phone, &Phone::accept);
    connect(decline_, &QPushButton::clicked, &phone, &Phone::decline);
    connect(mute_, &QPushButton::clicked, &phone, &Phone::setMuted);
    connect(hangUp_, &QPushButton::clicked, &phone, &Phone::hangUp);
    connect(&phone, &Phone::callChanged, this, [this, &phone] {
        if (phone.call()) display(*phone.call());
    });
}

QString CallPage::stateOf(const CallStatus& call) {
    switch (call.state) {
        case CallState::Dialling: return tr("Calling…");
        case CallState::RingingThere: return tr("Ringing…");
        case CallState::RingingHere: return tr("Incoming call");
        case CallState::Connecting: return tr("Connecting…");
        case CallState::Reconnecting: return tr("Reconnecting…");
        case CallState::Held: return tr("On hold");
        case CallState::HeldThere: return tr("They have put you on hold");
        case CallState::Connected: break;
    }
    return call.echoTest ? tr("Echo test") : tr("Connected");
}

QString CallPage::partyOf(const CallStatus& call) {
    if (call.muted) return tr("Your microphone is muted.");
    if (call.echoTest) return tr("Speak, and you will hear yourself.\nHeadphones work best.");
    if (call.party.isEmpty()) return {};
    return tr("Their ID: %1").arg(call.party);
}

void CallPage::display(const CallStatus& call) {
    const bool timed = call.sinceConnected.isValid();
    state_->setText(stateOf(call));
    duration_->setText(timed ? clockTime(call.sinceConnected.elapsed()) : QString());
    duration_->setVisible(timed);
    party_->setText(partyOf(call));
    setAccessibleName(state_->text());
    setAccessibleDescription(party_->text());

    const bool ringing = call.state == CallState::RingingHere;
    if (!ringing && accept_->hasFocus()) setFocus();
    accept_->setVisible(ringing);
    decline_->setVisible(ringing);
    mute_->setVisible(!ringing);
    hangUp_->setVisible(!ringing);
    mute_->setEnabled(call.id != 0);
    mute_->setChecked(call.muted);
    mute_->setText(call.muted ? tr("Unmute") : tr("Mute"));
}

}  // namespace sotto::ui
