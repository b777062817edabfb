#pragma once

#include "base/fair_table.h"
#include "base/time.h"
#include "net/dht/peer_path.h"

namespace sotto {

/// Paths to peers that we have heard of. Each is a list of relays that begins with a neighbour,
/// and counts against the share of that neighbour, who reported it.
class PathCache {
public:
    /// Pairs of peer and neighbour.
    static constexpr std::size_t kMaxEntries = 4096;
    static constexpr std::size_t kPathsPerEntry = 3;
    static constexpr Duration kLife = 10min;

    void add(TimePoint now, const PeerKey& peer, const PeerPath& relays);
    void forget(const PeerKey& peer, const PeerPath& relays);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return sweepAt_; }
    /// The shortest first, and among equals the latest.
    [[nodiscard]] std::vector<PeerPath> pathsTo(TimePoint now, const PeerKey& peer) const;

private:
    struct Known {
        PeerPath relays;
        TimePoint heardAt;
    };

    FairTable<std::pair<PeerKey, PeerKey>, std::vector<Known>, PeerKey> table_{kMaxEntries};
    TimePoint sweepAt_ = kNever;
};

}  // namespace sotto
