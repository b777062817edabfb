#include "support/nat_pair.h"

namespace sotto {
namespace {

TEST(Punching, EveryPairOfNatsConnectsAndAllButTheHardestDirectly) {
    std::uint64_t seed = 0;
    for (const NatKind& one : nats::kAll) {
        for (const NatKind& other : nats::kAll) {
            SCOPED_TRACE(std::string(one.name) + " calls " + other.name);
            NatPair pair(++seed, one, other);
            ASSERT_EQ(pair.connect(), "connected");
            EXPECT_EQ(pair.goesDirect(3s), !needsRelay(one, other));
        }
    }
}

TEST(Punching, PredictionCopesWithLossOtherTrafficAndWiderSteps) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        NatKind symmetric = nats::kSymmetricInOrder;
        symmetric.nats.front().step = static_cast<unsigned>(1 + seed % 3);
        NatPair pair(seed, seed % 2 == 0 ? symmetric : nats::kPortRestricted,
                     seed % 2 == 0 ? nats::kPortRestricted : symmetric);
        pair.makeBusy();
        ASSERT_EQ(pair.connect(), "connected");
        EXPECT_TRUE(pair.goesDirect(10s)) << seed;
    }
}

TEST(Punching, ACallStartsOnTheRelayAndMovesWithoutAGap) {
    NatPair pair(1, nats::kPortRestricted, nats::kPortRestricted);
    bool mayBeDirect = false;
    pair.world.network.setFirewall([&](const Address& from, const Address& to, Carrier) {
        return mayBeDirect || from == pair.relay.socket().address() ||
               to == pair.relay.socket().address();
    });
    ASSERT_EQ(pair.connect(), "connected");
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
    must(caller.call(idOf(callee.snapshot().current)));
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

    NatPair pair(1, nats::kSymmetricRandom, nats::kSymmetricRandom);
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
