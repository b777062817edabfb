#pragma once

#include <map>

#include "base/time.h"
#include "crypto/identity.h"

namespace sotto {

/// The rates of the busy hops on one side of a node. They may all share its one line.
class RateBoard {
public:
    /// Records a hop's rate (0 if idle) and returns the mean of the others (0 if there are none).
    double post(TimePoint now, const PeerKey& neighbour, double rate) {
        if (now >= sweepAt_) {
            std::erase_if(rates_, [&](const auto& each) { return now - each.second.at >= kLife; });
            sum_ = 0;
            for (const auto& [peer, posted] : rates_) sum_ += posted.rate;
            sweepAt_ = now + kLife;
        }
        const auto own = rates_.find(neighbour);
        const bool listed = own != rates_.end();
        const std::size_t others = rates_.size() - (listed ? 1 : 0);
        const double theirs = sum_ - (listed ? own->second.rate : 0);
        if (rate > 0) {
            rates_[neighbour] = {rate, now};
            sum_ = theirs + rate;
        }
        return others > 0 ? std::max(theirs, 0.0) / static_cast<double>(others) : 0;
    }

private:
    static constexpr Duration kLife = 1s;

    struct Posted {
        double rate = 0;
        TimePoint at;
    };

    std::map<PeerKey, Posted> rates_;
    double sum_ = 0;
    TimePoint sweepAt_{};
};

}  // namespace sotto
