#include "audio/tones.h"

#include <gtest/gtest.h>

#include <cmath>

namespace sotto {
namespace {

std::vector<float> played(TonePlayer& player, Duration length) {
    std::vector<float> sound(static_cast<std::size_t>(samplesIn(length)));
    for (std::size_t at = 0; at < sound.size(); at += 240)
        player.render({}, std::span(sound).subspan(at, 240), {});
    return sound;
}

float peakOf(const std::vector<float>& sound) {
    return std::abs(std::ranges::max(sound, {}, [](float sample) { return std::abs(sample); }));
}

TEST(Tones, DifferFromEachOtherAndNeitherClipNorClick) {
    std::vector<std::vector<float>> earlier;
    for (const Tone tone :
         {Tone::Ring, Tone::Waiting, Tone::RingBack, Tone::Reconnecting, Tone::Busy, Tone::Ended}) {
        TonePlayer player;
        player.play(tone);
        const auto sound = played(player, 6s);
        const float peak = peakOf(sound);
        EXPECT_GT(peak, 0.05);
        EXPECT_LT(peak, 0.9);
        // A sine of 1.4 kHz moves by less than a fifth of its height from sample to sample.
        for (std::size_t i = 1; i < sound.size(); ++i)
            ASSERT_LT(std::abs(sound[i] - sound[i - 1]), 0.2 * peak) << i;
        EXPECT_EQ(std::ranges::count(earlier, sound), 0);
        earlier.push_back(sound);
        EXPECT_EQ(peakOf(played(player, 6s)) > 0, repeats(tone));
    }
}

TEST(Tones, StopAtOnceAndStartAgainFromTheBeginning) {
    TonePlayer player;
    player.play(Tone::Ended);
    const auto first = played(player, 100ms);
    player.play(Tone::Ended);
    EXPECT_EQ(played(player, 100ms), first);
    player.play(Tone::None);
    EXPECT_EQ(peakOf(played(player, 1s)), 0);
}

}  // namespace
}  // namespace sotto
