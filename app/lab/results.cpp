#include "lab/results.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "store/files.h"

namespace sotto::lab {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20U;

/// A run may come from somebody else, and must not name files outside its folder.
std::string plainName(const Json& entry) {
    auto name = entry.at("name").get<std::string>();
    if (name.empty() || name[0] == '.' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos)
        throw std::invalid_argument("it has a name that no run gives");
    return name;
}

/// Null for a row that the report has no use for.
Samples* samplesFor(Outcome& outcome, std::string_view& row, bool remote) {
    if (outcome.type == "ping" || outcome.type == "setup") return &outcome.samples;
    const std::string_view key = row.substr(0, row.rfind(','));
    row.remove_prefix(std::min(row.size(), key.size() + 1));
    if (key == (remote ? "incoming,mouth_to_ear" : "outgoing,mouth_to_ear"))
        return outcome.type == "transfer" ? &outcome.voice : &outcome.samples;
    if (key == "transfer,first_byte") return &outcome.firstBytes;
    if (key == "transfer,last_byte") return &outcome.samples;
    for (std::size_t i = 0; i < kStageCount && key.starts_with("outgoing,"); ++i) {
        if (key.substr(key.find(',') + 1) == nameOf(static_cast<Stage>(i)))
            return &outcome.stages[i];
    }
    return nullptr;
}

Result<> readValues(const fs::path& file, Outcome& outcome) {
    const auto text = readWholeFile(file, kMaxFileBytes);
    if (!text) return failure(text.error());
    const bool remote = text->find("outgoing,mouth_to_ear") == std::string::npos;
    std::istringstream lines(*text);
    std::string line;
    std::getline(lines, line);
    for (int number = 2; std::getline(lines, line); ++number) {
        std::string_view row = line;
        Samples* samples = samplesFor(outcome, row, remote);
        double microseconds = 0;
        if (std::from_chars(row.data(), row.data() + row.size(), microseconds).ec != std::errc() ||
            !std::isfinite(microseconds))
            return failure("%1, line %2: this is not a value that a run writes.", file.string(),
                           std::to_string(number));
        if (samples == nullptr) continue;
        microseconds < 0 ? static_cast<void>(++samples->lost)
                         : samples->sorted.push_back(microseconds / 1e3);
    }
    for (Samples* each : {&outcome.samples, &outcome.firstBytes, &outcome.voice})
        std::ranges::sort(each->sorted);
    for (Samples& stage : outcome.stages) std::ranges::sort(stage.sorted);
    return {};
}

Result<Outcome> readOutcome(const fs::path& folder, const Json& entry) {
    Outcome outcome;
    outcome.name = plainName(entry);
    outcome.type = entry.at("type");
    outcome.error = entry.value("error", "");
    if (entry.contains("fairness")) outcome.fairness = entry.at("fairness");
    if (entry.contains("report")) {
        for (std::size_t i = 0; i < kStageCount; ++i) {
            const Json& median =
                entry.at("report").at("outgoing").at("stages").at(i).at("median_ms");
            if (!median.is_null()) outcome.stageMedians[i] = median.get<double>();
        }
    }
    if (const auto gaps = entry.find("gaps"); gaps != entry.end()) {
        outcome.gapClass = gaps->at("class");
        outcome.seconds = gaps->at("seconds");
        if (!gaps->at("count").is_null()) {
            outcome.gaps = gaps->at("count");
            outcome.longestGapMs = gaps->at("longest_ms");
        }
        outcome.heard = folder / (outcome.name + "-heard.flac");
    }
    const fs::path values = folder / (outcome.name + ".csv");
    const auto read = withinMemory(values, [&] { return readValues(values, outcome); });
    if (!read && outcome.error.empty()) return failure(read.error());
    return outcome;
}

}  // namespace

Result<Results> readResults(const fs::path& folder) {
    const fs::path file = folder / "run.json";
    const auto text = readWholeFile(file, kMaxFileBytes);
    if (!text) return failure(text.error());
    try {
        const Json index = Json::parse(*text);
        if (index.at("format") != 1) return failure("%1 is from a newer Sotto.", file.string());
        Results results{
            index.at("name"), index.at("date"), index.at("version"), index.at("simulated"), {}};
        for (const Json& each : index.at("experiments")) {
            ExperimentResult experiment{
                plainName(each), each.at("transport"), each.at("parameter"), each.at("value"), {}};
            for (const Json& entry : each.at("measurements")) {
                auto outcome = readOutcome(folder / experiment.name, entry);
                if (!outcome) return failure(outcome.error());
                experiment.outcomes.push_back(std::move(*outcome));
            }
            results.experiments.push_back(std::move(experiment));
        }
        return results;
    } catch (const std::bad_alloc&) {
        return tooLargeForMemory(file);
    } catch (const std::exception& error) {
        return failure("%1 is damaged: %2", file.string(), error.what());
    }
}

}  // namespace sotto::lab
