#include "lab/report.h"

#include <sodium.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <numeric>

#include "lab/charts.h"
#include "lab/gaps.h"
#include "lab/yaml.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

constexpr const char* kTitleEnd = " – Sotto lab</title></head><body>";
constexpr const char* kHead = R"html(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; media-src data:">
<style>
:root { color-scheme: light dark; --ink: #1b2126; --quiet: #59646e; --line: #dfe3e6; --bad: #ba2f2a; }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebed; --quiet: #a0a9b2; --line: #3a4147; --bad: #f28b82; } }
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); max-width: 1240px; margin: 2em auto; padding: 0 1.5em; }
h2 { margin-top: 2em; border-bottom: 1px solid var(--line); } h3 { margin: 1.4em 0 .3em; font-size: 1em; }
p { color: var(--quiet); margin: .4em 0; } .bad { color: var(--bad); font-weight: 600; }
.runs { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 2.5em; }
.runs > div { overflow-x: auto; } svg { display: block; max-width: 680px; } audio { display: block; margin: .5em 0; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; white-space: nowrap; margin: .5em 0; }
th, td { padding: 2px 8px; text-align: right; } th { color: var(--quiet); border-bottom: 1px solid var(--line); }
th:first-child, td:first-child { text-align: left; padding-left: 0; } summary { cursor: pointer; margin: .4em 0; }
text { font-size: 11px; fill: var(--quiet); } .grid { stroke: var(--line); } .ink { stroke: var(--ink); } .limit { stroke-dasharray: 3 3; }
rect { fill: var(--c); } .curve { stroke: var(--c); stroke-width: 1.5; }
.legend span { margin-right: 1em; white-space: nowrap; } i { display: inline-block; width: .8em; height: .8em; margin-right: .35em; background: var(--c); }
.c0 { --c: #3d7ccb } .c1 { --c: #1c9885 } .c2 { --c: #77828f } .c3 { --c: #b04fa0 } .c4 { --c: #7a63d2 } .c5 { --c: #d1543f } .c6 { --c: #c47f0e }
</style>)html";

using Row = std::vector<std::string>;

bool isCall(const Outcome& outcome) {
    return outcome.type == "call" || outcome.type == "recording";
}

std::size_t colourOf(const Outcome& outcome) {
    for (const Layer layer : {Layer::Transport, Layer::Link, Layer::Tunnel, Layer::Call}) {
        if (outcome.name.starts_with("ping-" + std::string(nameOf(layer))))
            return static_cast<std::size_t>(layer);
    }
    return isCall(outcome) ? 1 : 0;
}

/// Half of a round trip, so that it can stand beside a call's delay.
double oneWayMs(const Outcome& outcome) {
    return outcome.samples.quantile(0.5) / (outcome.type == "ping" ? 2 : 1);
}

std::string table(const Row& heads, const std::vector<Row>& rows) {
    std::string html = "<table><tr>";
    for (const std::string& head : heads) html += "<th>" + escaped(head) + "</th>";
    for (const Row& row : rows) {
        html += "</tr><tr>";
        for (const std::string& cell : row) html += "<td>" + escaped(cell) + "</td>";
    }
    return html + "</tr></table>";
}

Row figuresOf(std::string_view name, const Samples& samples) {
    Row row{std::string(name), std::to_string(samples.sorted.size()), std::to_string(samples.lost)};
    for (const double share : {0.5, 0.95, 0.99, 1.0})
        row.push_back(samples.sorted.empty() ? "unknown" : delayText(samples.quantile(share)));
    return row;
}

Row transferRow(const ExperimentResult& experiment, const Outcome& outcome) {
    const auto at = [](const Samples& samples, double share) {
        return samples.sorted.empty() ? "–" : delayText(samples.quantile(share));
    };
    return {experiment.name,
            outcome.name,
            at(outcome.firstBytes, 0.5),
            at(outcome.samples, 0.5),
            outcome.fairness ? plainNumber(std::round(*outcome.fairness * 1e4) / 1e4) : "–",
            at(outcome.stages[static_cast<std::size_t>(Stage::Network)], 0.99),
            at(outcome.voice, 0.5),
            at(outcome.voice, 0.99)};
}

