#include "cli/report_file.h"

#include "saved_report.h"

namespace sotto::cli {

Result<> checkReportFile(const std::filesystem::path& file) {
    if (file.empty()) return {};
    return checkSavingReport(file, toJson(CallReport()));
}

Result<> writeReportFile(const std::filesystem::path& file, const CallReport& report) {
    if (file.empty()) return {};
    return saveReport(file, toJson(report) + '\n');
}

}  // namespace sotto::cli
