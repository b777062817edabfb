#include "ui/call/call_page.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

#include "ui/bridge/sentence.h"
#include "ui/call/signs.h"
#include "ui/settings/sound_controls.h"

namespace sotto::ui {
namespace {

/// A Tab that comes sooner than this after the ring or a letter was meant for something else.
constexpr qint64 kTypingPauseMs = 700;

}  // namespace

CallPage::CallPage(const Context& context)
    : Page(context, "callPage", Place::Middle, 500),
      avatar_(new Avatar(88)),
      name_(makeHeading("callParty", {}, 1.7)),
      standing_(makeLabel("callStanding")),
      state_(makeHeading("callState", {}, 1.1)),
      hidden_(makeLabel("hiddenBadge", tr("Your address is hidden"), "badge")),
      note_(makeLabel("callNote")),
      advice_(makeLabel("callAdvice", {}, "quiet")) {
    column()->setSpacing(6);
    column()->addLayout(makeRow({nullptr, avatar_, nullptr}));
    for (QLabel* label : {name_, standing_, state_, note_, advice_})
        column()->addWidget(centred(label));
    hidden_->setWordWrap(false);
    column()->insertLayout(column()->indexOf(note_), makeRow({nullptr, hidden_, nullptr}));
    state_->setContentsMargins(0, kSmallGap, 0, 0);
    note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addReadings();
    QVBoxLayout* sound = addCard(column());
    sound->addWidget(new SoundControls(context, SoundControls::Extent::ForCall));
    sound_ = sound->parentWidget();
    footer()->setContentsMargins(0, kSmallGap, 0, 16);
    addOtherCall();
    addButtons();

    connect(&phone, &Phone::changed, this, &CallPage::display);
    connect(&phone, &Phone::reported, this, &CallPage::showReport);
    connect(&phone, &Phone::callBegan, this, [this] {
        failure_.reset();
        if (phone.other() == nullptr) showReport({});
        display();
    });
    display();
}

void CallPage::addReadings() {
    readings_ = new QWidget;
    column()->addWidget(readings_);
    auto* layout = new QVBoxLayout(readings_);
    layout->setContentsMargins(0, 0, 0, kSmallGap);
    layout->setSpacing(kGap);
    bars_ = new QualityBars;
    path_ = makeLabel("callPath", {}, "quiet");
    path_->setWordWrap(false);
    layout->addLayout(makeRow({nullptr, bars_, path_, nullptr}));

    auto* mine = new LevelMeter("myLevel", tr("You"));
    auto* theirs = new LevelMeter("theirLevel", tr("Them"));
    QHBoxLayout* meters = makeRow({nullptr});
    for (LevelMeter* meter : {mine, theirs}) {
        QLabel* label = makeLabel("levelLabel", meter->accessibleName(), "quiet");
        label->setWordWrap(false);
        meter->setFixedWidth(110);
        meters->addWidget(label);
        meters->addWidget(meter);
        if (meter == mine) meters->addSpacing(kGap);
    }
    meters->addStretch(1);
    layout->addLayout(meters);
    devices_ = makeLabel("callDevices", {}, "quiet");
    layout->addWidget(centred(devices_));
    substitute_ = onClick(
        makeButton("useSubstitute", tr("Use the computer's speaker"), "primary", Glyph::Speaker),
        [this] { phone.useDefaultDevices(); });
    layout->addLayout(makeRow({nullptr, substitute_, nullptr}));
    connect(&phone, &Phone::levelsRead, this, [=](SoundLevels levels) {
        mine->addPeak(levels.microphone);
        theirs->addPeak(levels.speaker);
    });
    showReport({});
}

void CallPage::addOtherCall() {
    other_ = makeLabel("otherCall");
    takeOther_ = onClick(makeButton("takeOther", tr("Swap"), "primary"), [this] {
        const CallStatus* call = phone.other();
        if (call != nullptr) call->ringsHere() ? phone.accept() : phone.setHeld(call->id, false);
    });
    endOther_ = onClick(makeButton("endOther", tr("End")), [this] {
        if (const CallStatus* call = phone.other()) phone.hangUp(call->id);
    });
    QVBoxLayout* card = addCard(footer());
    card->setContentsMargins(14, kSmallGap, kSmallGap, kSmallGap);
    card->addLayout(makeRow({other_, takeOther_, endOther_}));
}

void CallPage::addButtons() {
    const auto hangUp = [this] {
        if (const CallStatus* call = phone.front()) phone.hangUp(call->id);
    };
    accept_ = onClick(makeButton("accept", tr("Answer"), "primary", Glyph::Call),
                      [this] { phone.accept(); });
    decline_ = onClick(makeButton("decline", tr("Decline"), "danger", Glyph::HangUp), hangUp);
    mute_ = onClick(makeButton("mute", tr("Mute"), "", Glyph::Microphone),
                    [this](bool on) { phone.setMuted(on); });
    talk_ = makeButton("talk", tr("Talk"), "", Glyph::Microphone);
    connect(talk_, &QPushButton::pressed, this, [this] { phone.setTalking(true); });
    connect(talk_, &QPushButton::released, this, [this] { phone.setTalking(false); });
    hold_ = onClick(makeButton("hold", tr("Hold"), "", Glyph::Hold), [this](bool on) {
        if (const CallStatus* call = phone.front()) phone.setHeld(call->id, on);
    });
    showSound_ = onClick(makeButton("showSound", tr("Sound"), "", Glyph::Speaker), [this] {
        display();
        QTimer::singleShot(0, this,
                           [this] { findChild<QScrollArea*>()->ensureWidgetVisible(sound_); });
    });
    hangUp_ = onClick(makeButton("hangUp", tr("Hang up"), "danger", Glyph::HangUp), hangUp);
    again_ = onClick(makeButton("callAgain", tr("Call again"), "primary", Glyph::Call), [this] {
        if (failure_) phone.dial(Somebody(failure_->call.who), failure_->call.isHidden);
    });
    close_ = onClick(makeButton("closeCall", tr("Close")), [this] { go.close(Screen::Call); });
    for (QPushButton* button : {mute_, hold_, showSound_}) button->setCheckable(true);

    QHBoxLayout* row = makeRow({});
    footer()->addLayout(row);
    for (QPushButton* button :
         {accept_, decline_, mute_, talk_, hold_, showSound_, hangUp_, again_, close_}) {
        button->setProperty("large", true);
        button->installEventFilter(this);
        row->addWidget(button, 1);
    }
}

void CallPage::showFailure(const CallEnd& end) {
    failure_ = end;
    display();
    announce(this, end.reason);
}

void CallPage::enter() {
    // On the page and not on a button, so that someone who is typing does not answer.
    setFocus();
    sinceTyping_.start();
    lastClick_ = {};
}

void CallPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && phone.ringing() == nullptr) return go.close(Screen::Call);
    if (!event->text().isEmpty() && event->key() != Qt::Key_Tab) {
        // A letter shows that the Tab before it was meant for another field.
        if (phone.ringing() != nullptr) setFocus();
        sinceTyping_.start();
    }
    Page::keyPressEvent(event);
}

