#include "audio/playout.h"

#include <gtest/gtest.h>

#include "sim/scheduler.h"
#include "support/test_voice.h"

namespace sotto {
namespace {

/// A speaker who repeats two seconds of sound, a path, and a listener with a clock of their own.
class Listening {
public:
    template <typename Source>
    explicit Listening(Source source) {
        Encoder encoder;
        std::array<float, kTickSamples> sound{};
        for (std::size_t i = 0; i < 2 * frames_.size(); ++i) {
            source(sound);
            encoder.encode(sound, {1, 40}, frames_[i % frames_.size()]);
        }
    }

    /// Calls `second` after each second.
    void run(
        Duration length, const std::function<void()>& second = [] {}) {
        std::array<float, 240> out{};
        for (const Duration end = elapsed + length; elapsed < end;) {
            elapsed += 5ms;
            for (; arrivalOf(sent_) <= elapsed; ++sent_) {
                ArrivedFrame arrival{frames_[static_cast<std::size_t>(sent_) % frames_.size()]};
                arrival.frame.tick = sent_;
                arrival.opened = TimePoint(arrivalOf(sent_));
                arrival.transit = arrivalOf(sent_) - sendingOf(sent_);
                pipe.arrived.push(arrival);
            }
            playout_->render(TimePoint(elapsed), out, {});
            for (const float sample : out) {
                steepest = std::max(steepest, std::abs(sample - previous_));
                previous_ = sample;
            }
            if (keep) heard.insert(heard.end(), out.begin(), out.end());
            for (PlayedFrame played; pipe.played.pop(played);)
                delayMs = toMs(played.transit + played.jitterBuffer);
            if (elapsed % 1s == 0s) second();
        }
    }

    double driftPpm = 0;
    std::function<Duration(Duration)> path = [](Duration sent) { return sent + 20ms; };
    bool keep = false;

    VoicePipe pipe;
    Duration elapsed{};
    double delayMs = 0;
    float steepest = 0;
    std::vector<float> heard;

private:
    [[nodiscard]] Duration sendingOf(Tick tick) const {
        return fromMs(1 + 10 * static_cast<double>(tick) / (1 + driftPpm / 1e6));
    }
    [[nodiscard]] Duration arrivalOf(Tick tick) const { return path(sendingOf(tick)); }

