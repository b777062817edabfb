#pragma once

#include <chrono>

namespace sotto {

using namespace std::chrono_literals;

using Duration = std::chrono::nanoseconds;

/// A monotonic clock with an arbitrary origin. It has no now(): time is handed in.
struct MonotonicClock {
    using duration = Duration;
};
using TimePoint = std::chrono::time_point<MonotonicClock, Duration>;

/// The deadline of something that has nothing to do.
inline constexpr TimePoint kNever = TimePoint::max();

/// Reads the clock in the middle of a job, for metrics only: no decision may depend on it.
/// Safe on any thread.
class Stopwatch {
public:
    virtual ~Stopwatch() = default;
    [[nodiscard]] virtual TimePoint now() const = 0;
};

/// Since 1970 UTC.
using WallTime = std::chrono::microseconds;

/// The date and time, which may jump and may be wrong. Only published blocks depend on it.
class Calendar {
public:
    virtual ~Calendar() = default;
    [[nodiscard]] virtual WallTime wallTime() const = 0;
};

constexpr Duration scaled(Duration duration, double factor) {
    return Duration(static_cast<Duration::rep>(static_cast<double>(duration.count()) * factor));
}
constexpr double toMs(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}
constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}
constexpr Duration fromMs(double milliseconds) {
    return Duration(static_cast<Duration::rep>(milliseconds * 1e6));
}
constexpr Duration fromSeconds(double seconds) {
    return fromMs(seconds * 1e3);
}

}  // namespace sotto
