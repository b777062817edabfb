#include <gtest/gtest.h>

#include "audio/echo_aligner.h"
#include "audio/processor.h"
#include "audio/sync_buffer.h"
#include "support/test_voice.h"

namespace sotto {
namespace {

using Sound = std::vector<float>;

template <typename Source>
Sound record(Source source, int seconds) {
    Sound sound(static_cast<std::size_t>(seconds * kSampleRate));
    source(sound);
    return sound;
}

Sound noise(double level, int seconds) {
    SeededRandom random(9);
    return record(
        [&](Sound& out) {
            for (float& sample : out) sample = static_cast<float>(random.gaussian(0, level));
        },
        seconds);
}

/// Adds to `microphone` the direct sound, 6 dB down, and 60 ms of fading reflections.
void addEcho(const Sound& played, Duration delay, Sound& microphone) {
    SeededRandom random(5);
    for (int i = 0; i < 24; ++i) {
        const std::size_t lag =
            static_cast<std::size_t>(samplesIn(delay)) + (i == 0 ? 0 : 120 * i + random.below(120));
        const auto gain =
            static_cast<float>(i == 0 ? 0.5 : random.gaussian(0, 0.12) * std::exp(-i / 6.0));
        for (std::size_t at = lag; at < played.size(); ++at)
            microphone[at] += gain * played[at - lag];
    }
}

/// `processing` is asked at each tick, with the seconds so far.
Sound process(Sound microphone, const Sound& played,
              const std::function<Processing(double)>& processing) {
    const auto processor = std::make_unique<Processor>();
    EchoAligner aligner;
    for (std::size_t at = 0; at < microphone.size(); at += kTickSamples) {
        const auto number = static_cast<Tick>(at / kTickSamples);
        TickSamples tick;
        std::copy_n(&microphone[at], kTickSamples, tick.begin());
        aligner.addPlayed(number, std::span(played).subspan(at).first<kTickSamples>());
        aligner.addHeard(number, tick);
        processor->process(tick, aligner, processing(static_cast<double>(at) / kSampleRate));
        std::ranges::copy(tick, &microphone[at]);
    }
    return microphone;
}

std::span<const float> between(const Sound& sound, double from, double to) {
    return std::span(sound).subspan(static_cast<std::size_t>(from * kSampleRate),
                                    static_cast<std::size_t>((to - from) * kSampleRate));
}

double gainDb(const Sound& before, const Sound& after, double from, double to) {
    return 20 * std::log10((rootMeanSquare(between(after, from, to)) + 1e-9) /
                           rootMeanSquare(between(before, from, to)));
}

constexpr Processing kEchoOnly{true, false, false};

class Echo : public testing::TestWithParam<int> {};

TEST_P(Echo, IsSoonDownThirtyDecibelsAndTheNearVoiceSurvives) {
    const Sound far = record(TestVoice(GetParam()), 12);
    Sound near = record(TestVoice(7, 210), 12);
    std::fill_n(near.begin(), 8 * kSampleRate, 0.0F);
    Sound microphone = noise(1e-4, 12);
    std::ranges::transform(microphone, near, microphone.begin(), std::plus{});
    addEcho(far, GetParam() * 1ms, microphone);

    const Sound sent = process(microphone, far, [](double) { return kEchoOnly; });
    const double settled = 3;
    EXPECT_LT(gainDb(microphone, sent, settled, settled + 2), -30);
    EXPECT_LT(gainDb(microphone, sent, settled, 8), -30);
    EXPECT_NEAR(gainDb(near, sent, 8, 12), 0, 6);
}
INSTANTIATE_TEST_SUITE_P(Milliseconds, Echo, testing::Values(40, 95, 173, 250, 490));

/// How far all that differs from the near voice lies below it, in dB.
double clarityDb(const Sound& near, const Sound& sent, double from, double to) {
    // The filter against a DC offset shifts the phase of low notes, so the voice passes it too.
    Sound error = process(near, Sound(near.size()), [](double) { return kEchoOnly; });
    std::ranges::transform(sent, error, error.begin(), std::minus());
    return -gainDb(near, error, from, to);
}

struct Room {
    const char* name;
    double driftPpm = 0;
    float clipLevel = 100;
    double echoFromSecond = 0;
};

class FullDuplex : public testing::TestWithParam<Room> {};

TEST_P(FullDuplex, TheEchoGoesAndTheNearVoiceStaysClearWhileBothTalk) {
    const Room& room = GetParam();
    const Sound far = record(TestVoice(11), 16);
    Sound radiated(far.size());
    for (auto at = static_cast<std::size_t>(room.echoFromSecond * kSampleRate);
         at + 200 < far.size(); ++at) {
        const double place = static_cast<double>(at) * (1 + room.driftPpm * 1e-6);
        const auto whole = static_cast<std::size_t>(place);
        const float sample =
            std::lerp(far[whole], far[whole + 1], static_cast<float>(place - std::floor(place)));
        radiated[at] = room.clipLevel * std::tanh(sample / room.clipLevel);
    }
    Sound near = record(TestVoice(7, 210), 16);
    std::fill_n(near.begin(), 11 * kSampleRate, 0.0F);
    Sound microphone = noise(1e-4, 16);
    std::ranges::transform(microphone, near, microphone.begin(), std::plus{});
    addEcho(radiated, 30ms, microphone);

    const Sound sent = process(microphone, far, [](double) { return kEchoOnly; });
    EXPECT_LT(gainDb(microphone, sent, 8, 11), -40);
    EXPECT_GT(clarityDb(near, sent, 11, 15.9), 18);
}
INSTANTIATE_TEST_SUITE_P(In, FullDuplex,
                         testing::Values(Room{"Plain"}, Room{"FastClock", 120},
                                         Room{"SlowClock", -120}, Room{"Clipping", 0, 0.3F},
                                         Room{"EchoAppears", 0, 100, 3}),
                         [](const auto& each) { return each.param.name; });

TEST(Processor, FollowsAnEchoThatJumpsWhileBothTalk) {
    const Sound far = record(TestVoice(11), 14);
    Sound near = record(TestVoice(7, 210), 14);
    std::fill_n(near.begin(), 8 * kSampleRate, 0.0F);
    Sound before = noise(1e-4, 14);
    std::ranges::transform(before, near, before.begin(), std::plus{});
    for (const Duration delay : {49100us, 75000us}) {
        Sound microphone = before;
        Sound after = before;
        addEcho(far, 60ms, microphone);
        addEcho(far, delay, after);
        std::copy(after.begin() + 9 * kSampleRate, after.end(),
                  microphone.begin() + 9 * kSampleRate);
        const Sound sent = process(microphone, far, [](double) { return kEchoOnly; });
        EXPECT_GT(clarityDb(near, sent, 10.5, 13.9), 15) << toMs(delay);
    }
}

TEST(Processor, StepsAsideForAHeadset) {
    Sound near = record(TestVoice(7, 210), 8);
    std::fill_n(near.begin(), 3 * kSampleRate, 0.0F);
    std::ranges::transform(near, noise(1e-4, 8), near.begin(), std::plus{});
    const Sound sent = process(near, record(TestVoice(8), 8), [](double) { return kEchoOnly; });
    EXPECT_GT(clarityDb(near, sent, 3, 8), 35);
}

TEST(Processor, TheNearVoiceReturnsSoonAfterHeadphonesArePluggedIn) {
    const Sound far = record(TestVoice(8), 9);
    Sound near = record(TestVoice(7, 210), 9);
    std::fill_n(near.begin(), 3 * kSampleRate, 0.0F);
    Sound microphone = noise(1e-4, 9);
    std::ranges::transform(microphone, near, microphone.begin(), std::plus{});
    addEcho(Sound(far.begin(), far.begin() + 3 * kSampleRate), 30ms, microphone);
    const Sound sent = process(microphone, far, [](double) { return kEchoOnly; });
    for (const int second : {6, 7}) EXPECT_NEAR(gainDb(near, sent, second, second + 1), 0, 2);
}

TEST(Processor, HumIsNotAmplifiedAfterAMuteSwitch) {
    Sound hum = noise(1e-4, 10);
    for (std::size_t at = 0; at < hum.size(); ++at)
        hum[at] += 0.005F * static_cast<float>(std::sin(static_cast<double>(at) / 76));
    std::fill_n(hum.begin() + 3 * kSampleRate, kSampleRate, 0.0F);
    const Sound sent = process(hum, Sound(hum.size()), [](double) { return Processing{}; });
    EXPECT_LT(gainDb(hum, sent, 8, 10), -10);
}

TEST(Processor, TypingGoesDownAndDoesNotMoveTheGain) {
    Sound typing = noise(0.03, 6);
    for (std::size_t at = 0; at < typing.size(); ++at)
        typing[at] *= 1e-3F + std::exp(-static_cast<float>(at % 8111) / 300);
    const auto gainWith = [&](Processing processing) {
        return gainDb(typing,
                      process(typing, Sound(typing.size()), [&](double) { return processing; }), 3,
                      5.9);
    };
    EXPECT_LT(gainWith({}), -15);
    EXPECT_NEAR(gainWith({false, false, true}), 0, 1);
}

TEST(Processor, AHeadsetWithNoEchoKeepsTheNearVoice) {
    const Sound near = record(TestVoice(7, 210), 6);
    const Sound sent = process(near, record(TestVoice(8), 6), [](double) { return kEchoOnly; });
    EXPECT_NEAR(gainDb(near, sent, 2, 6), 0, 3);
}

TEST(Processor, NoiseSuppressionActsAndStopsWithItsSwitch) {
    const Sound hiss = noise(0.01, 6);
    const Sound sent = process(hiss, Sound(hiss.size()), [](double at) {
        return Processing{true, at < 5, false};
    });
    EXPECT_LT(gainDb(hiss, sent, 4, 5), -8);
    EXPECT_NEAR(gainDb(hiss, sent, 5.1, 5.5), 0, 2.5);
}

TEST(Processor, GainControlLiftsAQuietVoiceAndStopsWithItsSwitch) {
    Sound quiet = record(TestVoice(3), 12);
    for (float& sample : quiet) sample *= 0.1F;
    const Sound sent = process(quiet, Sound(quiet.size()), [](double at) {
        return Processing{true, false, at < 10};
    });
    EXPECT_GT(gainDb(quiet, sent, 8, 10), 6);
    EXPECT_NEAR(gainDb(quiet, sent, 10.1, 12), 0, 2);
}

TEST(Processor, StatesItsDelayTruly) {
    for (const Processing processing :
         {Processing{}, kEchoOnly, {false, true, false}, {false, false, true}}) {
        const Sound hiss = noise(0.05, 1);
        const Sound sent = process(hiss, Sound(hiss.size()), [&](double) { return processing; });
        const auto likeness = [&](std::size_t lag) {
            return correlation(std::span(hiss).subspan(9600, 9600),
                               std::span(sent).subspan(9600 + lag), 1);
        };
        std::size_t best = 0;
        for (std::size_t lag = 1; lag < 1200; ++lag)
            best = likeness(lag) > likeness(best) ? lag : best;
        EXPECT_NEAR(toMs(Processor::kDelay), toMs(durationOfSamples(best)), 0.3);
    }
}

}  // namespace
}  // namespace sotto
