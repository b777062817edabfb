#include "support/sim_servers.h"

namespace sotto {
namespace {

/// The one sort of pair that no punching can join.
bool needsRelay(const NatKind& one, const NatKind& other) {
    const auto isRandom = [](const NatKind& kind) {
        return kind.name == nats::kSymmetricRandom.name;
    };
    const auto filtersPorts = [](const NatKind& kind) {
        return !kind.nats.empty() && kind.nats.front().filtering == SimNat::Tie::IpAndPort;
    };
    return (isRandom(one) && filtersPorts(other)) || (isRandom(other) && filtersPorts(one));
}

struct Pair {
    Pair(std::uint64_t seed, const NatKind& callers, const NatKind& callees)
        : world(seed), caller(world.phone(callers)), callee(world.phone(callees)) {
        for (SimPhone* phone : {&caller, &callee}) SimTown::join(*phone, relay);
        world.clock.runFor(5s);
    }

    SimInternet world;
    SimPhone& relay = world.relay();
    SimPhone& caller;
    SimPhone& callee;
};

TEST(Punching, EveryPairOfNatsConnectsAndAllButTheHardestDirectly) {
    std::uint64_t seed = 0;
    for (const NatKind& one : nats::kAll) {
        for (const NatKind& other : nats::kAll) {
            SCOPED_TRACE(std::string(one.name) + " calls " + other.name);
            Pair pair(++seed, one, other);
            // Other computers have used the routers since the phones started.
            for (SimNat& nat : pair.world.routers) nat.skipPorts(3000);
            ASSERT_EQ(pair.world.connect(pair.caller, pair.callee.invitation(), pair.callee),
                      "connected");
            const auto isDirect = [&] {
                return SimInternet::isDirect(pair.caller) && SimInternet::isDirect(pair.callee);
            };
            for (int i = 0; i < 12 && !isDirect(); ++i) pair.world.clock.runFor(250ms);
            EXPECT_EQ(isDirect(), !needsRelay(one, other));
        }
    }
}

TEST(Punching, PredictionCopesWithLossOtherTrafficAndWiderSteps) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        NatKind symmetric = nats::kSymmetricInOrder;
        symmetric.nats.front().step = static_cast<unsigned>(1 + seed % 3);
        Pair pair(seed, seed % 2 == 0 ? symmetric : nats::kPortRestricted,
                  seed % 2 == 0 ? nats::kPortRestricted : symmetric);
        pair.world.network.setConditions({.delay = 40ms, .loss = 0.03});
        for (int i = 0; i < 400; ++i) {
            pair.world.clock.after(i * 30ms, [&] {
                for (SimNat& nat : pair.world.routers) nat.skipPorts(1);
            });
        }
        ASSERT_EQ(pair.world.connect(pair.caller, pair.callee.invitation(), pair.callee),
                  "connected");
        for (int i = 0; i < 10 && !SimInternet::isDirect(pair.caller); ++i)
            pair.world.clock.runFor(1s);
        EXPECT_TRUE(SimInternet::isDirect(pair.caller)) << seed;
    }
}

TEST(Punching, ACallStartsOnTheRelayAndMovesWithoutAGap) {
    Pair pair(1, nats::kPortRestricted, nats::kPortRestricted);
    bool mayBeDirect = false;
    pair.world.network.setFirewall([&](const Address& from, const Address& to, Carrier) {
        return mayBeDirect || from == pair.relay.socket().address() ||
               to == pair.relay.socket().address();
    });
    ASSERT_EQ(pair.world.connect(pair.caller, pair.callee.invitation(), pair.callee), "connected");
    pair.world.clock.runFor(1s);
    EXPECT_EQ(pair.caller.report().value().relays, 1);
    mayBeDirect = true;
    EXPECT_LE(pair.world.longestGap(pair.caller, pair.callee, 4s), 40ms);
    EXPECT_TRUE(SimInternet::isDirect(pair.caller) && SimInternet::isDirect(pair.callee));
    EXPECT_EQ(pair.callee.report().value().incoming.packets.value().lost, 0U);
}

