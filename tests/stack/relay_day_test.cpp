#include "support/sim_town.h"

namespace sotto {
namespace {

constexpr std::uint64_t kDailyLimit = 400'000;

struct RelayDay : testing::Test, SimTown {
    RelayDay() : SimTown(1, 1) { restartRelay(); }

    void restartRelay() {
        SimPhone& relay = relays.front();
        const Address address = relay.socket().address();
        const SimPhone::Options options{.snapshot = relay.snapshot(),
                                        .mesh = {.relays = true, .friendsOnly = true},
                                        .reach = {.limits = {.bytesPerDay = kDailyLimit}}};
        std::destroy_at(&relay);
        std::construct_at(&relay, network, address, options);
        clock.runFor(1min);
    }
    bool talkFor(Duration length) {
        ada.call(ben.link()).value();
        const bool connects =
            clock.runUntil([&] { return ada.state() == CallState::Connected; }, 15s);
        clock.runFor(length);
        ada.hangUp();
        clock.runFor(1min);
        return connects;
    }
    std::uint64_t counted() const { return relays.front().reach().relayedToday; }

    SimPhone& ada = add();
    SimPhone& ben = add({.autoAnswer = true});
};

TEST_F(RelayDay, StaysSpentAfterAKillUntilItsEnd) {
    ASSERT_TRUE(talkFor(30s));
    ASSERT_GE(counted(), kDailyLimit);
    restartRelay();
    EXPECT_FALSE(talkFor(1s));
    clock.runFor(23h);
    restartRelay();
    EXPECT_FALSE(talkFor(1s));
    clock.runFor(1h);
    EXPECT_TRUE(talkFor(1s));
}

TEST_F(RelayDay, GoesOnFromItsCountAfterAStop) {
    ASSERT_TRUE(talkFor(5s));
    const std::uint64_t before = counted();
    ASSERT_GT(before, 0U);
    relays.front().command([](TimePoint now, Stack& stack) { stack.close(now); });
    clock.runFor(1s);
    restartRelay();
    EXPECT_EQ(counted(), before);
    EXPECT_TRUE(talkFor(1s));
}

}  // namespace
}  // namespace sotto
