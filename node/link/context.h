#pragma once

#include "crypto/noise.h"
#include "link/link_layer.h"

namespace sotto {

/// Sets the link's prologue and key proofs apart from every other use of the same keys.
inline constexpr std::string_view kLinkPurpose = "Sotto link";

/// What all the links of one node share.
struct LinkContext {
    LinkContext(const PeerSecret& secret, Random& randomSource, const Stopwatch& watch,
                Transport& below)
        : self(secret.publicKey()),
          staticKey(DhKeyPair::from(secret)),
          proof(kLinkPurpose, self),
          instance(randomSource.next()),
          random(randomSource),
          stopwatch(watch),
          transport(below) {}

    void wakeBy(TimePoint time) { deadline = std::min(deadline, time); }

    const PeerKey self;
    const DhKeyPair staticKey;
    const KeyProof proof;
    const std::uint64_t instance;
    Random& random;
    const Stopwatch& stopwatch;
    Transport& transport;
    LinkUser* user = nullptr;
    LinkCounters counters;
    /// The peer behind each index in use; see SessionIndex.
    std::map<std::uint32_t, PeerKey> indices;
    /// No later than any timer. It may be earlier, so that packets need not move it.
    TimePoint deadline = kNever;
};

}  // namespace sotto
