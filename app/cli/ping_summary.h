#pragma once

#include "api/events.h"

namespace sotto::cli {

std::string_view nameOf(PingLayer layer);
std::optional<PingLayer> pingLayerNamed(std::string_view name);

/// A run of pings, in order; nothing for one that was lost.
using RoundTrips = std::vector<std::optional<Duration>>;

struct PingSummary {
    struct Spread {
        Duration least;
        Duration median;
        Duration p99;
        Duration most;
    };

    std::size_t sent = 0;
    std::size_t lost = 0;
    std::optional<Spread> spread;  ///< nothing if none was answered
};

PingSummary summarise(const RoundTrips& roundTrips);

}  // namespace sotto::cli
