#include "ui/call/call_page.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

#include "ui/bridge/sentence.h"
#include "ui/call/signs.h"
#include "ui/diagnostics/stage_text.h"
#include "ui/group/group_offers.h"
#include "ui/group/member_grid.h"
#include "ui/settings/sound_controls.h"
#include "ui/widgets/round_button.h"
#include "ui/window/questions.h"

namespace sotto::ui {
namespace {

/// A Tab that comes sooner than this after the ring or a letter was meant for something else.
constexpr qint64 kTypingPauseMs = 700;
constexpr int kLargeHalo = 180;
constexpr int kSmallHalo = 72;

}  // namespace

CallPage::CallPage(const Context& context)
    : Page(context, "callPage", Place::Middle, 520),
      theirs_(new VoiceHalo("theirLevel", tr("Them"), kLargeHalo)),
      mine_(new VoiceHalo("myLevel", tr("You"), 46)),
      name_(makeHeading("callParty", {}, 1.9)),
      standing_(makeLabel("callStanding")),
      state_(makeHeading("callState", {}, 1.1)),
      hidden_(makeLabel("hiddenBadge", tr("Your address is hidden"), "stageBadge")),
      mutedThere_(makeLabel("mutedThere", tr("They are muted"), "stageBadge")),
      note_(makeLabel("callNote", {}, "stage")) {
    addHeader();
    column()->setSpacing(6);
    column()->addLayout(makeRow({nullptr, theirs_, nullptr}));
    setRole(name_, "stage");
    for (QLabel* label : {name_, state_, standing_}) column()->addWidget(centred(label));
    for (QLabel* badge : {hidden_, mutedThere_}) badge->setWordWrap(false);
    column()->addLayout(makeRow({nullptr, hidden_, mutedThere_, nullptr}));
    column()->addWidget(new MemberGrid(context));
    column()->addWidget(centred(note_));
    column()->addWidget(centred(protection_ = makeLabel("callProtection")));
    note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addOffers();
    column()->addWidget(new GroupOffers(context));
    QVBoxLayout* sound = addCard(column());
    sound->addWidget(new SoundControls(context, SoundControls::Extent::ForCall));
    devices_ = makeLabel("callDevices", {}, "quiet");
    sound->addWidget(devices_);
    sound_ = sound->parentWidget();
    footer()->setContentsMargins(0, kSmallGap, 0, 16);
    addOtherCall();
    addButtons();

    connect(&phone, &Phone::changed, this, &CallPage::display);
    connect(&book, &PhonebookModel::changed, this, &CallPage::display);
    connect(&phone, &Phone::reported, this, &CallPage::showReport);
    connect(&phone, &Phone::levelsRead, this, [this](SoundLevels levels) {
        // Until then the speaker plays only our own tones.
        if (phone.front() == nullptr || !phone.front()->isAnswered()) {
            mine_->reset();
            return theirs_->reset();
        }
        mine_->addPeak(levels.microphone);
        theirs_->addPeak(levels.speaker);
    });
    connect(&phone, &Phone::callBegan, this, [this] {
        failure_.reset();
        showSound_->setChecked(false);
        if (phone.other() == nullptr) showReport({});
        display();
    });
    showReport({});
    display();
}

void CallPage::addHeader() {
    QLabel* lock = makeLabel("lockSign");
    lock->setWordWrap(false);
    lock->setPixmap(iconOf(Glyph::Lock, &Theme::stageQuiet).pixmap(16, 16));
    bars_ = new QualityBars;
    delay_ = onClick(makeButton("callDelay", {}, "chip"), [this] { go.showDelay(); });
    QHBoxLayout* row =
        makeRow({lock, makeLabel("encrypted", tr("End-to-end encrypted"), "stageQuiet"), bars_,
                 delay_, mine_});
    row->setContentsMargins(16, 2, kSmallGap, 0);
    signs_ = new QWidget;
    signs_->setLayout(row);
    signs_->setMinimumHeight(mine_->height() + 2);
    header()->addWidget(signs_);
}

void CallPage::addOffers() {
    add_ = onClick(makeButton("addParty", tr("Add to contacts"), "chip", Glyph::AddPerson),
                   [this] { Questions(*this).addAtOnce(party()); });
    verify_ = onClick(makeButton("verifyCall", tr("Verify"), "chip", Glyph::Verified), [this] {
        if (const CallStatus* call = phone.front())
            go.ask(Questions(*this).verifyAloud(party(), call->checkWords));
    });
    substitute_ = onClick(
        makeButton("useSubstitute", tr("Use the computer's speaker"), "primary", Glyph::Speaker),
        [this] { phone.useDefaultDevices(); });
    write_ = onClick(makeButton("callMessages", tr("Messages"), "chip", Glyph::Speech),
                     [this] { go.openPerson(party(), true); });
    column()->addLayout(makeRow({nullptr, add_, verify_, write_, nullptr}));
    column()->addLayout(makeRow({nullptr, substitute_, nullptr}));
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
    QHBoxLayout* row = makeRow({nullptr});
    footer()->addLayout(row);
    const auto offer = [&](const char* name, const QString& text, Glyph glyph,
                           QColor Theme::*fill = &Theme::stageControl) {
        auto* button = new RoundButton(name, text, glyph, fill);
        button->installEventFilter(this);
        row->addWidget(button);
        return button;
    };
    accept_ = offer("accept", tr("Answer"), Glyph::Call, &Theme::answer);
    acceptAndAdd_ = offer("acceptAndAdd", tr("Answer and add"), Glyph::AddPerson);
    decline_ = offer("decline", tr("Decline"), Glyph::HangUp, &Theme::hangUp);
    mute_ = offer("mute", tr("Mute"), Glyph::Microphone);
    talk_ = offer("talk", tr("Talk"), Glyph::Microphone);
    hold_ = offer("hold", tr("Hold"), Glyph::Hold);
    showSound_ = offer("showSound", tr("Sound"), Glyph::Speaker);
    hangUp_ = offer("hangUp", tr("Hang up"), Glyph::HangUp, &Theme::hangUp);
    again_ = offer("callAgain", tr("Call again"), Glyph::Call, &Theme::answer);
    remedy_ = offer("callRemedy", {}, Glyph::Settings, &Theme::answer);
    voiceMessage_ = offer("leaveVoice", tr("Voice message"), Glyph::Microphone);
    close_ = offer("closeCall", tr("Close"), Glyph::Close);
    row->addStretch(1);
    for (QPushButton* button : {mute_, hold_, showSound_}) button->setCheckable(true);

    onClick(accept_, [this] { phone.accept(); });
    onClick(acceptAndAdd_, [this] {
        phone.accept();
        Questions(*this).addAtOnce(party());
    });
    for (QPushButton* button : {decline_, hangUp_}) onClick(button, hangUp);
    onClick(mute_, [this](bool on) { phone.setMuted(on); });
    connect(talk_, &QPushButton::pressed, this, [this] { phone.setTalking(true); });
    connect(talk_, &QPushButton::released, this, [this] { phone.setTalking(false); });
    onClick(hold_, [this](bool on) {
        if (const CallStatus* call = phone.front()) phone.setHeld(call->id, on);
    });
    onClick(showSound_, [this] {
        display();
        QTimer::singleShot(0, this,
                           [this] { findChild<QScrollArea*>()->ensureWidgetVisible(sound_); });
    });
    onClick(again_, [this] {
        if (failure_) phone.dial(Somebody(failure_->call.who), failure_->call.isHidden);
    });
    onClick(remedy_, [this] {
        remedy() == Remedy::NewInvitation ? go.openInvitation({}) : go.openNetworkSettings();
    });
    onClick(voiceMessage_, [this] { go.leaveVoiceMessage(party()); });
    onClick(close_, [this] { go.close(Screen::Call); });
}

Somebody CallPage::party() const {
    const CallStatus* call = phone.front();
    return book.latest(call != nullptr ? call->who : failure_.value_or(CallEnd()).call.who);
}

CallPage::Remedy CallPage::remedy() const {
    if (!failure_ || phone.front() != nullptr) return Remedy::None;
    switch (failure_->cause) {
        case Code::InvitationRefused:
        case Code::WrongPersonAnswered:
        case Code::NameRevoked: return Remedy::NewInvitation;
        case Code::YouAreOffline:
        case Code::NoPathBetweenNetworks:
        case Code::NoRelayAnswered:
        case Code::NoCircuit: return Remedy::CheckConnection;
        default:
            return failure_->call.who.target.isEmpty() || failure_->call.isGroup()
                       ? Remedy::None
                       : Remedy::CallAgain;
    }
}

void CallPage::paintEvent(QPaintEvent* /*event*/) {
    paintBackdrop(*this);
}

void CallPage::resizeEvent(QResizeEvent* /*event*/) {
    fitHalo();
}

void CallPage::fitHalo() {
    const int cards = (sound_->isHidden() ? 0 : 180) + (phone.other() == nullptr ? 0 : 80);
    const int side = std::clamp(height() - 380 - cards, kSmallHalo, kLargeHalo);
    theirs_->setFixedSize(side, side);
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
    signs_->setVisible(call != nullptr);
    showButtons(call);
    showOtherCall();
    showDevices();
    const bool flows = call != nullptr && call->isAnswered() && call->state != CallState::Held &&
                       call->state != CallState::HeldThere;
    mine_->setVisible(flows);
    // In a group, each member has their own.
    for (QWidget* sign : std::array<QWidget*, 2>{bars_, delay_})
        sign->setVisible(flows && hasDelay_ && !call->isGroup());
    mutedThere_->setVisible(flows && call->isMutedThere);
    sound_->setVisible(!showSound_->isHidden() && showSound_->isChecked());
    fitHalo();

    state_->setText(call != nullptr ? CallText::progress(*call)
                                    : CallText::outcome(failure_->outcome));
    setRole(state_, call == nullptr || call->state == CallState::Reconnecting ? "stageDanger"
                                                                              : "stageQuiet");
    hidden_->setVisible(call != nullptr && call->isHidden);
    QString note;
    if (call == nullptr) {
        note = failure_->reason;
    } else if (phone.pushesToTalk() && !call->ringsHere()) {
        note = phone.isSilent() ? tr("Hold F8, or the Talk button, to be heard.")
                                : tr("They can hear you.");
    } else if (phone.isMuted()) {
        note = tr("Your microphone is muted.");
    } else if (flows && !call->isGroup()) {
        note = warning_;
    }
    say(note_, note);
    const Protection protection =
        call != nullptr && !call->isTest ? call->protection : Protection::Unknown;
    say(protection_, CallText::weakness(protection));
    setRole(protection_, protection == Protection::LostThere ? "stageDanger" : "stageQuiet");
}

void CallPage::showPerson(const CallStatus& call) {
    const Somebody who = party();
    theirs_->setPerson(call.isTest ? book->me : who);
    mine_->setPerson(book->me);
    const bool saysNothing =
        (call.isGroup() && !call.ringsHere()) ||
        (who.isContact && !who.revoked && (!who.verified || phone.front() == nullptr));
    CallStatus latest = call;
    latest.who = who;
    say(name_, CallText::party(latest));
    theirs_->setVisible(!call.isGroup() || phone.front() == nullptr);
    say(standing_, call.isTest   ? tr("Speak, and you will hear yourself. Headphones work best.")
                   : saysNothing ? QString()
                                 : who.standing());
    setRole(standing_, who.imitates ? "stageDanger" : who.verified ? "stageAccent" : "stageQuiet");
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
    const Somebody who = party();
    offer(acceptAndAdd_, rings && who.canBeAdded() && !who.imitates);
    // A contact is greeted by the open node, which would undo a hidden call.
    const bool isPair = (call != nullptr ? *call : failure_->call).members.empty();
    const bool isHidden =
        (call != nullptr ? *call : failure_->call).isHidden && !settings.get().hidesAddress;
    offer(add_, isPair && !rings && !isHidden && who.canBeAdded() &&
                    (call == nullptr ? remedy() != Remedy::NewInvitation : call->isAnswered()));
    offer(verify_, underWay && who.isContact && !who.verified && !call->checkWords.isEmpty());
    offer(write_,
          underWay && !call->isGroup() && !call->isTest && !isHidden && who.takesMessages());
    relabel(write_, who.unread > 0 ? tr("Messages (%L1)").arg(who.unread) : tr("Messages"));
    offer(voiceMessage_, call == nullptr && isPair && !isHidden && who.takesMessages() &&
                             !failure_->call.isAnswered());
    offer(mute_, underWay && !phone.pushesToTalk());
    offer(talk_, underWay && phone.pushesToTalk());
    offer(hold_, underWay && !call->isTest);
    offer(showSound_, underWay);
    offer(hangUp_, underWay);
    offer(again_, remedy() == Remedy::CallAgain);
    offer(remedy_, remedy() > Remedy::CallAgain);
    const bool needsInvitation = remedy() == Remedy::NewInvitation;
    remedy_->setGlyph(needsInvitation ? Glyph::Invite : Glyph::Settings);
    relabel(remedy_, needsInvitation ? tr("Enter a new invitation") : tr("Check my connection"));
    offer(close_, call == nullptr);
    if (!underWay) return;

    const bool held = call->state == CallState::Held;
    mute_->setChecked(phone.isMuted());
    mute_->setGlyph(phone.isMuted() ? Glyph::MicrophoneOff : Glyph::Microphone);
    relabel(mute_, phone.isMuted() ? tr("Unmute") : tr("Mute"));
    hold_->setEnabled(call->isAnswered());
    hold_->setChecked(held);
    hold_->setGlyph(held ? Glyph::Resume : Glyph::Hold);
    relabel(hold_, held ? tr("Resume") : tr("Hold"));
}

void CallPage::showOtherCall() {
    const CallStatus* call = phone.other();
    if (call == nullptr && (takeOther_->hasFocus() || endOther_->hasFocus())) setFocus();
    other_->parentWidget()->setVisible(call != nullptr);
    if (call == nullptr) return;
    setRole(other_, call->who.imitates ? "error" : "");
    setRole(takeOther_, call->who.imitates ? "" : "primary");
    const bool rings = call->ringsHere();
    QString text = (rings ? tr("%1 is calling") : tr("%1 is on hold")).arg(CallText::party(*call));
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
    const QString quality = CallText::quality(report);
    warning_ = grade == Verdict::Grade::Poor ? quality : QString();
    const auto delay = shownMs(report.incoming.mouthToEar, report.outcome);
    hasDelay_ = delay.has_value();
    delay_->setText(hasDelay_ ? tr("%L1 ms").arg(qRound(delay.value_or(0))) : QString());
    delay_->setToolTip(tr("%1. Their voice takes %2 to come to you; press to see where.")
                           .arg(quality, delay_->text()));
    delay_->setAccessibleName(delay_->toolTip());
}

}  // namespace sotto::ui
