#pragma once

#include <cmath>
#include <filesystem>
#include <optional>

#include "base/result.h"
#include "metrics/stage.h"

namespace sotto::lab {

/// Raw values, in milliseconds.
struct Samples {
    std::vector<double> sorted;
    std::size_t lost = 0;

    /// The least value that this share of them does not exceed. There must be some.
    [[nodiscard]] double quantile(double share) const {
        const auto rank =
            static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size())));
        return sorted[rank > 0 ? rank - 1 : 0];
    }
};

struct Outcome {
    std::string name;
    std::string type;
    std::string error;
    /// Round trips, set-up times, delays from mouth to ear, or times to the last byte.
    Samples samples;
    // Of transfers.
    Samples firstBytes;
    Samples voice;  ///< from mouth to ear
    std::optional<double> fairness;
    // Of a call, in the direction from the worker.
    std::array<std::optional<double>, kStageCount> stageMedians{};
    std::array<Samples, kStageCount> stages{};
    // Of a recording.
    int gapClass = 0;
    std::optional<std::size_t> gaps;
    double longestGapMs = 0;
    double seconds = 0;
    std::filesystem::path heard;
};

struct ExperimentResult {
    std::string name;
    std::string transport;
    std::string parameter;
    double value = 0;
    std::vector<Outcome> outcomes;
};

/// What a run has left in its folder.
struct Results {
    std::string name;
    std::string date;
    std::string version;
    bool simulated = false;
    std::vector<ExperimentResult> experiments;
};

Result<Results> readResults(const std::filesystem::path& folder);

}  // namespace sotto::lab
