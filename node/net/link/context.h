#pragma once

#include <unordered_map>

#include "base/token_bucket.h"

#include "crypto/noise.h"
#include "net/link/link_layer.h"

namespace sotto {

/// Sets the link's prologue and key proofs apart from every other use of the same keys.
inline constexpr std::string_view kLinkPurpose = "Sotto link";

class LinkSession;

/// What an index stands for; see SessionIndex.
struct Indexed {
    PeerKey peer;
    LinkSession* session = nullptr;         ///< once the handshake has made it
    Link* link = nullptr;                   ///< once the session is no longer pending
    std::pair<Hash, Address> initiation{};  ///< while it is: what it answers, and whom
};

/// What all the links of one node share.
struct LinkContext {
    using Agenda = std::multimap<TimePoint, Link*>;

    LinkContext(const PeerSecret& secret, Random& randomSource, const Stopwatch& watch,
                Transport& below)
        : self(secret.publicKey()),
          staticKey(DhKeyPair::from(secret)),
          proof(kLinkPurpose, self),
          instance(randomSource.next()),
          random(randomSource),
          stopwatch(watch),
          transport(below) {}

    const PeerKey self;
    const DhKeyPair staticKey;
    const KeyProof proof;
    const std::uint64_t instance;
    Random& random;
    const Stopwatch& stopwatch;
    Transport& transport;
    LinkUser* user = nullptr;
    LinkCounters counters;
    std::unordered_map<std::uint32_t, Indexed> indices;
    /// An overloaded relay sees loss on every link, and must not answer it with more work.
    TokenBucket laneProbes{{64, 2ms}};
    TokenBucket laneDials{{32, 50ms}};
    std::uint64_t sessionsMade = 0;
    /// Whom we dial, by the name that a cookie reply would give.
    std::multimap<std::uint32_t, PeerKey> dialled;
    /// Every link, no later than its timers. It may be earlier, so that packets need not move it.
    Agenda agenda;
};

}  // namespace sotto
