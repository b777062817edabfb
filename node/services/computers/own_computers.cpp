#include "services/computers/own_computers.h"

#include <algorithm>
#include <utility>

#include "base/base32.h"
#include "base/proto_packet.h"
#include "identity/contacts/computer_edits.h"
#include "sotto_computers.pb.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxMeetings = 16;
/// The limits on what a computer may send before it is admitted.
constexpr std::size_t kMaxEarlyFrames = 16;
constexpr std::size_t kMaxEarlyBytes = 8000;
/// One that comes on dials us, so these matter only if it cannot.
constexpr Duration kShortestDialPause = 2s;
constexpr Duration kLongestDialPause = 5min;
/// Two channels that began closer together than this have crossed.
constexpr Duration kCrossing = 15s;
/// Between looks at the published list, for a linked computer that does not see the main one.
constexpr Duration kListPause = 20min;
constexpr Duration kListPauseWhileJoining = 15s;

}  // namespace

Port computersPortOf(const Identity& me) {
    return {hash({asBytes("Sotto computers")}, me.sharedKey().bytes).bytes};
}

OwnComputers::OwnComputers(const Surroundings& around, bool isOn)
    : around_(around), isOn_(isOn), seen_(around.directory.sharedProfile()) {
    listen();
}

OwnComputers::~OwnComputers() {
    if (port_) around_.overlay.listen(*port_, nullptr);
}

void OwnComputers::listen() {
    if (port_) around_.overlay.listen(*port_, nullptr);
    // One that has never been linked listens too, since a restored computer may join it.
    port_ = isOn_ ? std::optional(computersPortOf(me())) : std::nullopt;
    if (port_) around_.overlay.listen(*port_, this);

    std::map<PeerKey, Attempt> before = std::exchange(attempts_, {});
    if (!isOn_ || !me().isActive()) return;
    for (const PeerKey& peer : me().computers.value_or(ComputerList()).peers) {
        if (peer != self()) attempts_[peer] = before[peer];
    }
}

void OwnComputers::onProfileChanged(TimePoint now) {
    const auto earlier = std::exchange(seen_, around_.directory.sharedProfile());
    if (earlier->current != seen_->current) {
        for (Meeting& meeting : meetings_) meeting.link.end();
        attempts_.clear();
    }
    if (earlier->current != seen_->current || earlier->me().publishing != me().publishing)
        lookAt_ = now;
    listen();
    tendAt_ = now;
    if (meetings_.empty() || earlier->current != seen_->current) return;
    const std::vector<std::string> keys = syncing::changesIn(earlier->me(), me());
    for (Meeting& meeting : meetings_) {
        if (meeting.isOurs || meeting.hasTheirList) sayList(now, meeting);
        if (!meeting.sync || !attempts_.contains(meeting.peer())) continue;
        meeting.sync->onChanges(keys);
        sayDetails(now, meeting);
    }
}

void OwnComputers::onFreshStart(TimePoint now) {
    for (auto& [peer, attempt] : attempts_) attempt = {now};
}

void OwnComputers::close(TimePoint now) {
    isOn_ = false;
    listen();
    for (Meeting& meeting : meetings_) {
        if (meeting.sync && !meeting.link.hasEnded()) meeting.link.close(now);
    }
    meetings_.clear();
}

OwnComputers::Meeting* OwnComputers::on(const Channel& channel) {
    const auto found = std::ranges::find_if(
        meetings_, [&](const Meeting& each) { return &each.link.channel() == &channel; });
    return found == meetings_.end() ? nullptr : &*found;
}

bool OwnComputers::hasMeeting(const PeerKey& peer) const {
    return std::ranges::any_of(meetings_, [&](const Meeting& each) { return each.peer() == peer; });
}

ChannelHandler* OwnComputers::onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) {
    if (meetings_.size() >= kMaxMeetings) {
        const auto stranger = std::ranges::find_if(
            meetings_, [&](const Meeting& each) { return !attempts_.contains(each.peer()); });
        if (stranger == meetings_.end()) return nullptr;
        meetings_.erase(stranger);
    }
    meetings_.emplace_back(now, channel, false);
    tendAt_ = now;
    return this;
}

