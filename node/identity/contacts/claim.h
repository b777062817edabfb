#pragma once

#include <map>

#include "identity/contacts/profile_snapshot.h"

/// What a zone publishes under kClaimLabel: which device has the say, and its computers.
namespace sotto::claim {

/// The first record holds the term, and then a device tag that cannot link two identities. Of two
/// claims, the one whose first record is the greater stands.
Records recordsOf(const Identity& identity, const PeerKey& device);

/// The device keys and names in a claim, which only the zone's secret opens.
std::map<PeerKey, ContactUri> computersIn(const Records& claim, const ZoneSecret& secret);

}  // namespace sotto::claim
