#pragma once

#include <cstddef>
#include <cstdint>

#include "base/time.h"

namespace sotto {

/// The congestion window of RFC 9438, in segments, with the first slow start of RFC 9406.
class Cubic {
public:
    explicit Cubic(double widest) : widest_(widest) {}

    [[nodiscard]] double window() const { return window_; }
    [[nodiscard]] bool inSlowStart() const { return window_ < threshold_; }

    /// A round trip of one segment, for HyStart++. `endsRound` once for each window of segments.
    void sampled(Duration roundTrip, bool endsRound);
    /// `limited` says whether the window was in use; it does not grow otherwise.
    void acknowledged(TimePoint now, std::size_t segments, Duration smoothed, bool limited);
    enum class Sign : std::uint8_t { Loss, Mark };
    /// Call this at most once for each window of segments.
    void congested(Sign sign);
    void timedOut();

private:
    void avoidCongestion(TimePoint now, double segments, Duration smoothed);

    double widest_;
    double window_ = 10;
    double threshold_ = widest_;

    double peak_ = 0;            ///< W_max
    double prior_ = 0;           ///< cwnd_prior
    double reno_ = 0;            ///< W_est
    double plateauSeconds_ = 0;  ///< K
    TimePoint epoch_ = kNever;
    TimePoint acknowledgedAt_{};

    bool firstStart_ = true;
    Duration lastRound_ = Duration::max();  ///< the least round trip in it
    Duration thisRound_ = Duration::max();
    unsigned samples_ = 0;
    Duration baseline_ = Duration::max();  ///< set during conservative slow start
    unsigned conservativeRounds_ = 0;
};

}  // namespace sotto
