#include "metrics/call_report.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "metrics/verdict.h"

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
                          {"source", nameOf(stage.source)},
                          {"layer", nameOf(layerOf(static_cast<Stage>(i)))},
                          {"p95_ms", number(stage.p95Ms)},
                          {"worst_ms", number(stage.worstMs)}});
    }
    const DelayFigure& total = direction.mouthToEar;
    const auto& silence = direction.silence;
    return {{"mouth_to_ear_ms",
             {{"median", number(total, total.medianMs)},
              {"p95", number(total, total.highMs)},
              {"source", nameOf(total.source)},
              {"p99", number(total.p99Ms)},
              {"worst", number(total.worstMs)}}},
            {"stages", stages},
            {"packets", toJson(direction.packets)},
            {"kbit_per_s", number(direction.kbitPerSecond)},
            {"clock_drift_ppm", number(direction.clockDriftPpm)},
            {"codec_kbit_per_s", number(direction.codecKbitPerSecond)},
            {"jitter_ms", number(direction.jitterMs)},
            {"buffer_target_ms", number(direction.bufferTargetMs)},
            {"concealed_share", number(direction.concealedShare)},
            {"echo_removed_db", number(direction.echoRemovedDb)},
            {"noise_removed_db", number(direction.noiseRemovedDb)},
            {"silent_s", silence ? number(silence->totalSeconds) : Json(nullptr)},
            {"silent_now", silence ? Json(silence->lasts) : Json(nullptr)},
            {"e_model", direction.rating ? Json{{"r", number(direction.rating->r)},
                                                {"mos", number(direction.rating->mos)},
                                                {"source", nameOf(Source::Estimated)}}
                                         : Json(nullptr)}};
}

template <typename Item, typename Convert>
Json listOf(const std::vector<Item>& items, Convert convert) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(convert(item));
    return list;
}

Json pathToJson(const WayReport& path) {
    return {{"state", !path.works  ? "trying"
                      : path.inUse ? "in use"
                                   : "spare"},
            {"round_trip_ms", number(path.roundTripMs)},
            {"circuit_hops", path.circuitHops},
            {"hops", listOf(path.hops, [](const HopReport& hop) {
                 return Json{
                     {"transport", hop.transport.empty() ? Json(nullptr) : Json(hop.transport)},
                     {"round_trip_ms", number(hop.roundTripMs)}};
             })}};
}

Json stepToJson(const SetupStep& step) {
    return {{"name", nameOf(step.kind)}, {"ms", number(step.ms)}, {"finished", step.finished}};
}

Json outlierToJson(const Outlier& outlier) {
    return {{"at_s", number(outlier.atSeconds)},
            {"direction", outlier.incoming ? "incoming" : "outgoing"},
            {"stage", nameOf(outlier.stage)},
            {"extra_ms", number(outlier.extraMs)}};
}

Json markToJson(const Mark& mark) {
    return {{"at_s", number(mark.atSeconds)}, {"kind", nameOf(mark.kind)}};
}

Json participantToJson(const CallReport& report) {
    return {{"member", std::max(report.member, 1U)},
            {"outcome", nameOf(report.outcome)},
            {"relays", report.relays},
            {"round_trip_ms", number(report.roundTripMs)},
            {"incoming", toJson(report.incoming)},
            {"outgoing", toJson(report.outgoing)}};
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

std::string_view nameOf(Mark::Kind kind) {
    constexpr std::array kNames{"rekey", "path", "device", "rate", "hold", "impairment"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string_view nameOf(SetupStep::Kind kind) {
    constexpr std::array kNames{"look_up", "path", "tunnel", "ring", "answer", "voice"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string toJson(const CallReport& report) {
    const Json json = {{"outcome", nameOf(report.outcome)},
                       {"path",
                        {{"transport", report.transport},
                         {"relays", report.relays},
                         {"circuit_hops", report.circuitHops},
                         {"shares", report.shares},
                         {"round_trip_ms", number(report.roundTripMs)},
                         {"ways", listOf(report.ways, pathToJson)}}},
                       {"setup_ms",
                        {{"total", number(report.setup.totalMs)},
                         {"connect", number(report.setup.connectMs)},
                         {"ring", number(report.setup.ringMs)},
                         {"voice", number(report.setup.voiceMs)},
                         {"steps", listOf(report.setup.steps, stepToJson)}}},
                       {"incoming", toJson(report.incoming)},
                       {"outgoing", toJson(report.outgoing)},
                       {"seconds", report.seconds > 0 ? number(report.seconds) : Json(nullptr)},
                       {"verdict", verdictOf(report).sentence.text()},
                       {"impaired", report.impaired},
                       {"outliers", listOf(report.outliers, outlierToJson)},
                       {"marks", listOf(report.marks, markToJson)},
                       {"node",
                        {{"peers", report.node.peers},
                         {"tunnels", report.node.tunnels},
                         {"sent_bytes", report.node.sentBytes},
                         {"received_bytes", report.node.receivedBytes}}},
                       {"participants", listOf(report.participants.empty() && report.setup.voiceMs
                                                   ? std::vector{report}
                                                   : report.participants,
                                               participantToJson)}};
    return json.dump(2);
}

}  // namespace sotto