/// The second half of a double click must not act on whatever the first half has put there.
bool CallPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const Click click{watched, phone.front() != nullptr ? phone.front()->id : 0,
                      static_cast<QMouseEvent*>(event)->globalPosition().toPoint(),
                      QDeadlineTimer(QApplication::doubleClickInterval())};
    const Click last = std::exchange(lastClick_, click);
    return !last.doubling.hasExpired() &&
           (last.button != click.button || last.call != click.call) &&
           (last.place - click.place).manhattanLength() < QApplication::startDragDistance();
}

bool CallPage::focusNextPrevChild(bool next) {
    if (phone.ringing() != nullptr && hasFocus() && !sinceTyping_.hasExpired(kTypingPauseMs))
        return true;
    return Page::focusNextPrevChild(next);
}

void CallPage::display() {
    const CallStatus* call = phone.front();
    if (call == nullptr && !failure_) return;
    showPerson(call != nullptr ? *call : failure_->call);
    showButtons(call);
    showOtherCall();
    showDevices();
    readings_->setVisible(call != nullptr && call->isAnswered() && call->state != CallState::Held &&
                          call->state != CallState::HeldThere);
    sound_->setVisible(!showSound_->isHidden() && showSound_->isChecked());

    state_->setText(call != nullptr ? CallText::progress(*call)
                                    : CallText::outcome(failure_->outcome));
    setRole(state_, call == nullptr || call->state == CallState::Reconnecting ? "error" : "");
    hidden_->setVisible(call != nullptr && call->isHidden);
    QString note;
    if (call == nullptr) {
        note = failure_->reason;
    } else if (phone.pushesToTalk() && !call->ringsHere()) {
        note = phone.isSilent() ? tr("Hold F8, or the Talk button, to be heard.")
                                : tr("They can hear you.");
    } else if (phone.isMuted()) {
        note = tr("Your microphone is muted.");
    }
    say(note_, note);
    say(advice_, call == nullptr && !failure_->call.isTest && !failure_->call.isHidden
                     ? CallText::advice(failure_->outcome)
                     : QString());
}

