#include "cli/ping_summary.h"

#include <algorithm>

namespace sotto::cli {
namespace {

constexpr std::array<std::string_view, 4> kLayerNames{"transport", "link", "tunnel", "call"};

}  // namespace

std::string_view nameOf(PingLayer layer) {
    return kLayerNames[static_cast<std::size_t>(layer)];
}

std::optional<PingLayer> pingLayerNamed(std::string_view name) {
    const auto* found = std::find(kLayerNames.begin(), kLayerNames.end(), name);
    if (found == kLayerNames.end()) return std::nullopt;
    return static_cast<PingLayer>(found - kLayerNames.begin());
}

PingSummary summarise(const RoundTrips& roundTrips) {
    std::vector<Duration> sorted;
    for (const auto& roundTrip : roundTrips) {
        if (roundTrip) sorted.push_back(*roundTrip);
    }
    std::sort(sorted.begin(), sorted.end());
    // By nearest rank, so that each figure is one that was measured.
    const auto percentile = [&](std::size_t percent) {
        return sorted[(sorted.size() * percent + 99) / 100 - 1];
    };

    PingSummary summary{roundTrips.size(), roundTrips.size() - sorted.size(), std::nullopt};
    if (!sorted.empty()) {
        summary.spread = {sorted.front(), percentile(50), percentile(99), sorted.back()};
    }
    return summary;
}

}  // namespace sotto::cli
