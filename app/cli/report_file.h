#pragma once

#include <filesystem>

#include "base/result.h"
#include "metrics/call_report.h"

/// The file of `--report`. With an empty path, both succeed and do nothing.
namespace sotto::cli {

/// Finds out before a call what would otherwise be found after it. Changes nothing.
Result<> checkReportFile(const std::filesystem::path& file);
Result<> writeReportFile(const std::filesystem::path& file, const CallReport& report);

}  // namespace sotto::cli
