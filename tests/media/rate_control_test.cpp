#include <gtest/gtest.h>

#include "support/sim_call.h"

namespace sotto {
namespace {

/// Ada's voice over one stretch of a call.
struct Stretch {
    double kbps = 0;
    double concealedShare = 0;
    double worstDelayMs = 0;
};

Stretch observe(SimCall& call, std::chrono::seconds length) {
    Stretch stretch;
    call.network.setTap([&](const SimDatagram& datagram) {
        if (datagram.from == call.ada.socket().address()) {
            stretch.kbps += 8 *
                            static_cast<double>(datagram.bytes.size() + datagram.to.headerBytes()) /
                            toMs(length);
        }
        return true;
    });
    const std::uint32_t before = call.concealed();
    for (Duration passed{}; passed < length; passed += 250ms) {
        call.scheduler.runFor(250ms);
        stretch.worstDelayMs = std::max(stretch.worstDelayMs, call.delayMs());
    }
    call.network.setTap(nullptr);
    stretch.concealedShare = (call.concealed() - before) / static_cast<double>(length / kTick);
    return stretch;
}

struct Case {
    const char* name;
    Conditions conditions;
    double mostKbps;
    double mostConcealed;
    double mostDelayMs;  // the median, with sound cards that add none
};

void PrintTo(const Case& path, std::ostream* out) {
    *out << path.name;
}

class Path : public testing::TestWithParam<Case> {};

TEST_P(Path, GetsTheRateAndRepairThatItNeeds) {
    const Case& expected = GetParam();
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        SCOPED_TRACE(seed);
        SimCall call(seed, expected.conditions);
        ASSERT_TRUE(call.connect());
        call.scheduler.runFor(6s);
        const Stretch stretch = observe(call, 20s);
        EXPECT_LE(stretch.kbps, expected.mostKbps);
        EXPECT_LE(stretch.concealedShare, expected.mostConcealed);
        EXPECT_LE(call.heard().mouthToEar.medianMs, expected.mostDelayMs);
        EXPECT_LE(stretch.worstDelayMs, expected.mostDelayMs + 100);
        EXPECT_TRUE(call.connected());
    }
}

INSTANTIATE_TEST_SUITE_P(
    Networks, Path,
    testing::Values(
        Case{"Clean", {}, 120, 0, 22}, Case{"Far", {.delay = 200ms}, 120, 0, 222},
        Case{"Jitter", {.delay = 20ms, .jitter = 5ms}, 120, 0.001, 65},
        Case{"HeavyJitter", {.delay = 200ms, .jitter = 80ms}, 200, 0.01, 420},
        Case{"Loss", {.delay = 20ms, .loss = 0.05}, 200, 0.002, 65},
        Case{"HeavyLoss", {.delay = 20ms, .loss = 0.2}, 200, 0.005, 90},
        Case{"Duplicates", {.delay = 20ms, .duplication = 0.3}, 120, 0, 42},
        Case{"Bursts", {.delay = 20ms, .burstLoss = 0.05}, 200, 0.025, 100},
        Case{"HeavyBursts", {.delay = 20ms, .burstLoss = 0.15}, 200, 0.06, 220},
        Case{"Narrow", {.rateKbps = 32}, 32, 0.005, 145},
        Case{"NarrowWithDeepQueue", {.rateKbps = 48, .queue = 3s}, 48, 0.005, 145},
        Case{"NarrowAndLossy", {.delay = 30ms, .loss = 0.05, .rateKbps = 64}, 64, 0.02, 220},
        Case{"Policed", {.delay = 20ms, .rateKbps = 80, .queue = 10ms}, 82, 0.01, 120}),
    testing::PrintToStringParamName());

TEST(RateControl, FollowsAPathThatNarrowsAndWidensAgain) {
    SimCall call(3, {.delay = 20ms});
    ASSERT_TRUE(call.connect());
    call.scheduler.runFor(5s);
    const double baseline = call.delayMs();
    call.network.setConditions({.delay = 20ms, .rateKbps = 45});
    call.scheduler.runFor(4s);
    EXPECT_LE(observe(call, 10s).concealedShare, 0.005);

    call.network.setConditions({.delay = 20ms});
    call.scheduler.runFor(15s);
    EXPECT_EQ(call.ada.pipe()->setting.load(), (CodecSetting{1, 64}));
    EXPECT_NEAR(call.delayMs(), baseline, 8);
}

TEST(RateControl, TakesALongerRouteForWhatItIs) {
    for (const double loss : {0.0, 0.15}) {
        SimCall call(4, {.delay = 10ms, .loss = loss});
        ASSERT_TRUE(call.connect());
        call.scheduler.runFor(5s);
        call.network.setConditions({.delay = 150ms, .loss = loss});
        call.scheduler.runFor(6s);
        EXPECT_GT(observe(call, 4s).kbps, 115) << loss;
    }
}

TEST(RateControl, StopsRepeatingFramesOnceTheLossIsOver) {
    SimCall call(5, {.delay = 20ms, .loss = 0.1});
    ASSERT_TRUE(call.connect());
    call.scheduler.runFor(5s);
    const PacketCounts counts = call.heard().packets.value();
    EXPECT_GT(counts.lost, 25U);
    EXPECT_GT(counts.repaired, 3 * counts.late);
    call.network.setConditions({.delay = 20ms});
    call.scheduler.runFor(6s);
    EXPECT_LE(observe(call, 5s).kbps, 120);
    EXPECT_LT(call.delayMs(), 45);
}

TEST(RateControl, DelayIsNormalSoonAfterAnOutage) {
    SimCall call(6, {.delay = 20ms, .outageAt = 8s, .outage = 2s});
    ASSERT_TRUE(call.ada.call(call.ben.link()));
    call.scheduler.runFor(7s);
    const double baseline = call.delayMs();
    call.scheduler.runFor(4s);
    const Stretch after = observe(call, 5s);
    EXPECT_LT(after.worstDelayMs, baseline + 3);
    EXPECT_EQ(after.concealedShare, 0);
    EXPECT_LE(after.kbps, 120);
}

TEST(RateControl, SavingDataStaysUnderFiftyKilobits) {
    for (const Conditions& conditions :
         {Conditions{}, {.delay = 20ms, .loss = 0.1}, {.delay = 20ms, .burstLoss = 0.1}}) {
        for (const bool speakerSaves : {true, false}) {
            SimCall call(7, conditions);
            (speakerSaves ? call.ada : call.ben).command([](TimePoint, Stack& stack) {
                stack.voice().setSaveData(true);
            });
            ASSERT_TRUE(call.connect());
            call.scheduler.runFor(500ms);
            EXPECT_LT(observe(call, 6s).kbps, 50);
        }
    }
}

TEST(RateControl, KeepsItsCeilingWhenHalfOfAllIsLost) {
    SimCall call(10, {.delay = 20ms, .loss = 0.55});
    ASSERT_TRUE(call.connect());
    call.scheduler.runFor(8s);
    EXPECT_LE(observe(call, 10s).kbps, 200);
}

TEST(Repair, AsksAgainWhenTheRoundTripLeavesTime) {
    // Jitter keeps the buffer deep; then one burst, which no copy was being sent for.
    SimCall call(8, {.delay = 5ms, .stall = 140ms, .stallEvery = 1s});
    ASSERT_TRUE(call.connect());
    call.scheduler.runFor(10s);
    call.network.setConditions({.delay = 5ms, .outageAt = 500ms, .outage = 50ms});
    call.scheduler.runFor(400ms);
    const std::uint32_t repaired = call.ben.pipe()->repaired;
    EXPECT_EQ(observe(call, 1s).concealedShare, 0);
    EXPECT_EQ(call.ben.pipe()->repaired - repaired, 5U);
}

TEST(Repair, AsksAheadSoThatTheEndOfABurstNeedsNoRoundTrip) {
    SimCall call(8, {.delay = 20ms, .stall = 140ms, .stallEvery = 1s});
    ASSERT_TRUE(call.connect());
    call.scheduler.runFor(10s);
    call.network.setConditions({.delay = 20ms, .outage = 50ms});
    call.scheduler.runFor(400ms);
    const std::uint32_t concealed = call.concealed();
    const TimePoint end = call.scheduler.now() + 80ms;
    call.network.setTap([&](const SimDatagram& datagram) {
        return datagram.from != call.ada.socket().address() || call.scheduler.now() >= end;
    });
    call.scheduler.runFor(1s);
    EXPECT_EQ(call.concealed(), concealed);
}

TEST(Privacy, SpeechSilenceAndMuteLookTheSameOnTheWire) {
    enum Talk { Speech, Silence, Mute };
    for (const Conditions& conditions :
         {Conditions{},
          {.delay = 20ms, .loss = 0.02, .rateKbps = 64},
          {.delay = 20ms, .jitter = 10ms, .burstLoss = 0.05, .stall = 150ms}}) {
        std::array<std::vector<std::tuple<TimePoint, Address, std::size_t>>, 3> traces;
        for (const Talk talk : {Speech, Silence, Mute}) {
            SimCall call(9, conditions);
            call.network.setTap([&](const SimDatagram& datagram) {
                traces[talk].emplace_back(call.scheduler.now(), datagram.from,
                                          datagram.bytes.size());
                return true;
            });
            if (talk == Silence) call.adaCard.microphone = nullptr;
            float loudest = 0;
            call.benCard.speaker = [&](std::span<const float> sound, SoundFormat) {
                loudest = std::max(loudest, rootMeanSquare(sound));
            };
            ASSERT_TRUE(call.ada.call(call.ben.link()));
            call.ada.command(
                [&](TimePoint, Stack& stack) { stack.phone().setMuted(talk == Mute); });
            call.scheduler.runFor(15s);
            EXPECT_EQ(loudest > 0.01, talk == Speech);
        }
        EXPECT_GT(traces[Speech].size(), 700U);
        EXPECT_TRUE(traces[Silence] == traces[Speech]);
        EXPECT_TRUE(traces[Mute] == traces[Speech]);
    }
}

}  // namespace
}  // namespace sotto