    Scheduler stopwatch_{0};
    std::unique_ptr<Playout> playout_ = std::make_unique<Playout>(pipe, stopwatch_);
    std::array<VoiceFrame, 200> frames_{};
    Tick sent_ = 0;
    float previous_ = 0;
};

class Drift : public testing::TestWithParam<double> {};

TEST_P(Drift, IsAbsorbedForTwoHoursWithoutAClick) {
    // A tone has no pause to hide a splice in, and any click is steeper than its own slope.
    Listening call(TestTone{.hz = 150});
    call.driftPpm = GetParam();
    call.run(5s);
    const double start = call.delayMs;
    const std::uint32_t concealed = call.pipe.concealed;
    call.steepest = 0;
    double strayed = 0;
    call.run(2h, [&] { strayed = std::max(strayed, std::abs(call.delayMs - start)); });

    EXPECT_LT(strayed, 20);
    EXPECT_EQ(call.pipe.concealed, concealed);
    EXPECT_GT(call.pipe.splices, 90U);
    EXPECT_LT(call.steepest, 2 * 0.3 * 2 * std::numbers::pi * 150 / kSampleRate);
    EXPECT_NEAR(call.pipe.driftPpm, GetParam(), 10);
}
INSTANTIATE_TEST_SUITE_P(EitherWay, Drift, testing::Values(200, -200));

TEST(Playout, DropsStaleSoundAfterAStallEveryMinuteForAnHour) {
    Listening call(TestVoice(1, 120, false));
    call.path = [](Duration sent) {
        const Duration inMinute = sent % 1min;
        return (inMinute >= 30s && inMinute < 32s ? sent - inMinute + 32s : sent) + 20ms;
    };
    call.run(10s);
    const double baseline = call.delayMs;
    int checked = 0;
    call.run(1h, [&] {
        if (call.elapsed % 1min != 33s && call.elapsed % 1min != 37s) return;
        ++checked;
        EXPECT_NEAR(call.delayMs, baseline, 30) << toSeconds(call.elapsed);
    });
    EXPECT_EQ(checked, 120);
}

TEST(Playout, AShortStallLosesNoSoundAndItsDelayGoesAgainAtTheSamePitch) {
    Listening call(TestTone{.hz = 200});
    call.path = [](Duration sent) { return (sent >= 5s && sent < 5150ms ? 5150ms : sent) + 20ms; };
    call.run(4s);
    const double baseline = call.delayMs;
    call.run(2s);
    EXPECT_GT(call.delayMs, baseline + 120);

    call.keep = true;
    call.steepest = 0;
    call.run(5s);
    EXPECT_LT(call.delayMs, baseline + 20);
    EXPECT_NEAR(pitchOf(call.heard, kSampleRate), 200, 1);
    EXPECT_LT(call.steepest, 2 * 0.3 * 2 * std::numbers::pi * 200 / kSampleRate);
}

TEST(Playout, GoesOnWhenTheSpeakersMachineWakesFromSleep) {
    Listening call(TestTone{});
    call.path = [](Duration sent) { return sent + (sent > 3s ? 10s : 20ms); };
    call.run(14s);
    const std::uint32_t concealed = call.pipe.concealed;
    call.keep = true;
    call.run(2s);
    EXPECT_EQ(call.pipe.concealed, concealed);
    EXPECT_NEAR(pitchOf(call.heard, kSampleRate), 440, 2);
}

TEST(TimeStretcher, WaitsForAPauseWhenTheErrorIsSmall) {
    TimeStretcher stretcher;
    SyncBuffer buffer;
    TestTone tone;
    std::array<float, kTickSamples> sound{};
    const auto play = [&](Duration length, bool loud) {
        bool spliced = false;
        for (; length > 0ms && !spliced; length -= kTick) {
            loud ? tone(sound) : sound.fill(0);
            buffer.append(sound);
            stretcher.wish({.surplus = -2ms}, kTick);
            stretcher.listen(buffer);
            spliced = stretcher.act(buffer);
            buffer.play(sound);
        }
        return spliced;
    };
    EXPECT_FALSE(play(2s, true));
    EXPECT_TRUE(play(150ms, false));
}

TEST(Playout, SurvivesFramesOfAnyLengthInAnyOrderAndRequestsOfAnySize) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Scheduler clock(seed);
        SeededRandom& random = clock.random();
        VoicePipe pipe;
        const auto playout = std::make_unique<Playout>(pipe, clock);
        Tick tick = 0;
        for (int i = 0; i < 1500; ++i) {
            tick += static_cast<Tick>(random.chance(0.01) ? random.below(3000) : random.below(3));
            ArrivedFrame arrival{.opened = clock.now()};
            random.fill(arrival.frame.data);
            arrival.frame.size = static_cast<std::uint8_t>(1 + random.below(60));
            arrival.frame.ticks = static_cast<std::uint8_t>(ticksOf(arrival.frame.bytes()));
            arrival.frame.tick = std::max<Tick>(0, tick - static_cast<Tick>(random.below(20)));
            if (arrival.frame.ticks > 0) pipe.arrived.push(arrival);
            pipe.repairReach = static_cast<int>(random.below(128));

            std::vector<float> out(random.below(1000));
            clock.runFor(random.chance(0.005) ? 1s : durationOfSamples(out.size()));
            playout->render(clock.now(), out, {});
            ASSERT_TRUE(std::isfinite(rootMeanSquare(out))) << seed;
        }
    }
}

}  // namespace
}  // namespace sotto