void OwnComputers::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Meeting* meeting = on(channel);
    if (meeting == nullptr) return;
    tendAt_ = now;
    if (const auto frame = meeting->link.receive(
            now, message, meeting->sync ? FrameLink::kMaxFrameBytes : kMaxEarlyBytes))
        receive(now, *meeting, *frame);
}

void OwnComputers::onAcknowledged(TimePoint now, Channel& /*channel*/) {
    tendAt_ = now;
}

void OwnComputers::onClosed(TimePoint now, Channel& channel, CloseReason /*reason*/) {
    if (Meeting* meeting = on(channel)) meeting->link.end();
    tendAt_ = now;
}

void OwnComputers::receive(TimePoint now, Meeting& meeting, const Bytes& bytes) {
    computers::Frame frame;
    bool isSound = parseInto(frame, bytes);
    if (const auto list = ComputerList::read(asBytes(frame.list()))) {
        around_.policy.lists().takeUnchecked(now, me().zone(), *list, meeting.peer());
        meeting.hasTheirList = true;
        sayList(now, meeting);
    } else if (!meeting.sync || (frame.has_batch() && !isVouchedFor(now, meeting))) {
        meeting.early.push_back(bytes);
        isSound = isSound && meeting.hasTheirList && meeting.early.size() <= kMaxEarlyFrames;
    } else if (!around_.policy.lists()
                    .newest(me().zone())
                    .value_or(ComputerList())
                    .has(meeting.peer())) {
        return;
    } else if (frame.has_details()) {
        takeDetails(meeting.peer(), frame);
    } else if (frame.has_call()) {
        const auto party = unpackLink(asBytes(frame.call().party()));
        const auto ticket = Hash::from(asBytes(frame.call().ticket()));
        meeting.call = party && party->zone && party->peer && ticket
                           ? std::optional(MovableCall{*party, *ticket, frame.call().they_called()})
                           : std::nullopt;
    } else if (isSound && frame.kind_case() != computers::Frame::KIND_NOT_SET) {
        isSound = meeting.sync->receive(frame);
    }
    if (isSound) return;
    ++*dropped_;
    meeting.link.end();
}

void OwnComputers::takeDetails(const PeerKey& peer, const computers::Frame& frame) {
    const computers::Frame::Details& in = frame.details();
    const auto own = edits::readComputers({in.own()});
    const auto names = edits::readComputers({in.names().begin(), in.names().end()});
    around_.directory.change(
        me().zone(), [peer, own, names, invitation = in.invitation()](Identity& identity) {
            if (!identity.computers || !identity.computers->has(peer) || !own.contains(peer))
                return;
            const bool isFromMain = !identity.computers->isLinked(peer);
            ContactUri theirs = own.at(peer);
            theirs.name = identity.ownComputers[peer].name;
            identity.ownComputers[peer] = theirs;
            edits::takeNames(identity, names, isFromMain);
            if (!isFromMain || !identity.linked || !theirs.token) return;
            identity.linked->token = *theirs.token;
            identity.invitation = invitation;
        });
}

void OwnComputers::say(TimePoint now, Meeting& meeting, const computers::Frame& frame) {
    const std::string bytes = frame.SerializeAsString();
    if (std::exchange(meeting.said[frame.kind_case()], bytes) != bytes)
        meeting.link.send(now, bytes);
}

void OwnComputers::sayList(TimePoint now, Meeting& meeting) {
    computers::Frame frame;
    if (const auto& list = me().computers) frame.set_list(asString(list->write()));
    say(now, meeting, frame);
}

