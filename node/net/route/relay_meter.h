#pragma once

#include <algorithm>

#include "base/time.h"

namespace sotto {

/// What a node will carry for others. Zero means no limit.
struct RelayLimits {
    std::size_t connections = 0;
    std::uint64_t bytesPerSecond = 0;
    std::uint64_t bytesPerDay = 0;
};

/// Holds relayed traffic to its limits. A day begins with the first packet after the last day.
class RelayMeter {
public:
    static constexpr Duration kDay = 24h;

    void setLimits(const RelayLimits& limits) { limits_ = limits; }
    [[nodiscard]] const RelayLimits& limits() const { return limits_; }

    [[nodiscard]] std::uint64_t today(TimePoint now) const { return now < dayEnds_ ? today_ : 0; }
    [[nodiscard]] TimePoint dayEnds() const { return dayEnds_; }
    /// Takes up a day that an earlier run began.
    void resume(TimePoint dayEnds, std::uint64_t bytes) {
        dayEnds_ = dayEnds;
        today_ = bytes;
    }
    [[nodiscard]] bool isSpent(TimePoint now) const {
        return limits_.bytesPerDay != 0 && today(now) >= limits_.bytesPerDay;
    }
    [[nodiscard]] bool hasRoom(TimePoint now, std::size_t connections) const {
        return !isSpent(now) && (limits_.connections == 0 || connections < limits_.connections);
    }

    /// Bulk gets only half of the burst, so that it is what a full relay drops first.
    bool admit(TimePoint now, std::size_t bytes, bool isBulk) {
        if (limits_.bytesPerSecond != 0) {
            if (busyUntil_ > now + (isBulk ? kBurst / 2 : kBurst)) return false;
            busyUntil_ = std::max(busyUntil_, now) +
                         fromSeconds(static_cast<double>(bytes) /
                                     static_cast<double>(limits_.bytesPerSecond));
        }
        today_ = today(now) + bytes;
        if (now >= dayEnds_) dayEnds_ = now + kDay;
        return true;
    }

private:
    static constexpr Duration kBurst = 500ms;

    RelayLimits limits_;
    std::uint64_t today_ = 0;
    TimePoint dayEnds_{};
    TimePoint busyUntil_{};
};

}  // namespace sotto