Result<std::string> playerFor(const std::filesystem::path& file) {
    const TemporaryFolder folder;
    return readSound(file)
        .and_then([&](const Sound& sound) { return writeSound(folder / "heard.ogg", sound); })
        .and_then([&] { return readWholeFile(folder / "heard.ogg", std::size_t{1} << 28U); })
        .map([](const std::string& bytes) {
            std::string text(
                sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
            sodium_bin2base64(text.data(), text.size(),
                              reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                              sodium_base64_VARIANT_ORIGINAL);
            text.pop_back();
            return R"(<audio controls preload="metadata" src="data:audio/ogg;base64,)" + text +
                   "\"></audio>";
        });
}

class Page {
public:
    explicit Page(const std::vector<Results>& runs) : runs_(runs) {}

    Result<std::string> write() {
        html_ = kHead + ("<title>" + escaped(runs_[0].name)) + kTitleEnd;
        sideBySide([](const Results& run) {
            return "<h1>" + escaped(run.name) + "</h1><p>Sotto " + escaped(run.version) + ", " +
                   escaped(run.date) +
                   (run.simulated ? ", on simulated time, in which computing takes none"
                                  : ", on real sockets") +
                   ".</p>";
        });
        summary();
        transfers();
        layers();
        curves();
        details();
        return fault_.map([&] { return html_ + "</body></html>\n"; });
    }

private:
    void sideBySide(const std::function<std::string(const Results&)>& part) {
        html_ += "<div class=\"runs\">";
        for (const Results& run : runs_) html_ += "<div>" + part(run) + "</div>";
        html_ += "</div>";
    }

    /// The different values of `key` in all runs, in the order in which they first come.
    template <typename Key>
    [[nodiscard]] Row distinct(Key key) const {
        Row values;
        for (const Results& run : runs_) {
            for (const ExperimentResult& experiment : run.experiments) {
                const std::string value = std::invoke(key, experiment);
                if (!value.empty() && std::ranges::count(values, value) == 0)
                    values.push_back(value);
            }
        }
        return values;
    }

    /// The greatest in all runs, so that their charts have one scale.
    [[nodiscard]] double most(
        const std::function<double(const ExperimentResult&, const Outcome&)>& value) const {
        double greatest = 0;
        for (const Results& run : runs_) {
            for (const ExperimentResult& experiment : run.experiments) {
                for (const Outcome& outcome : experiment.outcomes) {
                    if (!outcome.samples.sorted.empty())
                        greatest = std::max(greatest, value(experiment, outcome));
                }
            }
        }
        return greatest;
    }

    void summary() {
        html_ +=
            "<h2>Medians</h2><p>In milliseconds: half the round trip of a ping, a call from mouth "
            "to ear, a whole set-up, and a transfer to its last byte.</p>";
        sideBySide([](const Results& run) {
            Row heads{"Experiment"};
            std::vector<Row> rows;
            for (const ExperimentResult& experiment : run.experiments) {
                Row& row = rows.emplace_back(Row{experiment.name});
                const auto cell = [&](const std::string& head, const std::string& text) {
                    if (rows.size() == 1) heads.push_back(head);
                    row.push_back(text);
                };
                for (const Outcome& outcome : experiment.outcomes) {
                    const bool measured = outcome.error.empty() && !outcome.samples.sorted.empty();
                    const double scale = measured && oneWayMs(outcome) < 1 ? 1000 : 10;
                    cell(outcome.name.substr(outcome.type == "ping" ? outcome.name.find('-') + 1
                                                                    : 0),
                         measured ? plainNumber(std::round(oneWayMs(outcome) * scale) / scale)
                                  : "failed");
                    if (outcome.type != "recording") continue;
                    cell("gaps", outcome.gaps ? std::to_string(*outcome.gaps) : "–");
                    cell("class", outcome.gapClass > 0 ? std::to_string(outcome.gapClass) : "–");
                }
            }
            return table(heads, rows);
        });
    }

