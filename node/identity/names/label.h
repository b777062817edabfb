#pragma once

#include "base/result.h"

namespace sotto {

inline constexpr std::size_t kMaxLabelBytes = 63;

/// In Unicode's composed form. Bytes that are not UTF-8 become U+FFFD.
std::string composed(std::string_view text);

/// In one letter case and composed, for comparing.
std::string folded(std::string_view text);

/// Anybody's text as a name that is safe to show: one line, with nothing invisible, nothing that
/// turns the writing's direction, no tick that could pass for a verified mark, and at most
/// `maxBytes`.
std::string cleanName(std::string_view text, std::size_t maxBytes);

/// The label that stands for a person's name: in lower case, with hyphens for spaces and no dots.
/// Empty if nothing is left.
std::string labelFor(std::string_view name);

/// One label as a user has typed it. Sotto folds letter case, which the RFC leaves to applications.
Result<std::string> parseLabel(std::string_view text);
/// Returns the labels of a name from left to right.
Result<std::vector<std::string>> parseName(std::string_view text);

}  // namespace sotto
