#include "call/phone.h"

#include "identity/contacts/contact_edits.h"
#include "identity/names/zone_id.h"

namespace sotto {

using signals::IdentityProof;
using Reason = signals::HangUp::Reason;
using Standing = CallPolicy::Standing;

Phone::Phone(Overlay& overlay, Reach& reach, OnionClient& onion, Directory& directory,
             CallPolicy& policy, ContactListener& listener, VoiceStreams& voice, EventSink& events,
             Random& random, const PhoneSettings& settings)
    : overlay_(overlay),
      outer_(onion.outer()),
      reach_(reach),
      directory_(directory),
      voice_(voice),
      events_(events),
      random_(random),
      settings_(settings),
      dialers_({reach, onion, directory, settings.boundTo, settings.waitsForReply}),
      policy_(policy),
      listener_(listener),
      presence_(overlay, reach, directory, policy_, listener, events, settings.watchesPresence),
      proofs_(directory.snapshot().peer),
      rings_(directory.snapshot().peer, kRings) {
    reach_.setUser(this);
    onProfileChanged({});
}

void Phone::onProfileChanged(TimePoint now) {
    overlay_.listen(port_, nullptr);
    port_ = {policy_.me().line().bytes};
    // Turned away here, a caller goes on to look for the device that has taken over.
    if (policy_.me().isActive()) overlay_.listen(port_, this);
    reach_.setAllowList(now, allowListOf(directory_));
    presence_.onProfileChanged(now);
    for (const Call& call : calls_) {
        if (Group* group = call.group()) group->onProfileChanged();
    }
}

Call& Phone::addCall(CallId id, std::shared_ptr<Dialer> dialer, bool isRecorded, bool mayRing) {
    auto introduction = dialer->introduce(policy_, mayRing);
    return calls_.emplace_back(
        Participant::Context{id, nullptr, policy_, voice_, random_, outer_, std::move(dialer),
                             policy_.me().signer(), std::move(introduction),
                             settings_.keepsRawTimes, settings_.sharesClock},
        events_, isRecorded);
}

Call* Phone::withId(CallId id) {
    const auto found = std::ranges::find(calls_, id, &Call::id);
    return found == calls_.end() || found->ended() ? nullptr : &*found;
}

Participant* Phone::participantOn(const Channel& channel) {
    Participant* party = find([&](const Participant& each) { return each.uses(channel); });
    if (party != nullptr) party->turnTo(channel);
    return party;
}

Call* Phone::foreground() {
    const auto rankOf = [](const Call& call) {
        if (call.ended()) return 3;
        if (call.ringsHere()) return 2;
        return call.isHeldHere() ? 1 : 0;
    };
    const auto first = std::ranges::min_element(calls_, {}, rankOf);
    return first == calls_.end() || first->ended() ? nullptr : &*first;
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

void Phone::bringForward(TimePoint now, CallId id) {
    for (Call& call : calls_) {
        if (call.id() != id) call.setHeld(now, true);
    }
}

void Phone::refuseCall(CallId id, const Message& why, CallOutcome outcome) {
    CallEnded refusal{id, why, {}};
    refusal.report.call = id;
    refusal.report.outcome = outcome;
    events_.emit(refusal);
}

Call* Phone::beginCall(TimePoint now, CallId id, const Target& target, bool recorded,
                       std::size_t hops) {
    if (const Identity& me = policy_.me(); recorded && me.linked && !me.isActive()) {
        refuseCall(id,
                   {me.publishing == Identity::Publishing::Joining ? Code::StillJoining
                                                                   : Code::ThisComputerRemoved},
                   CallOutcome::Refused);
        return nullptr;
    }
    const auto dialer = hasFreeLine() ? dialers_.choose(now, target, !recorded, hops)
                                      : failure(Code::AlreadyInCall);
    if (!dialer) {
        refuseCall(id, dialer.error(),
                   hasFreeLine() ? CallOutcome::Unreachable : CallOutcome::Busy);
        return nullptr;
    }
    sweep(now);
    bringForward(now, id);
    return &addCall(id, *dialer, recorded, recorded);
}

void Phone::dial(TimePoint now, CallId id, const Target& target, bool recorded, std::size_t hops) {
    if (Call* call = beginCall(now, id, target, recorded, hops)) ring(now, *call, target);
}

void Phone::ring(TimePoint now, Call& call, const Target& target) {
    // The last known addresses are tried at once, while the name may still bring better ones.
    Directory* names = call.dialer().directory();
    const std::string name = target.lookUpName();
    const bool revoked = target.link.zone && directory_.isRevoked(*target.link.zone);
    const bool looksUp =
        names != nullptr && !name.empty() && (revoked || !target.isLocated() || names->hasStores());
    Participant& callee = call.add(now, target, looksUp);
    if (Group* group = call.group()) group->invite(callee);
    if (impaired_) callee.markImpairment(now);
    if (target.isLocated() && !revoked) callee.dial(now, target, *this);
    if (!looksUp) return;
    names->resolver().distrustCache(now);
    names->resolver().resolve(
        name, RecordType::Phone,
        [this, name, began = now](TimePoint then, const Resolution& resolution) {
            onLookedUp(
                then,
                [&](const Participant& each) {
                    return each.began() == began && each.target().lookUpName() == name;
                },
                resolution);
        },
        target.isLocated() ? Resolver::Scope::Mainline : Resolver::Scope::Everywhere);
}

void Phone::onMet(TimePoint now, const PeerKey& peer) {
    presence_.retry(now, peer);
    if (const auto zone = policy_.me().ownerOf(peer))
        listener_.onReachable(now, policy_.me().computerAt(*zone, peer));
    if (Participant* callee =
            findAt(peer, [&](const Participant& each) { return each.awaits(peer); }))
        callee->dial(now, Target(callee->target()), *this);
}

void Phone::onFreshStart(TimePoint now) {
    presence_.retryAll(now);
    directory_.onFreshStart(now);
    listener_.onFreshStart(now);
}

void Phone::onRung(TimePoint now, const PeerKey& peer) {
    const auto zone = policy_.me().ownerOf(peer);
    if (!zone) return;
    listener_.onSought(now, *zone);
    // So that the answer is here by the time their ring is.
    if (hasSeveral(policy_.lists().newest(*zone))) policy_.lists().isChecked(now, *zone);
}

void Phone::onTurnedAway(TimePoint now, const PeerKey& peer) {
    if (Participant* callee = findAt(peer, [&](const Participant& each) {
            return each.isSearching() && each.nodeWidePeer() == peer;
        }))
        callee->turnAway(now);
}

void Phone::onLookedUp(TimePoint now, const std::function<bool(const Participant&)>& isFor,
                       const Resolution& resolution) {
    Participant* callee = find(isFor);
    if (callee == nullptr) return;
    if (resolution.revoked) return callee->refuse(now, resolution.records.error());
    const auto& zone = callee->target().link.zone;
    const auto list =
        zone && resolution.records ? ComputerList::among(*resolution.records, *zone) : std::nullopt;
    if (zone && list && callOf(*callee).dialer().isNodeWide())
        policy_.lists().take(now, *zone, *list);
    callee->followComputers(now, list);
    if (!callee->outgoingUnanswered()) return;
    const Target& known = callee->target();
    const auto found = known.located(resolution, directory_.snapshot());
    const bool isOtherBranch =
        found && found->link.peer != known.link.peer && callee->hasDialled(found->peer());
    const bool isNews =
        found && (found->link.peer != known.link.peer || found->link.line != known.link.line);
    if (isNews && !isOtherBranch && callee->isSearching()) callee->dial(now, *found, *this);
    callee->endLookUp(now, found ? Message() : found.error());
}

void Phone::accept(TimePoint now, CallId id) {
    Call* call = withId(id);
    if (call == nullptr || !call->ringsHere()) return;
    bringForward(now, id);
    call->accept(now);
}

void Phone::resume(TimePoint now, CallId id) {
    Call* call = withId(id);
    if (call == nullptr || !call->wasAnswered()) return;
    bringForward(now, id);
    call->setHeld(now, false);
}

void Phone::hold(TimePoint now, CallId id) {
    if (Call* call = withId(id)) call->setHeld(now, true);
}

void Phone::hangUp(TimePoint now, CallId id) {
    if (Call* call = withId(id)) call->hangUp(now);
}

void Phone::onDevicesChanged(TimePoint now, const DevicesChanged& devices) {
    missingDevices_ = {devices.microphone.isMissing, devices.speaker.isMissing};
    for (Call& call : calls_) call.forEach(&Participant::tellDevices, now, missingDevices_);
}

void Phone::update(TimePoint now, const PhoneSettings& settings) {
    settings_.strangersRing = settings.strangersRing;
    settings_.doNotDisturb = settings.doNotDisturb;
    presence_.setSeeks(now, settings.watchesPresence);
}

void Phone::close(TimePoint now) {
    settings_.answerCalls = false;
    for (Call& call : calls_) call.group() != nullptr ? call.group()->close(now) : call.hangUp(now);
    sweep(now);
    presence_.close();
    for (const Visitor& visitor : visitors_) visitor.channel->abort();
    visitors_.clear();
    for (const HeldRing& held : std::exchange(heldRings_, {})) held.channel->abort();
}

bool Phone::sweep(TimePoint now) {
    for (Call& call : calls_) {
        if (auto ticket = call.group() != nullptr ? call.group()->takeTicket() : std::nullopt)
            ticket_.emplace(call.ownZone(), std::move(*ticket));
        if (!call.isRecorded()) continue;
        for (const auto& [past, wentUnheard] : call.takeFinished(now, directory_.date())) {
            if (past.reason == Code::AnsweredElsewhere) continue;
            directory_.change(call.ownZone(),
                              [past = past](Identity& me) { edits::noteCall(me, past); });
            // Word of a call that alone was hidden would leave by the open node.
            if (wentUnheard && past.party.zone && call.dialer().isNodeWide() &&
                call.ownZone() == policy_.me().zone())
                listener_.onUnheardCall(now, *past.party.zone, past.time);
        }
    }
    const bool hasEnded = calls_.remove_if([](const Call& call) { return call.isOver(); }) > 0;
    if (!hasCall() && (hasEnded || !calls_.empty())) {
        voice_.setMuted(false);
        missingDevices_ = {};
    }
    return hasEnded;
}

void Phone::advance(TimePoint now) {
    presence_.advance(now);
    if (now >= releaseAt_) releaseRings(now);
    if (const auto replaced = directory_.takeReplaced())
        reach_.seek(now, hintsOfReplaced(*replaced, directory_.snapshot()),
                    Reach::Urgency::Waiting);
    for (Call& call : calls_) {
        call.advance(now);
        for (Participant& each : call.participants()) {
            each.followComputers(now);
            each.tellDevices(now, missingDevices_);
            if (const auto peer = each.nodeWidePeer(); peer && each.wasAnswered())
                reach_.welcome(now, *peer);
        }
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
        for (const Participant& each : call.participants()) {
            if (each.talks() && each.nodeWidePeer()) return each.nodeWidePeer();
        }
    }
    return std::nullopt;
}

TimePoint Phone::nextDeadline() const {
    if (talking_ != talkingWith()) return {};
    TimePoint next = std::min(presence_.nextDeadline(), releaseAt_);
    for (const Call& call : calls_) next = std::min(next, call.nextDeadline());
    return next;
}

std::optional<Target> Phone::partyOf(CallId id) {
    const Participant* party =
        find([&](const Participant& each) { return each.call() == id && each.nodeWidePeer(); });
    return party != nullptr ? std::optional(party->target()) : std::nullopt;
}

void Phone::setImpaired(TimePoint now, bool impaired) {
    impaired_ = impaired;
    for (Call& call : calls_) call.forEach(&Participant::markImpairment, now);
}

std::optional<CallReport> Phone::report(TimePoint now) {
    Call* call = foreground();
    return call != nullptr ? std::optional(call->report(now)) : std::nullopt;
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
    if (Participant* party = participantOn(channel)) party->onTunnelReady(now);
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
    if (signal && presence_.takePhoto(now, channel, *signal)) return;

    if (const auto* hangUp = signal ? std::get_if<signals::HangUp>(&*signal) : nullptr;
        hangUp != nullptr && withdrawRing(channel, hangUp->reason))
        return;
    Participant* party = participantOn(channel);
    if (const auto* told = signal ? std::get_if<signals::Computers>(&*signal) : nullptr) {
        // News from a hidden call would have our open node seek the computers in it.
        if (party == nullptr || party->nodeWidePeer())
            policy_.lists().takeUnchecked(now, told->zone, told->list, channel.peer());
        return;
    }
    if (party != nullptr && party->owesRing()) {
        ++dropped_;
        return;
    }
    if (party != nullptr && signal) {
        Call& call = callOf(*party);
        const auto* update = std::get_if<signals::GroupUpdate>(&*signal);
        if (update != nullptr && call.group() == nullptr && party->wasAnswered() &&
            call.isRecorded())
            call.setGroup(std::make_unique<Group>(
                call, handler(), Group::rolesIn(*party, call.ownZone(), update->content),
                Group::recordsIn(update->content)));
        if (Group* group = call.group()) {
            const bool wasAnswered = group->wasAnswered();
            dropped_ += group->onSignal(now, *party, *signal) ? 0 : 1;
            if (!wasAnswered && group->wasAnswered()) bringForward(now, call.id());
            return;
        }
    }
    const IdentityProof* pickUp = proofIn(signal, IdentityProof::Role::PickUp);
    if (pickUp != nullptr && party != nullptr && party->outgoingUnanswered()) {
        if (!party->checkPickUp(now, *pickUp)) return;
        bringForward(now, party->call());
        // Their crossed ring is now this call, even if word of its withdrawal gets lost.
        for (Visitor& other : visitors_) other.crossed.reset();
        return party->startVoice(now);
    }
    if (!signal || party == nullptr || !party->onSignal(now, *signal)) ++dropped_;
}

std::optional<Message> Phone::obstacleTo(TimePoint now, const ZoneKey& caller) {
    const Contact* contact = policy_.me().contact(caller);
    if (settings_.doNotDisturb) return Message{Code::SilencedByDoNotDisturb};
    if (contact != nullptr && contact->muted) return Message{Code::SilencedByMute};
    if (!settings_.answerCalls || !hasFreeLine()) return Message{Code::SilencedByBusy};
    if (!settings_.autoAnswer && !rings_.take(now, contact != nullptr ? caller.bytes : ByteView()))
        return Message{Code::SilencedByRateLimit};
    return std::nullopt;
}

void Phone::onRing(TimePoint now, std::shared_ptr<Channel> channel, const IdentityProof& ring) {
    const auto caller = ring.check(*channel);
    if (!caller) {
        ++dropped_;
        return signals::refuse(now, *channel, Reason::NotInvited);
    }
    policy_.compareLists(now, *channel, ring);
    using GroupRing = Group::Ring::Kind;
    const bool isGroup = !ring.group.empty();
    const bool isBarred = policy_.standingOf(ring) == Standing::Barred;
    const Group::Ring groupRing =
        isGroup && !isBarred ? Group::readRing(ring.group, ring.zone) : Group::Ring();
    if (isGroup && groupRing.kind != GroupRing::Invitation) {
        for (Call& call : calls_) {
            if (call.group() != nullptr && !isBarred &&
                call.group()->admit(now, channel, *caller, ring))
                return;
        }
        return signals::refuse(now, *channel, isBarred ? Reason::NotInvited : Reason::Declined);
    }
    if (!isBarred && holdRing(now, channel, ring, *caller)) return;
    if (ring.moves && !isBarred) return onMove(now, std::move(channel), ring, *caller);
    const auto crosses = [&](const Participant& each) {
        return !isGroup && !isBarred && each.isCalling(channel->peer(), ring.zone) &&
               callOf(each).group() == nullptr;
    };
    if (Participant* ours = findAt(channel->peer(), crosses)) {
        // Both dialled at once. The call of the lower peer key stands, and the other side answers.
        if (channel->peer() < overlay_.mesh().neighbours().self()) {
            bringForward(now, ours->call());
            return ours->answerOn(now, std::move(channel), *caller, ring);
        }
        onChannel(now, channel);
        visitors_.back().crossed = ring;
        return;
    }
    Standing standing = policy_.standingOf(ring);
    const bool mayRingAgain = standing == Standing::Contact || standing == Standing::Invited;
    if (standing == Standing::Stranger && settings_.strangersRing && !ring.token)
        standing = Standing::Invited;
    policy_.noteVisit(now, *caller, standing, true, ring.bell);
    if (standing == Standing::Barred || standing == Standing::Stranger) {
        return signals::refuse(now, *channel, Reason::NotInvited);
    }
    if (const auto obstacle = obstacleTo(now, ring.zone)) {
        policy_.noteMissed(now, *caller, ring, *obstacle);
        return signals::refuse(now, *channel, Reason::Busy);
    }
    sweep(now);
    if (!settings_.autoAnswer) channel->sendReliable(now, signals::encode(signals::Ringing{}));
    Call& call = addCall(newCallId(), dialers_.node(), true, mayRingAgain);
    if (isGroup)
        call.setGroup(std::make_unique<Group>(call, handler(), groupRing.roles, groupRing.roster));
    Participant& party = call.add(now, std::move(channel), *caller, ring);
    if (isGroup) call.group()->ringHere(now, party, groupRing);
    if (impaired_) party.markImpairment(now);
    if (settings_.autoAnswer) accept(now, call.id());
    // A thief has the key too, so a contact's is checked for a revocation.
    if (standing != Standing::Contact || !reach_.usesRendezvous()) return;
    directory_.resolver().resolve(
        idOf(ring.zone), RecordType::Phone,
        [this, zone = ring.zone](TimePoint then, const Resolution& resolution) {
            if (resolution.revoked)
                onLookedUp(
                    then, [&](const Participant& each) { return each.target().link.zone == zone; },
                    resolution);
        },
        Resolver::Scope::Mainline);
}

void Phone::onUnreliable(TimePoint now, Channel& channel, Packet& message) {
    if (answerPing(now, channel, message)) {
        if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
            visitor->active = now;
        return;
    }
    // Voice can overtake the pick-up, and is not played before that has proved who speaks.
    const Participant* party = participantOn(channel);
    if (party == nullptr || !party->outgoingUnanswered()) ++dropped_;
}

void Phone::onClosed(TimePoint now, Channel& channel, CloseReason reason) {
    if (Participant* party = participantOn(channel)) party->onClosed(now, reason);
    if (const auto visitor = visitorOn(channel); visitor != visitors_.end())
        visitors_.erase(visitor);
    withdrawRing(channel, Reason::Normal);
    presence_.onClosed(now, channel, reason);
}

}  // namespace sotto
