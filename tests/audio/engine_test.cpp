#include <gtest/gtest.h>

#include "support/seven_streams.h"

namespace sotto {
namespace {

TEST(Engine, EncodesTheMicrophoneForEveryStreamAndMixesWhatTheyBring) {
    SevenStreams room;
    const auto loudness = [&](std::size_t talkers) {
        double power = 0;
        for (int tick = 0; tick < 100; ++tick) {
            room.advance(talkers);
            if (tick >= 50) power += rootMeanSquare(room.played);
        }
        return power / 50;
    };
    const double one = loudness(1);
    EXPECT_GT(one, 0.001);
    // Each stream brings the same voice back, so their mix is louder, though not all in phase.
    EXPECT_GT(loudness(7), 1.5 * one);
    for (const std::size_t frames : room.recorded) EXPECT_EQ(frames, 200U);
}

TEST(Engine, AStreamThatLeavesDoesNotDisturbTheOthers) {
    SevenStreams room;
    for (int tick = 0; tick < 100; ++tick) room.advance(7);
    const std::uint32_t concealed = room.pipes[0]->concealed;
    room.engine.setStreams(std::span(room.pipes).first(2));
    for (int tick = 0; tick < 100; ++tick) room.advance(7);
    EXPECT_EQ(room.pipes[0]->concealed, concealed);
    EXPECT_EQ(room.recorded[1], 200U);
    EXPECT_EQ(room.recorded[2], 100U);
}

TEST(Limiter, KeepsALoudMixUnderFullScaleAndLeavesAQuietOneAlone) {
    for (const float loudness : {0.9F, 7.0F}) {
        std::vector<float> said(kSampleRate);
        for (std::size_t i = 0; i < said.size(); ++i)
            said[i] = loudness * std::sin(static_cast<float>(i) / 30);
        std::vector<float> played = said;
        Limiter().process(played);
        EXPECT_LT(std::ranges::max(played), 1.0F);
        // After the first peak it is the same wave, and not one with its tops cut off.
        const float gain = std::min(Limiter::kCeiling / loudness, 1.0F);
        for (std::size_t i = kTickSamples; i < said.size(); ++i)
            ASSERT_NEAR(played[i], gain * said[i], 0.01);
    }
}

}  // namespace
}  // namespace sotto
