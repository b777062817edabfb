#include "cli/report_file.h"

#include <cerrno>
#include <fstream>

namespace sotto::cli {
namespace {

namespace fs = std::filesystem;

Result<> write(const fs::path& file, std::ios::openmode mode, const std::string& text) {
    std::ofstream stream(file, mode);
    if (stream << text << std::flush) return {};
    const std::error_code error(errno, std::generic_category());
    return failure("The report cannot be written to %1: %2.", file.string(), error.message());
}

}  // namespace

Result<> checkReportFile(const fs::path& file) {
    std::error_code ignored;
    // Opening and closing a pipe would tell its reader that the report is over.
    if (file.empty() || fs::is_fifo(file, ignored)) return {};
    const bool existed = fs::exists(fs::symlink_status(file, ignored));
    auto written = write(file, std::ios::app, "");
    if (written && !existed) fs::remove(file, ignored);
    return written;
}

Result<> writeReportFile(const fs::path& file, const CallReport& report) {
    if (file.empty()) return {};
    return write(file, std::ios::trunc, toJson(report) + '\n');
}

}  // namespace sotto::cli
