#pragma once

#include <algorithm>

#include "base/time.h"

namespace sotto {

/// A rate limit that allows a burst, and then one event in each `gap`.
struct Rate {
    int burst;
    Duration gap;

    /// `spentUntil` is the whole state of one token bucket, and starts at zero.
    bool take(TimePoint now, TimePoint& spentUntil) const {
        if (now < nextAt(spentUntil)) return false;
        spentUntil = std::max(spentUntil, now) + gap;
        return true;
    }
    [[nodiscard]] TimePoint nextAt(TimePoint spentUntil) const {
        return spentUntil - (burst - 1) * gap;
    }
};

class TokenBucket {
public:
    explicit TokenBucket(Rate rate) : rate_(rate) {}

    bool take(TimePoint now) { return rate_.take(now, spentUntil_); }
    /// When take() next succeeds; may lie in the past.
    [[nodiscard]] TimePoint nextAt() const { return rate_.nextAt(spentUntil_); }

private:
    Rate rate_;
    TimePoint spentUntil_{};
};

}  // namespace sotto