TEST(Punching, AContactInCommonArrangesItWithoutRelaying) {
    SimInternet world;
    const SimPhone::Options watchful{.phone = {.watchesPresence = true}};
    SimPhone& common = world.phone(nats::kOpen, watchful);
    SimPhone& caller = world.phone(nats::kPortRestricted, watchful);
    SimPhone& callee = world.phone(nats::kSymmetricInOrder, watchful);
    SimInternet::befriend(caller, common);
    SimInternet::befriend(callee, common);
    world.clock.runFor(20s);
    EXPECT_EQ(world.connect(caller, callee.invitation(), callee), "connected");
    EXPECT_TRUE(SimInternet::isDirect(caller));
    EXPECT_EQ(common.counters().route.relayedPackets, 0U);
}

TEST(Punching, AStrangerLearnsNoAddressUntilTheCallIsTaken) {
    SimInternet world;
    SimPhone& relay = world.relay();
    SimPhone& caller = world.phone(nats::kOpen);
    SimPhone& callee = world.phone(nats::kPortRestricted, {.phone = {.strangersRing = true}});
    for (SimPhone* phone : {&caller, &callee}) SimTown::join(*phone, relay);
    world.clock.runFor(5s);
    std::size_t toCaller = 0;
    world.network.setTap([&](const SimDatagram& each) {
        if (each.from == callee.socket().address() && each.to == caller.socket().address())
            ++toCaller;
        return true;
    });
    must(caller.call(idOf(callee.book().current)));
    world.clock.runFor(5s);
    ASSERT_EQ(callee.state(), CallState::RingingHere);
    EXPECT_EQ(toCaller, 0U);
    callee.accept();
    world.clock.runFor(3s);
    EXPECT_TRUE(SimInternet::isDirect(caller));
}

TEST(Punching, AReplyCodeJoinsTwoWhoHaveNobodyInCommon) {
    for (const Duration late : {20s, 540s, 660s}) {
        SimInternet world;
        SimStunServer stun(world);
        SimPhone& inviter = world.phone(nats::kPortRestricted);
        SimPhone& guest = world.phone(nats::kTwoInARow, {.phone = {.waitsForReply = true}});
        for (SimPhone* phone : {&inviter, &guest}) stun.serve(*phone);
        world.clock.runFor(10min);
        const auto enter = [](SimPhone& phone, const SimPhone& other) {
            phone.command([&](TimePoint now, Stack& stack) {
                stack.awaitReply(now, parseLink(other.invitation()).value());
            });
        };
        enter(guest, inviter);
        must(guest.call(inviter.invitation()));
        world.clock.runFor(15s);
        const TrafficMeter meter(world.network, guest.socket().address(), Address());
        world.clock.runFor(late - 15s);
        EXPECT_LT(static_cast<double>(meter.bytes) / toSeconds(late - 15s), 50) << "slowly";
        EXPECT_FALSE(inviter.state());

        enter(inviter, guest);
        const bool rang = world.clock.runUntil([&] { return inviter.state().has_value(); }, 6s);
        EXPECT_EQ(rang, late < 10min);
        if (!rang) {
            EXPECT_TRUE(says(guest.events<CallEnded>().at(0).reason.text(), "need a relay"));
        }
    }
}

TEST(Punching, WhatCannotBeDoneEndsSoonAndSaysWhatWouldHelp) {
    SimInternet world;
    SimPhone& caller = world.phone(nats::kPortRestricted);
    SimPhone& callee = world.phone(nats::kPortRestricted);
    EXPECT_TRUE(says(world.connect(caller, callee.invitation(), callee), "add a relay"));

    Pair pair(1, nats::kSymmetricRandom, nats::kSymmetricRandom);
    const std::string invitation = pair.callee.invitation();
    for (int call = 0; call < 20; ++call) {
        ASSERT_EQ(pair.world.connect(pair.caller, invitation, pair.callee), "connected") << call;
        pair.caller.hangUp();
        pair.world.clock.runFor(call * 3s + 1s);
    }
    pair.world.unplug(pair.callee);
    EXPECT_TRUE(says(pair.world.connect(pair.caller, invitation, pair.relay), "other phone"));
    pair.world.unplug(pair.relay);
    EXPECT_TRUE(says(pair.world.connect(pair.caller, invitation, callee), "No relay answered"));
}

}  // namespace
}  // namespace sotto
