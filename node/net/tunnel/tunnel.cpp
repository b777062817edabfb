#include "net/tunnel/tunnel.h"

#include <utility>

#include "base/proto_packet.h"
#include "crypto/symmetric.h"
#include "net/transport/echo.h"
#include "sotto_tunnel.pb.h"

namespace sotto {
namespace {

constexpr std::size_t kHeaderBytes = kTunnelOverhead - kTagBytes;

/// What an offer and an answer add to a control message.
constexpr std::size_t kStepKeyBytes = 96;
constexpr Duration kStepInterval = 5s;
/// A round takes 27 s, and 10 s more under heavy loss. It begins with the step after the last
/// round's, so a secret is mixed in every minute. A tunnel that only says hello gets no second.
constexpr std::uint32_t kFirstKemEpoch = 3;
/// Beyond a round trip, for ordinary traffic to show that the peer has reached a new epoch.
constexpr Duration kEpochGrace = 250ms;
/// Well inside the 30 s for which a NAT keeps a mapping.
constexpr Duration kKeepaliveAfter = 10s;
/// Still inside, with time for several repeats. The responder waits, so one exchange serves both.
constexpr Duration kRestfulKeepaliveAfter = 23s;
constexpr Duration kResponderCourtesy = 2s;
/// For a silent tunnel with no channel.
constexpr Duration kIdleLimit = 30s;
/// So that an opening has given up before the peer could have dropped the tunnel as idle.
constexpr Duration kReuseWithin = 15s;
static_assert(kReuseWithin + kOpeningLimit < kIdleLimit);

constexpr Duration kForgeryMemory = 5s;
/// A handshake message that has been lost this often may be too large for its path.
constexpr unsigned kTriesUntilCheck = 3;

/// Bulk packets that come close together share an acknowledgement.
constexpr unsigned kBulkPerAck = 16;
constexpr unsigned kMostBulkPerAck = 64;
constexpr Duration kAckDelay = 6ms;

/// The first byte of a frame.
constexpr std::uint8_t kControlFrame = 0x00;
constexpr std::uint8_t kEchoRequestFrame = 0x01;
constexpr std::uint8_t kEchoReplyFrame = 0x02;
constexpr std::uint8_t kRiddenFrame = 0x03;      ///< an unreliable frame, then a KemExchange::Rider
constexpr std::uint8_t kUnreliableFrame = 0x80;  ///< plus the channel's id

std::optional<Ratchet::StepKey> readStepKey(const pb::RatchetKey& message) {
    const auto key = DhPublic::from(asBytes(message.key()));
    if (!key) return std::nullopt;
    return Ratchet::StepKey{message.epoch(), *key};
}

void writeStepKey(const Ratchet::StepKey& step, pb::RatchetKey& message) {
    message.set_epoch(step.epoch);
    message.set_key(std::string(asText(step.key.bytes)));
}

bool hasUnknownFields(pb::TunnelControl control) {
    control.clear_stamp();
    control.clear_stamp_echo();
    control.clear_offer();
    control.clear_answer();
    control.clear_acks();
    control.clear_segments();
    control.clear_resets();
    control.clear_kem();
    return control.ByteSizeLong() != 0;
}

}  // namespace

Tunnel::Tunnel(TimePoint now, TunnelContext& context, std::unique_ptr<Path> path,
               const PeerKey& peer, std::uint8_t slot, NoiseRole role)
    : context_(context),
      path_(std::move(path)),
      peer_(peer),
      slot_(slot),
      state_(role == NoiseRole::Initiator ? State::Initiating : State::Unproven),
      roundTrip_(now),
      lastHeard_(now),
      lastStep_(now),
      nextTry_(now),
      channels_(context, *this, role) {}

void Tunnel::initiate(TimePoint now, TunnelInitiation initiation) {
    initiation_ = std::move(initiation);
    repeatInitiation(now);
}

void Tunnel::repeatInitiation(TimePoint now) {
    if (!isInitiating() || !initiation_) return;
    if (!foundPathAt_ && path_->isUp()) foundPathAt_ = now;
    nextTry_ = kNever;  // until the path is up
    if (path_->isUp()) {
        const auto known = path_->roundTrip();
        if (known && !roundTrip_.smoothed()) roundTrip_.addSample(*known);
        Packet packet = initiation_->packet();
        path_->send(now, packet);
        nextTry_ = now + roundTrip_.retryDelay(++tries_);
        if (tries_ > kTriesUntilCheck) checkDelivery(now);
    }
    scheduleWakeUp();
}

void Tunnel::respond(TimePoint now, ByteView initiation, TunnelRequest::Accepted accepted) {
    adopt(accepted.keys, NoiseRole::Responder);
    respondedTo_ = hash(initiation);
    response_ = std::move(accepted.response);
    recognise(now, initiation);
    scheduleWakeUp();
}

bool Tunnel::recognise(TimePoint now, ByteView initiation) {
    if (hash(initiation) != respondedTo_) return false;
    if (isUnproven()) {
        Packet packet(response_);
        path_->send(now, packet);
    }
    return true;
}

bool Tunnel::receiveResponse(TimePoint now, const PeerKey& payer, ByteView response) {
    if (!initiation_) return false;
    if (!(payer == peer_ ? responses_.take(now) : context_.handshakes.admit(now, payer)))
        return false;
    const auto keys = initiation_->finish(context_, response);
    if (!keys) return false;
    initiation_.reset();
    adopt(*keys, NoiseRole::Initiator);
    lastHeard_ = announceEpochAt_ = nextTry_ = now;
    if (kem_) kem_->begin(now);
    tries_ = 0;
    comeUp(now);
    advance(now);
    return true;
}

void Tunnel::adopt(const TunnelKeys& keys, NoiseRole role) {
    remoteSlot_ = keys.remoteSlot;
    hash_ = HandshakeHash{keys.noise.handshakeHash};
    forgotten_ = keys.forgotten;
    ratchet_ = std::make_unique<Ratchet>(role, keys.noise);
    if (keys.isHybrid) kem_ = std::make_unique<KemExchange>(role, context_.random);
}

void Tunnel::comeUp(TimePoint now) {
    state_ = State::Up;
    lastStep_ = now;
    ++context_.counters.established;
    context_.user.onTunnelUp(now, peer_);
}

bool Tunnel::canOpen(TimePoint now) const {
    return (isInitiating() || (isUp() && now - lastHeard_ < kReuseWithin)) && channels_.canOpen();
}

void Tunnel::open(TimePoint now, const std::shared_ptr<ChannelEnd>& channel) {
    if (isInitiating()) lastHeard_ = now;
    if (channel) channels_.open(now, channel);
}

bool Tunnel::sendUnreliable(TimePoint now, std::uint8_t channel, Packet& message) {
    const TimePoint started = context_.stopwatch.now();
    message.prepend(1)[0] = kUnreliableFrame | channel;
    const bool hasRoom = kem_ && message.size() + sizeof(KemExchange::Rider) <= room();
    if (const auto rider = hasRoom ? kem_->takeRider(now) : std::nullopt) {
        message.prepend(1)[0] = kRiddenFrame;
        message.append(*rider);
        scheduleWakeUp();
    }
    if (ratchet_) ratchet_->reserve();
    noteUse();
    return seal(now, message, started);
}

bool Tunnel::ping(TimePoint now, std::uint32_t id, std::size_t datagramBytes) {
    Packet packet;
    const std::size_t below = kMaxDatagramBytes - path_->room() + kTunnelOverhead;
    if (!writeEcho(packet, kEchoRequestFrame, id, datagramBytes, below)) return false;
    noteUse();
    return seal(now, packet, context_.stopwatch.now());
}

bool Tunnel::seal(TimePoint now, Packet& packet, TimePoint started) {
    if (!isUp() || !ratchet_) return false;
    const auto position = ratchet_->nextPosition();
    if (!position) return false;
    packet.extend(kTagBytes);
    const MutableBytes box = packet.bytes();
    Writer header(packet.prepend(kHeaderBytes));
    header.u8(static_cast<std::uint8_t>(kTunnelSealed | unsigned{remoteSlot_} << 4U |
                                        (position->epoch & Ratchet::kEpochMask)));
    header.u24(position->counter);
    ratchet_->seal(header.written(), box);
    packet.times.tunnelSeal = context_.stopwatch.now() - started;
    return path_->send(now, packet);
}

bool Tunnel::receiveSealed(TimePoint now, Packet& packet) {
    const TimePoint started = context_.stopwatch.now();
    if (!ratchet_ || packet.size() <= kTunnelOverhead) return false;
    const ByteView header = packet.bytes().first(kHeaderBytes);
    const Ratchet::Position position{header[0] & Ratchet::kEpochMask, Reader(header.last(3)).u24()};
    const bool wasReady = isReady();
    const bool isFar = ratchet_->isFar(position);
    if (isFar && now < forgedUntil_ && !context_.farTrials.take(now)) return false;
    if (!ratchet_->open(now, position, header, packet.bytes().subspan(kHeaderBytes))) {
        if (isFar) forgedUntil_ = now + kForgeryMemory;
        return false;
    }
    packet.dropFront(kHeaderBytes);
    packet.dropBack(kTagBytes);
    packet.times.tunnelOpen = context_.stopwatch.now() - started;

    lastHeard_ = now;
    path_->onOpened();
    if (ratchet_->hasHeardNewestEpoch()) announceEpochAt_ = kNever;
    if (isUnproven()) comeUp(now);
    const bool good = receiveFrame(now, packet);
    if (kem_ && isReady() != wasReady) context_.wakeAtOnce();
    scheduleWakeUp();
    return good;
}

bool Tunnel::receiveFrame(TimePoint now, Packet& frame) {
    if (frame.bytes()[0] == kRiddenFrame && kem_) {
        constexpr std::size_t kSize = sizeof(KemExchange::Rider);
        if (frame.size() < 2 + kSize || frame.bytes()[1] < kUnreliableFrame) return false;
        std::ranges::copy(frame.bytes().last(kSize), rider_.emplace().begin());
        frame.dropFront(1);
        frame.dropBack(kSize);
        context_.wakeAtOnce();
    }
    const std::uint8_t type = frame.bytes()[0];
    if (type >= kUnreliableFrame) {
        usedSinceStep_ = true;
        frame.dropFront(1);
        channels_.receiveUnreliable(now, type - kUnreliableFrame, frame);
        if (channels_.owesResets()) flush(now);
    } else if (type == kControlFrame) {
        return receiveControl(now, frame);
    } else if (type == kEchoRequestFrame || type == kEchoReplyFrame) {
        const auto id = readEchoId(frame);
        if (!id) return false;
        usedSinceStep_ = true;
        if (type == kEchoReplyFrame) {
            context_.user.onTunnelEcho(now, peer_, *id);
        } else {
            frame.bytes()[0] = kEchoReplyFrame;
            seal(now, frame, context_.stopwatch.now());
        }
    } else {
        ++context_.counters.unknownSkipped;
    }
    return true;
}

bool Tunnel::receiveControl(TimePoint now, const Packet& frame) {
    pb::TunnelControl control;
    if (!parseInto(control, frame.bytes().subspan(1))) return false;
    if (control.stamp_echo() != 0) roundTrip_.addEcho(now, control.stamp_echo());
    if (control.stamp() != 0) {
        owed_.stampEcho = control.stamp();
        owed_.stamp = !roundTrip_.smoothed();
    }
    takeRider(now);
    if (kem_ && control.has_kem() && !kem_->receive(now, control.kem())) return false;
    receiveStep(now, control);
    if (!control.segments().empty() && !isReady()) return false;
    if (!control.segments().empty()) usedSinceStep_ = true;

    holding_ = true;
    channels_.receive(now, control, frame.congested);
    holding_ = false;
    if (frame.messageClass == MessageClass::Bulk && ++unansweredBulk_ < kMostBulkPerAck) {
        // Even "now" comes after all that was read from the socket with this packet.
        context_.wakeBy(unansweredBulk_ < kBulkPerAck ? now + kAckDelay : now);
    } else {
        flush(now);
    }
    if (hasUnknownFields(std::move(control))) ++context_.counters.unknownSkipped;
    return true;
}

void Tunnel::receiveStep(TimePoint now, const pb::TunnelControl& control) {
    if (!ratchet_) return;
    if (const auto offer = readStepKey(control.offer())) {
        const bool isNext = offer->epoch == ratchet_->epoch() + 1;
        if (isNext && kem_ && !kem_->isInitiator())
            stepMixes_ = control.offer().mixes() || offer->epoch == 1;
        if (isNext) theirOffer_ = offer;
        if (offer->epoch == ratchet_->epoch())
            owed_.answer = ratchet_->answer(*offer, context_.random);
    }
    if (const auto answer = readStepKey(control.answer());
        answer && answer->epoch == ratchet_->epoch() + 1)
        theirAnswer_ = answer;
    takeStep(now);
}

void Tunnel::takeRider(TimePoint now) {
    if (const auto rider = std::exchange(rider_, std::nullopt);
        rider && !kem_->receive(now, *rider))
        ++context_.counters.badPackets;
}

void Tunnel::takeStep(TimePoint now) {
    const Secret<32>* extra = stepMixes_ == true ? kem_->secret() : nullptr;
    if (stepMixes_ == true && extra == nullptr) return;
    const std::uint32_t before = ratchet_->epoch();
    if (const auto offer = std::exchange(theirOffer_, std::nullopt))
        owed_.answer = ratchet_->answer(*offer, context_.random, extra);
    if (const auto answer = std::exchange(theirAnswer_, std::nullopt);
        answer && ratchet_->complete(*answer, extra)) {
        announceEpochAt_ = now + roundTrip_.retryDelay() + kEpochGrace;
    }
    if (ratchet_->epoch() == before) return;
    stepMixes_.reset();
    if (extra != nullptr) {
        kem_->spend();

        ++context_.counters.kemRounds;
    }
    if (kem_ && kem_->isInitiator() && extra == nullptr && ratchet_->epoch() >= kFirstKemEpoch)
        kem_->begin(now);
    lastStep_ = now;
    usedSinceStep_ = false;
    ++context_.counters.ratchetSteps;
}

void Tunnel::flush(TimePoint now) {
    if (holding_ || !isUp()) return;
    assert(path_->room() >= kMinPathRoom);
    unansweredBulk_ = 0;
    for (const MessageClass messageClass : {MessageClass::Control, MessageClass::Bulk}) {
        while (sendControl(now, messageClass)) {
        }
    }
    if (std::exchange(isStalled_, false)) checkDelivery(now);
    context_.wakeBy(channels_.nextDeadline());
    scheduleWakeUp();
}

bool Tunnel::sendControl(TimePoint now, MessageClass messageClass) {
    Owed owed = std::exchange(owed_, {});
    pb::TunnelControl control;
    control.set_stamp(roundTrip_.stamp(now));  // for now, so that its room is kept
    control.set_stamp_echo(owed.stampEcho);
    if (kem_ && messageClass == MessageClass::Control)
        kem_->fill(now, control, room() - kStepKeyBytes, roundTrip_);
    // The first step goes with every part of the first round, and so needs no repeats of its own.
    if (control.has_kem() && !isReady()) {
        if (kem_->isInitiator()) owed.offer = ratchet_->offer(context_.random);
        if (ratchet_->epoch() == 1) owed.answer = ratchet_->answer({1, {}}, context_.random);
    }
    if (owed.offer) {
        writeStepKey(*owed.offer, *control.mutable_offer());
        control.mutable_offer()->set_mixes(stepMixes_ == true);
    }
    if (owed.answer) writeStepKey(*owed.answer, *control.mutable_answer());
    channels_.fill(now, control, room(), messageClass);
    if (!control.segments().empty()) usedSinceStep_ = true;
    // Bulk waits in queues, which would spoil the round trip for all other channels.
    if (messageClass == MessageClass::Bulk || (control.segments().empty() && !owed.stamp)) {
        control.clear_stamp();
    }
    if (control.ByteSizeLong() == 0) return false;
    Packet packet = toPacket(kControlFrame, control);
    packet.messageClass = messageClass;
    seal(now, packet, context_.stopwatch.now());
    return true;
}

void Tunnel::advance(TimePoint now) {
    if (ratchet_) ratchet_->expire(now);
    takeRider(now);
    holding_ = true;
    channels_.advance(now, expiryReason());
    holding_ = false;
    if (now >= nextTry_) {
        repeatInitiation(now);
        if (isUp() && now >= askingDue()) ask(now);
    }
    flush(now);
    context_.wakeBy(channels_.nextDeadline());
    scheduleWakeUp();
}

void Tunnel::ask(TimePoint now) {
    if (askingDue() > nextTry_) tries_ = 0;  // a new question, not a repeated one
    nextTry_ = now + roundTrip_.retryDelay(++tries_);
    owed_.stamp = true;
    if (ratchet_ && now >= stepDue()) {
        owed_.offer = ratchet_->offer(context_.random);
        if (kem_ && kem_->isInitiator() && !stepMixes_)
            stepMixes_ = !isReady() || kem_->secret() != nullptr;
    }
    if (now >= keepaliveDue()) channels_.oweAcks();
}

void Tunnel::failUnaccepted(TimePoint now, CloseReason reason) {
    holding_ = true;
    channels_.failUnaccepted(now, reason);
    holding_ = false;
    flush(now);
}

ChannelSet::Channels Tunnel::end() {
    state_ = State::Ended;
    return channels_.takeAll();
}

void Tunnel::noteUse() {
    if (!std::exchange(usedSinceStep_, true)) scheduleWakeUp();
}

TimePoint Tunnel::stepDue() const {
    if (kem_ && kem_->isInitiator() && !isReady()) return lastStep_;
    return usedSinceStep_ && ratchet_ && ratchet_->isOurTurn() ? lastStep_ + kStepInterval : kNever;
}

TimePoint Tunnel::keepaliveDue() const {
    if (channels_.empty()) return kNever;
    if (!channels_.areRestful()) return lastHeard_ + kKeepaliveAfter;
    return lastHeard_ + kRestfulKeepaliveAfter + (response_.empty() ? 0s : kResponderCourtesy);
}

TimePoint Tunnel::askingDue() const {
    return std::min({stepDue(), announceEpochAt_, keepaliveDue()});
}

TimePoint Tunnel::expiresAt() const {
    if (isInitiating()) return lastHeard_ + kOpeningLimit;
    return lastHeard_ + (channels_.empty() ? kIdleLimit : kSilenceLimit);
}

CloseReason Tunnel::expiryReason() const {
    if (isUp() && !isReady()) return CloseReason::NoTunnel;
    if (!isInitiating()) return CloseReason::TimedOut;
    return path_->isUp() ? CloseReason::NoTunnel : CloseReason::NoLink;
}

void Tunnel::scheduleWakeUp() {
    context_.wakeBy(expiresAt());
    if (isInitiating()) context_.wakeBy(nextTry_);
    if (isUp()) context_.wakeBy(std::max(askingDue(), nextTry_));
    if (ratchet_) context_.wakeBy(ratchet_->nextExpiry());
    if (kem_ && isUp()) context_.wakeBy(kem_->nextDeadline());
}

}  // namespace sotto