void OwnComputers::sayDetails(TimePoint now, Meeting& meeting) {
    computers::Frame frame;
    computers::Frame::Details& out = *frame.mutable_details();
    const ContactUri own = around_.policy.invitation();
    out.set_own(asString(packLink(
        {.token = own.token, .peer = self(), .addresses = own.addresses, .relays = own.relays})));
    out.set_invitation(me().invitation);
    for (const auto& [peer, link] : me().ownComputers)
        out.add_names(asString(packLink({.name = link.name, .peer = peer})));
    say(now, meeting, frame);
}

void OwnComputers::sayCall(TimePoint now, Meeting& meeting) {
    computers::Frame frame;
    computers::Frame::RunningCall& out = *frame.mutable_call();
    if (ownCall_) {
        out.set_party(asString(packLink(ownCall_->party)));
        out.set_ticket(asString(ownCall_->ticket.bytes));
        out.set_they_called(ownCall_->theyCalled);
    }
    say(now, meeting, frame);
}

void OwnComputers::admit(TimePoint now, Meeting& meeting) {
    for (Meeting& other : meetings_) {
        if (&other == &meeting || other.peer() != meeting.peer() || !other.sync ||
            other.link.hasEnded())
            continue;
        // Both ends keep the same one. An old one may be dead without our knowing.
        const bool crosses = other.isOurs != meeting.isOurs &&
                             std::chrono::abs(meeting.since - other.since) < kCrossing;
        (crosses && other.isOurs == (self() < meeting.peer()) ? meeting : other).link.end();
    }
    if (meeting.link.hasEnded()) return;
    if (around_.policy.protectionOf(now, meeting.link.channel()) == Protection::LostThere) {
        const auto known = me().ownComputers.find(meeting.peer());
        around_.policy.warnOfClassical(
            meeting.peer(), {Code::OwnProtectionLost,
                             {known != me().ownComputers.end() ? known->second.name : ""}});
        return meeting.link.end();
    }
    attempts_[meeting.peer()] = {now + kShortestDialPause, {}, now};
    meeting.link.channel().makeRestful();
    meeting.sync = std::make_unique<SyncSession>(
        SyncSession::Surroundings{meeting.link, around_.directory, around_.host, dropped_});
    sayDetails(now, meeting);
}

bool OwnComputers::seesMain() const {
    const ComputerList list = me().computers.value_or(ComputerList());
    return std::ranges::any_of(
        meetings_, [&](const Meeting& each) { return each.sync && !list.isLinked(each.peer()); });
}

bool OwnComputers::isVouchedFor(TimePoint now, const Meeting& meeting) {
    ComputerLists& lists = around_.policy.lists();
    const ComputerList list = lists.newest(me().zone()).value_or(ComputerList());
    return !list.isLinked(self()) || !list.isLinked(meeting.peer()) || seesMain() ||
           lists.isChecked(now, me().zone());
}

void OwnComputers::tend(TimePoint now, Meeting& meeting) {
    if (!meeting.sync && now >= meeting.since + FrameLink::kPatience) meeting.link.end();
    if (meeting.link.hasEnded() || !meeting.hasTheirList) return;
    const ComputerList list = around_.policy.lists().newest(me().zone()).value_or(ComputerList());
    // It has our list by now, and so learns that it has been removed.
    if (!list.has(meeting.peer()) || !list.has(self())) {
        if (list == me().computers || !list.has(self())) meeting.link.close(now);
        return;
    }
    if (!meeting.sync && attempts_.contains(meeting.peer()) && isVouchedFor(now, meeting))
        admit(now, meeting);
    if (!meeting.sync || meeting.link.hasEnded()) return;
    sayCall(now, meeting);
    // Two that have nothing to say look nothing up.
    meeting.isHeld =
        (meeting.sync->hasChanges() || !meeting.early.empty()) && !isVouchedFor(now, meeting);
    if (meeting.isHeld) return;
    for (const Bytes& frame : std::exchange(meeting.early, {})) receive(now, meeting, frame);
    if (!meeting.link.hasEnded()) meeting.sync->pump(now);
}

