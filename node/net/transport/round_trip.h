#pragma once

#include <cstdint>
#include <optional>

#include "base/time.h"

namespace sotto {

/// Estimates a round trip as RFC 6298 does, and says how long to wait before trying again.
class RoundTrip {
public:
    explicit RoundTrip(TimePoint origin) : origin_(origin) {}

    /// For the other end to echo, so that a retry's answer is never mistaken. Never zero.
    [[nodiscard]] std::uint32_t stamp(TimePoint now) const;
    void addEcho(TimePoint now, std::uint32_t echoed);
    void addSample(Duration sample);

    [[nodiscard]] std::optional<Duration> smoothed() const { return smoothed_; }
    [[nodiscard]] Duration variation() const { return variation_; }
    /// The wait after the `tries`-th sending. It grows gently, because a caller is waiting and
    /// loss is more often radio than congestion.
    [[nodiscard]] Duration retryDelay(unsigned tries = 1) const;

private:
    TimePoint origin_;
    std::optional<Duration> smoothed_;
    Duration variation_{};
};

}  // namespace sotto
