#include "ui/window/pages.h"

#include <QStackedLayout>

#include "ui/bridge/sentence.h"
#include "ui/call/call_page.h"
#include "ui/call/call_strip.h"
#include "ui/computers/computers_page.h"
#include "ui/computers/elsewhere_strip.h"
#include "ui/computers/linking_page.h"
#include "ui/diagnostics/trial_view.h"
#include "ui/group/group_page.h"
#include "ui/names/names_page.h"
#include "ui/names/sharing_page.h"
#include "ui/people/add_page.h"
#include "ui/people/me_page.h"
#include "ui/people/meeting_pages.h"
#include "ui/people/person_page.h"
#include "ui/settings/settings_page.h"
#include "ui/widgets/banner.h"
#include "ui/window/form_page.h"
#include "ui/window/gate_pages.h"
#include "ui/window/questions.h"

namespace sotto::ui {

Pages::Pages(Bridge& bridge, Desktop& desktop)
    : context_{bridge.settings, bridge.session,     bridge.book,      bridge.messages, bridge.zones,
               bridge.phone,    bridge.diagnostics, bridge.computers, desktop,         *this},
      stack_(new QStackedLayout),
      banner_(new Banner(bridge.phone, this)),
      strip_(new CallStrip(context_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new ImpairmentSign(bridge.diagnostics));
    layout->addWidget(strip_);
    addElsewhereStrip(context_, layout);
    layout->addLayout(stack_, 1);
    strip_->hide();

    connect(&bridge.session, &Session::stateChanged, this, &Pages::followSession);
    connect(&bridge.session, &Session::restored, this, [this](const RestoreReport& report) {
        if (const auto news = Questions::whoCanRing(report)) ask(*news);
    });
    connect(&bridge.session, &Session::usedLastGoodCopy, this, [this](const QString& damaged) {
        if (!damaged.isEmpty())
            tell(tr("The damaged file is kept as %1. It may still hold your keys, so delete it "
                    "once all is well.")
                     .arg(damaged),
                 true);
    });
    connect(&bridge.book, &PhonebookModel::changed, this, &Pages::followBook);
    connect(&bridge.book, &PhonebookModel::reported, this, &Pages::tell);
    connect(&bridge.phone, &Phone::changed, this, &Pages::showStrip);
    connect(&bridge.messages, &Messages::arrived, this, &Pages::onArrived);
    connect(&bridge.messages, &Messages::failed, this,
            [this](const QString& cause) { tell(cause, true); });
    connect(&bridge.phone, &Phone::callEnded, this, &Pages::onCallEnded);
    connect(&bridge.phone, &Phone::dialRefused, this,
            [this](const QString& cause) { tell(cause, true); });
    connect(&bridge.phone, &Phone::callBegan, this, [this](const CallStatus& call) {
        if (call.isTest) return;
        open(Screen::Call);
        if (call.ringsHere()) {
            announce(pageOf(Screen::Call),
                     tr("%1 is calling. %2").arg(CallText::party(call), call.who.standing()));
        }
    });
    connect(&bridge.settings, &SettingsStore::saveFailed, this,
            [this] { tell(tr("Your settings could not be saved for next time."), true); });
    connect(&bridge.settings, &SettingsStore::changed, this, [this, told = false]() mutable {
        const bool waits = context_.session.awaitsRestart();
        if (!std::exchange(told, waits) && waits)
            tell(tr("The changed setting takes effect when the call ends."), false);
    });
}

bool Pages::isGated() const {
    return trail_.empty() ||
           (trail_.front() >= Screen::Welcome && trail_.front() <= Screen::Failure);
}

Page* Pages::pageOf(Screen screen) {
    Page*& page = pages_[screen];
    if (page != nullptr) return page;
    switch (screen) {
        case Screen::Invite: page = new InvitePage(context_); break;
        case Screen::Add: page = new AddPage(context_); break;
        case Screen::Person: page = new PersonPage(context_); break;
        case Screen::Group: page = new GroupPage(context_); break;
        case Screen::Me: page = new MePage(context_); break;
        case Screen::Computers: page = new ComputersPage(context_); break;
        case Screen::Sharing: page = new SharingPage(context_); break;
        case Screen::Names: page = new NamesPage(context_); break;
        case Screen::Settings: page = new SettingsPage(context_); break;
        case Screen::Welcome: page = new WelcomePage(context_); break;
        case Screen::Consent: page = new ConsentPage(context_); break;
        case Screen::Unlock: page = new UnlockPage(context_); break;
        case Screen::Failure: page = new FailurePage(context_); break;
        case Screen::Call: page = new CallPage(context_); break;
        default: page = new StartPage(context_);
    }
    stack_->addWidget(page);
    return page;
}

void Pages::discard(Screen screen) {
    std::erase(trail_, screen);
    const auto gone = pages_.extract(screen);
    if (!gone) return;
    if (screen == Screen::Linking) context_.computers.stopLinking();
    if (gone.mapped()->isAncestorOf(window()->focusWidget())) setFocus();
    gone.mapped()->setParent(nullptr);
    gone.mapped()->deleteLater();
    connect(this, &QObject::destroyed, gone.mapped(), [page = gone.mapped()] { delete page; });
}

void Pages::root(Screen screen, bool focus) {
    discard(Screen::Form);
    discard(Screen::Linking);
    trail_ = {screen};
    showTop(focus);
}

void Pages::showTop(bool focus) {
    if (trail_.empty()) return;
    Page* page = pageOf(trail_.back());
    // Hiding the focused widget would hand the focus to whatever comes next.
    if (page != stack_->currentWidget() && isAncestorOf(window()->focusWidget())) setFocus();
    stack_->setCurrentWidget(page);
    showStrip();
    placeBanner();
    Q_EMIT turned(trail_.front() == Screen::Person ? person_ : QString());
    if (focus) page->enter();
}

void Pages::resizeEvent(QResizeEvent* /*event*/) {
    placeBanner();
}

/// Where the page has no controls.
void Pages::placeBanner() {
    constexpr int kCallHeader = 44;
    constexpr int kPersonFooter = 108;
    const Screen top = trail_.empty() ? Screen::Start : trail_.back();
    if (top == Screen::Call)
        return banner_->floatOver(rect().adjusted(0, kCallHeader, 0, 0), Qt::AlignTop);
    if (top == Screen::Person || top == Screen::Group)
        return banner_->floatOver(rect().adjusted(0, 0, 0, -kPersonFooter), Qt::AlignBottom);
    banner_->floatOver(rect(), Qt::AlignBottom);
}

void Pages::invite(bool byWords) {
    root(Screen::Invite);
    auto* page = static_cast<InvitePage*>(pageOf(Screen::Invite));
    byWords ? page->getWords() : page->copy();
}

void Pages::link(bool joins) {
    discard(Screen::Linking);
    stack_->addWidget(pages_[Screen::Linking] = new LinkingPage(context_, joins));
    trail_.push_back(Screen::Linking);
    showTop(true);
}

void Pages::showStrip() {
    const CallStatus* call = context_.phone.front();
    const bool ownControls = !trail_.empty() && (trail_.back() == Screen::Call ||
                                                 (call != nullptr && call->isTest && isGated()));
    strip_->setVisible(call != nullptr && !ownControls);
}

void Pages::open(Screen screen) {
    if (screen != Screen::Call) return root(screen);
    if (context_.phone.front() == nullptr) return;
    std::erase(trail_, screen);
    trail_.push_back(screen);
    showTop(true);
}

void Pages::openPerson(const Somebody& who, bool focus) {
    person_ = who.id;
    static_cast<PersonPage*>(pageOf(Screen::Person))->setPerson(who);
    root(Screen::Person, focus);
    if (focus && context_.phone.front() != nullptr)
        static_cast<PersonPage*>(pageOf(Screen::Person))->write();
}

void Pages::leaveVoiceMessage(const Somebody& who) {
    openPerson(who, true);
    static_cast<PersonPage*>(pageOf(Screen::Person))->record();
}

void Pages::openInvitation(const QString& text) {
    invitation_ = text;
    if (isGated()) return;
    static_cast<AddPage*>(pageOf(Screen::Add))->setInvitation(std::exchange(invitation_, {}));
    root(Screen::Add);
}

void Pages::openNetworkSettings() {
    static_cast<SettingsPage*>(pageOf(Screen::Settings))->turnTo(SettingsPage::Tab::Network);
    root(Screen::Settings);
}

void Pages::openGeneralSettings() {
    static_cast<SettingsPage*>(pageOf(Screen::Settings))->turnTo(SettingsPage::Tab::General);
    root(Screen::Settings);
}

void Pages::ask(const Question& question) {
    discard(Screen::Form);
    stack_->addWidget(pages_[Screen::Form] = new FormPage(context_, question));
    trail_.push_back(Screen::Form);
    showTop(true);
}

void Pages::close(Screen screen) {
    if (std::ranges::count(trail_, screen) == 0) return;
    const bool wasTop = trail_.back() == screen;
    if (screen > Screen::Call) discard(screen);
    if (screen < Screen::Call) {
        trail_.front() = context_.settings.get().askedAboutReach ? Screen::Start : Screen::Consent;
    } else {
        std::erase(trail_, screen);
    }
    if (trail_.empty()) trail_ = {Screen::Start};
    showTop(wasTop);
    if (!invitation_.isEmpty()) openInvitation(QString(invitation_));
}

void Pages::tell(const QString& sentence, bool trouble) {
    banner_->tell(sentence, trouble);
}

void Pages::followSession() {
    switch (context_.session.state()) {
        case Session::State::New: return root(Screen::Welcome);
        case Session::State::Failed: return root(Screen::Failure);
        case Session::State::Locked: return root(Screen::Unlock);
        default: break;
    }
}

void Pages::followBook() {
    const Somebody& me = context_.book->me;
    const bool switched = std::exchange(identity_, me.id) != me.id;
    if (me.id.isEmpty()) {
        if (pages_.contains(Screen::Person))
            static_cast<PersonPage*>(pageOf(Screen::Person))->setPerson({});
        return banner_->dismiss();
    }
    if (context_.session.state() != Session::State::Running) return;
    if (const IdentityEntry& own = context_.book->identity;
        switched && own.isLinked && own.elsewhere)
        tell(sentenceFor({Code::ThisComputerRemoved}), true);
    if (trail_.empty() || trail_.front() >= Screen::Call)
        trail_.insert(trail_.begin(), Screen::Unlock);
    const Screen base = trail_.front();
    if (me.name.isEmpty()) {
        trail_.front() = Screen::Welcome;
        if (base != Screen::Welcome) showTop(true);
    } else if (base == Screen::Unlock || base == Screen::Failure ||
               (switched && base == Screen::Person)) {
        close(base);
    }
}

void Pages::onArrived(const Somebody& from, const MessageEntry& message) {
    const bool isInSight = !trail_.empty() && trail_.back() == Screen::Person && person_ == from.id;
    if (isGated() || isInSight || from.muted) return;
    if (message.kind == MessageKind::MissedCall)
        return tell(tr("You missed a call from %1.").arg(from.mention()), true);
    tell(tr("%1: %2").arg(from.mention(), isolated(gistOf(message))), false);
}

void Pages::onCallEnded(const CallEnd& end) {
    const bool last = context_.phone.front() == nullptr;
    if (end.failed && last) {
        static_cast<CallPage*>(pageOf(Screen::Call))->showFailure(end);
        std::erase(trail_, Screen::Call);
        trail_.push_back(Screen::Call);
        return showTop(true);
    }
    const bool wasWatched =
        !trail_.empty() && trail_.back() == Screen::Call && !pages_.contains(Screen::Form);
    const Somebody party = context_.book.latest(end.call.who);
    if (last) close(Screen::Call);
    // Their page shows how it went, and has the button that adds them.
    if (last && wasWatched && !isGated() && end.cause != Code::CallMoved &&
        end.call.sinceConnected.isValid() && party.canBeAdded() && end.call.members.empty() &&
        !end.call.isHidden)
        return openPerson(party, true);
    if (end.cause == Code::CallsMerged) return;
    const QString who = CallText::party(end.call);
    if (end.cause == Code::RemovedFromGroup || end.cause == Code::CallHandedOn ||
        end.cause == Code::CallMoved || end.cause == Code::AnsweredElsewhere)
        return tell(end.reason, false);
    const bool wasGivenUp = end.outcome == CallOutcome::Cancelled && !end.call.ringsHere() &&
                            !end.call.isHidden && !end.call.isGroup();
    if (last && wasWatched && wasGivenUp && !isGated() && party.takesMessages()) {
        openPerson(party, true);
        return tell(tr("You can leave %1 a text or a voice message.").arg(who), false);
    }
    if (end.missed) {
        tell(tr("You missed a call from %1.").arg(who), true);
    } else if (end.failed) {
        tell(tr("%1: %2").arg(who, end.reason), true);
    } else if (!end.call.isTest && end.call.sinceConnected.isValid()) {
        tell(tr("The call with %1 has ended, after %2.")
                 .arg(who, CallText::clock(end.call.sinceConnected.elapsed() / 1000)),
             false);
    }
}

}  // namespace sotto::ui
