#include "support/sim_servers.h"

namespace sotto {
namespace {

struct Roaming : testing::Test {
    void start(const NatKind& kind = nats::kPortRestricted) {
        const SimPhone::Options watchful{.phone = {.watchesPresence = true}};
        for (SimPhone** phone : {&anna, &ben}) {
            *phone = &world.phone(kind, watchful);
            SimTown::join(**phone, relay);
        }
        world.clock.runFor(3s);
        SimInternet::befriend(*anna, *ben);
        world.clock.runFor(10s);
    }
    void talk() {
        ASSERT_EQ(world.connect(*anna, ben->invitation(), *ben), "connected");
        world.clock.runFor(3s);
    }
    void move(SimPhone& phone, const NatKind& kind = nats::kPortRestricted) {
        phone.moveTo(world.addressIn(world.home(kind)));
    }
    void setCut(bool isCut) {
        world.network.setFirewall([isCut, ours = anna->socket().address()](
                                      const Address& from, const Address& to, Carrier) {
            return !isCut || (from != ours && !to.hasSameIp(outsideOf(ours)));
        });
    }
    static Address outsideOf(const Address& inside) {
        Bytes ip(inside.ip().begin(), inside.ip().end());
        ip[0] = 44;
        --ip[2];
        return Address::fromIp(ip, 0).value();
    }
    [[nodiscard]] bool seeEachOther() const {
        return SimInternet::isOnline(*anna, *ben) && SimInternet::isOnline(*ben, *anna);
    }
    [[nodiscard]] std::ptrdiff_t rings() const {
        return std::ranges::count(ben->events<CallChanged>(), CallState::RingingHere,
                                  &CallChanged::state);
    }

    SimInternet world;
    SimPhone& relay = world.relay();
    SimPhone* anna = nullptr;
    SimPhone* ben = nullptr;
};

TEST_F(Roaming, AMoveInMidCallIsAShortGapAndTheCallIsDirectAgain) {
    start();
    talk();
    for (SimPhone* mover : {anna, ben, anna}) {
        ASSERT_TRUE(SimInternet::isDirect(*anna));
        move(*mover);
        EXPECT_LE(world.longestGap(*anna, *ben, 4s), 500ms);
    }
    EXPECT_TRUE(SimInternet::isDirect(*anna) && SimInternet::isDirect(*ben));
    EXPECT_EQ(rings(), 1);
}

TEST_F(Roaming, ANewPublicAddressThatNobodyAnnouncesIsAShortGapToo) {
    start();
    talk();
    for (SimNat& nat : world.routers) {
        nat.moveTo(world.newPublicAddress());
        EXPECT_LE(world.longestGap(*anna, *ben, 6s), 1s);
        EXPECT_TRUE(SimInternet::isDirect(*anna));
    }
}

TEST_F(Roaming, BothEndsMayMoveAtOnceEvenToANetworkThatNeedsTheRelay) {
    start();
    talk();
    move(*anna, nats::kSymmetricRandom);
    move(*ben);
    EXPECT_LE(world.longestGap(*anna, *ben, 4s), 1s);
    EXPECT_EQ(anna->report().value().relays, 1);
}

TEST_F(Roaming, AnOutageOfTwentySecondsKeepsTheCallAndItsMute) {
    start();
    talk();
    anna->command([](TimePoint, Stack& stack) { stack.phone().setMuted(true); });
    setCut(true);
    world.clock.runFor(20s);
    EXPECT_EQ(ben->state(), CallState::Reconnecting);
    setCut(false);
    EXPECT_TRUE(world.clock.runUntil(
        [&] {
            return anna->state() == CallState::Connected && ben->state() == CallState::Connected;
        },
        3s));
    EXPECT_TRUE(anna->mixer().muted);
    EXPECT_EQ(rings(), 1);

    setCut(true);
    world.clock.runFor(50s);
    EXPECT_TRUE(says(anna->events<CallEnded>().at(0).reason.text(), "was lost"));
}

TEST_F(Roaming, OneWayLossOnTheDirectPathMovesTheCallToTheRelay) {
    start();
    talk();
    world.network.setFirewall([&](const Address& from, const Address& to, Carrier) {
        return from != anna->socket().address() || to == relay.socket().address();
    });
    EXPECT_LE(world.longestGap(*anna, *ben, 4s), 1s);
    EXPECT_EQ(anna->report().value().relays, 1);
}

TEST_F(Roaming, AfterEightHoursAsleepTheOldCallIsOverAndANewOneRings) {
    start();
    talk();
    const std::string invitation = ben->invitation();
    ben->suspend(8h);
    world.clock.runFor(1min);
    ASSERT_FALSE(anna->state());
    world.clock.runFor(8h - 1min + 1ms);
    EXPECT_FALSE(ben->state());
    EXPECT_EQ(ben->pipe(), nullptr);

    const TimePoint woke = world.clock.now();
    EXPECT_TRUE(world.clock.runUntil([&] { return seeEachOther(); }, 10s));
    must(anna->call(invitation));
    EXPECT_TRUE(world.clock.runUntil([&] { return ben->state() == CallState::RingingHere; }, 10s));
    EXPECT_LT(world.clock.now() - woke, 3s);
}

TEST_F(Roaming, PresenceOutlivesFiftyCutsAndAnIdleDay) {
    start();
    SeededRandom random(7);
    for (int cut = 0; cut < 50; ++cut) {
        setCut(true);
        world.clock.runFor(1s * static_cast<int>(1 + random.below(cut % 5 == 0 ? 900 : 90)));
        setCut(false);
        world.clock.runFor(45s);
        ASSERT_TRUE(seeEachOther()) << cut;
    }
    const std::size_t changes = anna->events<PresenceChanged>().size();
    world.clock.runFor(24h);
    EXPECT_EQ(anna->events<PresenceChanged>().size(), changes);
    talk();
}

TEST_F(Roaming, ARelayReunitesContactsWhoHaveBothMoved) {
    start();
    const std::array books{anna->snapshot(), ben->snapshot()};
    world.unplug(*anna);
    world.unplug(*ben);
    world.clock.runFor(24h);
    // Only one of them has kept the relay; the other has it from the contact's link.
    anna = &world.phone(nats::kPortRestricted,
                        {.phone = {.watchesPresence = true}, .snapshot = books[0]});
    SimTown::join(*anna, relay);
    world.clock.runFor(1min);
    ben =
        &world.phone(nats::kRestricted, {.phone = {.watchesPresence = true}, .snapshot = books[1]});
    EXPECT_TRUE(world.clock.runUntil([&] { return seeEachOther(); }, 5s));
}

}  // namespace
}  // namespace sotto
