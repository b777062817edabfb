#pragma once

#include "load/crowd.h"

/// Offers a relay a load that has been sealed beforehand, and sees what comes out.
namespace sotto::load {

/// From each of the first `stations` in turn.
std::vector<Shot> prepare(Crowd& crowd, std::size_t stations, std::size_t count);

/// Packets forwarded each second, while `count` are offered as fast as this core can.
double peakRate(Crowd& crowd, std::size_t count);

struct Phase {
    double rate;  ///< packets a second
    Duration length;
};

/// Of one packet.
struct Fate {
    Duration sent;                  ///< since the first
    std::optional<Duration> delay;  ///< until the kernel stamped its arrival; nothing if lost
};

struct Outcome {
    double offered;    ///< packets a second
    double forwarded;  ///< those that arrived in the span, whenever they were sent
    double loss;
    double p99Ms;
};

/// Evenly paced. `meanwhile` is called ten times a second.
std::vector<Fate> offer(Crowd& crowd, std::size_t stations, const std::vector<Phase>& phases,
                        const std::function<void(Duration)>& meanwhile = {});
Outcome outcomeOf(std::span<const Fate> fates, Duration from, Duration until);

}  // namespace sotto::load
