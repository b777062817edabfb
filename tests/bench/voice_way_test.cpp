#include "bench/voice_way.h"

#include <gtest/gtest.h>

namespace sotto {
namespace {

TEST(VoiceWay, AddsAtMostSixtyFourBytesToAFrame) {
    const VoiceWayFigures figures = measureVoiceWay(11s, 0);
    EXPECT_EQ(figures.voicePackets, 2200U);
    EXPECT_LE(figures.overheadBytesPerPacket, 64);
}

TEST(VoiceWay, AllocatesNothingEvenUnderLoss) {
    const VoiceWayFigures figures = measureVoiceWay(11s, 0.2);
    if (figures.otherAllocations == 0)
        GTEST_SKIP() << "skipped: allocations cannot be counted here";
    EXPECT_EQ(figures.voiceAllocations, 0U);
}

}  // namespace
}  // namespace sotto
