#include <cstdio>

#include "bench/benchmarks.h"
#include "support/call_trials.h"
#include "support/idle_cost.h"
#include "support/nat_pair.h"

namespace sotto {
namespace {

constexpr std::uint64_t kSeeds = 10;

bool printNatTable() {
    std::puts(
        "caller (row) and callee, ten seeds: the longest time from dialling to a direct call");
    bool met = true;
    for (const NatKind& one : nats::kAll) {
        std::printf("%-20s", one.name);
        for (const NatKind& other : nats::kAll) {
            std::uint64_t direct = 0;
            Duration longest{};
            for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
                NatPair pair(seed, one, other);
                const TimePoint began = pair.world.clock.now();
                met = pair.connect() == "connected" && met;
                direct += pair.goesDirect(8s) ? 1 : 0;
                longest = std::max(longest, pair.world.clock.now() - began);
            }
            met = met && direct == (needsRelay(one, other) ? 0 : kSeeds);
            if (direct == kSeeds) std::printf(" %6.2f s", toSeconds(longest));
            if (direct < kSeeds) std::printf(" relay %2lu", kSeeds - direct);
        }
        std::puts("");
    }
    return met;
}

void printBusyPrediction() {
    constexpr std::uint64_t kTries = 50;
    std::puts("with 3 % loss, and 33 ports a second taken by others: calls direct within 10 s");
    for (const NatKind* other : {&nats::kPortRestricted, &nats::kSymmetricInOrder}) {
        std::uint64_t direct = 0;
        for (std::uint64_t seed = 1; seed <= kTries; ++seed) {
            NatPair pair(seed, nats::kSymmetricInOrder, *other);
            pair.makeBusy();
            direct += pair.connect() == "connected" && pair.goesDirect(10s) ? 1 : 0;
        }
        std::printf("  symmetric, in order, with %-20s %lu of %lu\n", other->name, direct, kTries);
    }
}

/// With no relay, the two have only the rendezvous, where three nodes in ten are dead.
bool printGaps(bool hasRelay, Duration delay) {
    std::array<Duration, 3> longest{};
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        SimInternet world(seed);
        world.network.setConditions({.delay = delay});
        SimSwarm swarm(world, {600, 0.3});
        SimPhone& relay = world.relay();
        const SimPhone::Options options{.reach = {.consent = {.rendezvous = !hasRelay}}};
        SimPhone& caller = world.phone(nats::kPortRestricted, options);
        SimPhone& callee = world.phone(nats::kPortRestricted, options);
        for (SimPhone* each : {&caller, &callee})
            hasRelay ? SimTown::join(*each, relay) : swarm.serve(*each);
        world.clock.runFor(1min);
        if (world.connect(caller, callee.invitation(), callee, 30s) != "connected") return false;
        world.clock.runFor(30s);
        const auto move = [&](SimPhone& phone) {
            phone.moveTo(world.addressIn(world.home(nats::kPortRestricted)));
        };
        const auto measure = [&](Duration& worst) {
            worst = std::max(worst, world.longestGap(caller, callee, 15s));
        };
        world.routers.front().moveTo(world.newPublicAddress());
        measure(longest[0]);
        move(callee);
        measure(longest[1]);
        move(caller);
        move(callee);
        measure(longest[2]);
    }
    std::printf("%-10s %5.0f %7.0f %8.0f %10.0f\n", hasRelay ? "relay" : "rendezvous", toMs(delay),
                toMs(longest[0]), toMs(longest[1]), toMs(longest[2]));
    return std::ranges::max(longest) <= 1s;
}

bool printCallsOnRealDht() {
    std::puts("300 calls on a DHT of a million nodes (targets at 50 and 40: 10 s, 99 % and 5 %)");
    std::puts("dead %  fit %  start    median s  99th s  within 25 s, %  seemed off, %");
    bool met = true;
    for (const auto& [dead, fit] : {std::pair(0.5, 0.4), {0.6, 0.3}}) {
        for (const auto start : {CallTrials::Start::Running, CallTrials::Start::Second}) {
            const CallTrials trials(SimSwarm::real(dead, fit), start, 300);
            std::printf("%6.0f %6.0f  %-8s %8.1f %7.1f %15.1f %14.1f\n", 100 * dead, 100 * fit,
                        start == CallTrials::Start::Running ? "running" : "second",
                        toSeconds(trials.times.at(150)), toSeconds(trials.times.at(296)),
                        100 * trials.shareWithin(25s), 100 * trials.shareSeemingOff());
            met =
                met && trials.mostInASecond <= 2 &&
                (dead > 0.5 || (trials.shareWithin(10s) >= 0.5 && trials.shareWithin(25s) >= 0.99 &&
                                trials.shareSeemingOff() < 0.05));
        }
    }
    return met;
}

bool printIdleCost() {
    std::puts("idle, in bytes a second (targets: 500, and 100 when metered)");
    std::puts("online  away  direct  relayed  metered");
    bool met = true;
    for (const auto& [online, away] : {std::pair(0U, 0U), {20U, 0U}, {0U, 200U}, {20U, 180U}}) {
        const double direct = idleBytesPerSecond({online, away});
        const double relayed = idleBytesPerSecond({online, away, true});
        const double metered = idleBytesPerSecond({online, away, false, true});
        std::printf("%6u %5u %7.0f %8.0f %8.0f\n", online, away, direct, relayed, metered);
        met = met && metered < 100 && (away > 0 || std::max(direct, relayed) < 500);
    }
    return met;
}

}  // namespace

int benchReach() {
    const bool rings = printCallsOnRealDht();
    const bool connects = printNatTable();
    printBusyPrediction();
    std::puts("longest gap in a call, in ms (target: 1000), by what changes its address");
    std::puts("help        wire  router  one end  both ends");
    bool roams = true;
    for (const bool hasRelay : {true, false}) {
        for (const Duration delay : {20ms, 60ms}) roams = printGaps(hasRelay, delay) && roams;
    }
    return printIdleCost() && connects && roams && rings ? 0 : 1;
}

}  // namespace sotto
