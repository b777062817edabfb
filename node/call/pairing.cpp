#include "call/pairing.h"

namespace sotto {
namespace {

/// Two contacts who are linked already need no carrier, and no change of channel.
constexpr Duration kDirectHeadStart = 1s;
constexpr Duration kStallWorthAWayRound = 1500ms;
constexpr Duration kCarryPause = 2s;
constexpr Duration kShortestDirectPause = 10s;
constexpr Duration kLongestDirectPause = 5min;

}  // namespace

bool Pairing::isBlocked(const Roster::Entry& member) const {
    const CallPolicy& policy = around_.call.context().policy;
    const Identity* own = policy.identity(around_.call.ownZone());
    return own == nullptr || own->blocked.contains(member.card.zone) ||
           policy.standingOf(
               {.zone = member.card.zone, .signature = {}, .credential = member.card.credential}) ==
               CallPolicy::Standing::Barred;
}

bool Pairing::trusts(const Roster::Entry& member) const {
    const Contact* contact = around_.call.context().policy.me().contact(member.card.zone);
    return contact != nullptr && contact->proven && contact->link.peer && contact->link.line &&
           !isBlocked(member) && around_.call.isOpen();
}

const Participant* Pairing::find(MemberId member, bool isCarried) const {
    for (const Participant& each : around_.call.participants()) {
        if (!each.ended() && each.leg().member == member &&
            (each.leg().kind == GroupLeg::Kind::Carried) == isCarried)
            return &each;
    }
    return nullptr;
}

Participant* Pairing::bestTo(MemberId member) const {
    // Both ends must choose alike, so of two direct ones the lower id's stays, and else the later.
    const auto worth = [&](const Participant& each) {
        const GroupLeg& leg = each.leg();
        return std::tuple(leg.kind == GroupLeg::Kind::Carried ? 1
                          : leg.stalledSince == kNever        ? 2
                                                              : 0,
                          leg.isOurs == (self_ < member));
    };
    Participant* best = nullptr;
    for (Participant& each : around_.call.participants()) {
        if (!each.ended() && each.wasAnswered() && each.leg().member == member &&
            (best == nullptr || worth(each) >= worth(*best)))
            best = &each;
    }
    return best;
}

TimePoint Pairing::dial(TimePoint now, const Roster& roster, const Roster::Entry& member,
                        bool hasWayRound) {
    Tries& tries =
        tries_.try_emplace(member.id, Tries{now, {}, trusts(member) ? now + kDirectHeadStart : now})
            .first->second;
    TimePoint next = kNever;
    const auto isDue = [&](TimePoint at) {
        if (now < at) next = std::min(next, at);
        return now >= at;
    };
    if (find(member.id, false) == nullptr && trusts(member) &&
        member.status.contacts.contains(roster.self().id) && isDue(tries.directAt)) {
        tries.directPause =
            std::clamp(3 * tries.directPause, kShortestDirectPause, kLongestDirectPause);
        tries.directAt = now + tries.directPause;
        const Target target{around_.call.context().policy.me().contacts.at(member.card.zone).link};
        Participant& added = around_.call.add(now, target, false);
        added.leg() = {GroupLeg::Kind::Direct, true, member.id};
        added.leg().ownAloneUntil = now + GroupLeg::kOwnAlone;
        added.dial(now, target, around_.directHandler);
    }

    const Participant* best = bestTo(member.id);
    const bool needsCarrier =
        best == nullptr || (best->leg().stalledSince != kNever &&
                            isDue(best->leg().stalledSince + kStallWorthAWayRound));
    if (needsCarrier && hasWayRound && find(member.id, true) == nullptr && isDue(tries.carryAt)) {
        tries.carryAt = now + kCarryPause;
        const Target target{
            {.zone = member.card.zone, .name = member.card.name, .peer = member.card.key}};
        Participant& added = around_.call.addIn(around_.carriedContext, now, target, false);
        added.leg() = {GroupLeg::Kind::Carried, true, member.id};
        added.dial(now, target, around_.carriedHandler);
    }
    return next;
}

TimePoint Pairing::tend(TimePoint now, const Roster& roster,
                        const std::vector<const Roster::Entry*>& members) {
    self_ = roster.self().id;
    for (Participant& each : around_.call.participants()) {
        if (!each.ended() && each.wasAnswered() && each.leg().member &&
            bestTo(*each.leg().member) != &each)
            each.dismiss(now, {Code::YouHungUp});
    }
    std::erase_if(tries_, [&](const auto& each) {
        return std::ranges::count(members, each.first, &Roster::Entry::id) == 0;
    });
    const auto working = roster.routes(false);
    TimePoint next = kNever;
    for (const Roster::Entry* member : members) {
        if (self_ < member->id && !isBlocked(*member))
            next = std::min(next, dial(now, roster, *member, working.contains(member->id)));
    }
    return next;
}

}  // namespace sotto
