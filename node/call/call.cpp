#include "call/call.h"

#include "contacts/base32.h"

namespace sotto {
namespace {

using signals::Proof;
using signals::Role;

/// The caller ends a ring that nobody answers; the callee waits a little longer for it to.
constexpr Duration kRingGrace = 2s;
constexpr Duration kConnectLimit = 12s;
constexpr Duration kWatchInterval = 250ms;

/// Eighty bits of the key, in groups that can be read aloud.
std::string fingerprint(const ZoneKey& key) {
    std::string text = base32::encode(ByteView(key.bytes).first(10));
    for (std::size_t at = 4; at < text.size(); at += 5) text.insert(at, 1, ' ');
    return text;
}

std::optional<double> msBetween(std::optional<TimePoint> from, std::optional<TimePoint> to) {
    return from && to ? std::optional(toMs(*to - *from)) : std::nullopt;
}

}  // namespace

Call::Call(TimePoint now, const Context& context, CallId id, std::shared_ptr<Channel> channel,
           const Target& target)
    : context_(context),
      id_(id),
      channel_(std::move(channel)),
      party_(target.zone),
      token_(target.token),
      began_(now) {
    enter(CallState::Dialling, now + kDialLimit);
}

Call::Call(TimePoint now, const Context& context, CallId id, std::shared_ptr<Channel> channel,
           const ZoneKey& caller)
    : context_(context),
      id_(id),
      channel_(std::move(channel)),
      party_(caller),
      began_(now),
      rang_(now) {
    enter(CallState::RingingHere, now + kRingLimit + kRingGrace);
}

void Call::enter(CallState state, TimePoint deadline) {
    state_ = state;
    deadline_ = deadline;
    context_.host.emit(CallChanged{id_, state, party_ ? fingerprint(*party_) : std::string()});
}

bool Call::outgoingUnanswered() const {
    return !ended() && (state_ == CallState::Dialling || state_ == CallState::RingingThere);
}

bool Call::isCalling(const PeerKey& peer, const ZoneKey& zone) const {
    return outgoingUnanswered() && channel_->peer() == peer && party_.value_or(zone) == zone;
}

void Call::onTunnelReady(TimePoint now) {
    const signals::Ring ring{Proof::make(context_.identity, Role::Caller, *channel_), token_};
    channel_->sendReliable(now, signals::encode(ring));
}

void Call::accept(TimePoint now) {
    if (!ended() && state_ == CallState::RingingHere) pickUp(now);
}

void Call::answerOn(TimePoint now, std::shared_ptr<Channel> channel, const ZoneKey& caller) {
    channel_->abort();
    channel_ = std::move(channel);
    party_ = caller;
    pickUp(now);
}

void Call::pickUp(TimePoint now) {
    const signals::PickUp pickUp{Proof::make(context_.identity, Role::Callee, *channel_)};
    channel_->sendReliable(now, signals::encode(pickUp));
    startVoice(now);
}

void Call::startVoice(TimePoint now) {
    rang_ = rang_.value_or(now);
    answered_ = now;
    VoicePath& path = *this;
    media_ = std::make_unique<MediaStream>(path, *pipe_, context_.stopwatch, context_.saveData);
    context_.host.startSound(id_, pipe_);
    enter(CallState::Connecting, now + kConnectLimit);
}

void Call::hangUp(TimePoint now) {
    if (state_ == CallState::RingingHere) {
        end(now, CallOutcome::Declined, {"You declined the call."}, Reason::Declined);
    } else if (outgoingUnanswered()) {
        end(now, CallOutcome::Cancelled, {"You cancelled the call."}, Reason::Normal);
    } else {
        end(now, CallOutcome::Completed, {"You hung up."}, Reason::Normal);
    }
}

void Call::setSaveData(bool saveData) {
    context_.saveData = saveData;
    if (media_ && !ended()) media_->setSaveData(saveData);
}

bool Call::onSignal(TimePoint now, const signals::Signal& signal) {
    if (const auto* hangUp = std::get_if<signals::HangUp>(&signal)) {
        onHangUp(now, *hangUp);
    } else if (const auto* pickUp = std::get_if<signals::PickUp>(&signal);
               pickUp && outgoingUnanswered()) {
        onPickUp(now, pickUp->proof);
    } else if (std::holds_alternative<signals::Ringing>(signal) && state_ == CallState::Dialling) {
        rang_ = now;
        enter(CallState::RingingThere, now + kRingLimit);
    } else {
        return false;
    }
    return true;
}

void Call::onPickUp(TimePoint now, const Proof& proof) {
    if (!proof.holds(Role::Callee, *channel_) || party_.value_or(proof.zone) != proof.zone) {
        end(now, CallOutcome::Refused,
            {"The phone that answered does not belong to the person in the link, so the call was "
             "not put through."},
            Reason::Normal);
        return;
    }
    party_ = proof.zone;
    startVoice(now);
}

void Call::onHangUp(TimePoint now, const signals::HangUp& hangUp) {
    if (media_) {
        media_->ledger().takeAll(hangUp.figures);
        if (hangUp.reason == Reason::Lost) {
            end(now, CallOutcome::Lost,
                {"The call ended because the other phone stopped receiving your voice."}, {});
        } else {
            end(now, CallOutcome::Completed, {"The other side hung up."}, {});
        }
    } else if (state_ == CallState::RingingHere) {
        const bool timedOut = hangUp.reason == Reason::NoAnswer;
        end(now, timedOut ? CallOutcome::NoAnswer : CallOutcome::Cancelled, {"You missed a call."},
            {});
    } else if (hangUp.reason == Reason::Busy) {
        end(now, CallOutcome::Busy, {"The other phone is busy; try again later."}, {});
    } else if (hangUp.reason == Reason::NoAnswer) {
        end(now, CallOutcome::NoAnswer, {"The other phone rang, but nobody answered."}, {});
    } else if (hangUp.reason == Reason::NotInvited) {
        end(now, CallOutcome::Refused,
            {"This link does not let you ring; ask its owner for a new one."}, {});
    } else {
        end(now, CallOutcome::Declined, {"The call was declined."}, {});
    }
}

bool Call::onVoice(TimePoint now, const Packet& message) {
    // Voice can overtake the pick-up, and is not played before that has proved who speaks.
    if (!media_) return outgoingUnanswered();
    if (!media_->receive(now, message)) return false;
    if (state_ != CallState::Connected) watchVoice(now);
    return true;
}

void Call::pump(TimePoint now) {
    if (media_ && !ended()) media_->pump(now);
}

void Call::notePath() {
    path_ = channel_->pathKind().value_or(path_);
}

void Call::watchVoice(TimePoint now) {
    notePath();
    const auto heard = media_->heardAt();
    const auto confirmed = media_->confirmedAt();
    if (!heard || !confirmed) return;
    const bool flowing = now - *confirmed < kSilenceNoticed;
    const TimePoint next = now + kWatchInterval;
    const auto tell = [this](const char* sentence, bool trouble) {
        context_.host.emit(Notice{Notice::Topic::Network, {sentence}, trouble});
    };
    if (now - *confirmed >= kSilenceLimit) {
        end(now, CallOutcome::Lost, explain(CloseReason::TimedOut), Reason::Lost);
    } else if (state_ == CallState::Connecting) {
        connected_ = now;
        pipe_->connected.store(true);
        enter(CallState::Connected, next);
    } else if (flowing && state_ == CallState::Reconnecting) {
        tell("Voice is passing both ways again.", false);
        enter(CallState::Connected, next);
    } else if (!flowing && state_ == CallState::Connected) {
        tell(now - *heard < kSilenceNoticed / 2
                 ? "You can hear the other side, but your voice is not reaching them."
                 : "The other side's voice is not reaching you.",
             true);
        enter(CallState::Reconnecting, next);
    } else {
        deadline_ = next;
    }
}

void Call::onClosed(TimePoint now, CloseReason reason) {
    CallOutcome outcome = CallOutcome::Lost;
    if (state_ == CallState::Dialling) {
        outcome =
            reason == CloseReason::PortRefused ? CallOutcome::Refused : CallOutcome::Unreachable;
    }
    end(now, outcome, explain(reason), {});
}

void Call::advance(TimePoint now) {
    if (now < nextDeadline()) return;
    switch (state_) {
        case CallState::Dialling:
            end(now, CallOutcome::Unreachable,
                {"The other phone was found, but did not ring; try again."}, Reason::Normal);
            break;
        case CallState::RingingThere:
            end(now, CallOutcome::NoAnswer, {"The other phone rang, but nobody answered."},
                Reason::NoAnswer);
            break;
        case CallState::RingingHere:
            end(now, CallOutcome::NoAnswer, {"You missed a call."}, Reason::NoAnswer);
            break;
        case CallState::Connecting:
            end(now, CallOutcome::Lost,
                {media_->heardAt()
                     ? "The call was answered, but your voice did not reach the other side."
                     : "The call was answered, but the other side's voice did not reach you."},
                Reason::Lost);
            break;
        case CallState::Connected:
        case CallState::Reconnecting: watchVoice(now); break;
    }
}

TimePoint Call::nextDeadline() const {
    return ended() ? kNever : deadline_;
}

void Call::end(TimePoint now, CallOutcome outcome, Message why, std::optional<Reason> tell) {
    if (ended()) return;
    outcome_ = outcome;
    notePath();
    if (media_) context_.host.stopSound();
    // Before the tunnel is up nobody has heard of the call, and nothing need wait for them to.
    if (!channel_->handshakeHash()) {
        channel_->abort();
    } else {
        if (tell) {
            const signals::HangUp hangUp{*tell, media_ ? media_->ledger().allFigures() : Bytes()};
            channel_->sendReliable(now, signals::encode(hangUp));
        }
        channel_->close(now);
    }
    context_.host.emit(CallEnded{id_, std::move(why), report()});
}

CallReport Call::report() {
    CallReport report;
    report.outcome = outcome_;
    report.transport = nameOf(path_.carrier);
    report.relays = static_cast<int>(path_.relays);
    report.setup = {msBetween(began_, rang_), msBetween(rang_, answered_),
                    msBetween(answered_, connected_), msBetween(began_, connected_)};
    if (media_) media_->fill(report);
    return report;
}

}  // namespace sotto