    void transfers() {
        const auto rowsOf = [](const Results& run) {
            std::vector<Row> rows;
            for (const ExperimentResult& experiment : run.experiments) {
                for (const Outcome& outcome : experiment.outcomes) {
                    if (outcome.type == "transfer")
                        rows.push_back(transferRow(experiment, outcome));
                }
            }
            return rows;
        };
        if (std::ranges::all_of(runs_, &std::vector<Row>::empty, rowsOf)) return;
        html_ +=
            "<h2>Transfers</h2><p>Medians from asking for the pipe, Jain's index of those that "
            "ran together, and the call beside them: in the network, and from mouth to ear.</p>";
        sideBySide([&](const Results& run) {
            return table({"Experiment", "Measurement", "First byte", "Last byte", "Fairness",
                          "Network, p99", "Voice", "Voice, p99"},
                         rowsOf(run));
        });
    }

    void layers() {
        const double longest = most([](const ExperimentResult&, const Outcome& outcome) {
            return std::accumulate(outcome.stageMedians.begin(), outcome.stageMedians.end(), 0.0,
                                   [](double sum, auto ms) { return sum + ms.value_or(0); });
        });
        if (longest == 0) return;
        std::vector<std::pair<std::string, std::size_t>> names;
        for (std::size_t layer = 0; layer < kLayerCount; ++layer)
            names.emplace_back(nameOf(static_cast<Layer>(layer)), layer);
        html_ +=
            "<h2>Delay by layer</h2><p>The medians of a call's stages, from the worker to its "
            "target; where delay varies much, they fall short of its median. A dashed line marks "
            "G.114's 150 ms.</p>" +
            legend(names);
        sideBySide([&](const Results& run) {
            std::vector<StackedBar> stacks;
            for (const ExperimentResult& experiment : run.experiments) {
                const auto call = std::ranges::find_if(experiment.outcomes, isCall);
                if (call == experiment.outcomes.end() || call->samples.sorted.empty()) continue;
                StackedBar& stack = stacks.emplace_back(StackedBar{experiment.name});
                for (std::size_t i = 0; i < kStageCount; ++i)
                    stack.layersMs[static_cast<std::size_t>(layerOf(static_cast<Stage>(i)))] +=
                        call->stageMedians[i].value_or(0);
            }
            return stackChart(stacks, longest);
        });
    }

    static std::vector<Curve> curvesOf(const Results& run, const std::string& parameter,
                                       const std::string& transport) {
        std::vector<Curve> curves;
        for (const ExperimentResult& experiment : run.experiments) {
            if (experiment.parameter != parameter || experiment.transport != transport) continue;
            for (const Outcome& outcome : experiment.outcomes) {
                if (outcome.samples.sorted.empty()) continue;
                auto curve = std::ranges::find(curves, outcome.name, &Curve::name);
                if (curve == curves.end())
                    curve = curves.insert(curve, {outcome.name, colourOf(outcome), {}});
                curve->points.emplace_back(experiment.value, oneWayMs(outcome));
            }
        }
        for (Curve& curve : curves) std::ranges::sort(curve.points);
        return curves;
    }

    void curves() {
        const Row parameters = distinct(&ExperimentResult::parameter);
        if (!parameters.empty())
            html_ +=
                "<h2>Against each condition</h2><p>The same medians. Pings that take equally long "
                "hide each other.</p>";
        for (const std::string& parameter : parameters) {
            const double longest =
                most([&](const ExperimentResult& experiment, const Outcome& outcome) {
                    return experiment.parameter == parameter ? oneWayMs(outcome) : 0;
                });
            for (const std::string& transport : distinct(&ExperimentResult::transport)) {
                html_ += "<h3>" + escaped(parameter + ", " + transport) + "</h3>";
                sideBySide([&](const Results& run) -> std::string {
                    const auto curves = curvesOf(run, parameter, transport);
                    if (curves.empty()) return "<p>Not in this run.</p>";
                    std::vector<std::pair<std::string, std::size_t>> names;
                    names.reserve(curves.size());
                    for (const Curve& curve : curves) names.emplace_back(curve.name, curve.colour);
                    return curveChart(curves, parameter, longest) + legend(names);
                });
            }
        }
    }

