#include "call/phone.h"

#include "identity/contacts/contact_edits.h"

namespace sotto {

using signals::IdentityProof;
using Reason = signals::HangUp::Reason;
using Standing = CallPolicy::Standing;

Phone::Phone(Overlay& overlay, Reach& reach, OnionClient& onion, Directory& directory,
             PhoneHost& host, const Stopwatch& stopwatch, const PhoneSettings& settings)
    : overlay_(overlay),
      reach_(reach),
      onion_(onion),
      directory_(directory),
      host_(host),
      stopwatch_(stopwatch),
      settings_(settings),
      policy_(directory, host),
      presence_(overlay, reach, directory, policy_, host, settings.watchesPresence),
      proofs_(directory.snapshot().peer),
      rings_(directory.snapshot().peer, kRings) {
    reach_.setUser(this);
    onProfileChanged({});
}

void Phone::onProfileChanged(TimePoint now) {
    overlay_.listen(port_, nullptr);
    port_ = {policy_.me().line().bytes};
    // Turned away here, a caller goes on to look for the device that has taken over.
    if (policy_.me().publishing != Identity::Publishing::Elsewhere) overlay_.listen(port_, this);
    reach_.setAllowList(now, allowListOf(directory_));
    presence_.onProfileChanged(now);
}

Call::Context Phone::context(bool mayRing, std::shared_ptr<OnionSession> session) {
    OnionOverlay* onionOverlay = session ? &session->onionOverlay : onion_.own();
    const bool isPassing = onionOverlay != nullptr && !onionOverlay->isLasting();
    return {host_,
            policy_,
            stopwatch_,
            onion_.outer(),
            policy_.me().secret,
            isPassing ? policy_.nameAlone() : policy_.ownLink(mayRing),
            settings_.saveData,
            settings_.keepsRawTimes,
            settings_.sharesClock,
            onionOverlay,
            std::move(session)};
}

Call* Phone::withId(CallId id) {
    return find([&](const Call& call) { return call.id() == id; });
}

Call* Phone::callOn(const Channel& channel) {
    return find([&](const Call& call) { return call.uses(channel); });
}

bool Phone::hasFreeLine() const {
    int lines = settings_.callWaiting ? 2 : 1;
    for (const Call& call : calls_) {
        if (!call.ended()) lines -= call.wasAnswered() ? 1 : 2;
    }
    return lines > 0;
}

std::vector<Phone::Visitor>::iterator Phone::visitorOn(const Channel& channel) {
    return std::ranges::find(visitors_, &channel,
                             [](const Visitor& visitor) { return visitor.channel.get(); });
}

void Phone::holdAllBut(TimePoint now, const Call* kept) {
    for (Call& call : calls_) {
        if (&call != kept) call.setHeld(now, true);
    }
}

void Phone::dial(TimePoint now, CallId id, const Target& target, bool recorded, std::size_t hops) {
    // A test of the sound stays on this computer, so it has nothing to hide.
    const auto& addresses = target.link.addresses;
    const auto isHere = [&](const Address& address) {
        return address.isLoopback() ||
               (settings_.boundTo && std::ranges::equal(address.ip(), settings_.boundTo->ip()));
    };
    const bool isLocal =
        !recorded && hops == 0 && !addresses.empty() && std::ranges::all_of(addresses, isHere);
    const bool hides = !isLocal && (hops > 0 || onion_.own() != nullptr);
    if (!hasFreeLine() || (hides && !onion_.hasRelays())) {
        const bool isBusy = !hasFreeLine();
        CallEnded refusal{
            id,
            isBusy ? Message{"You are already in a call."} : explain(CloseReason::NoCircuit),
            {}};
        refusal.report.call = id;
        refusal.report.outcome = isBusy ? CallOutcome::Busy : CallOutcome::Unreachable;
        host_.emit(refusal);
        return;
    }
    sweep(now);
    holdAllBut(now, nullptr);
    if (!recorded) unrecorded_ = id;
    const auto session = hops > 0 && onion_.own() == nullptr
                             ? onion_.session(now, hops, directory_.sharedProfile())
                             : nullptr;
    Directory& names = session ? session->directory : directory_;
    // The last known whereabouts are tried at once, while the name may still bring better ones.
    const std::string name = target.lookUpName();
    const bool revoked = target.link.zone && directory_.isRevoked(*target.link.zone);
    const bool looksUp =
        !isLocal && !name.empty() && (revoked || !target.isLocated() || names.hasMesh());
    Call::Context given = context(recorded, session);
    if (isLocal) given.onionOverlay = nullptr;
    Call& call = calls_.emplace_back(now, std::move(given), id, target, looksUp);
    call.setMuted(muted_);
    if (impaired_) call.markImpairment(now);
    if (settings_.waitsForReply && !session) {
        call.keepSearching(
            now + kReplyPatience,
            {"The other phone was not reached in ten minutes. If its owner did enter "
             "the reply code, your two networks need a relay."});
    } else if (reach_.usesRendezvous() && !session) {
        call.keepSearching(
            now + kRendezvousLimit,
            {"The other phone did not come to the rendezvous. It may be closed or not "
             "use the rendezvous, or your two networks may need a relay."});
    }
    if (target.isLocated() && !revoked) open(now, call, target);
    if (!looksUp) return;
    names.resolver().distrustCache(now);
    names.resolver().resolve(name, RecordType::Phone,
                             [this, id](TimePoint then, const Resolution& resolution) {
                                 onLookedUp(then, id, resolution);
                             });
}

void Phone::open(TimePoint now, Call& call, const Target& target) {
    OnionOverlay* onionOverlay = call.onionOverlay();
    if (onionOverlay != nullptr) {
        onionOverlay->seek(now, hintsOf(target.link), Reach::Urgency::Waiting);
    } else if (onion_.own() != nullptr) {
        onion_.outer().links().connect(now, target.peer(), target.link.addresses);
    } else {
        reach_.seek(now, hintsOf(target.link), Reach::Urgency::Waiting);
    }
    Overlay& overlay = onionOverlay != nullptr ? onionOverlay->overlay() : onion_.outer();
    call.dialOn(now, overlay.open(now, target.peer(), target.link.addresses, target.port(), *this),
                target);
}

void Phone::onMet(TimePoint now, const PeerKey& peer) {
    presence_.retry(now, peer);
    Call* call = find([&](const Call& each) { return each.awaits(peer); });
    if (call != nullptr) open(now, *call, Target(call->target()));
}

void Phone::onLookedUp(TimePoint now, CallId id, const Resolution& resolution) {
    Call* call = withId(id);
    if (call == nullptr) return;
    if (resolution.revoked) return call->refuse(now, resolution.records.error());
    const Target& known = call->target();
    const auto found = known.located(resolution, directory_.snapshot());
    if (found && call->isSearching() &&
        (found->link.peer != known.link.peer || found->link.line != known.link.line)) {
        open(now, *call, *found);
    }
    call->endLookUp(now, found ? Message() : found.error());
}

void Phone::accept(TimePoint now, CallId id) {
    Call* call = withId(id);
    if (call == nullptr || !call->ringsHere()) return;
    holdAllBut(now, call);
    call->accept(now);
}

void Phone::resume(TimePoint now, CallId id) {
    Call* call = withId(id);
    if (call == nullptr || !call->wasAnswered()) return;
    holdAllBut(now, call);
    call->setHeld(now, false);
}

void Phone::hold(TimePoint now, CallId id) {
    if (Call* call = withId(id)) call->setHeld(now, true);
}

void Phone::hangUp(TimePoint now, CallId id) {
    if (Call* call = withId(id)) call->hangUp(now);
}

void Phone::setMuted(bool muted) {
    muted_ = muted && !calls_.empty();
    for (Call& call : calls_) call.setMuted(muted);
}

void Phone::setSaveData(bool saveData) {
    settings_.saveData = saveData;
    for (Call& call : calls_) call.setSaveData(saveData);
}

void Phone::close(TimePoint now) {
    settings_.answerCalls = false;
    for (Call& call : calls_) call.hangUp(now);
    sweep(now);
    presence_.close();
    for (const Visitor& visitor : visitors_) visitor.channel->abort();
    visitors_.clear();
}

void Phone::pump(TimePoint now) {
    for (Call& call : calls_) call.pump(now);
}

bool Phone::sweep(TimePoint now) {
    for (const Call& call : calls_) {
        if (!call.ended() || call.id() == unrecorded_) continue;
        directory_.change(call.ownZone(), [past = call.past(now, directory_.date())](Identity& me) {
            edits::noteCall(me, past);
        });
    }
    const bool any = calls_.remove_if([](const Call& call) { return call.ended(); }) > 0;
    if (calls_.empty()) muted_ = false;
    return any;
}

void Phone::advance(TimePoint now) {
    presence_.advance(now);
    for (Call& call : calls_) {
        call.advance(now);
        const auto& peer = call.target().link.peer;
        if (peer && call.wasAnswered() && call.session() == nullptr) reach_.welcome(now, *peer);
    }
    if (std::exchange(talking_, talkingWith()) != talkingWith()) reach_.setTalking(now, talking_);
    if (!sweep(now)) return;
    // Our call ended unanswered, so a ring that crossed it has its turn.
    const auto waiting =
        std::ranges::find_if(visitors_, [](const Visitor& v) { return v.crossed.has_value(); });
    if (waiting == visitors_.end()) return;
    Visitor visitor = std::move(*waiting);
    visitors_.erase(waiting);
    onRing(now, std::move(visitor.channel), *visitor.crossed);
}

std::optional<PeerKey> Phone::talkingWith() const {
    for (const Call& call : calls_) {
        if (call.talks() && call.session() == nullptr) return call.target().link.peer;
    }
    return std::nullopt;
}

TimePoint Phone::nextDeadline() const {
    if (talking_ != talkingWith()) return {};
    TimePoint next = presence_.nextDeadline();
    for (const Call& call : calls_)
        next = std::min(next, call.ended() ? TimePoint{} : call.nextDeadline());
    return next;
}

std::optional<Target> Phone::partyOf(CallId id) {
    const Call* call = withId(id);
    return call != nullptr && call->target().isLocated() && call->session() == nullptr
               ? std::optional(call->target())
               : std::nullopt;
}

void Phone::setImpaired(TimePoint now, bool impaired) {
    impaired_ = impaired;
    for (Call& call : calls_) call.markImpairment(now);
}

std::optional<CallReport> Phone::report(TimePoint now) {
    Call* chosen = nullptr;
    for (Call& call : calls_) {
        if (!call.ended() && (chosen == nullptr || !chosen->sounds())) chosen = &call;
    }
    return chosen != nullptr ? std::optional(chosen->report(now)) : std::nullopt;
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
    const IdentityProof* ring = proofIn(signal, IdentityProof::Role::Ring);
    const IdentityProof* hello = proofIn(signal, IdentityProof::Role::Hello);
    if (const auto visitor = visitorOn(channel); (ring || hello) && visitor != visitors_.end()) {
        auto caller = std::move(visitor->channel);
        visitors_.erase(visitor);
        if (!proofs_.admit(now, caller->peer())) {
            ++dropped_;
            return ring != nullptr ? signals::refuse(now, *caller, Reason::Busy) : caller->abort();
        }
        if (ring != nullptr) return onRing(now, std::move(caller), *ring);
        return presence_.onHello(now, std::move(caller), *hello);
    }
    Call* call = callOn(channel);
    const IdentityProof* pickUp = proofIn(signal, IdentityProof::Role::PickUp);
    if (pickUp != nullptr && call != nullptr && call->outgoingUnanswered()) {
        if (!call->checkPickUp(now, *pickUp)) return;
        holdAllBut(now, call);
        // Their crossed ring is now this call, even if word of its withdrawal gets lost.
        for (Visitor& other : visitors_) other.crossed.reset();
        return call->startVoice(now);
    }
    if (!signal || call == nullptr || !call->onSignal(now, *signal)) ++dropped_;
}

std::optional<Message> Phone::obstacleTo(TimePoint now, const ZoneKey& caller) {
    const Contact* contact = policy_.me().contact(caller);
    if (settings_.doNotDisturb) return Message{"It did not ring: do not disturb was on."};
    if (contact != nullptr && contact->muted)
        return Message{"It did not ring: this contact is muted."};
    if (!settings_.answerCalls || !hasFreeLine()) return Message{"It did not ring: you were busy."};
    if (!settings_.autoAnswer && !rings_.take(now, contact != nullptr ? caller.bytes : ByteView()))
        return Message{"It did not ring: there had been too many calls in a row."};
    return std::nullopt;
}

void Phone::onRing(TimePoint now, std::shared_ptr<Channel> channel, const IdentityProof& ring) {
    const auto caller = ring.check(*channel);
    if (!caller) {
        ++dropped_;
        return signals::refuse(now, *channel, Reason::NotInvited);
    }
    if (Call* ours =
            find([&](const Call& call) { return call.isCalling(channel->peer(), ring.zone); })) {
        // Both dialled at once. The call of the lower peer key stands, and the other side answers.
        if (channel->peer() < overlay_.mesh().neighbours().self()) {
            holdAllBut(now, ours);
            return ours->answerOn(now, std::move(channel), *caller);
        }
        onChannel(now, channel);
        visitors_.back().crossed = ring;
        return;
    }
    Standing standing = policy_.standingOf(ring);
    const bool mayRingAgain = standing == Standing::Contact || standing == Standing::Invited;
    if (standing == Standing::Stranger && settings_.strangersRing && !ring.token)
        standing = Standing::Invited;
    policy_.noteVisit(now, *caller, standing, true);
    if (standing == Standing::Barred || standing == Standing::Stranger) {
        return signals::refuse(now, *channel, Reason::NotInvited);
    }
    if (const auto obstacle = obstacleTo(now, ring.zone)) {
        policy_.noteMissed(now, *caller, *obstacle);
        return signals::refuse(now, *channel, Reason::Busy);
    }
    sweep(now);
    if (!settings_.autoAnswer) channel->sendReliable(now, signals::encode(signals::Ringing{}));
    Call& call =
        calls_.emplace_back(now, context(mayRingAgain), newCallId(), std::move(channel), *caller);
    call.setMuted(muted_);
    if (impaired_) call.markImpairment(now);
    if (settings_.autoAnswer) accept(now, call.id());
}

void Phone::onUnreliable(TimePoint now, Channel& channel, Packet& message) {
    const MediaKind kind = message.size() > 0 ? kindOf(message.bytes()[0]) : MediaKind::Pong;
    if (kind == MediaKind::Ping) {
        if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
            visitor->active = now;
        message.bytes()[0] = firstByteOf(MediaKind::Pong);
        channel.sendUnreliable(now, message);
    } else if (Call* call = callOn(channel);
               kind == MediaKind::Pong || call == nullptr || !call->onVoice(now, message)) {
        ++dropped_;
    }
}

void Phone::onClosed(TimePoint now, Channel& channel, CloseReason reason) {
    if (Call* call = callOn(channel)) call->onClosed(now, reason);
    if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
        visitors_.erase(visitor);
    presence_.onClosed(now, channel, reason);
}

}  // namespace sotto
