#include "net/tunnel/channel_end.h"

#include <utility>

#include "net/tunnel/tunnel.h"

namespace sotto {
namespace {

/// About 215 kB.
constexpr std::size_t kMaxWaitingSegments = 256;
constexpr std::size_t kMaxWaitingBulk = 2 * kBulkWindow;
/// The most that a control message with one segment adds to the segment's data.
constexpr std::size_t kSegmentFraming = 40;
/// For the reset that should have come in place of an acknowledgement of our close.
constexpr Duration kCloseLinger = 2s;
/// An opening raises doubt after this long, or this many retry delays if they take longer.
constexpr Duration kDoubtAfter = 2s;
constexpr int kDoubtRetries = 3;

using Kind = StreamSegment::Kind;

}  // namespace

ChannelEnd::ChannelEnd(const PeerKey& peer, const Port& port, ChannelHandler& handler)
    : peer_(peer), stage_(Stage::Held), handler_(&handler) {
    outgoing_.push({Kind::Open, Bytes(port.bytes.begin(), port.bytes.end())});
}

void ChannelEnd::makeBulk() {
    outgoing_.makeBulk();
    incoming_.makeBulk();
}

void ChannelEnd::setPaused(bool paused) {
    const bool was = std::exchange(paused_, paused && incoming_.isBulk());
    if (was && !paused_ && tunnel_ != nullptr) tunnel_->wakeAtOnce();
}

bool ChannelEnd::sendReliable(TimePoint now, ByteView message) {
    if (!isOpen() || message.size() > kMaxReliableBytes) return false;
    const std::size_t limit = outgoing_.isBulk() ? kMaxWaitingBulk : kMaxWaitingSegments;
    // A segment keeps its size through every retry, so it is cut for the narrowest that the path
    // may become. Small ones also keep voice waiting less on a slow line.
    const std::size_t pathRoom = outgoing_.isFast() ? tunnel_->leastPathRoom() : kMinPathRoom;
    const std::size_t segmentBytes = pathRoom - kTunnelOverhead - 1 - kSegmentFraming;
    if (outgoing_.size() + message.size() / segmentBytes >= limit) return false;
    do {
        const ByteView part = message.first(std::min(message.size(), segmentBytes));
        message = message.subspan(part.size());
        outgoing_.push({message.empty() ? Kind::Last : Kind::Part, Bytes(part.begin(), part.end())},
                       releasing_);
    } while (!message.empty());
    tunnel_->flush(now);
    return true;
}

bool ChannelEnd::sendUnreliable(TimePoint now, Packet& message) {
    return isEstablished() && message.size() <= room() &&
           tunnel_->sendUnreliable(now, id_, message);
}

void ChannelEnd::checkDelivery(TimePoint now) {
    if (isOpen()) tunnel_->checkDelivery(now);
}

void ChannelEnd::close(TimePoint now) {
    handler_ = nullptr;
    if (std::exchange(closed_, true) || tunnel_ == nullptr) return;
    partial_ = Bytes();
    outgoing_.push({Kind::Close, {}});
    tunnel_->flush(now);
}

void ChannelEnd::abort() {
    handler_ = nullptr;
    closed_ = aborted_ = true;
    if (tunnel_ != nullptr) tunnel_->wakeAtOnce();
}

std::optional<HandshakeHash> ChannelEnd::handshakeHash() const {
    return tunnel_ != nullptr ? tunnel_->handshakeHash() : hash_;
}

bool ChannelEnd::isHybrid() const {
    return tunnel_ != nullptr && tunnel_->isHybrid();
}

bool ChannelEnd::hasUnacknowledged() const {
    return tunnel_ != nullptr && (closed_ || outgoing_.size() > 0);
}

std::optional<Duration> ChannelEnd::roundTrip() const {
    return tunnel_ != nullptr ? tunnel_->roundTrip().smoothed() : std::nullopt;
}

std::optional<PathKind> ChannelEnd::pathKind() const {
    return tunnel_ != nullptr ? tunnel_->pathKind() : std::nullopt;
}

std::size_t ChannelEnd::room() const {
    return isOpen() ? tunnel_->room() : 0;
}

std::size_t ChannelEnd::overhead() const {
    return isOpen() ? tunnel_->overhead() : 0;
}

void ChannelEnd::attach(TimePoint now, Tunnel& tunnel, std::uint8_t id) {
    tunnel_ = &tunnel;
    id_ = id;
    attached_ = now;
}

void ChannelEnd::detach() {
    if (wasAccepted()) {
        hash_ = handshakeHash();
    } else {
        stage_ = Stage::Held;
        outgoing_.rewind();
    }
    tunnel_ = nullptr;
}

void ChannelEnd::finish(TimePoint now, CloseReason reason) {
    detach();
    closed_ = true;
    outgoing_ = {};
    if (auto* handler = std::exchange(handler_, nullptr)) handler->onClosed(now, *this, reason);
}

void ChannelEnd::acceptFor(ChannelHandler& handler) {
    if (!closed_) handler_ = &handler;
}

void ChannelEnd::release(TimePoint now) {
    doubtAt_ = now + std::max(kDoubtAfter, kDoubtRetries * tunnel_->roundTrip().retryDelay());
    releasing_ = true;
    if (handler_ != nullptr) handler_->onTunnelReady(now, *this);
    releasing_ = false;
    stage_ = Stage::Opening;
}

void ChannelEnd::establish(TimePoint now) {
    if (wasAccepted()) return;
    stage_ = Stage::Established;
    if (handler_ != nullptr) handler_->onEstablished(now, *this);
}

void ChannelEnd::receive(TimePoint now, std::uint64_t sequence, StreamSegment segment,
                         bool congested) {
    establish(now);
    oweAck();
    if (incoming_.isBulk() && tunnel_ != nullptr) tunnel_->expectBulk();
    if (closed_) segment.data = Bytes();
    incoming_.add(sequence, std::move(segment), congested);
}

bool ChannelEnd::deliver(TimePoint now, TunnelCounters& counters) {
    while (!paused_ || closed_ || incoming_.isComplete()) {
        const auto next = incoming_.pop();
        if (!next) break;
        oweAck();
        if (next->kind == Kind::Close) return false;
        if (next->kind != Kind::Last && next->kind != Kind::Part) {
            if (next->kind != Kind::Open) ++counters.unknownSkipped;
            continue;
        }
        if (closed_) continue;
        if (partial_.size() + next->data.size() > kMaxReliableBytes) {
            ++counters.badPackets;
            return false;
        }
        if (incoming_.isBulk()) partial_.reserve(kMaxReliableBytes);
        partial_.insert(partial_.end(), next->data.begin(), next->data.end());
        if (next->kind == Kind::Part) continue;
        const Bytes message = std::exchange(partial_, {});
        if (handler_ != nullptr) handler_->onReliable(now, *this, message);
    }
    return true;
}

void ChannelEnd::receive(TimePoint now, const StreamAck& ack) {
    const std::size_t before = outgoing_.size();
    outgoing_.acknowledge(now, ack);
    if (closed_ && outgoing_.size() == 0) lingerUntil_ = std::min(lingerUntil_, now + kCloseLinger);
    establish(now);
    if (ack.asks) oweAck();
    if (handler_ != nullptr && outgoing_.size() < before) handler_->onAcknowledged(now, *this);
}

void ChannelEnd::receive(TimePoint now, Packet& unreliable) {
    establish(now);
    if (handler_ == nullptr) return;
    (unreliableHandler_ != nullptr ? unreliableHandler_ : handler_)
        ->onUnreliable(now, *this, unreliable);
}

bool ChannelEnd::takeDoubt(TimePoint now) {
    if (now < doubtAt()) return false;
    doubted_ = true;
    return true;
}

TimePoint ChannelEnd::doubtAt() const {
    return stage_ == Stage::Opening && !doubted_ ? doubtAt_ : kNever;
}

std::optional<StreamAck> ChannelEnd::takeAck(TimePoint now) {
    const bool asks = outgoing_.takeAsk(now);
    if (!std::exchange(ackOwed_, false) && !asks) return std::nullopt;
    StreamAck ack = incoming_.ack();
    ack.asks = asks;
    return ack;
}

TimePoint ChannelEnd::expiresAt() const {
    if (!wasAccepted()) return attached_ + kOpeningLimit;
    const TimePoint since = outgoing_.waitingSince();
    return since == kNever ? lingerUntil_ : since + kSilenceLimit;
}

}  // namespace sotto
