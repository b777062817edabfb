#pragma once

#include "base/token_bucket.h"
#include "crypto/keys.h"

namespace sotto {

/// A token bucket for each of any number of sources, in a table of fixed size. Sources may share
/// an entry, but nobody can tell or choose with whom.
class SourceBuckets {
public:
    SourceBuckets(const PeerSecret& self, Rate rate);

    bool take(TimePoint now, ByteView source);

private:
    static constexpr std::size_t kEntries = 4096;

    Hash key_;
    Rate rate_;
    std::vector<TimePoint> spentUntil_;  ///< empty until first needed
};

/// Bounds the public-key work that peers can ask for. Up to a modest rate it is anybody's. Beyond
/// that each peer has a small share of its own, so that a greedy one crowds out nobody else.
class PerPeerLimiter {
public:
    explicit PerPeerLimiter(const PeerSecret& self) : each_(self, {4, 2s}) {}

    bool admit(TimePoint now, const PeerKey& peer) {
        return anybody_.take(now) || (each_.take(now, peer.bytes) && all_.take(now));
    }

private:
    TokenBucket anybody_{{32, 20ms}};
    SourceBuckets each_;
    TokenBucket all_{{32, 2ms}};
};

}  // namespace sotto
