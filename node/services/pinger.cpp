#include "services/pinger.h"
#include "media/voice_packet.h"

namespace sotto {
namespace {

constexpr std::size_t kPingHeaderBytes = 5;
constexpr Duration kLinkLimit = 2s;

OverlayLayer overlayLayerOf(PingLayer layer) {
    if (layer == PingLayer::Transport) return OverlayLayer::Transport;
    return layer == PingLayer::Link ? OverlayLayer::Link : OverlayLayer::Tunnel;
}

}  // namespace

Pinger::Pinger(Overlay& overlay, EventSink& events, const Stopwatch& stopwatch)
    : overlay_(overlay), events_(events), stopwatch_(stopwatch) {
    overlay_.setObserver(this);
}

void Pinger::start(TimePoint now, const Target& target, const PingOptions& options) {
    stop();
    target_ = target;
    options_ = options;
    sent_ = 0;
    nextAt_ = now;
    if (options.layer == PingLayer::Call) {
        channel_ = overlay_.open(now, target.peer(), target.link.addresses, target.port(), *this);
        return;
    }
    prepare(now);
}

void Pinger::prepare(TimePoint now) {
    if (!target_) return;
    ready_ = false;
    overlay_.connect(now, target_->peer(), target_->link.addresses);
    checkReady(now);
}

void Pinger::checkReady(TimePoint now) {
    // Whatever the layer, the handshakes are over before the first ping, so they delay none.
    if (!target_ || !overlay_.isUp(target_->peer(), OverlayLayer::Tunnel)) return;
    ready_ = overlay_.isUp(target_->peer(), overlayLayerOf(options_.layer));
    linkLimit_ = ready_ ? kNever : std::min(linkLimit_, now + kLinkLimit);
    nextAt_ = now;
}

void Pinger::finish(std::optional<Message> error) {
    if (!target_) return;
    if (channel_) channel_->abort();
    channel_.reset();
    target_.reset();
    ready_ = false;
    linkLimit_ = kNever;
    outstanding_.clear();
    events_.emit(PingEnded{std::move(error)});
}

bool Pinger::maySend() const {
    const std::size_t limit = options_.interval == Duration{} ? 1 : kMaxOutstanding;
    return ready_ && sent_ < options_.count && outstanding_.size() < limit;
}

TimePoint Pinger::nextDeadline() const {
    const bool done = ready_ && sent_ == options_.count && outstanding_.empty();
    return std::min({maySend() || done ? nextAt_ : kNever,
                     outstanding_.empty() ? kNever : outstanding_.front().expires, linkLimit_});
}

void Pinger::advance(TimePoint now) {
    if (now >= linkLimit_) {
        finish(Message{Code::PingOnlyEndToEnd});
    }
    while (!outstanding_.empty() &&
           (outstanding_.front().roundTrip || now >= outstanding_.front().expires)) {
        events_.emit(PingResult{sent_ - static_cast<std::uint32_t>(outstanding_.size()),
                                outstanding_.front().roundTrip});
        outstanding_.pop_front();
    }
    if (maySend() && now >= nextAt_) {
        send(now);
    } else if (ready_ && sent_ == options_.count && outstanding_.empty()) {
        finish(std::nullopt);
    }
}

void Pinger::send(TimePoint now) {
    if (!target_) return;
    if (!channel_ && !overlay_.isUp(target_->peer(), overlayLayerOf(options_.layer)) &&
        outstanding_.empty()) {
        // The layer has closed for want of use, and the ping waits until it is up again.
        prepare(now);
        return;
    }
    const std::uint32_t id = nextId_++;
    ++sent_;
    nextAt_ = std::max(nextAt_ + options_.interval, now + options_.interval / 2);
    outstanding_.push_back({now + options_.timeout, stopwatch_.now()});
    if (!channel_) {
        overlay_.ping(now, target_->peer(), overlayLayerOf(options_.layer), id, kDatagramBytes);
        return;
    }
    Packet message;
    const std::size_t below = kMaxDatagramBytes - channel_->room();
    const MutableBytes bytes =
        message.extend(std::max(kDatagramBytes, below + kPingHeaderBytes) - below);
    std::ranges::fill(bytes, 0);
    Writer out(bytes);
    out.u8(firstByteOf(MediaKind::Ping));
    out.u32(id);
    message.messageClass = MessageClass::Voice;
    channel_->sendUnreliable(now, message);
}

void Pinger::answered(TimePoint now, std::uint32_t id) {
    const std::size_t age = nextId_ - 1 - id;
    if (age >= outstanding_.size()) return;
    Outstanding& ping = outstanding_[outstanding_.size() - 1 - age];
    if (!ping.roundTrip && now < ping.expires) ping.roundTrip = stopwatch_.now() - ping.sent;
    advance(now);
}

void Pinger::onUp(TimePoint now, const PeerKey& peer, OverlayLayer /*layer*/) {
    if (target_ && !channel_ && !ready_ && peer == target_->peer()) checkReady(now);
}

void Pinger::onDown(TimePoint /*now*/, const PeerKey& peer, OverlayLayer layer,
                    CloseReason reason) {
    if (target_ && !channel_ && !ready_ && peer == target_->peer() &&
        layer == OverlayLayer::Tunnel) {
        finish(explain(reason));
    }
}

void Pinger::onEcho(TimePoint now, const PeerKey& peer, OverlayLayer /*layer*/, std::uint32_t id) {
    if (target_ && peer == target_->peer()) answered(now, id);
}

void Pinger::onEstablished(TimePoint now, Channel& /*channel*/) {
    ready_ = true;
    nextAt_ = now;
}

void Pinger::onUnreliable(TimePoint now, Channel& /*channel*/, Packet& message) {
    Reader in(message.bytes());
    const MediaKind kind = kindOf(in.u8());
    const std::uint32_t id = in.u32();
    if (in.ok() && kind == MediaKind::Pong) answered(now, id);
}

void Pinger::onClosed(TimePoint /*now*/, Channel& /*channel*/, CloseReason reason) {
    finish(explain(reason));
}

}  // namespace sotto
