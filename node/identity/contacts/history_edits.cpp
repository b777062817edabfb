#include "identity/contacts/history_edits.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "base/wire.h"

namespace sotto::edits {
namespace {

/// Of two entries for one call, the greater stays: an answer says more than a missed ring.
auto worthOf(const PastCall& call) {
    const bool wasAnswered =
        call.outcome == CallOutcome::Completed || call.outcome == CallOutcome::Lost;
    return std::tuple(wasAnswered, call.outcome == CallOutcome::Declined, call.time);
}

/// False if the history has never had that call.
bool updateKnown(Identity& me, const PastCall& call) {
    const std::uint64_t id = idOfCall(call);
    if (me.messages.remembered.contains(id)) return true;
    for (const auto& [serial, known] : me.calls) {
        if (idOfCall(known) != id) continue;
        if (worthOf(call) > worthOf(known)) me.calls.set(std::uint64_t{serial}, call);
        return true;
    }
    return false;
}

void appendCall(Identity& me, PastCall call) {
    me.calls.set(me.calls.empty() ? 1 : me.calls.back().first + 1, std::move(call));
    if (me.calls.size() > Identity::kMaxCalls) me.calls.erase(me.calls.begin()->first);
}

/// Takes entries off the end for as long as `goesOn` holds, and returns them, the latest first.
template <typename Predicate>
std::vector<PastCall> takeLatest(Identity& me, Predicate goesOn) {
    std::vector<PastCall> taken;
    while (!me.calls.empty() && goesOn(me.calls.back().second)) {
        taken.push_back(me.calls.back().second);
        me.calls.erase(me.calls.back().first);
    }
    return taken;
}

void putBack(Identity& me, std::vector<PastCall> taken) {
    for (; !taken.empty(); taken.pop_back()) appendCall(me, std::move(taken.back()));
}

}  // namespace

std::uint64_t idOfCall(const PastCall& call) {
    if (call.id != 0) return call.id;
    return static_cast<std::uint64_t>(call.time.count()) ^
           Reader(call.party.zone.value_or(ZoneKey()).bytes).u64();
}

void noteCall(Identity& me, PastCall call) {
    if (call.id == 0 || !updateKnown(me, call)) appendCall(me, std::move(call));
}

void mergeCall(Identity& me, PastCall call) {
    if (updateKnown(me, call)) return;
    if (me.calls.size() == Identity::kMaxCalls && call.time < me.calls.begin()->second.time) return;
    auto later = takeLatest(me, [&](const PastCall& each) { return each.time > call.time; });
    later.push_back(std::move(call));
    putBack(me, std::move(later));
}

void forgetCall(Identity& me, std::uint64_t id) {
    if (std::ranges::none_of(me.calls,
                             [&](const auto& each) { return idOfCall(each.second) == id; }))
        return;
    // The serial numbers stay in a row.
    auto later = takeLatest(me, [&](const PastCall& each) { return idOfCall(each) != id; });
    me.calls.erase(me.calls.back().first);
    putBack(me, std::move(later));
}

void clearCalls(Identity& me, WallTime now) {
    if (!me.ledger.empty()) {
        for (const auto& [serial, call] : me.calls) me.messages.remember(idOfCall(call), now);
    }
    me.calls.clear();
}

}  // namespace sotto::edits
