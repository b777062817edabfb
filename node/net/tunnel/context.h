#pragma once

#include "crypto/dh.h"
#include "crypto/kem.h"
#include "crypto/per_peer_limiter.h"
#include "net/tunnel/tunnel_layer.h"

namespace sotto {

/// How many tunnels one pair of peers may have.
inline constexpr std::uint8_t kTunnelSlots = 8;
/// For a tunnel to come up, and for a channel to be accepted. A little over the link's limit, so
/// that an absent peer is reported as such.
inline constexpr Duration kOpeningLimit = 12s;
/// Covers the quiet before a keepalive, a 30 s outage, and some tries after it.
inline constexpr Duration kSilenceLimit = 45s;

/// What all the tunnels of one node share.
struct TunnelContext {
    TunnelContext(const PeerSecret& secret, Random& randomSource, const Stopwatch& watch,
                  TunnelUser& above)
        : self(secret.publicKey()),
          staticKey(DhKeyPair::from(secret)),
          random(randomSource),
          stopwatch(watch),
          user(above),
          handshakes(secret) {}

    void wakeBy(TimePoint time) { deadline = std::min(deadline, time); }
    void wakeAtOnce() { wakeBy(TimePoint()); }

    const PeerKey self;
    const DhKeyPair staticKey;
    Random& random;
    const Stopwatch& stopwatch;
    TunnelUser& user;
    PerPeerLimiter handshakes;
    /// For far counters in the tunnels that have had forged ones.
    TokenBucket farTrials{{32, 1ms}};
    std::map<Port, PortListener*> listeners;
    bool hasKem = kem::isBuiltIn();
    TunnelCounters counters;
    /// No later than any timer. It may be earlier, so that packets need not move it.
    TimePoint deadline = kNever;
};

}  // namespace sotto
