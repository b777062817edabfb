// A group's commands, and how it follows its roster. Its messages are in group_signals.cpp.
#include "call/group.h"

namespace sotto {
namespace {

using Attendance = Roster::Attendance;

/// Changes that come together leave in one message.
constexpr Duration kGossipPause = 40ms;
/// 100 kbit/s, so that eight who answer at once do not fill the line with their records.
constexpr Duration kTimeForAByte = 80us;
constexpr std::size_t kGossipBurst = 500;
constexpr std::size_t kMaxRemoved = 128;

bool isEdge(const Participant& each) {
    return !each.ended() && each.leg().kind == GroupLeg::Kind::Direct && each.leg().member &&
           (each.wasAnswered() || each.ringsHere());
}

}  // namespace

Group::Group(Call& call, ChannelHandler& handler, const Roles& roles, Roster roster)
    : call_(call),
      handler_(handler),
      key_(PeerSecret::generate(call.context().random)),
      roster_(std::move(roster)),
      tunnels_(std::make_shared<CarriedTunnels>(
          key_, call.context().random, call.context().voice.stopwatch(), call.dialer().overlay())),
      carriedContext_(call.addContext(tunnels_)),
      memberContext_(call.addContext(call.context().dialer)),
      pairing_({call, carriedContext_, handler, *this}),
      wasAnswered_(call.wasAnswered()),
      isHeld_(call.isHeldHere()) {
    roster_.join(key_, call.context().identity,
                 {.name = call.isOfCurrentIdentity() ? call.context().policy.me().name : "",
                  .broughtBy = roles.broughtBy,
                  .starter = roles.starter,
                  .was = roles.was});
    for (Participant& each : call.participants()) each.leg().isOurs = !each.isIncoming();
    tunnels_->listen(this);
}

void Group::ringHere(TimePoint now, Participant& party, const Ring& ring) {
    ringsHere_ = true;
    party.leg() = {GroupLeg::Kind::Direct, false, ring.sender, ring.known};
    reconcile(now);
}

void Group::comeBack(TimePoint now, const Ticket& ticket) {
    removed_ = ticket.roster.self().status.removed;
    for (const auto& [member, target] : ticket.neighbours) {
        Participant& party = call_.addIn(memberContext_, now, target, false);
        party.leg() = {GroupLeg::Kind::Return, true, member};
        party.dial(now, target, handler_);
    }
    reconcile(now);
}

std::set<ZoneKey> Group::people() const {
    std::set<ZoneKey> zones{call_.ownZone()};
    for (const Roster::Entry* member : roster_.members()) {
        zones.insert(member->card.zone);
        for (const Roster::Invitee& invitee : member->status.invited) {
            if (member != &roster_.self()) zones.insert(invitee.zone.value_or(ZoneKey()));
        }
    }
    for (const Participant& each : call_.participants()) {
        const Target& target = each.target();
        if (!each.ended() && !each.leg().member)
            zones.insert(target.link.zone.value_or(ZoneKey{hash(asBytes(target.name)).bytes}));
    }
    return zones;
}

Code Group::obstacleTo(const Target& target) const {
    const std::set<ZoneKey> zones = people();
    if (target.link.zone && zones.contains(*target.link.zone)) return Code::AlreadyInGroup;
    return zones.size() >= kMaxMembers ? Code::GroupFull : Code::None;
}

void Group::invite(Participant& party) {
    party.leg() = {
        .kind = GroupLeg::Kind::Invitation, .isOurs = true, .starter = roster_.self().card.starter};
    deadline_ = {};
}

Result<> Group::absorb(TimePoint now, Call& other) {
    Group* theirs = other.group();
    std::set<ZoneKey> zones = people();
    zones.merge(
        theirs != nullptr
            ? theirs->people()
            : std::set{other.participants().front().target().link.zone.value_or(ZoneKey())});
    if (zones.size() > kMaxMembers) return failure(Code::GroupFull);

    CallEnded ended{other.id(), {Code::CallsMerged}, other.report(now)};
    ended.report.outcome = CallOutcome::Completed;
    if (theirs != nullptr) {
        for (Participant& each : other.participants()) {
            if (!isEdge(each) && each.leg().member) each.dismiss(now, {Code::CallsMerged});
        }
        // Our record there goes, and its channels name our record here in its place.
        theirs->roster_.publish({.attendance = Attendance::Gone, .removed = theirs->removed_});
        roster_.absorb(theirs->roster_);
        view_.absorb(theirs->view_);
        neighbours_.merge(theirs->neighbours_);
        removed_.merge(theirs->removed_);

    } else {
        other.participants().front().leg() = {.isOurs = !other.participants().front().isIncoming(),
                                              .starter = roster_.self().card.starter};
    }
    call_.absorb(other);
    call_.events().emit(ended);
    isHeld_ = false;
    reconcile(now);
    return {};
}

void Group::accept(TimePoint now) {
    if (!std::exchange(ringsHere_, false)) return;
    wasAnswered_ = true;
    call_.forEach(&Participant::accept, now);
    reconcile(now);
}

void Group::setHeld(TimePoint now, bool held) {
    if (!wasAnswered_ || hasLeft() || std::exchange(isHeld_, held) == held) return;
    reconcile(now);
}

void Group::hangUp(TimePoint now) {
    if (hasLeft()) return;
    if (!wasAnswered_) call_.forEach(&Participant::hangUp, now);
    leave(now,
          wasAnswered_ ? std::optional(Reason(CallOutcome::Completed, {Code::YouHungUp}))
                       : std::nullopt,
          true);
}

void Group::close(TimePoint now) {
    if (!wasAnswered_) return hangUp(now);
    if (!isGone()) leave(now, Reason(CallOutcome::Completed, {Code::YouHungUp}), false);
}

const Roster::Entry* Group::memberNumbered(std::uint32_t number) const {
    for (const Roster::Entry* member : roster_.members()) {
        if (member->card.zone == view_.zoneOf(number)) return member;
    }
    return nullptr;
}

void Group::remove(TimePoint now, std::uint32_t number) {
    for (Participant& each : call_.participants()) {
        if (each.leg().kind == GroupLeg::Kind::Invitation &&
            each.target().link.zone == view_.zoneOf(number))
            each.hangUp(now);
    }
    // One who has only just left must not come back either.
    const Roster::Entry* member = memberNumbered(number);
    if (member == nullptr) member = roster_.latestOf(view_.zoneOf(number));
    if (member != nullptr &&
        (!roster_.mayRemove(roster_.self(), *member) || removed_.size() >= kMaxRemoved))
        return call_.events().emit(Notice{Notice::Topic::Group, {Code::MayNotRemove}});
    if (member != nullptr) removed_.insert(member->id);
    reconcile(now);
}

void Group::setVolume(TimePoint now, std::uint32_t number, float volume) {
    if (const auto zone = view_.zoneOf(number))
        view_.choicesFor(*zone).volume = volume > 0 ? std::min(volume, 2.0F) : 0;
    reconcile(now);
}

void Group::onEvent(const Participant& from, const Event& event) {
    deadline_ = {};
    if (const auto* notice = std::get_if<Notice>(&event);
        notice != nullptr && notice->message.code == Code::ProtectionLost)
        call_.events().emit(event);
    const auto* ended = std::get_if<CallEnded>(&event);
    if (ended == nullptr) return;
    if (!from.wasAnswered() && from.leg().kind == GroupLeg::Kind::Invitation) handsOn_ = false;
    if (!hasLeft()) view_.onEnded(from, *ended);
}

void Group::watchEdges(TimePoint now) {
    for (Participant& each : call_.participants()) {
        if (!isEdge(each)) continue;
        GroupLeg& leg = each.leg();
        const ContactUri& link = each.target().link;
        leg.stalledSince =
            each.state() == CallState::Reconnecting ? std::min(leg.stalledSince, now) : kNever;
        if (link.zone && link.peer && link.line && neighbours_.size() < Roster::kMaxRecords)
            neighbours_.insert_or_assign(*link.zone, std::pair(*leg.member, Target{link}));
    }
}

Roster::Status Group::status() const {
    Roster::Status status{.attendance = attendance_, .removed = removed_};
    for (const Participant& each : call_.participants()) {
        const ContactUri& link = each.target().link;
        if (!each.ended() && each.leg().kind == GroupLeg::Kind::Invitation)
            status.invited.push_back({link.zone, link.name});
        if (isEdge(each)) status.edges.insert(*each.leg().member);
    }
    for (const MemberId id : status.edges) {
        const auto works = [&](const Participant& each) {
            return isEdge(each) && each.leg().member == id && each.leg().stalledSince == kNever;
        };
        if (std::ranges::none_of(call_.participants(), works)) status.stalled.insert(id);
    }
    for (const Roster::Entry* member : hasLeft() ? Members() : roster_.members()) {
        if (pairing_.trusts(*member)) status.contacts.insert(member->id);
    }
    return status;
}

bool Group::dropOutsiders(TimePoint now, const Members& members) {
    const auto joined = roster_.routes(true);
    bool hasDropped = false;
    for (Participant& each : call_.participants()) {
        const GroupLeg& leg = each.leg();
        if (each.ended() || !leg.member || leg.kind == GroupLeg::Kind::Return) continue;
        const Roster::Entry* entry = roster_.find(*leg.member);
        const bool isListed = std::ranges::count(members, entry) > 0;
        const bool carries =
            joined.contains(*leg.member) && entry->status.attendance == Attendance::Carrying;
        const bool stays = isEdge(each) ? isListed || carries
                                        : isListed && !hasLeft() && !pairing_.isBlocked(*entry);
        if (stays) {
            // No voice passes on a channel that is there only to carry.
            each.setHeld(now, isHeld_ || hasLeft() || !isListed || pairing_.isBlocked(*entry));
            continue;
        }
        // So that one who has been removed is told why.
        gossip(now);
        each.dismiss(now, {Code::TheyHungUp});
        hasDropped = true;
    }
    for (Participant& each : call_.participants()) {
        if (!each.leg().member) each.setHeld(now, isHeld_);
    }
    return hasDropped;
}

void Group::route(TimePoint now) {
    auto ways = roster_.routes(false);
    ways.merge(roster_.routes(true));
    std::vector<CarriedTunnels::Route> routes;
    for (const auto& [id, way] : ringsHere_ ? decltype(ways)() : ways) {
        const auto edge =
            std::ranges::find_if(call_.participants(), [&, via = way.via](const Participant& each) {
                return isEdge(each) && each.leg().member == via;
            });
        if (edge != call_.participants().end())
            routes.push_back({roster_.find(id)->card.key, edge->channel(), way.hops});
    }
    for (Participant& each : call_.participants()) {
        if (each.stream() != nullptr)
            each.stream()->setCarrier(isEdge(each) ? tunnels_.get() : nullptr);
    }
    tunnels_->setRoutes(now, std::move(routes));
}

bool Group::isWaitingForSomebody() const {
    return std::ranges::any_of(call_.participants(), [](const Participant& each) {
        return !each.ended() && (!each.leg().member || each.leg().kind == GroupLeg::Kind::Return);
    });
}

void Group::leave(TimePoint now, std::optional<Reason> reason, bool mayCarry) {
    const bool carries = mayCarry && wasAnswered_ && roster_.isNeededAsCarrier();
    if (!hasLeft()) {
        for (Participant& each : call_.participants()) {
            if (each.leg().kind == GroupLeg::Kind::Invitation || !each.leg().member)
                each.hangUp(now);
        }
        const bool mayComeBack =
            wasAnswered_ && call_.dialer().isNodeWide() && !roster_.isRemoved(roster_.self());
        if (mayComeBack) {
            ticket_ = {roster_, {}};
            for (const auto& [zone, neighbour] : neighbours_) {
                const Roster::Entry* entry = roster_.find(neighbour.first);
                if (entry != nullptr && entry->status.attendance == Attendance::Present &&
                    !roster_.isRemoved(*entry) && !pairing_.isBlocked(*entry) &&
                    ticket_->neighbours.size() + 1 < kMaxMembers)
                    ticket_->neighbours.push_back(neighbour);
            }
        }
        view_.end(now, std::move(reason),
                  mayComeBack && !ticket_->neighbours.empty() && roster_.members().size() > 2);
        if (carries)
            call_.events().emit(Notice{Notice::Topic::Group, {Code::StillCarrying}, false});
    }
    ringsHere_ = false;
    attendance_ = carries ? Attendance::Carrying : Attendance::Gone;
    roster_.publish(status());
    gossip(now);
    for (Participant& each : call_.participants()) {
        if (!carries || !isEdge(each))
            each.wasAnswered() ? each.dismiss(now, {Code::YouHungUp}) : each.hangUp(now);
        each.setHeld(now, true);
        if (!each.ended()) each.stream()->close();
    }
    for (const auto& visitor : std::exchange(visitors_, {})) visitor->abort();
    deadline_ = {};
}

bool Group::leaveIfOver(TimePoint now, const Members& members) {
    const auto completed = [](Code code) { return Reason(CallOutcome::Completed, {code}); };
    if (roster_.isRemoved(roster_.self())) {
        leave(now, completed(Code::RemovedFromGroup), false);
    } else if (hasLeft()) {
        if (!roster_.isNeededAsCarrier()) leave(now, {}, false);
        return isGone();
    } else if (std::ranges::count(members, &roster_.self()) == 0) {
        leave(now, Reason(CallOutcome::Busy, {Code::GroupFull}), false);
    } else if (members.size() == 1 && !isWaitingForSomebody()) {
        leave(now,
              view_.hasLostSomebody()
                  ? std::optional(Reason(CallOutcome::Lost, {Code::ConnectionLost}))
                  : std::nullopt,
              false);
    } else if (handsOn_ && !isWaitingForSomebody()) {
        leave(now, completed(Code::CallHandedOn), true);
    }
    return hasLeft();
}

void Group::removeAgain() {
    for (const Roster::Entry* member : removed_.empty() ? Members() : roster_.members()) {
        if (removed_.contains(member->card.was) && removed_.size() < kMaxRemoved)
            removed_.insert(member->id);
    }
}

void Group::reconcile(TimePoint now) {
    if (isGone()) return;
    watchEdges(now);
    removeAgain();
    Members members;
    do {
        roster_.publish(status());
        members = roster_.members();
    } while (!roster_.isRemoved(roster_.self()) && dropOutsiders(now, members));
    wasAnswered_ =
        wasAnswered_ || std::ranges::any_of(call_.participants(), &Participant::wasAnswered);
    if (leaveIfOver(now, members)) return;
    // Routes come first for the channels that are dialled, and again for those that have ended.
    route(now);
    TimePoint next = hasLeft() || ringsHere_ ? kNever : pairing_.tend(now, roster_, members);
    roster_.publish(status());
    route(now);
    for (Participant& each : call_.participants()) {
        TimePoint& until = each.leg().ownAloneUntil;
        if (now >= until) until = {};
        if (now < until) next = std::min(next, until);
    }
    if (now >= mayGossipAt_) gossip(now, true);
    if (now < mayGossipAt_) next = std::min(next, mayGossipAt_);
    if (!hasLeft()) view_.update(now, members, ringsHere_, isHeld_);
    deadline_ = next;
}

void Group::advance(TimePoint now) {
    tunnels_->advance(now);
    if (now < deadline_) return;
    deadline_ = kNever;
    reconcile(now);
    call_.participants().remove_if([](const Participant& each) { return each.ended(); });
}

void Group::gossip(TimePoint now, bool isPaced) {
    std::vector<Participant*> turns;
    for (Participant& each : call_.participants()) turns.push_back(&each);
    std::sort(turns.begin(), turns.end(), [](const Participant* one, const Participant* other) {
        return one->leg().toldAt < other->leg().toldAt;
    });
    std::size_t spent = 0;
    for (Participant* party : turns) {
        Participant& each = *party;
        if (isPaced && spent >= kGossipBurst) break;
        const GroupLeg::Kind kind = each.leg().kind;
        const bool listens = kind == GroupLeg::Kind::Invitation
                                 ? each.state() == CallState::RingingThere
                                 : kind == GroupLeg::Kind::Direct && each.wasAnswered();
        if (each.ended() || !listens) continue;
        const Bytes update = updateFor(each, false);
        if (update.empty()) continue;
        each.send(now, signals::GroupUpdate{update});
        spent += update.size();
        each.leg().toldAt = now;
    }
    if (spent > 0)
        mayGossipAt_ =
            now + std::clamp<Duration>(kTimeForAByte * static_cast<int>(spent), kGossipPause, 1s);
}

}  // namespace sotto
