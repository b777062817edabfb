#pragma once

#include <filesystem>

#include "base/result.h"

/// Files with a call's figures: toJson() of a CallReport, and what a CallLog exports.
namespace sotto {

/// Finds out before a call what saveReport() would find after it. `sample` is any text of the kind
/// that will be saved. Changes nothing.
Result<> checkSavingReport(const std::filesystem::path& file, std::string_view sample);

/// Replaces an earlier report of the same kind, and refuses any other file that has content. A new
/// file is readable by its owner alone.
Result<> saveReport(const std::filesystem::path& file, std::string_view report);

}  // namespace sotto
