#pragma once

#include <array>
#include <optional>

#include "base/time.h"

namespace sotto {

/// The round trip, and from it how far the other end's clock is from ours.
///
/// No exchange can tell a clock offset from an asymmetric path, so both directions count as equal
/// when the round trip is at its shortest. Delay that is added later, in a queue or otherwise,
/// is attributed to the direction in which it appears.
class PathClock {
public:
    /// Ends that read the same clock differ only by whole turns of their stamps: give that `turn`.
    explicit PathClock(Duration turn = {}) : turn_(turn) {}

    /// `transit` is that of the packet which closed the round trip: our clock minus theirs.
    /// `sealing` is the part of the round trip that the two ends spent between stamp and socket.
    void add(TimePoint now, Duration roundTrip, Duration transit, Duration sealing = {});

    [[nodiscard]] std::optional<Duration> roundTrip() const {
        return count_ > 0 ? std::optional(smoothed_) : std::nullopt;
    }
    /// The time that a packet with this transit spent on its way.
    [[nodiscard]] std::optional<Duration> oneWay(Duration transit) const;

private:
    struct Sample {
        Duration roundTrip{};
        Duration offset{};
    };

    [[nodiscard]] Sample meanOfQuickest() const;

    Duration turn_;
    std::array<Sample, 64> samples_{};
    std::size_t count_ = 0;
    Duration smoothed_{};
    /// Its round trip grows with its age, since the clocks may have drifted apart.
    Sample held_;
    TimePoint heldAt_{};
};

}  // namespace sotto
