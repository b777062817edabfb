#include "ui/bridge/phone.h"

#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

constexpr auto kLevelInterval = 50ms;
/// Quick enough to feel live, slow enough for the figures to be read.
constexpr int kLevelsPerReport = 10;
constexpr auto kTalkLimit = 60s;

/// A node that is bound to one address may not reach loopback, but can always reach that address.
std::string echoAddressFor(const std::string& listen) {
    const std::string host = listen.substr(0, listen.rfind(':'));
    if (host.empty() || host == "0.0.0.0") return "127.0.0.1:0";
    return (host == "[::]" ? "[::1]" : host) + ":0";
}

/// The lowest is in front.
int rankOf(const CallStatus& call) {
    if (call.isTest) return 3;
    if (call.ringsHere()) return 2;
    return call.state == CallState::Held ? 1 : 0;
}

}  // namespace

Phone::Phone(Session& session, SettingsStore& settings) : session_(session), settings_(settings) {
    ticker_.setInterval(kLevelInterval);
    talkLimit_.setSingleShot(true);
    connect(&ticker_, &QTimer::timeout, this, &Phone::tick);
    connect(&talkLimit_, &QTimer::timeout, this, [this] { setTalking(false); });
    connect(&session, &Session::happened, this, &Phone::handle);
    connect(&session, &Session::nodeStopped, this, [this] {
        leftGroup_.reset();
        while (!calls_.empty()) end(calls_.back().id, CallOutcome::Cancelled, tr("You hung up."));
    });
    connect(&settings, &SettingsStore::changed, this, [this](const Settings& before) {
        if (before.pushToTalk == settings_.get().pushToTalk) return;
        // Leaving push-to-talk must not open the microphone unasked.
        muted_ = !calls_.empty() && !front()->isTest;
        setTalking(false);
    });
}

CallStatus* Phone::find(CallId id) {
    const auto found = std::ranges::find(calls_, id, &CallStatus::id);
    return found == calls_.end() ? nullptr : &*found;
}

const CallStatus* Phone::withId(CallId id) const {
    return const_cast<Phone*>(this)->find(id);
}

const CallStatus* Phone::front() const {
    return calls_.empty() ? nullptr : &*std::ranges::min_element(calls_, {}, rankOf);
}

const CallStatus* Phone::other() const {
    for (const CallStatus& call : calls_) {
        if (&call != front() && !call.isTest) return &call;
    }
    return nullptr;
}

const CallStatus* Phone::ringing() const {
    const auto found = std::ranges::find_if(calls_, &CallStatus::ringsHere);
    return found == calls_.end() ? nullptr : &*found;
}

void Phone::dial(const Somebody& who, bool hidden,
                 const std::function<Result<CallId>(Node&)>& start) {
    const auto& node = session_.node();
    if (!node) return Q_EMIT dialRefused(tr("Sotto is connecting; try again in a moment."));
    const auto isWith = [&](const CallStatus& call) {
        return call.who.id == who.id || std::ranges::any_of(call.members, [&](const Member& each) {
                   return textOf(each.person.id) == who.id;
               });
    };
    if (!who.id.isEmpty() && std::ranges::any_of(calls_, isWith))
        return Q_EMIT dialRefused(tr("You are already in a call with %1.").arg(who.mention()));
    if (find(0) == nullptr) stopSoundTest();
    const auto id = start(*node);
    if (!id) return Q_EMIT dialRefused(errorOf(id));
    CallStatus call;
    call.id = *id;
    call.who = who;
    call.isHidden = hidden;
    begin(call);
}

void Phone::dial(const Somebody& who, bool hidden) {
    // The node takes up the setting only between calls.
    hidden = hidden || settings_.get().hidesAddress;
    dial(who, hidden, [&](Node& node) {
        return node.call(who.target.toStdString(), /*recorded=*/true,
                         hidden ? settings_.get().circuitHops() : 0);
    });
}

bool Phone::refusesToShowAddress() {
    const bool refuses = settings_.get().hidesAddress && session_.awaitsRestart();
    if (refuses)
        Q_EMIT dialRefused(
            tr("Your address can be hidden from more people only once this call has ended."));
    return refuses;
}

