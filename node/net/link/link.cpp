#include "net/link/link.h"

#include "base/proto_packet.h"
#include "net/transport/echo.h"
#include "sotto_link.pb.h"

namespace sotto {
namespace {

constexpr Duration kConnectLimit = 10s;
/// Shorter than a responder keeps its half, so an answer is never to a forgotten handshake.
constexpr Duration kDialLife = 10s;
/// Sending this long with nothing coming back raises doubt.
constexpr Duration kDoubtAfter = 2s;
/// Unused or silent. Longer than a tunnel's limits, so that tunnels end first.
constexpr Duration kIdleLimit = 60s;
/// For handshakes and probes that wait for a TCP connection; by then newer ones wait too.
constexpr Duration kProbeLife = 1s;
constexpr unsigned kConfirmTries = 8;
/// A re-key that has been lost this often may be too large for its lane, and tries the others too.
constexpr unsigned kRekeyTriesOnOneLane = 4;
/// The old one, and one from each end when both re-key at once, and one to spare.
constexpr std::size_t kMaxSessions = 4;

/// The first byte inside a LinkControl datagram.
constexpr std::uint8_t kProbeKind = 0;
constexpr std::uint8_t kEchoRequestKind = 1;
constexpr std::uint8_t kEchoReplyKind = 2;

Packet probePacket(bool isAnswer, std::uint64_t token, std::uint32_t stamp,
                   bool isStranded = false) {
    pb::LinkProbe probe;
    probe.set_wants_other_carrier(isStranded);
    probe.set_is_answer(isAnswer);
    probe.set_token(token);
    probe.set_stamp(stamp);
    return toPacket(kProbeKind, probe);
}

/// A probe that makes a datagram of `bytes`, or one more, if that is above its own size.
Packet paddedProbe(std::uint64_t token, std::size_t bytes) {
    pb::LinkProbe probe;
    probe.set_token(token);
    // The field has a tag and a length, which takes a second byte from 128 on.
    const std::size_t bare = kLinkOverhead + 1 + probe.ByteSizeLong() + 2;
    const std::size_t padding = bytes - std::min(bytes, bare);
    probe.set_padding(std::string(padding > 128 ? padding - 1 : padding, '\0'));
    return toPacket(kProbeKind, probe);
}

bool hasUnknownFields(pb::LinkProbe probe) {
    probe.clear_padding();
    probe.clear_wants_other_carrier();
    probe.clear_is_answer();
    probe.clear_token();
    probe.clear_stamp();
    return probe.ByteSizeLong() != 0;
}

}  // namespace

Link::Link(TimePoint now, LinkContext& context, const PeerKey& peer)
    : context_(context),
      peer_(peer),
      appointment_(context.agenda.emplace(kNever, this)),
      lanes_(now, context.random.next(), context.transport.bestCarrier()),
      candidates_(context.transport),
      roundTrip_(now),
      mayMoveAt_(now),
      lastHeard_(now),
      lastUsed_(now) {}

bool Link::connect(TimePoint now, std::span<const Address> addresses) {
    if (candidates_.add(addresses) && dial_) dial_->nextTry = now;
    if (dial_) {
        advanceDial(now);
    } else if (isUp()) {
        if (!check_) startCheck(now, *sending_, address());
    } else if (!candidates_.empty()) {
        startDial(now);
    }
    if (!isUp() && !dial_) return false;
    lastUsed_ = now;
    connectDeadline_ = now + kConnectLimit;
    scheduleWakeUp();
    return true;
}

void Link::tryMove(TimePoint now, const Address& address) {
    if (isUp() && !lanes_.covers(address)) challenge(now, *sending_, address);
}

bool Link::send(TimePoint now, Packet& packet) {
    if (!isUp() || packet.size() > kMaxDatagramBytes - kLinkOverhead) return false;
    lanes_.willSend(now, packet.messageClass, packet.size() + kLinkOverhead);
    const Address& to = address(packet.messageClass);

    std::optional<BoxJob> job;
    BoxJob* later = context_.transport.offersToSeal(to) ? &job.emplace() : nullptr;
    const bool isTimed = later == nullptr && packet.messageClass != MessageClass::Bulk;
    const TimePoint start = isTimed ? context_.stopwatch.now() : now;
    if (!sending_->seal(DatagramType::LinkData, packet, later)) return false;
    if (isTimed) packet.times.linkSeal = context_.stopwatch.now() - start;
    const bool sent = context_.transport.send(now, to, packet, later);
    noteUse(now, packet.messageClass);
    return sent;
}

bool Link::ping(TimePoint now, std::uint32_t id, std::size_t datagramBytes) {
    Packet packet;
    if (!isUp() || !writeEcho(packet, kEchoRequestKind, id, datagramBytes, kLinkOverhead)) {
        return false;
    }
    const bool sent = sendControl(now, *sending_, address(), packet);
    noteUse(now, packet.messageClass);
    return sent;
}

void Link::noteUse(TimePoint now, MessageClass messageClass) {
    lanes_.sent(now, messageClass);
    probeLanes(now);
    lastUsed_ = now;
    unansweredSince_ = std::min(unansweredSince_, now);
    if (now - unansweredSince_ >= kDoubtAfter && !check_ && !dial_) {
        startCheck(now, *sending_, address());
        scheduleWakeUp();
    }
}

void Link::checkDelivery(TimePoint now) {
    if (!isUp()) return;
    lanes_.suspectSizes(now, BlackHoleDetector::Suspicion::Unconfirmed);
    probeLanes(now);
}

bool Link::hasChoice() const {
    const Transport& transport = context_.transport;
    return transport.carries(Carrier::Tcp) && transport.bestCarrier() != Carrier::Tcp;
}

void Link::probeSizes(TimePoint now, Carrier carrier) {
    const auto& to = lanes_.address(carrier);
    while (to && now >= context_.laneProbes.nextAt()) {
        const auto probe = lanes_.takeSizeProbe(now, carrier);
        if (!probe) return;
        context_.laneProbes.take(now);
        const auto send = [&](std::uint32_t id, std::size_t bytes) {
            Packet packet = paddedProbe(lanes_.tokenOf(id), bytes);
            packet.usefulUntil = now + kProbeLife;
            sendControl(now, *sending_, *to, packet);
        };
        send(probe->paddedId, probe->padded.bytes);
        if (probe->bareId) send(*probe->bareId, 0);
    }
}

void Link::probeLanes(TimePoint now) {
    if (!hasChoice()) return;
    for (const Carrier carrier : kCarriers) {
        probeSizes(now, carrier);
        if (now < context_.laneProbes.nextAt()) return;
        const auto probe = lanes_.takeProbe(now, carrier);
        if (!probe || (!lanes_.address(carrier) && !twinOn(carrier))) continue;
        context_.laneProbes.take(now);
        const auto sendTo = [&](const Address& to) {
            Packet packet = probePacket(false, probe->token, probe->stamp, lanes_.isStranded());
            packet.usefulUntil = now + kProbeLife;
            sendControl(now, *sending_, to, packet);
        };
        if (const auto& known = lanes_.address(carrier)) sendTo(*known);
        if (lanes_.isWorking(carrier)) continue;
        const auto twin = twinOn(carrier);
        if (twin && !lanes_.has(*twin) && context_.laneDials.take(now)) sendTo(*twin);
    }
}

std::optional<Address> Link::twinOn(Carrier carrier) const {
    for (const Carrier other : kCarriers) {
        const auto& known = lanes_.address(other);
        if (other == carrier || !known) continue;
        if (const auto twin = candidates_.twinOf(*known, carrier)) return twin;
    }
    return std::nullopt;
}

bool Link::isKnown(const Address& address) const {
    return lanes_.has(address) || twinOn(address.carrier()) == address;
}

bool Link::sendControl(TimePoint now, LinkSession& session, const Address& to, Packet& packet) {
    return session.seal(DatagramType::LinkControl, packet) &&
           context_.transport.send(now, to, packet);
}

void Link::startDial(TimePoint now) {
    auto initiation = LinkInitiation::start(context_, peer_);
    if (!initiation) return;
    dial_ = Dial{std::move(initiation), now, now};
    advanceDial(now);
}

void Link::sendInitiation(TimePoint now, const Dial& dial, const Address& to) {
    const auto own = dial.cookies.find(to);
    Packet packet =
        dial.initiation->packet(own != dial.cookies.end() ? own->second : dial.latestCookie);
    packet.usefulUntil = now + kProbeLife;
    context_.transport.send(now, to, packet);
}

void Link::advanceDial(TimePoint now) {
    if (!dial_ || now < dial_->nextTry) return;
    if (isUp()) sendInitiation(now, *dial_, address());
    // A routine re-key has no reason to try addresses that lost the race.
    const bool isRoutine = isUp() && dial_->tries == 0 && now >= sending_->rekeyAt();
    if (!isUp() || connectDeadline_ != kNever || (!isRoutine && now - lastHeard_ >= kDoubtAfter)) {
        for (const Address& to : candidates_.toDial(dial_->tries)) {
            if (!isUp() || to != address()) sendInitiation(now, *dial_, to);
        }
    } else if (dial_->tries >= kRekeyTriesOnOneLane) {
        for (const Carrier carrier : kCarriers) {
            const auto to = lanes_.isWorking(carrier) ? lanes_.address(carrier) : twinOn(carrier);
            if (to && to != address()) sendInitiation(now, *dial_, *to);
        }
    }
    dial_->nextTry = now + roundTrip_.retryDelay(++dial_->tries);
}

bool Link::receiveResponse(TimePoint now, const Address& from, std::uint32_t index,
                           ByteView bytes) {
    if (!dial_ || dial_->initiation->index() != index || !dial_->responses.take(now)) return false;
    auto session = dial_->initiation->finish(now, context_, bytes);
    if (!session) return false;
    if (dial_->tries == 1 && !dial_->latestCookie) roundTrip_.addSample(now - dial_->started);

    const LinkSession& added = *session;
    const bool wasUp = isUp();
    const bool isNew = install(now, from, std::move(session));
    startCheck(now, added, from);
    scheduleWakeUp();
    if (isNew) announce(now, wasUp);
    return true;
}

bool Link::receiveCookie(TimePoint now, const Address& from, ByteView reply) {
    if (!dial_) return false;
    const auto cookie = dial_->initiation->readCookie(peer_, reply);
    if (!cookie) return false;
    dial_->latestCookie = cookie;
    if (lanes_.has(from) || candidates_.has(from)) {
        if (dial_->cookies.insert_or_assign(from, *cookie).second)
            sendInitiation(now, *dial_, from);
    }
    return true;
}

bool Link::adopt(TimePoint now, LinkResponder::Pending pending) {
    const bool wasUp = isUp();
    if (wasUp && pending.session->peerInstance() != sending_->peerInstance() &&
        pending.session->created() < sending_->created()) {
        return false;
    }
    const bool isNew = install(now, pending.address, std::move(pending.session));
    scheduleWakeUp();
    if (isNew) announce(now, wasUp);
    return true;
}

bool Link::install(TimePoint now, const Address& address, std::unique_ptr<LinkSession> session) {
    dial_.reset();
    connectDeadline_ = kNever;
    lastHeard_ = now;
    const bool isNew = !isUp() || session->peerInstance() != sending_->peerInstance();
    if (isNew) {
        sessions_.clear();
        check_.reset();
        move_.reset();
        sending_ = session.get();
        lanes_.reset(now, address);
        lastUsed_ = now;
        unansweredSince_ = kNever;
    } else if (sessions_.size() == kMaxSessions) {
        sessions_.erase(std::ranges::min_element(sessions_, {}, [&](const auto& each) {
            return each.get() == sending_ ? kNever : each->lastHeard();
        }));
    }
    session->belongTo(*this);
    sessions_.push_back(std::move(session));
    return isNew;
}

void Link::announce(TimePoint now, bool wasUp) {
    ++context_.counters.established;
    if (wasUp) {
        ++context_.counters.peerRestarts;
        context_.user->onLinkLost(now, peer_, LinkLoss::PeerRestarted);
    }
    context_.user->onLinkUp(now, peer_);
}

void Link::receive(TimePoint now, const Address& from, DatagramType type, LinkSession& session,
                   LinkSession::Opened opened, Packet& packet) {
    heard(now, session);
    lanes_.heard(now, from.carrier(), session.loss());
    if (type == DatagramType::LinkControl && !receiveControl(now, from, session, packet)) {
        ++context_.counters.badPackets;
    }
    if (!lanes_.covers(from) && opened == LinkSession::Opened::Newest)
        challenge(now, session, from);
    if (type == DatagramType::LinkData) {
        lastUsed_ = now;
        context_.user->onLinkPacket(now, peer_, packet);
    }
}

void Link::heard(TimePoint now, LinkSession& used) {
    lastHeard_ = now;
    unansweredSince_ = kNever;
    connectDeadline_ = kNever;
    const auto rank = [&](const LinkSession* wanted) {
        return std::ranges::find(sessions_, wanted, &std::unique_ptr<LinkSession>::get);
    };
    if (&used != sending_ && rank(&used) > rank(sending_)) {
        sending_ = &used;
        ++context_.counters.rekeys;
    }
    if (check_ && lanes_.has(check_->address)) {
        const LinkSession* checked = session(check_->session);
        if (checked == nullptr || checked->isConfirmed()) {
            check_.reset();
            scheduleWakeUp();
        }
    }
    if (dial_ && now < sending_->rekeyAt()) {
        dial_.reset();
        scheduleWakeUp();
    }
}

bool Link::receiveControl(TimePoint now, const Address& from, LinkSession& session,
                          Packet& packet) {
    if (packet.size() == 0) return false;
    const std::uint8_t kind = packet.bytes()[0];
    if (kind == kProbeKind) return receiveProbe(now, from, session, packet);
    if (kind != kEchoRequestKind && kind != kEchoReplyKind) {
        ++context_.counters.unknownSkipped;
        return true;
    }
    const auto id = readEchoId(packet);
    if (!id) return false;
    lastUsed_ = now;
    if (kind == kEchoRequestKind) {
        packet.bytes()[0] = kEchoReplyKind;
        sendControl(now, session, from, packet);
    } else {
        context_.user->onLinkEcho(now, peer_, *id);
    }
    return true;
}

bool Link::receiveProbe(TimePoint now, const Address& from, LinkSession& session, Packet& packet) {
    packet.dropFront(1);
    pb::LinkProbe probe;
    if (!probe.ParseFromArray(packet.bytes().data(), static_cast<int>(packet.size()))) return false;
    if (hasUnknownFields(probe)) ++context_.counters.unknownSkipped;
    if (!probe.is_answer()) {
        Packet answer = probePacket(true, probe.token(), probe.stamp());
        sendControl(now, session, from, answer);
        // The peer may be probing because our packets do not reach it.
        if (probe.padding().empty())
            lanes_.suspectSizes(now, BlackHoleDetector::Suspicion::PeerProbes);
        if (probe.wants_other_carrier()) {
            lanes_.compare(now);
            probeLanes(now);
        }
        return true;
    }
    if (lanes_.sizeAnswered(now, from.carrier(), probe.token())) {
        probeLanes(now);
        return true;
    }
    // Anyone on the way can repeat an answer from elsewhere, so it proves only an address we asked.
    if (lanes_.answered(now, from.carrier(), {probe.token(), probe.stamp()})) {
        if (isKnown(from)) lanes_.prove(from);
        return true;
    }
    if (probe.stamp() != 0) roundTrip_.addEcho(now, probe.stamp());
    for (std::optional<Probe>* asked : {&check_, &move_}) {
        if (!*asked || (*asked)->token != probe.token()) continue;
        const Address proven = (*asked)->address;
        asked->reset();
        moveTo(now, proven);
        scheduleWakeUp();
    }
    return true;
}

void Link::startCheck(TimePoint now, const LinkSession& session, const Address& address) {
    check_ = Probe{address, context_.random.next(), now, session.index()};
    advanceCheck(now);
}

void Link::advanceCheck(TimePoint now) {
    if (!check_ || now < check_->nextTry) return;
    LinkSession* checked = session(check_->session);
    // Where a working session has gone quiet, a handshake finds out more than a second probe.
    if (checked != nullptr && check_->tries < (checked->isConfirmed() ? 1 : kConfirmTries)) {
        sendProbe(now, *checked, *check_);
        return;
    }
    check_.reset();
    if (!dial_) startDial(now);
}

void Link::challenge(TimePoint now, LinkSession& session, const Address& address) {
    if (now < mayMoveAt_ || (move_ && now < move_->nextTry)) return;
    if (!move_ || move_->address != address) move_ = Probe{address, context_.random.next(), now};
    sendProbe(now, session, *move_);
}

void Link::sendProbe(TimePoint now, LinkSession& session, Probe& probe) {
    Packet packet = probePacket(false, probe.token, roundTrip_.stamp(now));
    sendControl(now, session, probe.address, packet);
    probe.nextTry = now + roundTrip_.retryDelay(++probe.tries);
}

void Link::moveTo(TimePoint now, const Address& address) {
    if (!lanes_.prove(address)) return;
    ++context_.counters.addressChanges;
    // Two ends that chose different address pairs could swap for ever, so one of them waits.
    if (context_.self > peer_) mayMoveAt_ = now + 2 * roundTrip_.retryDelay();
    context_.user->onLinkMoved(now, peer_);
}

void Link::expire(TimePoint now) {
    sending_ = nullptr;
    sessions_.clear();
    check_.reset();
    move_.reset();
    // A connect() that has just begun still gets its chance.
    if (connectDeadline_ == kNever) dial_.reset();
    candidates_.remember(address());
    context_.user->onLinkLost(now, peer_, LinkLoss::Expired);
}

void Link::advance(TimePoint now) {
    reschedule(kNever);
    if (isUp() && now >= expiresAt()) expire(now);
    std::erase_if(sessions_, [&](const auto& each) { return each->expiresAt() <= now; });

    const bool unanswered = now >= connectDeadline_;
    if (unanswered) connectDeadline_ = kNever;
    if (dial_ && (unanswered || now >= dial_->started + kDialLife)) dial_.reset();
    advanceCheck(now);
    const bool wanted = connectDeadline_ != kNever || (isUp() && now >= sending_->rekeyAt());
    if (wanted && !dial_ && !check_) startDial(now);
    advanceDial(now);

    scheduleWakeUp();
    if (unanswered) context_.user->onLinkLost(now, peer_, LinkLoss::Unanswered);
}

void Link::scheduleWakeUp() {
    TimePoint next = connectDeadline_;
    if (dial_) next = std::min(next, dial_->nextTry);
    if (check_) next = std::min(next, check_->nextTry);
    if (isUp())
        next = std::min({next, expiresAt(), dial_ || check_ ? kNever : sending_->rekeyAt()});
    for (const auto& each : sessions_) next = std::min(next, each->expiresAt());
    if (next < appointment_->first) reschedule(next);
}

void Link::reschedule(TimePoint time) {
    auto entry = context_.agenda.extract(appointment_);
    entry.key() = time;
    appointment_ = context_.agenda.insert(std::move(entry));
}

TimePoint Link::expiresAt() const {
    return std::min(std::min(lastHeard_, lastUsed_) + kIdleLimit, sending_->expiresAt());
}

LinkSession* Link::session(std::uint32_t index) const {
    const auto found = std::ranges::find(sessions_, index, &LinkSession::index);
    return found == sessions_.end() ? nullptr : found->get();
}

}  // namespace sotto
