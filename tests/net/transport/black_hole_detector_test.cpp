#include "net/transport/black_hole_detector.h"

#include <gtest/gtest.h>

namespace sotto {
namespace {

/// The size of the probe that a suspicion brings, after control packets of those sizes.
std::size_t probeAfter(std::initializer_list<std::size_t> sent) {
    const TimePoint now = TimePoint() + 1s;
    PacketSizes sizes;
    for (const std::size_t bytes : sent) sizes.add(now, MessageClass::Control, bytes);
    BlackHoleDetector detector;
    detector.suspect(now, BlackHoleDetector::Suspicion::Unconfirmed);
    const auto probe = detector.takeProbe(now, sizes);
    return probe ? probe->padded.bytes : 0;
}

TEST(BlackHoleDetector, ProbesWithTheSizeThatIsRepeatedAndNotWithOneThatWentOnce) {
    EXPECT_EQ(probeAfter({1100, 70, 70}), 70U);
    EXPECT_EQ(probeAfter({1100, 70, 1100}), 1100U);
}

}  // namespace
}  // namespace sotto
