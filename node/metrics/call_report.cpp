#include "metrics/call_report.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace sotto {
namespace {

using Json = nlohmann::ordered_json;

Json number(std::optional<double> value) {
    return value ? Json(std::round(*value * 1e4) / 1e4) : Json(nullptr);
}

Json number(const DelayFigure& figure, double value) {
    return figure.known() ? number(value) : Json(nullptr);
}

Json toJson(const std::optional<PacketCounts>& counts) {
    const auto count = [&](std::uint32_t PacketCounts::*field) {
        return counts ? Json(*counts.*field) : Json(nullptr);
    };
    return {{"received", count(&PacketCounts::received)},
            {"lost", count(&PacketCounts::lost)},
            {"late", count(&PacketCounts::late)},
            {"repaired", count(&PacketCounts::repaired)},
            {"concealed", count(&PacketCounts::concealed)}};
}

Json toJson(const DirectionReport& direction) {
    Json stages = Json::array();
    for (std::size_t i = 0; i < kStageCount; ++i) {
        const DelayFigure& stage = direction.stages[i];
        stages.push_back({{"name", nameOf(static_cast<Stage>(i))},
                          {"median_ms", number(stage, stage.medianMs)},
                          {"p99_ms", number(stage, stage.highMs)},
                          {"source", nameOf(stage.source)}});
    }
    const DelayFigure& total = direction.mouthToEar;
    return {{"mouth_to_ear_ms",
             {{"median", number(total, total.medianMs)},
              {"p95", number(total, total.highMs)},
              {"source", nameOf(total.source)}}},
            {"stages", stages},
            {"packets", toJson(direction.packets)},
            {"kbit_per_s", number(direction.kbitPerSecond)},
            {"clock_drift_ppm", number(direction.clockDriftPpm)}};
}

}  // namespace

std::string_view nameOf(CallOutcome outcome) {
    switch (outcome) {
        case CallOutcome::InProgress: return "in_progress";
        case CallOutcome::Completed: return "completed";
        case CallOutcome::Cancelled: return "cancelled";
        case CallOutcome::Declined: return "declined";
        case CallOutcome::Busy: return "busy";
        case CallOutcome::NoAnswer: return "no_answer";
        case CallOutcome::Unreachable: return "unreachable";
        case CallOutcome::Refused: return "refused";
        case CallOutcome::Lost: return "lost";
    }
    return "unknown";
}

std::string toJson(const CallReport& report) {
    const Json json = {{"outcome", nameOf(report.outcome)},
                       {"path",
                        {{"transport", report.transport},
                         {"relays", report.relays},
                         {"round_trip_ms", number(report.roundTripMs)}}},
                       {"setup_ms",
                        {{"total", number(report.setup.totalMs)},
                         {"connect", number(report.setup.connectMs)},
                         {"ring", number(report.setup.ringMs)},
                         {"voice", number(report.setup.voiceMs)}}},
                       {"incoming", toJson(report.incoming)},
                       {"outgoing", toJson(report.outgoing)}};
    return json.dump(2);
}

}  // namespace sotto
