#include "cli/breakdown.h"

#include <iomanip>
#include <sstream>

#include "cli/console.h"

namespace sotto::cli {
namespace {

/// Shows the microsecond stages beside the millisecond ones.
constexpr int kDecimals = 3;

std::string row(std::string_view name, std::string_view median, std::string_view high,
                std::string_view source) {
    std::ostringstream line;
    line << std::left << std::setw(14) << name << std::right << std::setw(11) << median
         << std::setw(11) << high << "  " << source << '\n';
    return line.str();
}

std::string row(std::string_view name, const DelayFigure& figure, std::string_view remark = "") {
    if (!figure.known()) return row(name, "-", "-", nameOf(figure.source));
    return row(name, withDecimals(figure.medianMs, kDecimals),
               withDecimals(figure.highMs, kDecimals),
               std::string(nameOf(figure.source)).append(remark));
}

std::string totalOf(const DirectionReport& direction) {
    const DelayFigure& total = direction.mouthToEar;
    return total.known() ? withDecimals(total.medianMs, 1) + " ms" : "unknown";
}

}  // namespace

std::string delaySummary(const CallReport& report) {
    return "Delay from mouth to ear: " + totalOf(report.incoming) + " incoming, " +
           totalOf(report.outgoing) + " outgoing.";
}

std::string delayTable(const DirectionReport& direction) {
    std::string table = row("stage", "median ms", "p99 ms", "source");
    for (std::size_t i = 0; i < kStageCount; ++i) {
        table += row(nameOf(static_cast<Stage>(i)), direction.stages[i]);
    }
    table += row("mouth to ear", direction.mouthToEar, " (p95, not p99)");

    const auto& counts = direction.packets;
    if (!counts) return table + "\nPackets: unknown.";
    return table + "\nPackets: " + std::to_string(counts->received) + " received, " +
           std::to_string(counts->lost) + " lost, " + std::to_string(counts->late) + " late, " +
           std::to_string(counts->repaired) + " repaired.";
}

}  // namespace sotto::cli
