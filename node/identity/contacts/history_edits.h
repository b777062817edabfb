#pragma once

#include <cstdint>

#include "identity/contacts/profile_snapshot.h"

/// The rules of the call history, which has one entry for a call however many computers it rang on.
namespace sotto::edits {

/// Its id, or for one without a number made from its date and its party.
std::uint64_t idOfCall(const PastCall& call);

void noteCall(Identity& me, PastCall call);
/// Takes in an entry from another of our computers, at the place for its date.
void mergeCall(Identity& me, PastCall call);
/// Drops the entry with that id, if there is one.
void forgetCall(Identity& me, std::uint64_t id);
/// With several computers the ids are remembered, so that the others forget them too.
void clearCalls(Identity& me, WallTime now);

}  // namespace sotto::edits
