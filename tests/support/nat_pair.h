#pragma once

#include "support/sim_servers.h"

namespace sotto {

/// The one sort of pair that no punching can join.
inline bool needsRelay(const NatKind& one, const NatKind& other) {
    const auto isRandom = [](const NatKind& kind) {
        return kind.name == nats::kSymmetricRandom.name;
    };
    const auto filtersPorts = [](const NatKind& kind) {
        return !kind.nats.empty() && kind.nats.front().filtering == SimNat::Tie::IpAndPort;
    };
    return (isRandom(one) && filtersPorts(other)) || (isRandom(other) && filtersPorts(one));
}

/// Two phones in two homes, with one relay in common.
struct NatPair {
    NatPair(std::uint64_t seed, const NatKind& callers, const NatKind& callees)
        : world(seed), caller(world.phone(callers)), callee(world.phone(callees)) {
        for (SimPhone* phone : {&caller, &callee}) SimTown::join(*phone, relay);
        world.clock.runFor(5s);
        // Other computers have used the routers since the phones started.
        for (SimNat& nat : world.routers) nat.skipPorts(3000);
    }

    /// For twelve seconds: a slower and lossy network, and other computers that take 33 ports a
    /// second from each router.
    void makeBusy() {
        world.network.setConditions({.delay = 40ms, .loss = 0.03});
        for (int i = 0; i < 400; ++i) {
            world.clock.after(i * 30ms, [this] {
                for (SimNat& nat : world.routers) nat.skipPorts(1);
            });
        }
    }

    std::string connect() { return world.connect(caller, callee.invitation(), callee); }

    /// Whether the call is, or within `limit` becomes so.
    bool goesDirect(Duration limit) {
        const auto isDirect = [&] {
            return SimInternet::isDirect(caller) && SimInternet::isDirect(callee);
        };
        for (Duration run{}; run < limit && !isDirect(); run += 50ms) world.clock.runFor(50ms);
        return isDirect();
    }

    SimInternet world;
    SimPhone& relay = world.relay();
    SimPhone& caller;
    SimPhone& callee;
};

}  // namespace sotto
