#pragma once

#include <ctime>

#include "base/time.h"

namespace sotto {

/// Real time. It counts sleep too, so that what has expired for our peers has expired for us.
class SystemClock final : public Stopwatch, public Calendar {
public:
    [[nodiscard]] WallTime wallTime() const override {
        return std::chrono::floor<WallTime>(std::chrono::system_clock::now().time_since_epoch());
    }
    [[nodiscard]] TimePoint now() const override {
#ifdef CLOCK_BOOTTIME
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return TimePoint(time.tv_sec * 1s + time.tv_nsec * 1ns);
#else
        return TimePoint(std::chrono::steady_clock::now().time_since_epoch());
#endif
    }
};

}  // namespace sotto
