#pragma once

#include <optional>
#include <string>

#include "base/time.h"

namespace sotto {

/// Formats a time as in 2030-01-31T12:00:00Z.
std::string formatDate(WallTime time);
/// That form, in UTC. A space will do for the T, and the Z, the seconds or the time may be missing.
std::optional<WallTime> parseDate(std::string_view text);

}  // namespace sotto
