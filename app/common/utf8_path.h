#pragma once

#include <filesystem>
#include <string_view>

namespace sotto {

/// From an argument. On Windows, a path that is made straight from a `std::string` need not read it
/// as UTF-8.
inline std::filesystem::path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace sotto
