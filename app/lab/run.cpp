#include "lab/run.h"

#include <cstdio>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/date.h"
#include "common/terminal_text.h"
#include "lab/measure.h"
#include "runtime/platform/system_clock.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

namespace fs = std::filesystem;

class Run {
public:
    Run(const Spec& spec, const RunOptions& options, const Bench& bench)
        : spec_(spec), options_(options), bench_(bench), finished_(spec.experiments.size()) {}

    Result<> go() {
        {
            std::vector<std::jthread> workers;
            while (workers.size() < options_.jobs) workers.emplace_back([this] { work(); });
        }
        const auto kept =
            std::ranges::count_if(finished_, [](const Json& each) { return !each.is_null(); });
        if (!fault_) return fault_;
        if (kept < std::ssize(finished_)) {
            return failure("Stopped, with %1 of %2 experiments finished and kept.",
                           std::to_string(kept), std::to_string(finished_.size()));
        }
        if (failed_ > 0)
            return failure("%1 of the measurements could not be made; the others are kept.",
                           std::to_string(failed_));
        return {};
    }

private:
    void work() {
        for (std::size_t index = next_++; index < finished_.size() && !bench_.stop;
             index = next_++) {
            const Experiment& experiment = spec_.experiments[index];
            const fs::path folder = options_.out / experiment.name;
            const auto result = perform(experiment, folder);
            const std::lock_guard lock(mutex_);
            if (result && !bench_.stop) {
                finished_[index] = *result;
                if (fault_) fault_ = writeIndex();
            } else {
                std::error_code ignored;
                fs::remove_all(folder, ignored);
                if (!result && fault_) fault_ = failure(result.error());
            }
            if (!fault_) next_ = finished_.size();
        }
    }

    Result<Json> perform(const Experiment& experiment, const fs::path& folder) {
        std::error_code error;
        if (!fs::create_directory(folder, error))
            return failure("The folder %1 could not be made (%2).", folder.string(),
                           error.message());
        Json json{{"name", experiment.name},
                  {"transport", nameOf(experiment.transport)},
                  {"parameter", experiment.parameter},
                  {"value", experiment.value},
                  {"measurements", Json::array()}};
        for (const Measurement& measurement : experiment.measurements) {
            if (bench_.stop) break;
            const std::size_t total = finished_.size() * experiment.measurements.size();
            std::fprintf(stderr, "[%zu/%zu] %s: %s\n", ++begun_, total, experiment.name.c_str(),
                         measurement.name.c_str());
            const auto entry = measure(bench_, experiment, measurement, folder);
            if (!entry) return failure(entry.error());
            if (entry->contains("error") && !bench_.stop) {
                ++failed_;
                std::fprintf(stderr, "%s: %s failed. %s\n", experiment.name.c_str(),
                             measurement.name.c_str(),
                             forTerminal(entry->value("error", "")).c_str());
            }
            json["measurements"].push_back(*entry);
        }
        return json;
    }

    Result<> writeIndex() {
        Json index{{"format", 1},
                   {"name", spec_.name},
                   {"version", Node::version()},
                   {"date", date_},
                   {"simulated", options_.simulated},
                   {"jobs", options_.jobs},
                   {"experiments", Json::array()}};
        for (const Json& each : finished_) {
            if (!each.is_null()) index["experiments"].push_back(each);
        }
        return writeWholeFile(options_.out / "run.json",
                              index.dump(1, ' ', false, Json::error_handler_t::replace) + '\n');
    }

    const Spec& spec_;
    const RunOptions& options_;
    const Bench& bench_;
    std::string date_ =
        formatDate(std::chrono::floor<std::chrono::minutes>(SystemClock().wallTime()));
    std::atomic<std::size_t> next_{0};
    std::atomic<std::size_t> begun_{0};
    std::atomic<std::size_t> failed_{0};
    std::mutex mutex_;
    std::vector<Json> finished_;
    Result<> fault_;
};

}  // namespace

Result<> runSpec(const Spec& spec, const RunOptions& options, const std::atomic<bool>& stop) {
    const auto speech = readSpeech(spec.speech);
    if (!speech) return failure(speech.error());
    std::error_code error;
    fs::create_directories(options.out, error);
    if (error)
        return failure("The folder %1 could not be made (%2).", options.out.string(),
                       error.message());
    if (!fs::is_empty(options.out, error))
        return failure("The folder %1 is not empty; a run needs a new one.", options.out.string());
    const Bench bench{options.simulated, *speech, stop};
    return Run(spec, options, bench).go();
}

}  // namespace sotto::lab
