// What the members of a group say to each other.
#include "base/proto_packet.h"
#include "call/group.h"
#include "identity/names/label.h"
#include "sotto_group.pb.h"

namespace sotto {

using signals::IdentityProof;

Group::Ring Group::readRing(ByteView content, const ZoneKey& caller) {
    group::Update update;
    Ring ring;
    if (!parseInto(update, content)) return ring;
    if (update.joins() != 0) return {Ring::Kind::FromMember};
    const auto starter = ZoneKey::from(asBytes(update.starter()));
    const Roster::Entry* sender = starter && ring.roster.take(update, ring.known)
                                      ? ring.roster.find(update.sender())
                                      : nullptr;
    if (sender == nullptr || sender->card.zone != caller) return ring;
    ring.kind = Ring::Kind::Invitation;
    ring.sender = sender->id;
    ring.roles = {caller, *starter};
    return ring;
}

Group::Roles Group::rolesIn(const Participant& party, const ZoneKey& own, ByteView update) {
    const ZoneKey other = party.target().link.zone.value_or(ZoneKey());
    group::Update parsed;
    if (const auto starter =
            parseInto(parsed, update) ? ZoneKey::from(asBytes(parsed.starter())) : std::nullopt)
        return {other, *starter};
    return party.isIncoming() ? Roles{other, other} : Roles{std::nullopt, own};
}

Roster Group::recordsIn(ByteView update) {
    group::Update parsed;
    Roster roster;
    Roster::Known known;
    if (parseInto(parsed, update)) roster.take(parsed, known);
    return roster;
}

Bytes Group::updateFor(Participant& party, bool isForProof) {
    GroupLeg& leg = party.leg();
    if (leg.kind == GroupLeg::Kind::Carried) return {};
    group::Update update;
    // A ring is made anew if its tunnel is.
    if (isForProof && leg.isOurs) leg.known.clear();
    if (isForProof) roster_.publish(status());
    const bool isToMember = isForProof && leg.isOurs && leg.member;
    if (isToMember) {
        update.set_joins(*leg.member);
        if (leg.kind == GroupLeg::Kind::Return) update.set_was(roster_.self().card.was);
    }

    roster_.write(update, leg.known, leg.member.value_or(0),
                  isToMember || leg.ownAloneUntil != TimePoint{});
    if (leg.starter && !leg.member) update.set_starter(asString(leg.starter->bytes));
    return isForProof || !update.records().empty() ? toBytes(update.SerializeAsString()) : Bytes();
}

bool Group::takeUpdate(Participant& party, const group::Update& update) {
    GroupLeg& leg = party.leg();
    const Roster::Entry* sender =
        roster_.take(update, leg.known) ? roster_.find(update.sender()) : nullptr;
    if (sender == nullptr || sender->card.zone != party.target().link.zone) return false;

    if (leg.kind == GroupLeg::Kind::Invitation &&
        (sender->card.broughtBy != call_.ownZone() || sender->card.starter != leg.starter))
        return false;
    // It names another after its user has merged two calls.
    leg.member = sender->id;
    return true;
}

bool Group::admit(TimePoint now, std::shared_ptr<Channel>& channel, const ContactUri& caller,
                  const IdentityProof& ring) {
    group::Update update;
    if (!parseInto(update, ring.group) || update.joins() != roster_.self().id || hasLeft() ||
        ringsHere_ || !call_.dialer().isNodeWide())
        return false;
    const Members members = roster_.members();
    const Roster::Entry* known = roster_.find(update.was() != 0 ? update.was() : update.sender());
    if (known == nullptr || known->card.zone != ring.zone || roster_.isRemoved(*known) ||
        pairing_.isBlocked(*known))
        return false;
    if (!pairing_.trusts(*known) && !neighbours_.contains(ring.zone)) return false;
    const bool isListed = std::ranges::any_of(
        members, [&](const Roster::Entry* each) { return each->card.zone == ring.zone; });
    const bool mayComeBack = update.was() != 0 &&
                             !roster_.hasRemoved(ring.zone, known->card.rank) &&
                             (isListed || members.size() < kMaxMembers);
    if (!mayComeBack && (update.was() != 0 || std::ranges::count(members, known) == 0))
        return false;

    // One who comes back can be removed by the same two as before.
    const Roster::Card before = known->card;
    Roster::Known theirs;
    const Roster::Entry* sender =
        roster_.take(update, theirs) ? roster_.find(update.sender()) : nullptr;
    if (sender == nullptr || (update.was() != 0 && sender->card.was != update.was()) ||
        std::tie(sender->card.zone, sender->card.broughtBy, sender->card.starter) !=
            std::tie(before.zone, before.broughtBy, before.starter))
        return false;

    Participant& party = call_.addIn(memberContext_, now, std::move(channel), caller, ring);
    party.leg() = {GroupLeg::Kind::Direct, false, sender->id, theirs};
    if (update.was() == 0) party.leg().ownAloneUntil = now + GroupLeg::kOwnAlone;
    party.accept(now);
    reconcile(now);
    return true;
}

void Group::onPickUp(TimePoint now, Participant& party, const IdentityProof& proof) {
    if (!party.checkPickUp(now, proof)) return;
    GroupLeg& leg = party.leg();
    if (leg.kind != GroupLeg::Kind::Carried) {
        if (!proof.knowsGroups) return party.refuse(now, {Code::NoGroupsThere});
        group::Update update;
        if (!parseInto(update, proof.group) || !takeUpdate(party, update))
            return party.refuse(now, {Code::WrongPersonAnswered});
        leg.kind = GroupLeg::Kind::Direct;
    }
    party.startVoice(now);
    reconcile(now);
}

bool Group::onSignal(TimePoint now, Participant& party, const signals::Signal& signal) {
    const auto* proof = std::get_if<IdentityProof>(&signal);
    if (proof != nullptr && proof->role == IdentityProof::Role::PickUp &&
        party.outgoingUnanswered()) {
        onPickUp(now, party, *proof);
        return true;
    }
    const auto* content = std::get_if<signals::GroupUpdate>(&signal);
    if (content == nullptr) {
        const bool makesSense = party.onSignal(now, signal);
        if (party.knowsGroups() == false) party.refuse(now, {Code::NoGroupsThere});
        return makesSense;
    }
    group::Update update;
    const bool isInCall = party.wasAnswered() || party.ringsHere();
    if (!isInCall || !parseInto(update, content->content)) return false;
    if (!party.leg().updates.take(now)) {
        party.dismiss(now, explain(CloseReason::ClosedByPeer), CallOutcome::Lost);
        return false;
    }
    if (!update.invitation().empty()) {
        onOffer(now, party, asBytes(update.invitation()));
    } else if (party.leg().kind != GroupLeg::Kind::Direct || !takeUpdate(party, update)) {
        return false;
    }
    reconcile(now);
    return true;
}

void Group::offerContact(TimePoint now, std::uint32_t number) {
    const Roster::Entry* member = memberNumbered(number);
    Participant* party = member != nullptr ? pairing_.bestTo(member->id) : nullptr;
    if (party == nullptr || !call_.isOpen() || pairing_.isBlocked(*member)) return;
    CallPolicy& policy = call_.context().policy;
    group::Update update;
    update.set_invitation(asString(packLink(policy.invitation())));
    party->send(now, signals::GroupUpdate{toBytes(update.SerializeAsString())});
    GroupView::Choices& choices = view_.choicesFor(member->card.zone);
    choices.hasOffered = true;
    if (choices.theirOffer) policy.addContact(*choices.theirOffer);
    reconcile(now);
}

void Group::onOffer(TimePoint now, const Participant& party, ByteView packed) {
    auto link = unpackLink(packed);
    CallPolicy& policy = call_.context().policy;
    if (!link || !link->zone || link->zone != party.target().link.zone || !isSigned(*link) ||
        !call_.isOpen() || hasLeft())
        return;
    GroupView::Choices& choices = view_.choicesFor(*link->zone);
    if (std::exchange(choices.theirOffer, link) || policy.me().blocked.contains(*link->zone))
        return;
    if (choices.hasOffered) return policy.addContact(*link);
    link->name = cleanName(link->name, ContactUri::kMaxNameBytes);
    policy.noteRequest(now, *link, {});
}

Participant* Group::partyOn(const Channel& channel) const {
    const auto found = std::ranges::find_if(call_.participants(), [&](const Participant& each) {
        return !each.ended() && each.uses(channel);
    });
    return found == call_.participants().end() ? nullptr : &*found;
}

ChannelHandler* Group::onChannel(TimePoint /*now*/, const std::shared_ptr<Channel>& channel) {
    if (hasLeft()) return nullptr;
    if (visitors_.size() == 2 * kMaxMembers) {
        visitors_.front()->abort();
        visitors_.erase(visitors_.begin());
    }
    visitors_.push_back(channel);
    return this;
}

void Group::onTunnelReady(TimePoint now, Channel& channel) {
    if (Participant* party = partyOn(channel)) party->onTunnelReady(now);
}

void Group::onCarriedRing(TimePoint now, std::shared_ptr<Channel> channel,
                          const IdentityProof& ring) {
    const auto caller = ring.check(*channel);
    const Roster::Entry* member = roster_.find(Roster::idOf(channel->peer()));
    if (!caller || std::ranges::count(roster_.members(), member) == 0 ||
        member->card.key != channel->peer() || member->card.zone != ring.zone ||
        pairing_.isBlocked(*member))
        return signals::refuse(now, *channel, signals::HangUp::Reason::Declined);
    Participant& party = call_.addIn(carriedContext_, now, std::move(channel),
                                     ContactUri{ring.zone, member->card.name}, ring);
    party.leg() = {GroupLeg::Kind::Carried, false, member->id};
    party.accept(now);
    reconcile(now);
}

void Group::onReliable(TimePoint now, Channel& channel, ByteView message) {
    const auto signal = signals::decode(message);
    if (Participant* party = partyOn(channel); party != nullptr && signal)
        onSignal(now, *party, *signal);
    const auto visitor = std::ranges::find(visitors_, &channel, &std::shared_ptr<Channel>::get);
    const IdentityProof* ring = proofIn(signal, IdentityProof::Role::Ring);
    if (visitor == visitors_.end() || ring == nullptr) return;
    auto caller = std::move(*visitor);
    visitors_.erase(visitor);
    onCarriedRing(now, std::move(caller), *ring);
}

void Group::onClosed(TimePoint now, Channel& channel, CloseReason reason) {
    if (Participant* party = partyOn(channel)) party->onClosed(now, reason);
    std::erase_if(visitors_, [&](const auto& each) { return each.get() == &channel; });
}

}  // namespace sotto
