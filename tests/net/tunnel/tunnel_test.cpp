#include <iostream>
#include "support/overlay_world.h"

namespace sotto::test {
namespace {

TEST(Tunnel, AnHourCrossesEveryRekeyWithNothingLostOrHeldBack) {
    World world;
    const auto call = world.call();
    world.talk(call, 1h);
    for (const Talker* end : {&call.caller, &call.callee}) {
        EXPECT_EQ(end->numbers.size(), 180'000U);
        EXPECT_EQ(end->slowest, 20ms);
    }
    for (const Peer* peer : {world.ada.get(), world.ben.get()}) {
        const auto counters = peer->counters();
        EXPECT_NEAR(counters.link.rekeys, 30, 1);
        EXPECT_NEAR(counters.tunnel.ratchetSteps, 720, 5);
        // One packet for each step, two for each re-key and each X-Wing round, and no keepalives.
        EXPECT_LT(counters.transport.datagramsSent - 180'000,
                  720U + 2 * 30 + 10 + 2 * counters.tunnel.kemRounds + 6 * kKemSteps);
        EXPECT_GE(counters.tunnel.kemRounds, 60 * kKemSteps);
    }
}

TEST(Tunnel, StepsWhenOnlyOneEndTalksButNotWhenNeitherDoes) {
    for (const bool callerTalks : {true, false}) {
        World world;
        const auto call = world.call();
        Talker& talker = callerTalks ? call.caller : call.callee;
        for (int i = 0; i < 620; ++i, world.run(100ms)) talker.speak(world.now());
        EXPECT_EQ(world.ada->counters().tunnel.ratchetSteps, 12 + kKemSteps);

        world.run(10min);
        EXPECT_EQ(world.ada->counters().tunnel.ratchetSteps, 13 + kKemSteps);
        EXPECT_TRUE(call.caller.channel->isEstablished() && call.callee.channel->isEstablished());
    }
}

TEST(Tunnel, SurvivesLossReorderingDuplicationAndAnOutage) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Conditions bad{
            .delay = 60ms, .jitter = 25ms, .loss = 0.15, .burstLoss = 0.03, .duplication = 0.1};
        World world(seed, bad);
        const auto call = world.call();
        // Some outages begin just before the link's re-key, and some just after.
        world.talk(call, 100s + seed * 3s, 100ms);
        bad.outage = 30s;
        world.network.setConditions(bad);
        call.caller.channel->sendReliable(world.now(), asBytes("still here"));
        world.talk(call, 30s, 5ms);

        const std::size_t before = call.callee.numbers.size();
        const auto steps = world.ben->counters().tunnel.ratchetSteps;
        world.talk(call, 1s);
        EXPECT_GT(call.callee.numbers.size() - before, 20U) << "speech resumes at once";
        world.talk(call, 80s, 100ms);

        EXPECT_EQ(call.callee.reliable, std::vector<std::string>{"still here"});
        EXPECT_FALSE(call.caller.closed || call.callee.closed);
        EXPECT_FALSE(hasRepeats(call.caller.numbers) || hasRepeats(call.callee.numbers));
        EXPECT_GE(world.ben->counters().tunnel.ratchetSteps, steps + 13);
        for (const Peer* peer : {world.ada.get(), world.ben.get()}) {
            EXPECT_EQ(peer->counters().tunnel.badPackets, 0U) << "all that arrived had its key";
        }
    }
}

TEST(Tunnel, AQuietChannelSurvivesAnOutageAtAnyMoment) {
    for (Duration start = 0s; start < 130s; start += 4900ms) {
        World world;
        const auto call = world.call();
        world.network.setConditions({.delay = 20ms, .outageAt = start, .outage = 30s});
        world.run(start + 100s);
        ASSERT_FALSE(call.caller.closed || call.callee.closed) << toSeconds(start);
    }
}

TEST(Tunnel, SetsUpQuicklyUnderHeavyLoss) {
    for (const bool isHybrid : {false, true}) {
        std::vector<Duration> times;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            World world(seed, {.delay = 20ms, .loss = 0.2});
            if (!isHybrid) world.ada->overlay.tunnels().stayClassical();
            const TimePoint start = world.now();
            world.call();
            times.push_back(world.now() - start);
        }
        std::ranges::sort(times);
        std::cout << "median " << times[100] / 1ms << " ms, 95th percentile " << times[190] / 1ms
                  << " ms\n";
        // X-Wing makes four round trips of three.
        EXPECT_LT(times[100], isHybrid ? 500ms * 4 / 3 : 500ms);
        EXPECT_LT(times[190], isHybrid ? 2000ms * 4 / 3 : 2000ms);
    }
}

