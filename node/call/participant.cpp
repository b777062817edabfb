#include "call/participant.h"

#include <utility>

#include "identity/contacts/contact_edits.h"

namespace sotto {
namespace {

using signals::IdentityProof;
using Step = CallEvents::Step;

/// The caller ends a ring that nobody answers; the callee waits a little longer for it to.
constexpr Duration kRingGrace = 2s;
/// A call that is cancelled sooner leaves no word.
constexpr Duration kSlip = 2s;
constexpr Duration kConnectLimit = 12s;
constexpr Duration kWatchInterval = 250ms;

std::optional<double> msBetween(std::optional<TimePoint> from, std::optional<TimePoint> to) {
    return from && to ? std::optional(toMs(*to - *from)) : std::nullopt;
}

}  // namespace

Participant::Participant(TimePoint now, const Context& context, const Target& target,
                         bool isLookedUp)
    : context_(context),
      party_(target),
      isLookedUp_(isLookedUp),
      began_(now),
      events_(now, context_.outer, *context_.dialer, target.isLocated() ? Step::Path : Step::LookUp,
              context_.keepsRawTimes) {
    enter(CallState::Dialling, kNever);
}

Participant::Participant(TimePoint now, const Context& context, std::shared_ptr<Channel> channel,
                         const ContactUri& caller, const IdentityProof& ring)
    : context_(context),
      channel_(std::move(channel)),
      party_{caller},
      incoming_(true),
      began_(now),
      events_(now, context_.outer, *context_.dialer, Step::Answer, context_.keepsRawTimes),
      rang_(now) {
    takeProof(ring);
    judgeProtection(now);
    enter(CallState::RingingHere, now + kRingLimit + kRingGrace);
}

void Participant::takeProof(const IdentityProof& proof) {
    knowsGroups_ = proof.knowsGroups;
    knowsMoves_ = proof.knowsMoves;
    credential_ = proof.credential;
    if (proof.role != IdentityProof::Role::Ring) return;
    words_.expect(proof.wordsPart);
    commitment_ = proof.wordsPart;
}

void Participant::judgeProtection(TimePoint now) {
    const Protection before =
        std::exchange(protection_, context_.policy.protectionOf(now, *channel_));
    // The warning stays for the whole call.
    if (before == Protection::LostThere && protection_ == Protection::NotThere)
        protection_ = before;
}

void Participant::enter(CallState state, TimePoint deadline) {
    state_ = state;
    deadline_ = deadline;
    Person person = describe(context_.policy.me(), party_.link);
    if (person.name.empty()) person.name = party_.name;
    emit(CallChanged{context_.id, state, person.fingerprint, person,
                     context_.dialer->circuitHops() > 0, protection_});
    if (state == CallState::Connecting || state == CallState::Reconnecting)
        stream_->whenFlowing([this](TimePoint now) { watchVoice(now); });
}

void Participant::refuse(TimePoint now, const Message& cause) {
    end(now, CallOutcome::Refused, cause, Reason::Normal);
}

void Participant::turnAway(TimePoint now) {
    const Code why = party_.link.token ? Code::InvitationRefused : Code::ContactRequestLeft;
    if (!dropRefused(now, CallOutcome::Refused, why)) end(now, CallOutcome::Refused, {why}, {});
}

void Participant::tellOfParty(bool isMuted, const std::string& checkWords) {
    if (isMuted == toldOfParty_.isMuted && checkWords == toldOfParty_.checkWords) return;
    toldOfParty_ = {context_.id, isMuted, checkWords};
    emit(toldOfParty_);
}

Message Participant::explained(const Message& cause) const {
    if (finding_ == Code::YouAreOffline) return {finding_};
    return finding_ == Code::PhoneOnButNoPath ? Message{Code::NoPathBetweenNetworks} : cause;
}

std::optional<Hash> Participant::bell() const {
    return party_.isHint || !context_.dialer->isNodeWide()
               ? std::nullopt
               : context_.policy.bellFor(party_.link.zone);
}

void Participant::accept(TimePoint now) {
    if (!ended() && state_ == CallState::RingingHere) pickUp(now);
}

void Participant::answerOn(TimePoint now, std::shared_ptr<Channel> channel,
                           const ContactUri& caller, const IdentityProof& ring) {
    // The other end has seen the commitment of our own ring, but not yet our share.
    takeProof(ring);
    releaseOthers(now, Reason::Elsewhere);
    if (channel_) channel_->abort();
    channel_ = std::move(channel);
    party_.link = edits::updated(party_.link, caller);
    party_.link.zone = caller.zone;
    pickUp(now);
}

void Participant::moveTo(TimePoint now, std::shared_ptr<Channel> channel, const ContactUri& caller,
                         const IdentityProof& ring) {
    if (!stream_) return;
    signals::refuse(now, *std::exchange(channel_, std::move(channel)), Reason::Elsewhere);
    stream_->moveTo(channel_);
    party_.link = edits::updated(party_.link, caller);
    // Our share has been shown, so the new tunnel needs another.
    words_ = CheckWords(context_.random);
    takeProof(ring);
    heldThere_ = false;
    toldMissing_ = {};
    tellOfParty(false, {});
    const bool wasHeld = std::exchange(heldHere_, false);
    pickUp(now);
    setHeld(now, wasHeld);
}

void Participant::pickUp(TimePoint now) {
    auto proof = IdentityProof::make(IdentityProof::Role::PickUp, context_.identity, *channel_,
                                     context_.introduction.link);
    proof.bell = bell();
    proof.wordsPart = words_.share();
    proof.isPassing = context_.introduction.isPassing;
    proof.group = context_.host->groupPartFor(*this);
    channel_->sendReliable(now, signals::encode(proof));
    startVoice(now);
}

void Participant::startVoice(TimePoint now) {
    judgeProtection(now);
    if (protection_ == Protection::LostThere && !answered_) {
        emit(Notice{Notice::Topic::Profile,
                    {Code::ProtectionLost, {describe(context_.policy.me(), party_.link).name}}});
        context_.policy.acceptClassical(channel_->peer());
    }
    rang_ = rang_.value_or(now);
    answered_ = answered_.value_or(now);
    events_.begin(now, Step::Voice);
    events_.trace().sharesClock = context_.sharesClock;
    if (!stream_) stream_.emplace(context_.voice, context_.id, channel_, events_.trace());
    stream_->start();
    enter(CallState::Connecting, now + (connected_ ? kSilenceLimit : kConnectLimit));
}

void Participant::setHeld(TimePoint now, bool held) {
    if (!wasAnswered() || ended() || held == heldHere_) return;
    if (!channel_->sendReliable(now, signals::encode(signals::Hold{held})) && !held) return;
    changeHold(now, heldHere_, held);
}

void Participant::changeHold(TimePoint now, bool& side, bool held) {
    stream_->pause();
    side = held;
    events_.mark(now, Mark::Kind::Hold);
    if (!held) stream_->countResume();
    if (!heldHere_ && !heldThere_) return startVoice(now);
    const CallState state = heldHere_ ? CallState::Held : CallState::HeldThere;
    if (state != state_) enter(state, kNever);
}

void Participant::tellDevices(TimePoint now, signals::MissingDevices missing) {
    if (!wasAnswered() || ended() || missing == toldMissing_) return;
    if (channel_->sendReliable(now, signals::encode(missing))) toldMissing_ = missing;
}

void Participant::onDevices(signals::MissingDevices missing) {
    const Code ofMicrophone = missing.speaker ? Code::TheirDevicesGone : Code::TheirMicrophoneGone;
    const Code ofSpeaker = missing.speaker ? Code::TheirSpeakerGone : Code::TheirDevicesBack;
    emit(Notice{Notice::Topic::TheirDevices, missing.microphone ? ofMicrophone : ofSpeaker,
                missing.microphone || missing.speaker});
}

void Participant::hangUp(TimePoint now) {
    if (state_ == CallState::RingingHere) {
        end(now, CallOutcome::Declined, {Code::YouDeclined}, Reason::Declined);
    } else if (outgoingUnanswered()) {
        end(now, CallOutcome::Cancelled, {Code::YouCancelled}, Reason::Normal);
    } else {
        end(now, CallOutcome::Completed, {Code::YouHungUp}, Reason::Normal);
    }
}

bool Participant::onSignal(TimePoint now, const signals::Signal& signal) {
    if (const auto* hangUp = std::get_if<signals::HangUp>(&signal)) {
        onHangUp(now, *hangUp);
    } else if (const auto* missing = std::get_if<signals::MissingDevices>(&signal);
               missing && wasAnswered()) {
        onDevices(*missing);
    } else if (const auto* share = std::get_if<signals::Share>(&signal); share && wasAnswered()) {
        const auto words = words_.asCallee(*channel_, share->share);
        if (words) tellOfParty(toldOfParty_.isMuted, *words);
        return words.has_value();
    } else if (const auto* hold = std::get_if<signals::Hold>(&signal);
               hold && wasAnswered() && hold->held != heldThere_) {
        changeHold(now, heldThere_, hold->held);
    } else if (const auto* ringing = std::get_if<signals::Ringing>(&signal);
               ringing && state_ == CallState::RingingThere) {
        return !others_.empty() || refusal_;
    } else if (ringing && state_ == CallState::Dialling) {
        judgeProtection(now);
        knowsGroups_ = ringing->knowsGroups;
        rang_ = now;
        events_.begin(now, Step::Answer);
        enter(CallState::RingingThere, now + kRingLimit);
    } else {
        return false;
    }
    return true;
}

bool Participant::checkPickUp(TimePoint now, const IdentityProof& proof) {
    const auto callee = proof.check(*channel_);
    if (!callee || party_.link.zone.value_or(proof.zone) != proof.zone) {
        refuse(now, {Code::WrongPersonAnswered});
        return false;
    }
    if (context_.dialer->isNodeWide()) context_.policy.compareLists(now, *channel_, proof);
    if (proof.credential && (proof.credential->isWithdrawnBy(followed_) ||
                             context_.policy.lists().isWithdrawn(proof.zone, proof.credential))) {
        if (!dropBranch(now)) refuse(now, {Code::TheirComputerRemoved});
        return false;
    }
    releaseOthers(now, Reason::Elsewhere);
    if (callee->peer) party_.link = edits::updated(party_.link, *callee);
    party_.link.zone = proof.zone;
    party_.link.name = callee->name;
    takeProof(proof);
    if (proof.wordsPart) {
        channel_->sendReliable(now, signals::encode(signals::Share{words_.share()}));
        tellOfParty(false, words_.asCaller(*channel_, *proof.wordsPart));
    }
    // News of a contact would have our open node greet them.
    if (context_.dialer->isNodeWide())
        context_.policy.learn(now, party_.isHint ? *callee : party_.link, proof.bell);
    return true;
}

void Participant::onHangUp(TimePoint now, const signals::HangUp& hangUp) {
    if (hangUp.reason == Reason::Elsewhere && !outgoingUnanswered() &&
        hasSeveral(context_.policy.me().computers)) {
        return connected_ ? end(now, CallOutcome::Completed, {Code::CallMoved}, {})
                          : end(now, CallOutcome::Cancelled, {Code::AnsweredElsewhere}, {});
    }
    if (stream_) {
        stream_->media().stats().takeAll(hangUp.reports);
        if (hangUp.reason == Reason::Lost) {
            end(now, CallOutcome::Lost, {Code::TheyStoppedReceiving}, {});
        } else {
            end(now, CallOutcome::Completed, {Code::TheyHungUp}, {});
        }
    } else if (state_ == CallState::RingingHere) {
        const bool timedOut = hangUp.reason == Reason::NoAnswer;
        end(now, timedOut ? CallOutcome::NoAnswer : CallOutcome::Cancelled, {Code::MissedCall}, {});
    } else if (moves_) {
        end(now, CallOutcome::Refused, {Code::CallNotMoved}, {});
    } else if (hangUp.reason == Reason::Busy) {
        if (!dropRefused(now, CallOutcome::Busy, Code::TheyAreBusy))
            end(now, CallOutcome::Busy, {Code::TheyAreBusy}, {});
    } else if (hangUp.reason == Reason::NoAnswer) {
        end(now, CallOutcome::NoAnswer, {Code::NobodyAnswered}, {});
    } else if (hangUp.reason == Reason::NotInvited) {
        turnAway(now);
    } else if (!leg_.member || !dropBranch(now)) {
        // A member of a group is on one computer, and the others know nothing of it.
        releaseOthers(now, Reason::Elsewhere);
        end(now, CallOutcome::Declined, {Code::TheyDeclined}, {});
    }
}

void Participant::notePath(TimePoint now) {
    if (!channel_) return;
    path_ = channel_->pathKind().value_or(path_);
    events_.watchRoute(now, channel_->peer());
}

void Participant::watchVoice(TimePoint now) {
    const auto heard = stream_->media().heardAt();
    const auto confirmed = stream_->media().confirmedAt();
    if (!heard || !confirmed) return;
    notePath(now);
    events_.watchSound(now, stream_->pipe().devicesOpened.load(),
                       stream_->media().codecKbitPerSecond());
    stream_->media().setTellsMute(!toldOfParty_.checkWords.empty());
    tellOfParty(stream_->media().isPartyMuted(), toldOfParty_.checkWords);
    const bool flowing = now - *confirmed < kSilenceNoticed;
    const TimePoint next = now + kWatchInterval;
    const auto tell = [this](Code code, bool trouble) {
        emit(Notice{Notice::Topic::Network, code, trouble});
    };
    if (now - *confirmed >= kSilenceLimit) {
        end(now, CallOutcome::Lost, explain(CloseReason::TimedOut), Reason::Lost);
    } else if (state_ == CallState::Connecting) {
        connected_ = connected_.value_or(now);
        events_.finishSetup(now);
        stream_->pipe().connected.store(true);
        enter(CallState::Connected, next);
    } else if (flowing && state_ == CallState::Reconnecting) {
        tell(Code::VoiceRestored, false);
        enter(CallState::Connected, next);
    } else if (!flowing && state_ == CallState::Connected) {
        tell(now - *heard < kSilenceNoticed / 2 ? Code::YourVoiceBlocked : Code::TheirVoiceBlocked,
             true);
        enter(CallState::Reconnecting, next);
    } else {
        deadline_ = next;
    }
}

void Participant::advance(TimePoint now) {
    if (ended()) return;
    if (now >= diagnoseAt_) diagnose(now);
    if (now >= ringAt_) sendOwedRings(now);
    if (now < deadline_) return;
    switch (state_) {
        case CallState::Dialling:
            if (!channel_ && searchUntil_ != TimePoint{} && now >= searchUntil_)
                return end(now, CallOutcome::Unreachable, explained(reason_), {});
            end(now, CallOutcome::Unreachable, {Code::DidNotRing}, Reason::Normal);
            break;
        case CallState::RingingThere:
            end(now, CallOutcome::NoAnswer, {Code::NobodyAnswered}, Reason::NoAnswer);
            break;
        case CallState::RingingHere:
            end(now, CallOutcome::NoAnswer, {Code::MissedCall}, Reason::NoAnswer);
            break;
        case CallState::Connecting:
            end(now, CallOutcome::Lost,
                {stream_->media().heardAt() ? Code::YourVoiceNeverArrived
                                            : Code::TheirVoiceNeverArrived},
                Reason::Lost);
            break;
        case CallState::Connected:
        case CallState::Reconnecting: watchVoice(now); break;
        case CallState::Held:
        case CallState::HeldThere: break;
    }
}

void Participant::end(TimePoint now, CallOutcome outcome, Message why, std::optional<Reason> tell) {
    if (ended()) return;
    if (stream_) stream_->close();
    const bool wasMeant = outcome == CallOutcome::Unreachable ||
                          (outcome == CallOutcome::Cancelled && now - began_ >= kSlip);
    wentUnheard_ = wasMeant && !rang_ && !commitment_;
    if (outcome == CallOutcome::Unreachable && refusal_) {
        outcome = refusal_->first;
        why = {refusal_->second};
    }
    releaseOthers(now, tell);
    outcome_ = outcome;
    reason_ = why;
    notePath(now);
    // Before the tunnel is up nobody has heard of the call, and nothing need wait for them to.
    if (channel_ && !channel_->handshakeHash()) {
        channel_->abort();
    } else if (channel_) {
        if (tell) {
            const signals::HangUp hangUp{
                *tell, stream_ ? stream_->media().stats().allStageReports() : Bytes()};
            channel_->sendReliable(now, signals::encode(hangUp));
        }
        channel_->close(now);
    }
    emit(CallEnded{context_.id, std::move(why), report(now), std::move(events_.trace().rawTimes)});
}

PastCall Participant::past(TimePoint now, WallTime date) const {
    const auto since = [&](TimePoint then) { return std::chrono::floor<WallTime>(now - then); };
    return {party_.link,
            party_.name,
            date - since(began_),
            since(connected_.value_or(now)),
            connected_ ? theyCalled() : incoming_,  // a move that failed is no missed call
            outcome_,
            reason_.code,
            reason_.arguments,
            callIdOf(party_.link.zone.value_or(ZoneKey()), commitment_)};
}

CallReport Participant::report(TimePoint now) {
    if (!ended() && !connected_) notePath(now);
    CallReport report;
    report.call = context_.id;
    report.outcome = outcome_;
    report.transport = nameOf(path_.carrier);
    report.relays = static_cast<int>(path_.relays);
    report.shares = static_cast<int>(path_.shares);
    report.setup = {msBetween(began_, rang_), msBetween(rang_, answered_),
                    msBetween(answered_, connected_), msBetween(began_, connected_)};
    if (stream_) stream_->media().fill(report);
    report.interrupted = state_ == CallState::Reconnecting;
    report.held = heldHere_ || heldThere_;
    events_.fill(now, report);
    return report;
}

}  // namespace sotto