void Phone::dialGroup(const std::vector<Somebody>& people) {
    if (refusesToShowAddress()) return;

    std::vector<std::string> targets(people.size());
    std::ranges::transform(people, targets.begin(),
                           [](const Somebody& each) { return each.target.toStdString(); });
    dial(people.at(0), settings_.get().hidesAddress,
         [&](Node& node) { return node.callGroup(targets); });
}

void Phone::takeCall(const Somebody& who) {
    if (!refusesToShowAddress()) dial(who, false, &Node::takeCall);
}

void Phone::rejoin() {
    if (leftGroup_ && !refusesToShowAddress())
        dial(Somebody(*leftGroup_), settings_.get().hidesAddress, &Node::rejoin);
}

void Phone::change(const std::function<void(Node&, CallId)>& command) {
    if (session_.node() && front() != nullptr) command(*session_.node(), front()->id);
}

void Phone::startSoundTest() {
    if (!session_.node() || !calls_.empty()) return;
    NodeOptions options;
    options.listen = echoAddressFor(session_.options().listen);
    options.autoAnswer = true;
    options.sound.echo = true;
    options.sound.processing = Processing::none();
    session_.worker().run(
        [options]() -> Result<std::shared_ptr<Node>> { return Node::start(options, {}); },
        [this](Result<std::shared_ptr<Node>> echo) { onEchoStarted(std::move(echo)); });

    CallStatus call;
    call.isTest = true;
    call.who.name = tr("Sound test");
    begin(call);
}

void Phone::onEchoStarted(Result<std::shared_ptr<Node>> echo) {
    CallStatus* test = find(0);
    if (test == nullptr) return retire(std::move(echo).value_or(nullptr));
    const auto id = echo.and_then([&](const std::shared_ptr<Node>& node) {
        return session_.node()->call(node->link(), /*recorded=*/false);
    });
    echo_ = std::move(echo).value_or(nullptr);
    if (!id) return end(0, CallOutcome::Unreachable, errorOf(id));
    test->id = *id;
    applyMute();
}

void Phone::retire(std::shared_ptr<Node> echo) {
    session_.worker().run([echo = std::move(echo)]() mutable { echo.reset(); });
}

void Phone::stopSoundTest() {
    const auto test = std::ranges::find_if(calls_, &CallStatus::isTest);
    if (test != calls_.end()) hangUp(test->id);
}

void Phone::accept() {
    if (!session_.node() || ringing() == nullptr) return;
    applyMute();
    session_.node()->accept(ringing()->id);
}

void Phone::hangUp(CallId call) {
    if (call == 0) return end(0, CallOutcome::Cancelled, {});
    if (session_.node()) session_.node()->hangUp(call);
}

void Phone::setHeld(CallId call, bool held) {
    if (const auto& node = session_.node()) held ? node->hold(call) : node->resume(call);
}

bool Phone::pushesToTalk() const {
    return settings_.get().pushToTalk && (calls_.empty() || !front()->isTest);
}

void Phone::setMuted(bool muted) {
    muted_ = muted && !calls_.empty();
    if (muted || pushesToTalk()) talking_ = false;
    applyMute();
}

void Phone::setTalking(bool talking, bool limited) {
    talking_ = talking && !calls_.empty();
    talking_&& limited ? talkLimit_.start(kTalkLimit) : talkLimit_.stop();
    applyMute();
}

void Phone::applyMute() {
    if (session_.node()) session_.node()->setMuted(isSilent());
    Q_EMIT changed();
}

void Phone::listDevices() {
    if (std::exchange(listing_, true)) return;
    // With no list the system's default is still on offer, and a call will name the trouble.
    deviceWorker_.run([] { return Node::devices().value_or(std::vector<SoundDevice>()); },
                      [this](const std::vector<SoundDevice>& devices) {
                          listing_ = false;
                          Q_EMIT devicesListed(devices);
                      });
}

void Phone::useDefaultDevices() {
    if (session_.node()) session_.node()->useDefaultDevices();
}

void Phone::testRinger() {
    if (session_.node()) session_.node()->testRinger();
}