    std::string notesOn(const Outcome& outcome) {
        const Row heads{"Stage", "Frames", "Lost", "Median", "p95", "p99", "Worst"};
        std::string html;
        if (!outcome.error.empty())
            html +=
                "<p class=\"bad\">" + escaped(outcome.name + " failed. " + outcome.error) + "</p>";
        if (outcome.gapClass > 0) {
            const std::string found =
                outcome.gaps
                    ? "Gaps in " + plainNumber(outcome.seconds) +
                          " s: " + std::to_string(*outcome.gaps) +
                          (*outcome.gaps > 0 ? ", the longest " + delayText(outcome.longestGapMs)
                                             : "")
                    : "The speech could not be recognised";
            html += (outcome.gapClass > 1 ? "<p class=\"bad\">" : "<p>") + found + ". Class " +
                    std::to_string(outcome.gapClass) + ": " +
                    std::string(meaningOfClass(outcome.gapClass)) + ".</p>";
            const auto player = playerFor(outcome.heard);
            if (!player) fault_ = failure(player.error());
            html += player.value_or("");
        }
        if (!isCall(outcome) || outcome.samples.sorted.empty()) return html;
        std::vector<Row> rows;
        for (std::size_t i = 0; i < kStageCount; ++i)
            rows.push_back(figuresOf(nameOf(static_cast<Stage>(i)), outcome.stages[i]));
        return html + "<details><summary>Stages of " + escaped(outcome.name) + "</summary>" +
               table(heads, rows) + "</details>";
    }

    void details() {
        html_ +=
            "<h2>Each experiment</h2><p>Pings are whole round trips here. A box spans the "
            "quartiles and its line the 1st to the 99th "
            "percentile; the dot is the worst. Recordings are compressed for this page, and "
            "lossless in the run's folder.</p>";
        for (const std::string& name : distinct(&ExperimentResult::name)) {
            const double longest =
                most([&](const ExperimentResult& experiment, const Outcome& outcome) {
                    return experiment.name == name ? outcome.samples.quantile(1) : 0;
                });
            html_ += "<h3>" + escaped(name) + "</h3>";
            sideBySide([&](const Results& run) -> std::string {
                const auto experiment =
                    std::ranges::find(run.experiments, name, &ExperimentResult::name);
                if (experiment == run.experiments.end()) return "<p>Not in this run.</p>";
                std::vector<Box> boxes;
                std::vector<Row> rows;
                std::string notes;
                for (const Outcome& outcome : experiment->outcomes) {
                    if (!outcome.samples.sorted.empty())
                        boxes.push_back({outcome.name, colourOf(outcome), &outcome.samples});
                    rows.push_back(figuresOf(outcome.name, outcome.samples));
                    notes += notesOn(outcome);
                }
                return boxChart(boxes, longest) +
                       table({"Measurement", "Values", "Lost", "Median", "p95", "p99", "Worst"},
                             rows) +
                       notes;
            });
        }
    }

    const std::vector<Results>& runs_;
    std::string html_;
    Result<> fault_;
};

}  // namespace

Result<std::string> reportOf(const std::vector<Results>& runs) {
    return Page(runs).write();
}

bool isReport(const std::filesystem::path& file) {
    // Enough for the style sheet and any title.
    std::string start(16384, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.starts_with("<!doctype html>") && start.find(kTitleEnd) != std::string::npos;
}

}  // namespace sotto::lab
