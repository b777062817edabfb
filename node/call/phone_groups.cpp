// The Phone's commands that make a group of a call.
#include "call/phone.h"

namespace sotto {

Call& Phone::callOf(const Participant& party) {
    return *std::ranges::find(calls_, party.call(), &Call::id);
}

Group* Phone::groupOf(CallId id) {
    const Call* call = withId(id);
    return call != nullptr ? call->group() : nullptr;
}

void Phone::dialGroup(TimePoint now, CallId id, const std::vector<Target>& targets) {
    Call* call = beginCall(now, id, targets.front(), true, 0);
    if (call == nullptr) return;
    call->setGroup(
        std::make_unique<Group>(*call, handler(), Group::Roles{std::nullopt, call->ownZone()}));
    for (const Target& target : targets) ring(now, *call, target);
}

void Phone::rejoin(TimePoint now, CallId id) {
    sweep(now);
    if (!ticket_ || ticket_->first != policy_.me().zone() || ticket_->second.neighbours.empty()) {
        return refuseCall(id, {Code::GroupIsOver}, CallOutcome::Refused);
    }
    const Group::Ticket ticket = ticket_->second;
    Call* call = beginCall(now, id, ticket.neighbours.front().second, true, 0);
    if (call == nullptr) return;
    const Roster::Card& before = ticket.roster.self().card;
    call
        ->setGroup(std::make_unique<Group>(
            *call, handler(),
            Group::Roles{before.broughtBy, before.starter, ticket.roster.self().id}, ticket.roster))
        .comeBack(now, ticket);
}

Result<> Phone::checkGroupsAt(const Call& call) const {
    if (!call.wasAnswered() || !call.isRecorded()) return failure(Code::CallNotAnswered);
    if (call.group() != nullptr || call.participants().front().knowsGroups() == true) return {};
    const Person person = describe(policy_.me(), call.participants().front().target().link);
    return failure(Code::PartyHasNoGroups, person.name.empty() ? person.claimedName : person.name);
}

Result<Group*> Phone::widen(Call& call) {
    if (call.group() != nullptr && !call.ringsHere()) return call.group();
    return checkGroupsAt(call).map([&] {
        return &call.setGroup(std::make_unique<Group>(
            call, handler(), Group::rolesIn(call.participants().front(), call.ownZone())));
    });
}

void Phone::add(TimePoint now, CallId id, const Target& target, bool leaves) {
    Call* call = withId(id);
    if (call == nullptr) return;
    const auto group = widen(*call);
    if (!group) return events_.emit(Notice{Notice::Topic::Group, group.error()});
    if (const Code obstacle = (*group)->obstacleTo(target); obstacle != Code::None)
        return events_.emit(Notice{Notice::Topic::Group, {obstacle}});
    if (leaves) (*group)->handOn();
    ring(now, *call, target);
}

void Phone::merge(TimePoint now, CallId id, CallId otherId, bool leaves) {
    Call* call = withId(id);
    Call* other = withId(otherId);
    if (call == nullptr || other == nullptr || call == other) return;

    const bool isOpen =
        call->context().dialer == other->context().dialer && call->ownZone() == other->ownZone();
    const auto merged = (isOpen ? checkGroupsAt(*other) : failure(Code::HiddenCallNotMerged))
                            .and_then([&] { return checkGroupsAt(*call); })
                            .and_then([&] { return widen(*call); })
                            .and_then([&](Group* group) { return group->absorb(now, *other); });
    if (!merged) return events_.emit(Notice{Notice::Topic::Group, merged.error()});
    if (leaves) call->group()->handOn();
}

}  // namespace sotto
