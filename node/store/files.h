#pragma once

#include <filesystem>

#include "base/bytes.h"
#include "base/result.h"

namespace sotto {

Result<std::string> readWholeFile(const std::filesystem::path& file, std::size_t maxBytes);

/// Leaves either the old content or all of the new, readable by the owner alone. What is not a
/// plain file, such as a pipe, is simply written to.
Result<> writeWholeFile(const std::filesystem::path& file, std::string_view content);

}  // namespace sotto
