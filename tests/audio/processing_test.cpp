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
    const auto processor = makeProcessor();
    EchoAligner aligner;
    Processing current = Processing::none();
    for (std::size_t at = 0; at < microphone.size(); at += kTickSamples) {
        const Processing wanted = processing(static_cast<double>(at) / kSampleRate);
        if (wanted != current) processor->configure(current = wanted);
        const auto tick = std::span(microphone).subspan(at).first<kTickSamples>();
        const auto number = static_cast<Tick>(at / kTickSamples);
        aligner.addPlayed(number, std::span(played).subspan(at).first<kTickSamples>());
        if (current != Processing::none())
            processor->process(tick, aligner.reference(number, tick));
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
    const double settled = makeProcessor()->name() == "speexdsp" ? 5 : 3;
    EXPECT_LT(gainDb(microphone, sent, settled, settled + 2), -30);
    EXPECT_LT(gainDb(microphone, sent, settled, 8), -30);
    EXPECT_NEAR(gainDb(near, sent, 8, 12), 0, 6);
}
INSTANTIATE_TEST_SUITE_P(Milliseconds, Echo, testing::Values(40, 95, 173, 250));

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
        const auto processor = makeProcessor();
        processor->configure(processing);
        EXPECT_NEAR(toMs(processor->delay()), toMs(durationOfSamples(best)), 0.3);
    }
}

}  // namespace
}  // namespace sotto
