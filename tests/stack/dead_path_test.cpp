// Calls on paths that pass probes and drop the call's own packets.

#include "metrics/verdict.h"
#include "support/hidden_world.h"

namespace sotto {
namespace {

/// Which of the two ends' packets are dropped.
enum class From : std::uint8_t { Caller, Callee, Both };
constexpr std::array kDirections{From::Caller, From::Callee, From::Both};
/// Below any voice packet, between those with and without feedback, and just below the latter.
constexpr std::array<std::size_t, 3> kLimits{90, 125, 140};

/// What playout may miss as it adapts to another path. A return to the dead one would cost more.
constexpr std::uint32_t kSettlingMs = 100;

struct Calling : HiddenWorld {
    Calling(std::uint64_t seed, std::size_t relayCount) : HiddenWorld(seed, relayCount) {
        network.setConditions({.delay = 5ms + 5ms * (seed % 5), .jitter = 1ms});
    }

    void connect() {
        clock.runFor(3s);
        ASSERT_TRUE(connects(*ada, ben->link(), *ben));
        clock.runFor(4s + 1ms * clock.random().below(1000));
    }

    /// Drops UDP datagrams over `limit` that one end sends to, or would get from, that host.
    void dropOver(std::size_t limit, From from, const Address& host) {
        watch = [=, this](const SimDatagram& datagram) {
            if (datagram.bytes.size() <= limit || datagram.to.carrier() != Carrier::Udp)
                return true;
            const auto goes = [&](const Address& a, const Address& b) {
                return datagram.from.hasSameIp(a) && datagram.to.hasSameIp(b);
            };
            return !(from != From::Callee && goes(hostOf(*ada), host)) &&
                   !(from != From::Caller && goes(host, hostOf(*ada)));
        };
    }

    Address firstRelayInUse(SimPhone& phone) {
        PeerKey first;
        phone.command([&](TimePoint, Stack& stack) {
            for (const PathStatus& way : stack.overlay().router().paths()) {
                if (way.inUse) first = way.relays.at(0);
            }
        });
        for (SimPhone& each : relays) {
            if (each.snapshot().peer.publicKey() == first) return hostOf(each);
        }
        throw std::runtime_error("no relay is in use");
    }

    /// The sound that the worse off of the two misses in that time, in milliseconds.
    std::uint32_t missedIn(Duration time) {
        const std::array before{ada->pipe()->concealed.load(), ben->pipe()->concealed.load()};
        clock.runFor(time);
        if (ada->pipe() == nullptr || ben->pipe() == nullptr) return UINT32_MAX;
        return 10 * std::max(ada->pipe()->concealed.load() - before[0],
                             ben->pipe()->concealed.load() - before[1]);
    }

    /// The path is left within two seconds, and for good.
    void expectRecovery() {
        EXPECT_LE(missedIn(2s), 1500U);
        EXPECT_LE(missedIn(10s), kSettlingMs);
        for (SimPhone* end : {ada, ben}) EXPECT_EQ(end->state(), CallState::Connected);
    }

