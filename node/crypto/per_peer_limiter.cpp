#include "crypto/per_peer_limiter.h"

namespace sotto {

SourceBuckets::SourceBuckets(const PeerSecret& self, Rate rate)
    : key_(hash({asBytes("Sotto allowances")}, self.seed())), rate_(rate) {}

bool SourceBuckets::take(TimePoint now, ByteView source) {
    spentUntil_.resize(kEntries);
    const Hash mixed = hash({source}, key_.bytes);
    return rate_.take(now, spentUntil_[Reader(mixed.bytes).u32() % kEntries]);
}

}  // namespace sotto