TEST(Tunnel, FitsBesideSpeechIn32Kilobits) {
    World world(1, {.rateKbps = 32});
    const TimePoint start = world.now();
    const auto call = world.call();
    // X-Wing's key and ciphertext take 0.6 s on this line, and their packets 0.25 s more.
    EXPECT_LT(world.now() - start, 350ms + kKemSteps * 850ms);
    world.talk(call, 130s, 40ms);  // 23 kbit/s
    world.run(1s);
    for (const Talker* end : {&call.caller, &call.callee}) {
        EXPECT_EQ(end->numbers.size(), 3250U);
        EXPECT_LT(end->slowest, 110ms);
    }
}

TEST(Tunnel, SimultaneousOpensBothSucceedAndAgreeOnTheirHashes) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        World world(seed, {.delay = 20ms, .jitter = 10ms, .loss = seed % 2 == 0 ? 0 : 0.2});
        const Talker& fromAda = world.ada->open(*world.ben);
        world.run(seed * 3ms);
        const Talker& fromBen = world.ben->open(*world.ada);
        world.run(seed < 4 ? 400s : 12s);

        ASSERT_EQ(world.ada->accepted.size(), 1U);
        ASSERT_EQ(world.ben->accepted.size(), 1U);
        EXPECT_TRUE(fromAda.channel->isEstablished() && fromBen.channel->isEstablished());
        EXPECT_EQ(fromAda.channel->handshakeHash().value(),
                  world.ben->accepted.back().channel->handshakeHash());
        EXPECT_EQ(fromBen.channel->handshakeHash().value(),
                  world.ada->accepted.back().channel->handshakeHash());
    }
}

TEST(Ping, EveryLayerEchoesDatagramsOfTheChosenSize) {
    World world;
    Overlay& overlay = world.ada->overlay;
    const PeerKey ben = world.ben->key();
    EXPECT_FALSE(overlay.ping(world.now(), ben, OverlayLayer::Transport, 1, 100));
    world.ada->connect(*world.ben);
    world.run(1s);
    EXPECT_EQ(world.ada->ups, (std::vector{OverlayLayer::Link, OverlayLayer::Tunnel}));

    world.record();
    std::uint32_t id = 0xFFFF0000;
    constexpr std::size_t kMinPingBytes = kLinkOverhead + kRouteOverhead + kTunnelOverhead + 5;
    for (const auto layer : {OverlayLayer::Transport, OverlayLayer::Link, OverlayLayer::Tunnel}) {
        for (const std::size_t size : {kMinPingBytes, kMaxDatagramBytes}) {
            world.seen.clear();
            ASSERT_TRUE(overlay.ping(world.now(), ben, layer, ++id, size));
            world.run(40ms);
            ASSERT_EQ(world.seen.size(), 2U);
            EXPECT_EQ(world.seen[0].bytes.size(), size);
            EXPECT_EQ(world.seen[1].bytes.size(), size);
            EXPECT_EQ(world.ada->echoes.back(), std::pair(layer, id));
        }
        EXPECT_FALSE(overlay.ping(world.now(), ben, layer, 1, 20));
        EXPECT_FALSE(overlay.ping(world.now(), ben, layer, 1, kMaxDatagramBytes + 1));
    }
    world.run(2min);
    EXPECT_FALSE(overlay.ping(world.now(), ben, OverlayLayer::Link, 1, 100));
    EXPECT_TRUE(overlay.ping(world.now(), ben, OverlayLayer::Transport, 1, 100));
}

TEST(Tunnel, AnOpeningLeavesATunnelThatThePeerHasDropped) {
    World world;
    const auto earlier = world.call();
    // Ada goes on hearing Ben until he gives up on her.
    world.network.setTap(
        [&](const SimDatagram& sent) { return sent.from != world.ada->socket.address(); });
    ASSERT_TRUE(world.runUntil([&] { return earlier.callee.closed.has_value(); }, 46s));
    world.network.setTap({});

    Talker& caller = world.ada->open(*world.ben);
    caller.sendsHash = true;
    caller.channel->sendReliable(world.now(), asBytes("hello"));
    ASSERT_TRUE(world.runUntil([&] { return caller.established > 0; }, 2100ms + kKemTrip));
    ASSERT_EQ(world.ben->accepted.size(), 2U);
    const Talker& callee = world.ben->accepted.back();
    const std::string hash(asText(callee.channel->handshakeHash().value().bytes));
    EXPECT_EQ(callee.reliable, (std::vector<std::string>{"hello", hash}));
    EXPECT_EQ(earlier.caller.closed, CloseReason::TimedOut);
}

}  // namespace
}  // namespace sotto::test
