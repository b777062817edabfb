#pragma once

#include "identity/contacts/profile_snapshot.h"

/// Codes that people read aloud or write down.
namespace sotto {

/// Eighty bits of the key, in groups.
std::string fingerprintOf(const ZoneKey& zone);
/// Twelve groups of five digits, the same whichever of the two works it out.
std::string safetyNumberOf(const ZoneKey& one, const ZoneKey& other);
/// Whether `text` has the shape of either of those.
bool looksLikeSafetyCode(std::string_view text);

/// Sixteen groups of four characters, which give back the zone and its invitation. Empty
/// without the zone's secret.
std::string recoveryCodeOf(const Identity& identity);
/// Spacing, hyphens, letter case and look-alike characters do not matter.
Result<Identity> readRecoveryCode(std::string_view text);

}  // namespace sotto
