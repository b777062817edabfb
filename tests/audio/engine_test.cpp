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

}  // namespace
}  // namespace sotto
