#pragma once

#include <algorithm>

#include "base/time.h"

namespace sotto {

/// Spreads packets out in time.
class Pacer {
public:
    [[nodiscard]] TimePoint nextAt() const { return nextAt_; }
    /// `gap` is this packet's share of time.
    void sent(TimePoint now, Duration gap) { nextAt_ = std::max(nextAt_, now - kCatchUp) + gap; }

private:
    /// Timers tick in milliseconds, so this much lost time may be made up in a burst.
    static constexpr Duration kCatchUp = 2ms;

    TimePoint nextAt_{};
};

}  // namespace sotto