TimePoint OwnComputers::dueAt(const PeerKey& peer, const Attempt& attempt) const {
    if (hasMeeting(peer)) return kNever;
    // A path that has come since the last try ends the pause.
    const bool hasNewPath = around_.overlay.address(peer) && !attempt.hadPath;
    return hasNewPath ? std::min(attempt.dueAt, attempt.madeAt + kShortestDialPause)
                      : attempt.dueAt;
}

void OwnComputers::dial(TimePoint now, const PeerKey& peer, Attempt& attempt) {
    attempt.pause = std::clamp(3 * attempt.pause, kShortestDialPause, kLongestDialPause);
    attempt = {now + attempt.pause, attempt.pause, now, around_.overlay.address(peer).has_value()};
    const PeerHints hints = hintsOfOwn(peer, me());
    if (!attempt.hadPath) around_.reach.seek(now, hints, Reach::Urgency::Background);
    sayList(now,
            meetings_.emplace_back(
                now, around_.overlay.open(now, peer, hints.addresses, computersPortOf(me()), *this),
                true));
}

void OwnComputers::lookAtList(TimePoint now) {
    const bool isJoining = me().publishing == Identity::Publishing::Joining;
    const bool looks = isOn_ && me().linked && (isJoining || me().isActive());
    lookAt_ = !looks ? kNever
                     : now + (isJoining && !me().isActive() ? kListPauseWhileJoining : kListPause);
    if (looks && !seesMain() && around_.directory.hasStores())
        around_.directory.fetchComputers(now, me().zone(),
                                         [](TimePoint, const std::optional<ComputerList>&) {});
}

std::optional<MovableCall> OwnComputers::callElsewhere() const {
    const auto found =
        std::ranges::find_if(meetings_, [](const Meeting& each) { return each.call.has_value(); });
    return found == meetings_.end() ? std::nullopt : found->call;
}

void OwnComputers::tell() {
    ComputersChanged online;
    CallElsewhere call;
    for (const Meeting& meeting : meetings_) {
        if (meeting.sync) online.online.push_back(base32::encode(meeting.peer().bytes));
        if (meeting.sync && meeting.sync->isInStep()) online.inStep.push_back(online.online.back());
        const auto known = me().ownComputers.find(meeting.peer());
        if (meeting.call && !call.isOn)
            call = {true, describe(me(), meeting.call->party),
                    known != me().ownComputers.end() ? known->second.name : ""};
    }
    if (std::exchange(toldOnline_, online) != online) around_.events.emit(online);
    if (std::exchange(toldCall_, call) != call) around_.events.emit(call);
}

void OwnComputers::advance(TimePoint now) {
    if (now >= lookAt_) lookAtList(now);
    for (auto& [peer, attempt] : attempts_) {
        if (now < dueAt(peer, attempt)) continue;
        dial(now, peer, attempt);
        tendAt_ = now;
    }
    if (!meetings_.empty()) {
        auto call = around_.phone.movableCall();
        if (call.value_or(MovableCall()).ticket != ownCall_.value_or(MovableCall()).ticket)
            tendAt_ = now;
        ownCall_ = std::move(call);
    }
    if (now < tendAt_) return;
    tendAt_ = kNever;
    for (Meeting& meeting : meetings_) tend(now, meeting);
    tell();  // also of one that has come into step and left at once
    meetings_.remove_if([](const Meeting& each) { return each.link.hasEnded(); });
    for (const Meeting& meeting : meetings_) {
        const bool waits =
            meeting.sync ? meeting.isHeld || meeting.sync->isWaiting() : meeting.hasTheirList;
        if (waits) tendAt_ = now + ComputerLists::kPollPause;
        if (!meeting.sync) tendAt_ = std::min(tendAt_, meeting.since + FrameLink::kPatience);
    }
    tell();
}

TimePoint OwnComputers::nextDeadline() const {
    TimePoint next = std::min(tendAt_, lookAt_);
    for (const auto& [peer, attempt] : attempts_) next = std::min(next, dueAt(peer, attempt));
    return next;
}

}  // namespace sotto