void CallPage::showPerson(const CallStatus& call) {
    const Somebody& who = call.who;
    avatar_->show(call.isTest ? book->me.id : who.id, call.isTest          ? book->me.name
                                                      : who.name.isEmpty() ? who.claim
                                                                           : who.name);
    say(name_, who.mention());
    say(standing_, call.isTest ? tr("Speak, and you will hear yourself. Headphones work best.")
                               : who.standing());
    setRole(standing_, who.imitates ? "error" : who.verified ? "accent" : "quiet");
    const QString name = tr("%1: %2").arg(CallText::state(call), who.mention());
    if (accessibleName() != name) setAccessibleName(name);
}

void CallPage::showButtons(const CallStatus* call) {
    const bool rings = call != nullptr && call->ringsHere();
    const bool underWay = call != nullptr && !rings;
    const auto offer = [this](QPushButton* button, bool shown) {
        // Hiding it would hand the focus to the next button, and the next key press with it.
        if (!shown && button->hasFocus()) setFocus();
        button->setVisible(shown);
    };
    offer(accept_, rings);
    offer(decline_, rings);
    offer(mute_, underWay && !phone.pushesToTalk());
    offer(talk_, underWay && phone.pushesToTalk());
    offer(hold_, underWay && !call->isTest);
    offer(showSound_, underWay);
    offer(hangUp_, underWay);
    offer(again_, call == nullptr && !failure_->call.who.target.isEmpty());
    offer(close_, call == nullptr);
    if (!underWay) return;

    const bool held = call->state == CallState::Held;
    mute_->setChecked(phone.isMuted());
    mute_->setIcon(iconOf(phone.isMuted() ? Glyph::MicrophoneOff : Glyph::Microphone));
    relabel(mute_, phone.isMuted() ? tr("Unmute") : tr("Mute"));
    hold_->setEnabled(call->isAnswered());
    hold_->setChecked(held);
    hold_->setIcon(iconOf(held ? Glyph::Resume : Glyph::Hold));
    relabel(hold_, held ? tr("Resume") : tr("Hold"));
}

void CallPage::showOtherCall() {
    const CallStatus* call = phone.other();
    if (call == nullptr && (takeOther_->hasFocus() || endOther_->hasFocus())) setFocus();
    other_->parentWidget()->setVisible(call != nullptr);
    if (call == nullptr) return;
    const bool rings = call->ringsHere();
    QString text = (rings ? tr("%1 is calling") : tr("%1 is on hold")).arg(call->who.mention());
    if (!call->who.isContact) text += '\n' + call->who.standing();
    say(other_, text);
    relabel(takeOther_, rings ? tr("Hold and answer") : tr("Swap"));
    relabel(endOther_, rings ? tr("Decline") : tr("End"));
    // A call that has not been answered cannot be held.
    takeOther_->setEnabled(phone.front()->isAnswered());
}

void CallPage::showDevices() {
    const auto& [microphone, speaker] = phone.devices();
    QStringList used;
    if (!microphone.name.empty()) used << tr("Microphone: %1").arg(textOf(microphone.name));
    if (!speaker.name.empty()) used << tr("Speaker: %1").arg(textOf(speaker.name));
    say(devices_, used.join('\n'));
    substitute_->setVisible(!microphone.substitute.empty() || !speaker.substitute.empty());
    relabel(substitute_, speaker.substitute.empty() ? tr("Use the computer's microphone")
                         : microphone.substitute.empty()
                             ? tr("Use the computer's speaker")
                             : tr("Use the computer's speaker and microphone"));
}

void CallPage::showReport(const CallReport& report) {
    if (report.call != 0 && phone.withId(report.call) != phone.front()) return;
    const Verdict::Grade grade = verdictOf(report).grade;
    bars_->setLit(static_cast<int>(grade));
    path_->setText(grade == Verdict::Grade::Unknown
                       ? CallText::quality(report)
                       : tr("%1 · %2").arg(CallText::quality(report), CallText::path(report)));
}

}  // namespace sotto::ui
