#pragma once

#include "base/result.h"

namespace sotto {

/// What has been typed or given as an argument, from the locale's encoding to UTF-8.
Result<std::string> fromTerminal(std::string_view bytes);

/// UTF-8 in the locale's encoding, with no control that a terminal would obey but tabs and line
/// ends.
std::string forTerminal(std::string_view text);

}  // namespace sotto
