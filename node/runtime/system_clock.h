#pragma once

#include "base/time.h"

namespace sotto {

/// Real time.
class SystemClock final : public Stopwatch, public Calendar {
public:
    [[nodiscard]] WallTime wallTime() const override {
        return std::chrono::floor<WallTime>(std::chrono::system_clock::now().time_since_epoch());
    }
    [[nodiscard]] TimePoint now() const override {
        return TimePoint(std::chrono::steady_clock::now().time_since_epoch());
    }
};

}  // namespace sotto
