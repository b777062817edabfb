#pragma once

#include "lab/results.h"

namespace sotto::lab {

/// One page that needs no other file and runs no script. Two runs stand side by side, on the same
/// scales.
Result<std::string> reportOf(const std::vector<Results>& runs);
/// Whether the file begins as such a page does.
bool isReport(const std::filesystem::path& file);

}  // namespace sotto::lab
