#pragma once

#include <cmath>

#include "base/random.h"
#include "base/time.h"

namespace sotto {

/// How much work one neighbour has asked for lately.
///
/// Within the limit, everything is admitted. Beyond it, the more is asked the less gets through,
/// so a flood passes on no more than the limit and does not use up our quota at the next peer.
class Quota {
public:
    /// Usage fades by a factor of e in this time.
    static constexpr Duration kMemory = 5s;

    explicit Quota(double limit) : limit_(limit) {}

    void charge(TimePoint now, double cost) {
        usage_ = usage_ * std::exp(-toSeconds(now - chargedAt_) / toSeconds(kMemory)) + cost;
        chargedAt_ = now;
    }
    /// The cost is charged even if the request is refused.
    bool admit(TimePoint now, double cost, Random& random) {
        charge(now, cost);
        if (usage_ <= limit_) return true;
        constexpr std::uint64_t kScale = 1U << 20U;
        const double share = limit_ / usage_;
        return static_cast<double>(random.below(kScale)) < share * share * kScale;
    }

private:
    double limit_;
    double usage_ = 0;
    TimePoint chargedAt_{};
};

}  // namespace sotto
