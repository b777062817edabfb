#pragma once

#include <string>
#include <string_view>

namespace sotto {

/// Re-encodes UTF-16, with or without its mark, as UTF-8, and drops a UTF-8 mark. Other bytes
/// stay as they are.
std::string withoutWideEncoding(std::string_view file);

/// UTF-8 stays as it is. Anything else is read as Windows-1252, which includes Latin-1.
std::string asUtf8(std::string_view text);

}  // namespace sotto
