#include "sim/network.h"

#include <gtest/gtest.h>

#include <cmath>

namespace sotto {
namespace {

constexpr TimePoint kStart{1h};

/// The delay of each of 100,000 packets, sent 10 ms apart.
std::vector<std::optional<Duration>> fates(const Conditions& conditions, std::uint64_t seed = 1) {
    Wire wire(SeededRandom(seed), conditions, kStart);
    std::vector<std::optional<Duration>> all;
    for (TimePoint now = kStart; all.size() < 100'000; now += 10ms) {
        const auto arrival = wire.arrival(now, 100);
        all.push_back(arrival ? std::optional(*arrival - now) : std::nullopt);
    }
    return all;
}

TEST(Wire, LosesAndJittersAsToldAndRepeatsFromItsSeed) {
    const Conditions conditions{.delay = 50ms, .jitter = 10ms, .loss = 0.1};
    const auto all = fates(conditions);
    double arrived = 0;
    double squares = 0;
    for (const auto& delay : all) {
        if (!delay) continue;
        ++arrived;
        squares += std::pow(toMs(*delay - 50ms), 2);
    }
    EXPECT_NEAR(arrived, 90'000, 400);
    EXPECT_NEAR(std::sqrt(squares / arrived), 10, 0.2);
    EXPECT_TRUE(all == fates(conditions));
    EXPECT_FALSE(all == fates(conditions, 2));
}

TEST(Wire, BurstsHaveTheirShareAndLength) {
    const auto all = fates({.burstLoss = 0.1, .burstLength = 200ms});
    double lost = 0;
    double bursts = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (!all[i]) ++lost;
        if (!all[i] && all[i - 1]) ++bursts;
    }
    EXPECT_NEAR(lost, 10'000, 1500);
    EXPECT_NEAR(lost / bursts, 20, 3);
}

TEST(Wire, StallsHoldPacketsButLoseNone) {
    const auto all = fates({.stall = 150ms});
    EXPECT_EQ(std::ranges::count(all, std::optional<Duration>()), 0);
    EXPECT_NEAR(toMs(std::ranges::max(all).value()), 150, 1);
}

TEST(Wire, RateLimitQueuesAndThenDrops) {
    Wire wire(SeededRandom(1), {.rateKbps = 32}, kStart);
    for (int i = 1; i <= 9; ++i) EXPECT_EQ(wire.arrival(kStart, 100), kStart + i * 25ms);
    EXPECT_FALSE(wire.arrival(kStart, 100));
    EXPECT_EQ(wire.arrival(kStart + 25ms, 100), kStart + 250ms);
}

TEST(Wire, OutageCountsFromWhenItWasSet) {
    Wire wire(SeededRandom(1), {}, kStart);
    wire.setConditions(kStart + 10s, {.outageAt = 1s, .outage = 2s});
    EXPECT_TRUE(wire.arrival(kStart + 10s, 1));
    EXPECT_FALSE(wire.arrival(kStart + 11s, 1));
    EXPECT_TRUE(wire.arrival(kStart + 13s, 1));
}

TEST(Scheduler, RunsEventsInOrderAndTimersAtTheirLastDeadline) {
    Scheduler scheduler(1);
    std::string order;
    SimTimer timer(scheduler, [&] { order += 't'; });
    timer.set(scheduler.now() + 1ms);
    timer.set(scheduler.now() + 3ms);
    scheduler.after(2ms, [&] { order += 'a'; });
    scheduler.after(2ms, [&] { order += 'b'; });
    scheduler.after(2s, [&] { order += 'z'; });
    EXPECT_FALSE(scheduler.runUntil([&] { return order.ends_with('z'); }, 1s));
    EXPECT_EQ(order, "abt");
}

TEST(SimNetwork, ConditionsApplyToOneDirectionOfOnePair) {
    Scheduler scheduler(1);
    SimNetwork network(scheduler);
    std::string heard;
    SimSocket a(network, *Address::parse("10.0.0.1:1"), [&](auto&, auto&) { heard += 'a'; });
    SimSocket b(network, *Address::parse("10.0.0.2:1"), [&](auto&, auto&) { heard += 'b'; });
    network.setOneWay(a.address(), b.address(), {.delay = 5ms, .duplication = 1});
    a.send(b.address(), Packet());
    b.send(a.address(), Packet());
    scheduler.runFor(1s);
    EXPECT_EQ(heard, "abb");
}

}  // namespace
}  // namespace sotto
