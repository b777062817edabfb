#include "call/phone.h"

namespace sotto {

Phone::Phone(Overlay& overlay, PhoneHost& host, const Stopwatch& stopwatch, const PeerKey& self,
             const Identity& identity, PhoneSettings settings)
    : overlay_(overlay),
      host_(host),
      stopwatch_(stopwatch),
      self_(self),
      identity_(identity),
      settings_(settings) {
    overlay_.listen(Port{identity_.line.bytes}, this);
}

Phone::~Phone() {
    overlay_.listen(Port{identity_.line.bytes}, nullptr);
}

Call::Context Phone::context() const {
    return {host_, identity_.zone, stopwatch_, settings_.saveData};
}

Call* Phone::callOn(const Channel& channel) const {
    Call* call = liveCall();
    return call != nullptr && call->uses(channel) ? call : nullptr;
}

std::vector<Phone::Visitor>::iterator Phone::visitorOn(const Channel& channel) {
    return std::ranges::find(visitors_, &channel,
                             [](const Visitor& visitor) { return visitor.channel.get(); });
}

void Phone::dial(TimePoint now, CallId id, const Target& target) {
    if (liveCall() != nullptr) {
        CallEnded refusal{id, {"You are already in a call."}, {}};
        refusal.report.outcome = CallOutcome::Busy;
        host_.emit(refusal);
        return;
    }
    auto channel = overlay_.open(now, target.peer, target.addresses, target.port, *this);
    call_ = std::make_unique<Call>(now, context(), id, std::move(channel), target);
}

void Phone::accept(TimePoint now, CallId id) {
    if (Call* call = liveCall(); call != nullptr && call->id() == id) call->accept(now);
}

void Phone::hangUp(TimePoint now, CallId id) {
    if (Call* call = liveCall(); call != nullptr && call->id() == id) call->hangUp(now);
}

void Phone::setMuted(bool muted) {
    if (Call* call = liveCall()) call->setMuted(muted);
}

void Phone::setSaveData(bool saveData) {
    settings_.saveData = saveData;
    if (Call* call = liveCall()) call->setSaveData(saveData);
}

void Phone::close(TimePoint now) {
    settings_.answerCalls = false;
    if (Call* call = liveCall()) call->hangUp(now);
    for (const Visitor& visitor : visitors_) visitor.channel->abort();
    visitors_.clear();
}

void Phone::pump(TimePoint now) {
    if (Call* call = liveCall()) call->pump(now);
}

void Phone::advance(TimePoint now) {
    if (Call* call = liveCall()) call->advance(now);
    if (!call_ || !call_->ended()) return;
    call_.reset();
    // Our call ended unanswered, so a ring that crossed it has its turn.
    const auto waiting =
        std::ranges::find_if(visitors_, [](const Visitor& v) { return v.crossed.has_value(); });
    if (waiting == visitors_.end()) return;
    Visitor visitor = std::move(*waiting);
    visitors_.erase(waiting);
    onRing(now, std::move(visitor.channel), *visitor.crossed);
}

TimePoint Phone::nextDeadline() const {
    if (!call_) return kNever;
    return call_->ended() ? TimePoint{} : call_->nextDeadline();
}

std::optional<CallReport> Phone::report() {
    Call* call = liveCall();
    return call != nullptr ? std::optional(call->report()) : std::nullopt;
}

ChannelHandler* Phone::onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) {
    if (visitors_.size() == kMaxVisitors) {
        const auto quietest = std::ranges::min_element(visitors_, {}, &Visitor::active);
        quietest->channel->abort();
        visitors_.erase(quietest);
    }
    visitors_.push_back({channel, now});
    return this;
}

void Phone::onTunnelReady(TimePoint now, Channel& channel) {
    if (Call* call = callOn(channel)) call->onTunnelReady(now);
}

void Phone::onReliable(TimePoint now, Channel& channel, ByteView message) {
    const auto signal = signals::decode(message);
    const auto* ring = signal ? std::get_if<signals::Ring>(&*signal) : nullptr;
    const auto visitor = visitorOn(channel);
    if (ring != nullptr && visitor != visitors_.end()) {
        auto caller = std::move(visitor->channel);
        visitors_.erase(visitor);
        onRing(now, std::move(caller), *ring);
    } else if (Call* call = callOn(channel);
               !signal || call == nullptr || !call->onSignal(now, *signal)) {
        ++dropped_;
    } else if (std::holds_alternative<signals::PickUp>(*signal)) {
        // Their crossed ring is now this call, even if word of its withdrawal gets lost.
        for (Visitor& other : visitors_) other.crossed.reset();
    }
}

void Phone::onRing(TimePoint now, std::shared_ptr<Channel> channel, const signals::Ring& ring) {
    using Reason = signals::HangUp::Reason;
    const auto refuse = [&](Reason reason) {
        channel->sendReliable(now, signals::encode(signals::HangUp{reason}));
        channel->close(now);
    };
    if (!ring.proof.holds(signals::Role::Caller, *channel)) {
        ++dropped_;
        refuse(Reason::NotInvited);
        return;
    }
    Call* call = liveCall();
    if (call != nullptr && call->isCalling(channel->peer(), ring.proof.zone)) {
        // Both dialled at once. The call of the lower peer key stands, and the other side answers.
        if (channel->peer() < self_) {
            call->answerOn(now, std::move(channel), ring.proof.zone);
        } else {
            onChannel(now, channel);
            visitors_.back().crossed = ring;
        }
    } else if (!ring.token || !equalInConstantTime(ring.token->bytes, identity_.token.bytes)) {
        refuse(Reason::NotInvited);
    } else if (call != nullptr || !settings_.answerCalls) {
        refuse(Reason::Busy);
    } else {
        if (!settings_.autoAnswer) channel->sendReliable(now, signals::encode(signals::Ringing{}));
        call_ = std::make_unique<Call>(now, context(), newCallId(), std::move(channel),
                                       ring.proof.zone);
        if (settings_.autoAnswer) call_->accept(now);
    }
}

void Phone::onUnreliable(TimePoint now, Channel& channel, Packet& message) {
    const MediaKind kind = message.size() > 0 ? kindOf(message.bytes()[0]) : MediaKind::Reserved;
    if (kind == MediaKind::Ping) {
        if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
            visitor->active = now;
        message.bytes()[0] = firstByteOf(MediaKind::Pong);
        channel.sendUnreliable(now, message);
    } else if (Call* call = callOn(channel);
               kind != MediaKind::Voice || call == nullptr || !call->onVoice(now, message)) {
        ++dropped_;
    }
}

void Phone::onClosed(TimePoint now, Channel& channel, CloseReason reason) {
    if (Call* call = callOn(channel)) call->onClosed(now, reason);
    if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
        visitors_.erase(visitor);
}

}  // namespace sotto
