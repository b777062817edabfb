#pragma once

#include <string>
#include <string_view>

namespace sotto {

/// Undoes what mail programs, chats and word processors do to a long word.
///
/// The result is lower-case ASCII. What cannot be seen, and hyphens, are gone. Each run of white
/// space, with any quoting or continuation marks in it, is one space. Any other character outside
/// ASCII is a `?`.
std::string tidyPastedText(std::string_view utf8);

}  // namespace sotto