    SimPhone* ada = nullptr;
    SimPhone* ben = nullptr;
};

void forEachHole(const std::function<void(std::uint64_t seed, std::size_t limit, From)>& test) {
    std::uint64_t seed = 0;
    for (const std::size_t limit : kLimits) {
        for (const From from : kDirections) {
            SCOPED_TRACE("seed " + std::to_string(++seed));
            test(seed, limit, from);
        }
    }
}

TEST(DeadPath, ARelayThatDropsLargePacketsIsLeftForTheSpare) {
    forEachHole([](std::uint64_t seed, std::size_t limit, From from) {
        Calling world(seed, 2);
        world.ada = &world.add(0, {0, 1}, {.mesh = {.friendsOnly = true}});
        world.ben = &world.add(0, {0, 1}, {.mesh = {.friendsOnly = true}});
        world.connect();
        world.dropOver(limit, from,
                       world.firstRelayInUse(from == From::Callee ? *world.ben : *world.ada));
        world.expectRecovery();
        world.ada->hangUp();
        world.clock.runFor(3s);
        for (SimPhone* end : {world.ada, world.ben}) {
            const Verdict verdict = verdictOf(end->events<CallEnded>().at(0).report);
            EXPECT_FALSE(says(verdict.sentence.text(), "Wi-Fi")) << verdict.sentence.text();
        }
    });
}

TEST(DeadPath, ADirectLinkThatDropsLargePacketsIsLeftForARelay) {
    forEachHole([](std::uint64_t seed, std::size_t limit, From from) {
        Calling world(seed, 1);
        world.ada = &world.add(0, {0});
        world.ben = &world.add(0, {0});
        world.connect();
        ASSERT_EQ(world.ada->report().value().relays, 0);
        world.dropOver(limit, from, world.hostOf(*world.ben));
        world.expectRecovery();

        world.watch = {};
        EXPECT_LE(world.missedIn(8s), kSettlingMs);
        for (SimPhone* end : {world.ada, world.ben}) EXPECT_EQ(end->report().value().relays, 0);
    });
}

TEST(DeadPath, UdpThatDropsLargePacketsIsLeftForTcp) {
    forEachHole([](std::uint64_t seed, std::size_t limit, From from) {
        Calling world(seed, 0);
        world.ada = &world.add(0, {});
        world.ben = &world.add(0, {});
        for (SimPhone* end : {world.ada, world.ben}) end->socket().setCarriers(true, true);
        world.connect();
        world.dropOver(limit, from, world.hostOf(*world.ben));
        world.expectRecovery();

        world.watch = {};
        EXPECT_LE(world.missedIn(8s), kSettlingMs);
        for (SimPhone* end : {world.ada, world.ben})
            EXPECT_EQ(end->report().value().transport, "udp");
    });
}

TEST(DeadPath, TheOnlyRelayIsReachedOverTcpInstead) {
    for (const From from : kDirections) {
        Calling world(1 + static_cast<std::uint64_t>(from), 1);
        world.ada = &world.add(0, {0}, {.mesh = {.friendsOnly = true}});
        world.ben = &world.add(0, {0}, {.mesh = {.friendsOnly = true}});
        for (SimPhone* each : {world.ada, world.ben, &world.relay(0)})
            each->socket().setCarriers(true, true);
        world.connect();
        world.dropOver(100, from, world.hostOf(world.relay(0)));
        world.expectRecovery();
    }
}

TEST(DeadPath, ACircuitWhoseLastHopDropsLargePacketsIsLeft) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Calling world(seed, 6);
        world.ada = &world.add(3, {0, 1, 2, 3});
        world.ben = &world.add(0, {});
        world.connect();
        const bool isOutward = seed % 2 == 0;
        const Address last = world.firstRelayInUse(isOutward ? *world.ada : *world.ben);
        const Address callee = world.hostOf(*world.ben);
        world.watch = [&](const SimDatagram& datagram) {
            return datagram.bytes.size() <= 100 ||
                   !datagram.from.hasSameIp(isOutward ? last : callee) ||
                   !datagram.to.hasSameIp(isOutward ? callee : last);
        };
        world.expectRecovery();
    }
}

TEST(DeadPath, RandomLossIsNoReasonToLeaveUdp) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Calling world(seed, 0);
        world.ada = &world.add(0, {});
        world.ben = &world.add(0, {});
        for (SimPhone* end : {world.ada, world.ben}) end->socket().setCarriers(true, true);
        world.connect();
        world.network.setConditions({.delay = 20ms, .loss = 0.2});
        world.clock.runFor(20s);
        for (SimPhone* end : {world.ada, world.ben}) {
            const CallReport report = end->report().value();
            EXPECT_EQ(std::ranges::count(report.marks, Mark::Kind::Path, &Mark::kind), 0) << seed;
        }
    }
}

}  // namespace
}  // namespace sotto
