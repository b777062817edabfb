#pragma once

#include "media/voice_packet.h"

namespace sotto {

/// The speaker's running picture of the loss that its listener reports.
class LossMeter {
public:
    void add(TimePoint now, const Feedback& feedback);
    /// Forgets the loss so far, as when a full queue was the cause of it.
    void forget() { steady_ = recent_ = {}; }
    /// The listener's counts begin again, and the time until its next report does not count.
    void resume() { isResumed_ = true; }

    /// The share of packets lost. It rises within a second and falls more slowly.
    [[nodiscard]] double share() const;
    /// The share over about the last second alone.
    [[nodiscard]] double recentShare() const { return recent_.share(); }
    /// The share over about ten seconds. A younger call counts as having been clean before.
    [[nodiscard]] double lastingShare() const;
    /// The mean number of packets lost in a row.
    [[nodiscard]] double runLength() const;

private:
    struct Sums {
        double packets = 0;
        double lost = 0;
        double runs = 0;

        void add(const Sums& more, double kept);
        [[nodiscard]] double share() const;
    };

    Feedback last_;
    bool isResumed_ = false;
    TimePoint lastAt_{};
    TimePoint cleanAt_{};
    double steadySeconds_ = 0;  ///< the time that steady_ covers
    Sums steady_;
    Sums recent_;
};

}  // namespace sotto
