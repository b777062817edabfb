// What the Phone does for people with several computers: ourselves, and those who call us.
#include <algorithm>
#include <utility>

#include "call/phone.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxHeldRings = 16;

}  // namespace

bool Phone::holdRing(TimePoint now, const std::shared_ptr<Channel>& channel,
                     const signals::IdentityProof& ring, const ContactUri& caller) {
    const bool mayRing = policy_.standingOf(ring) != CallPolicy::Standing::Stranger ||
                         settings_.strangersRing || ring.moves;
    if (!mayRing || !hasSeveral(caller.computers) || policy_.lists().isChecked(now, ring.zone))
        return false;
    if (heldRings_.size() == kMaxHeldRings) {
        // A stranger makes room, if there is one.
        const auto least = std::ranges::min_element(
            heldRings_, {}, [&](const HeldRing& each) { return policy_.standingOf(each.ring); });
        signals::refuse(now, *least->channel, signals::HangUp::Reason::Busy);
        heldRings_.erase(least);
    }
    heldRings_.push_back({channel, ring, caller, now});
    releaseAt_ = now + ComputerLists::kPollPause;
    return true;
}

bool Phone::withdrawRing(const Channel& channel, signals::HangUp::Reason reason) {
    const auto held = std::ranges::find_if(
        heldRings_, [&](const HeldRing& each) { return each.channel.get() == &channel; });
    if (held != heldRings_.end()) held->withdrawn = held->withdrawn.value_or(reason);
    return held != heldRings_.end();
}

void Phone::releaseRings(TimePoint now) {
    for (HeldRing& held : std::exchange(heldRings_, {})) {
        if (!policy_.lists().isChecked(now, held.ring.zone)) {
            now - held.since < Participant::kDialLimit ? heldRings_.push_back(std::move(held))
                                                       : held.channel->abort();
        } else if (!held.withdrawn) {
            onRing(now, std::move(held.channel), held.ring);
        } else if (held.withdrawn != signals::HangUp::Reason::Elsewhere && !held.ring.moves &&
                   policy_.standingOf(held.ring) >= CallPolicy::Standing::Invited) {
            policy_.noteMissed(now, held.caller, held.ring, {Code::MissedCall});
        }
    }
    releaseAt_ = heldRings_.empty() ? kNever : now + ComputerLists::kPollPause;
}

void Phone::onMove(TimePoint now, std::shared_ptr<Channel> channel,
                   const signals::IdentityProof& ring, const ContactUri& caller) {
    Participant* party = find([&](const Participant& each) {
        return each.ticket() == ring.moves && each.target().link.zone == ring.zone &&
               each.nodeWidePeer() && callOf(each).group() == nullptr &&
               callOf(each).isOfCurrentIdentity();
    });
    if (party == nullptr) return signals::refuse(now, *channel, signals::HangUp::Reason::Declined);
    policy_.learn(now, caller, ring.bell);
    party->moveTo(now, std::move(channel), caller, ring);
}

std::optional<MovableCall> Phone::movableCall() const {
    for (const Call& call : calls_) {
        if (call.group() != nullptr || !call.isRecorded() || !call.isOpen() ||
            call.participants().empty())
            continue;
        const Participant& party = call.participants().front();
        const auto ticket = party.ticket();
        if (ticket && party.talks() && party.target().link.peer && party.target().link.line)
            return MovableCall{party.target().link, *ticket, party.theyCalled()};
    }
    return std::nullopt;
}

void Phone::takeOver(TimePoint now, CallId id, const std::optional<MovableCall>& running) {
    if (!running) return refuseCall(id, {Code::NoCallElsewhere}, CallOutcome::Refused);
    const Target target{running->party};
    Call* call = beginCall(now, id, target, true, 0);
    if (call == nullptr) return;
    Participant& party = call->add(now, target, false);
    party.takeOver(running->ticket, running->theyCalled);
    party.dial(now, target, *this);
}

}  // namespace sotto
