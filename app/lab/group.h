#pragma once

#include "lab/sound.h"

namespace sotto::lab {

/// A group of mutual contacts on simulated time, 10 ms from each other, who speak in turn.
struct GroupExperiment {
    std::size_t members = 4;
    std::size_t speakers = 4;  ///< the first so many
    double uplinkKbps = 0;     ///< of each; 0 is unlimited
    double lossOfLast = 0;     ///< both ways on the last member's line, from 0 to 1
    std::uint64_t seed = 1;
};

/// Runs it, and a call of two on the same lines. Returns a table of each pair's delay in CSV, and
/// writes that, what was said and what each heard of each into the new folder `out`.
Result<std::string> measureGroup(const GroupExperiment& experiment, const Sound& speech,
                                 const std::filesystem::path& out);

}  // namespace sotto::lab
