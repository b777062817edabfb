#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "base/time.h"

namespace sotto {

/// The round trip, and from it how far the other end's clock is from ours.
class PathClock {
public:
    /// `transit` is that of the packet which closed the round trip: our clock minus theirs.
    void add(Duration roundTrip, Duration transit) {
        samples_[count_++ % samples_.size()] = {roundTrip, transit - roundTrip / 2};
        smoothed_ += (roundTrip - smoothed_) / static_cast<int>(std::min<std::size_t>(count_, 8));
        // The quickest round trip leaves the least room for its two halves to differ.
        const auto* const end = samples_.data() + std::min(count_, samples_.size());
        offset_ = std::ranges::min_element(samples_.data(), end, {}, &Sample::roundTrip)->offset;
    }

    [[nodiscard]] std::optional<Duration> roundTrip() const {
        return count_ > 0 ? std::optional(smoothed_) : std::nullopt;
    }
    /// The time that a packet with this transit spent on its way.
    [[nodiscard]] std::optional<Duration> oneWay(Duration transit) const {
        return count_ > 0 ? std::optional(std::max(Duration{}, transit - offset_)) : std::nullopt;
    }

private:
    struct Sample {
        Duration roundTrip{};
        Duration offset{};
    };

    std::array<Sample, 64> samples_{};
    std::size_t count_ = 0;
    Duration smoothed_{};
    Duration offset_{};
};

}  // namespace sotto
