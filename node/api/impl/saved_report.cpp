#include "saved_report.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "metrics/call_report.h"
#include "store/files.h"

namespace sotto {
namespace {

/// Several times the export of the longest call that a CallLog holds.
constexpr std::size_t kMaxReportBytes = std::size_t{64} << 20U;

bool isOutcome(const nlohmann::json& value) {
    for (int each = 0; each <= static_cast<int>(CallOutcome::Lost); ++each) {
        if (value == std::string(nameOf(static_cast<CallOutcome>(each)))) return true;
    }
    return false;
}

bool isSameKindOfReport(std::string_view earlier, std::string_view report) {
    // A table is known by its header.
    if (!report.starts_with('{'))
        return earlier.starts_with(report.substr(0, report.find('\n') + 1));
    // Reports gain keys and never lose one, so an earlier one has no key that this one lacks.
    const auto old = nlohmann::json::parse(earlier, nullptr, false);
    const auto fresh = nlohmann::json::parse(report, nullptr, false);
    if (!old.is_object() || !isOutcome(old.value("outcome", nlohmann::json()))) return false;
    for (const auto& [key, value] : old.items()) {
        if (!fresh.contains(key)) return false;
    }
    return true;
}

Result<> checkReplaceable(const std::filesystem::path& file, std::string_view report) {
    if (!holdsData(file)) return {};
    return withinMemory(file, [&]() -> Result<> {
        const auto earlier = readWholeFile(file, kMaxReportBytes);
        if (earlier && isSameKindOfReport(*earlier, report)) return {};
        return failure(Code::FileIsNoReport, displayName(file));
    });
}

}  // namespace

Result<> checkSavingReport(const std::filesystem::path& file, std::string_view sample) {
    return checkReplaceable(file, sample).and_then([&] { return checkWritable(file); });
}

Result<> saveReport(const std::filesystem::path& file, std::string_view report) {
    return checkReplaceable(file, report).and_then([&] { return writeFileInPlace(file, report); });
}

}  // namespace sotto
