#include "metrics/call_log.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

namespace sotto {
namespace {

using Json = nlohmann::ordered_json;

CallLog::Stages stagesOf(const DirectionReport& direction) {
    CallLog::Stages stages{};
    std::ranges::transform(direction.stages, stages.begin(), [](const DelayFigure& figure) {
        return static_cast<float>(figure.now().value_or(-1));
    });
    return stages;
}

Json asJson(const CallLog::Stages& stages) {
    Json list = Json::array();
    for (const double ms : stages)
        list.push_back(ms < 0 ? Json(nullptr) : Json(std::round(ms * 1e4) / 1e4));
    return list;
}

class Csv {
public:
    Csv() {
        out_.imbue(std::locale::classic());
        out_ << "kind,at_s,direction,name,figure,ms,source\n";
    }

    /// An unknown figure is an empty cell.
    void row(std::string_view kind, std::optional<double> at, std::string_view direction,
             std::string_view name, std::string_view figure, std::optional<double> ms,
             std::string_view source = "") {
        out_ << kind << ',';
        if (at) out_ << *at;
        out_ << ',' << direction << ',' << name << ',' << figure << ',';
        if (ms) out_ << *ms;
        out_ << ',' << source << '\n';
    }

    void summary(std::string_view direction, std::string_view name, const DelayFigure& figure) {
        const auto median = figure.known() ? std::optional(figure.medianMs) : std::nullopt;
        for (const auto& each : {std::pair("median", median),
                                 {"p95", figure.p95Ms},
                                 {"p99", figure.p99Ms},
                                 {"worst", figure.worstMs}})
            row("summary", {}, direction, name, each.first, each.second, nameOf(figure.source));
    }

    [[nodiscard]] std::string text() const { return out_.str(); }

private:
    std::ostringstream out_;
};

}  // namespace

void CallLog::add(const CallReport& report) {
    latest_ = report;
    if (report.outcome != CallOutcome::InProgress || !report.setup.totalMs || report.held ||
        (!moments_.empty() && report.seconds <= moments_.back().atSeconds)) {
        return;
    }
    moments_.push_back({report.seconds, stagesOf(report.incoming), stagesOf(report.outgoing)});
    if (moments_.size() > kMaxMoments) moments_.pop_front();
}

std::string CallLog::toJson() const {
    Json json = Json::parse(sotto::toJson(latest_));
    Json& timeline = json["timeline"] = Json::array();
    for (const Moment& moment : moments_) {
        timeline.push_back({{"at_s", std::round(moment.atSeconds * 1e3) / 1e3},
                            {"incoming_ms", asJson(moment.incoming)},
                            {"outgoing_ms", asJson(moment.outgoing)}});
    }
    return json.dump(2) + '\n';
}

std::string CallLog::toCsv() const {
    Csv csv;
    const auto nameAt = [](std::size_t index) { return nameOf(static_cast<Stage>(index)); };
    for (const auto& [name, direction] :
         {std::pair("incoming", &latest_.incoming), {"outgoing", &latest_.outgoing}}) {
        csv.summary(name, "mouth_to_ear", direction->mouthToEar);
        for (std::size_t i = 0; i < kStageCount; ++i)
            csv.summary(name, nameAt(i), direction->stages[i]);
    }
    for (const SetupStep& step : latest_.setup.steps)
        csv.row("setup", {}, "", nameOf(step.kind), step.finished ? "finished" : "unfinished",
                step.ms);
    for (const Outlier& each : latest_.outliers)
        csv.row("outlier", each.atSeconds, each.incoming ? "incoming" : "outgoing",
                nameOf(each.stage), "extra", each.extraMs);
    for (const Mark& mark : latest_.marks)
        csv.row("mark", mark.atSeconds, "", nameOf(mark.kind), "", {});
    for (const Moment& moment : moments_) {
        for (const auto& [name, stages] :
             {std::pair("incoming", &moment.incoming), {"outgoing", &moment.outgoing}}) {
            for (std::size_t i = 0; i < kStageCount; ++i) {
                const double ms = (*stages)[i];
                csv.row("timeline", moment.atSeconds, name, nameAt(i), "now",
                        ms < 0 ? std::nullopt : std::optional(ms));
            }
        }
    }
    return csv.text();
}

}  // namespace sotto
