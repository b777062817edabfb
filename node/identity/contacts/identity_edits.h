#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto::edits {

/// By its name in any letter case, or its zone's id. Empty text is the one in use.
Result<ZoneKey> findIdentity(const ProfileSnapshot& snapshot, std::string_view who);
Result<> addIdentity(ProfileSnapshot& snapshot, Identity identity, std::string_view name);
Result<> renameIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone, std::string_view name);
/// Also takes its publishing back from any other device.
Result<> useIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone);
/// If it is the one in use, another takes its place, or else a new one.
void revokeIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone, Bytes revocation,
                    Random& random);

void withdrawInvitation(Identity& me, Random& random);

}  // namespace sotto::edits
