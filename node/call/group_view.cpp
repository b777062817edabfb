#include "call/group_view.h"

namespace sotto {
namespace {

MemberState memberStateOf(const Participant* participant) {
    switch (participant != nullptr ? participant->state() : CallState::Connecting) {
        case CallState::Connected: return MemberState::Connected;
        case CallState::Reconnecting: return MemberState::Reconnecting;
        case CallState::Held:
        case CallState::HeldThere: return MemberState::Held;
        default: return MemberState::Connecting;
    }
}

}  // namespace

GroupView::Seat& GroupView::seatOf(const ZoneKey& zone) {
    if (!seats_.contains(zone) && seats_.size() >= kMaxSeats) {
        // The first to come who is no longer shown makes room.
        const auto oldest = std::ranges::min_element(seats_, {}, [&](const auto& each) {
            return std::pair(std::ranges::count(told_, each.second.number, &Member::number),
                             each.second.number);
        });
        if (oldest->second.past) finished_.push_back({*oldest->second.past});
        seats_.erase(oldest);
    }
    Seat& seat = seats_[zone];
    if (seat.number == 0) seat.number = ++numbers_;
    return seat;
}

std::optional<ZoneKey> GroupView::zoneOf(std::uint32_t number) const {
    const auto found = std::ranges::find_if(
        seats_, [&](const auto& each) { return each.second.number == number; });
    return found == seats_.end() ? std::nullopt : std::optional(found->first);
}

Person GroupView::personOf(const ZoneKey& zone, const std::string& name) const {
    return describe(call_.context().policy.me(), {zone, name});
}

bool GroupView::hasLostSomebody() const {
    return std::ranges::any_of(told_, [&](const Member& each) {
        const Roster::Entry* entry = roster_.latestOf(zoneOf(each.number));
        return each.isCarried && entry != nullptr &&
               entry->status.attendance == Roster::Attendance::Present &&
               !roster_.isRemoved(*entry);
    });
}

void GroupView::noteVoice(TimePoint now, const ZoneKey& zone, Participant& participant) {
    Seat& seat = seatOf(zone);
    participant.stream()->pipe().member.store(seat.number);
    participant.stream()->pipe().volume.store(seat.choices.volume);
    if (!seat.past) {
        seat.past = participant.past(now, call_.context().policy.date());
        seat.since = now - seat.past->length;
        seat.past->incoming = roster_.self().card.broughtBy.has_value();
        seat.past->outcome = CallOutcome::Completed;
        seat.past->reason = Code::GroupCall;
        // The key of a carried channel is for this call alone.
        if (participant.leg().kind == GroupLeg::Kind::Carried)
            seat.past->party = {zone, participant.target().link.name};
    }
    seat.past->length = std::chrono::floor<WallTime>(now - seat.since);
}

Member GroupView::describeMember(TimePoint now, const Roster::Entry& entry) {
    const Roster::Card& card = entry.card;
    Participant* best = pairing_.bestTo(entry.id);
    Member member{seatOf(card.zone).number, personOf(card.zone, card.name)};
    if (card.broughtBy && card.broughtBy != call_.ownZone())
        member.broughtBy = personOf(*card.broughtBy, roster_.nameOf(*card.broughtBy));
    member.state = pairing_.isBlocked(entry) ? MemberState::Blocked : memberStateOf(best);
    member.mayRemove = roster_.mayRemove(roster_.self(), entry);
    if (best == nullptr || member.state == MemberState::Blocked) return member;
    noteVoice(now, card.zone, *best);
    member.isMuted = best->isMutedThere();
    member.isCarried = best->leg().kind == GroupLeg::Kind::Carried;
    const Choices& choices = seatOf(card.zone).choices;
    if (!member.person.isContact && call_.isOpen())
        member.offer = choices.hasOffered   ? Member::Offer::Made
                       : choices.theirOffer ? Member::Offer::Received
                                            : Member::Offer::Possible;
    return member;
}

void GroupView::addInvited(const std::vector<const Roster::Entry*>& members,
                           std::vector<Member>& shown) {
    const auto add = [&](const ZoneKey& zone, const std::string& name,
                         MemberState state) -> Member* {
        const std::uint32_t number = zone == call_.ownZone() ? 0 : seatOf(zone).number;
        if (number == 0 || std::ranges::count(shown, number, &Member::number) > 0 ||
            shown.size() >= 2 * kMaxMembers)
            return nullptr;
        return &shown.emplace_back(Member{number, personOf(zone, name), {}, state});
    };
    // After a merge, somebody can be in the call and still be being rung.
    std::vector<const Participant*> parties;
    for (const Participant& each : call_.participants())
        parties.insert(each.wasAnswered() ? parties.begin() : parties.end(), &each);
    for (const Participant* party : parties) {
        const Participant& each = *party;
        const ContactUri& link = each.target().link;
        if (each.ended() || each.leg().member || each.leg().kind == GroupLeg::Kind::Return)
            continue;
        // The other of a plain call is shown before their record has come.
        Member* added =
            add(link.zone.value_or(ZoneKey{hash(asBytes(each.target().name)).bytes}), link.name,
                each.wasAnswered() ? memberStateOf(&each) : MemberState::Invited);
        if (added != nullptr && !link.zone) added->person = {{}, each.target().name, {}, {}};
        if (added != nullptr) added->mayRemove = !each.wasAnswered() && link.zone;
    }
    for (const Roster::Entry* member : members) {
        for (const Roster::Invitee& invitee : member->status.invited) {
            Member* added = invitee.zone && member != &roster_.self()
                                ? add(*invitee.zone, invitee.name, MemberState::Invited)
                                : nullptr;
            if (added != nullptr) added->broughtBy = personOf(member->card.zone, member->card.name);
        }
    }
}

CallState GroupView::stateOf(const std::vector<Member>& shown) const {
    const auto has = [&](MemberState state) {
        return std::ranges::count(shown, state, &Member::state) > 0;
    };
    const bool wasConnected = toldState_ && toldState_->first >= CallState::Connected;
    if (has(MemberState::Connected)) return CallState::Connected;
    if (has(MemberState::Reconnecting)) return CallState::Reconnecting;
    if (has(MemberState::Held)) return CallState::HeldThere;
    // A change of channel is no news.
    if (wasConnected && toldState_->first == CallState::Connected) return CallState::Connected;
    if (has(MemberState::Connecting) || has(MemberState::Blocked) || wasConnected)
        return CallState::Connecting;
    const bool rings =
        std::ranges::count(call_.participants(), CallState::RingingThere, &Participant::state) > 0;
    return rings ? CallState::RingingThere : CallState::Dialling;
}

void GroupView::update(TimePoint now, const std::vector<const Roster::Entry*>& members,
                       bool ringsHere, bool isHeld) {
    std::vector<Member> shown;
    for (const Roster::Entry* entry : members) {
        if (entry != &roster_.self()) shown.push_back(describeMember(now, *entry));
    }
    addInvited(members, shown);
    std::ranges::sort(shown, {}, &Member::number);
    if (shown != told_) call_.events().emit(GroupChanged{call_.id(), told_ = shown});
    for (const Message& trouble : std::exchange(troubles_, {}))
        call_.events().emit(Notice{Notice::Topic::Group, trouble});

    // The call goes by the name of whoever has brought us, or else of the first.
    Person person = shown.empty() ? Person() : shown.front().person;
    for (const Member& member : shown) {
        if (zoneOf(member.number) == roster_.self().card.broughtBy) person = member.person;
    }
    const std::pair state(ringsHere ? CallState::RingingHere
                          : isHeld  ? CallState::Held
                                    : stateOf(shown),
                          person.id);
    Protection weakest = Protection::Unknown;
    for (const Participant& each : call_.participants()) {
        if (!each.ended()) weakest = std::max(weakest, each.protection());
    }
    const bool isWeaker = weakest > Protection::Hybrid && weakest > toldProtection_;
    toldProtection_ = std::max(toldProtection_, weakest);
    if (std::exchange(toldState_, state) != state || isWeaker)
        call_.events().emit(CallChanged{call_.id(), state.first, person.fingerprint, person,
                                        call_.dialer().circuitHops() > 0, toldProtection_});
}

void GroupView::onEnded(const Participant& participant, const CallEnded& ended) {
    const GroupLeg& leg = participant.leg();
    const TimePoint now = participant.began() + fromSeconds(ended.report.seconds);
    const ContactUri& link = participant.target().link;
    if (participant.wasAnswered() && link.zone && seats_.contains(*link.zone) &&
        ended.report.setup.voiceMs) {
        Seat& seat = seats_.at(*link.zone);
        seat.lastReport = ended.report;
        seat.lastReport->member = seat.number;
        if (seat.past) seat.past->length = std::chrono::floor<WallTime>(now - seat.since);
    }
    // The other of a plain call, whose record never came.
    if (participant.wasAnswered() && !leg.member && leg.kind == GroupLeg::Kind::Direct)
        finished_.push_back({participant.past(now, call_.context().policy.date())});
    const bool wasRing = !participant.wasAnswered() &&
                         (leg.kind == GroupLeg::Kind::Invitation || participant.isIncoming());
    if (wasRing) {
        finished_.push_back(
            {participant.past(now, call_.context().policy.date()), participant.wentUnheard()});
    }
    if (wasRing && !participant.isIncoming() && ended.failed()) {
        const Person person = describe(call_.context().policy.me(), link);
        const std::string name = !person.name.empty()                 ? person.name
                                 : !participant.target().name.empty() ? participant.target().name
                                                                      : link.name;
        troubles_.push_back(Message{Code::MemberNotAdded, {name}}.because(ended.reason));
    }
    if (wasRing || participant.wasAnswered() || leg.kind == GroupLeg::Kind::Return)
        lastEnded_ = ended;
    if (leg.kind == GroupLeg::Kind::Return && ended.report.outcome == CallOutcome::Declined)
        lastEnded_->reason = {Code::GroupIsOver};
}

CallReport GroupView::report(TimePoint now) {
    std::map<std::uint32_t, CallReport> reports;
    for (const auto& [zone, seat] : seats_) {
        if (seat.lastReport) reports[seat.number] = *seat.lastReport;
    }
    for (Participant& each : call_.participants()) {
        const auto& zone = each.target().link.zone;
        if (each.ended() || !each.wasAnswered() || !zone || !seats_.contains(*zone)) continue;
        const std::uint32_t number = seats_.at(*zone).number;
        (reports[number] = each.report(now)).member = number;
    }
    std::vector<CallReport> participants;
    for (auto& [number, report] : reports) {
        report.call = call_.id();
        participants.push_back(std::move(report));
    }
    const auto live =
        std::ranges::find(participants, CallOutcome::InProgress, &CallReport::outcome);
    CallReport whole = live != participants.end() ? *live
                       : !participants.empty()    ? participants.front()
                       : lastEnded_               ? lastEnded_->report
                                                  : CallReport();
    whole.call = call_.id();
    whole.outcome = CallOutcome::InProgress;
    whole.participants = std::move(participants);
    return whole;
}

void GroupView::absorb(GroupView& other) {
    for (auto& [zone, theirs] : other.seats_) {
        Seat& seat = seatOf(zone);
        if (seat.past) continue;
        theirs.number = seat.number;
        if (theirs.lastReport) theirs.lastReport->member = seat.number;
        seat = std::move(theirs);
    }
    other.seats_.clear();
    finished_.insert(finished_.end(), other.finished_.begin(), other.finished_.end());
}

void GroupView::end(TimePoint now, std::optional<std::pair<CallOutcome, Message>> reason,
                    bool mayRejoin) {
    const bool hadVoice =
        std::ranges::any_of(seats_, [](const auto& each) { return each.second.past.has_value(); });
    const bool wasLost = lastEnded_ && lastEnded_->report.outcome == CallOutcome::Lost;
    if (!reason && lastEnded_ && (!hadVoice || wasLost))
        reason = {lastEnded_->report.outcome, lastEnded_->reason};
    const auto [outcome, why] =
        reason.value_or(std::pair(CallOutcome::Completed, Message{Code::EveryoneLeft}));
    CallEnded ended{call_.id(), why, report(now)};
    ended.report.outcome = outcome;
    for (CallReport& each : ended.report.participants) {
        if (each.outcome == CallOutcome::InProgress) each.outcome = CallOutcome::Completed;
    }
    const bool couldNotReturn = roster_.self().card.was != 0 && outcome == CallOutcome::Unreachable;
    ended.mayRejoin =
        mayRejoin || couldNotReturn || (wasLost && hadVoice && call_.dialer().isNodeWide());
    for (auto& [zone, seat] : seats_) {
        if (!seat.past) continue;
        if (std::ranges::count(told_, seat.number, &Member::number) > 0)
            seat.past->length = std::chrono::floor<WallTime>(now - seat.since);
        finished_.push_back({*std::exchange(seat.past, std::nullopt)});
    }
    // The last of them is the reason, and need not be said twice.
    if (!troubles_.empty() && !hadVoice) troubles_.pop_back();
    for (const Message& trouble : std::exchange(troubles_, {}))
        call_.events().emit(Notice{Notice::Topic::Group, trouble});
    call_.events().emit(ended);
}

}  // namespace sotto
