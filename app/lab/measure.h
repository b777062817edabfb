#pragma once

#include <atomic>
#include <nlohmann/json_fwd.hpp>

#include "lab/rig.h"

namespace sotto::lab {

using Json = nlohmann::ordered_json;

struct Bench {
    bool simulated = false;
    const Sound& speech;
    const std::atomic<bool>& stop;
};

/// Writes its raw values into `folder`, and returns its entry for run.json. One that could not be
/// made has an `error` there; a failure means that the run cannot go on.
Result<Json> measure(const Bench& bench, const Experiment& experiment,
                     const Measurement& measurement, const std::filesystem::path& folder);

}  // namespace sotto::lab