void Phone::handle(const Event& event) {
    if (const auto* change = std::get_if<CallChanged>(&event)) {
        onChanged(*change);
    } else if (const auto* party = std::get_if<PartyChanged>(&event); party && find(party->call)) {
        find(party->call)->isMutedThere = party->isMuted;
        find(party->call)->checkWords = textOf(party->checkWords);
        Q_EMIT changed();
    } else if (const auto* group = std::get_if<GroupChanged>(&event)) {
        onGroup(*group);
    } else if (const auto* notice = std::get_if<Notice>(&event)) {
        Q_EMIT noticed(notice->topic, sentenceFor(notice->message), notice->trouble);
    } else if (const auto* devices = std::get_if<DevicesChanged>(&event);
               devices && !calls_.empty()) {
        devices_ = *devices;
        Q_EMIT changed();
    } else if (const auto* ended = std::get_if<CallEnded>(&event)) {
        Q_EMIT reported(ended->report);
        if (ended->mayRejoin && find(ended->call) != nullptr) leftGroup_ = find(ended->call)->who;
        end(ended->call, ended->report.outcome, sentenceFor(ended->reason), ended->reason.code);
    }
}

void Phone::onGroup(const GroupChanged& group) {
    CallStatus* call = find(group.call);
    if (call == nullptr) {
        beforeRing_ = group;
        return;
    }
    call->members = group.members;
    call->isMutedThere = group.members.size() == 1 && group.members.front().isMuted;
    call->checkWords.clear();
    Q_EMIT changed();
}

void Phone::onChanged(const CallChanged& change) {
    CallStatus fresh;
    CallStatus* known = find(change.call);
    CallStatus& call = known != nullptr ? *known : fresh;
    call.id = change.call;
    call.state = change.state;
    call.isHidden = change.isHidden;
    call.protection = change.protection;
    if (known == nullptr && beforeRing_.call == call.id) call.members = beforeRing_.members;
    if (!call.isTest) {
        const QString dialled = call.who.target;
        call.who = Somebody::from(change.person);
        if (!call.who.isContact && !dialled.isEmpty() && call.members.empty())
            call.who.target = dialled;
    }
    if (call.state == CallState::Connected && !call.sinceConnected.isValid())
        call.sinceConnected.start();
    known != nullptr ? Q_EMIT changed() : begin(fresh);
}

void Phone::begin(const CallStatus& call) {
    if (std::ranges::all_of(calls_, &CallStatus::isTest)) muted_ = false;
    calls_.push_back(call);
    if (!call.isTest && !call.ringsHere()) leftGroup_.reset();
    if (!call.isTest) stopSoundTest();
    session_.setInCall(true);
    ticker_.start();
    applyMute();
    Q_EMIT callBegan(call);
}

void Phone::end(CallId id, CallOutcome outcome, const QString& reason, Code cause) {
    if (find(id) == nullptr) return;
    CallEnd end{*find(id), outcome, reason};
    end.cause = cause;
    std::erase_if(calls_, [&](const CallStatus& call) { return call.id == id; });
    // A ring that we declined or missed has failed only for its caller.
    end.missed = end.call.ringsHere() && outcome != CallOutcome::Declined &&
                 cause != Code::AnsweredElsewhere;
    end.failed = !end.call.ringsHere() && outcome != CallOutcome::Completed &&
                 outcome != CallOutcome::Cancelled;
    if (end.call.isTest) retire(std::move(echo_));
    if (calls_.empty()) {
        ticker_.stop();
        muted_ = talking_ = false;
        devices_ = {};
        Q_EMIT levelsRead({});
    }
    Q_EMIT callEnded(end);
    Q_EMIT changed();
    session_.setInCall(!calls_.empty());
}

void Phone::tick() {
    const auto& node = session_.node();
    if (!node) return;
    SoundLevels levels = node->takeLevels();
    if (isSilent()) levels.microphone = 0;
    Q_EMIT levelsRead(levels);
    if (++ticks_ % kLevelsPerReport != 0) return;
    if (const auto report = node->snapshot()) Q_EMIT reported(*report);
    Q_EMIT changed();
}

}  // namespace sotto::ui
