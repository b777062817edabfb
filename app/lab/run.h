#pragma once

#include <atomic>

#include "lab/spec.h"

namespace sotto::lab {

struct RunOptions {
    std::filesystem::path out;
    bool simulated = false;
    unsigned jobs = 1;  ///< experiments at once
};

/// Shows its progress on stderr. `out` holds a whole run after each experiment, so one that is
/// stopped or fails keeps those that are finished.
Result<> runSpec(const Spec& spec, const RunOptions& options, const std::atomic<bool>& stop);

}  // namespace sotto::lab
