#pragma once

#include "base/time.h"

namespace sotto {

/// Real monotonic time.
class SystemClock final : public Stopwatch {
public:
    [[nodiscard]] TimePoint now() const override {
        return TimePoint(std::chrono::steady_clock::now().time_since_epoch());
    }
};

}  // namespace sotto
