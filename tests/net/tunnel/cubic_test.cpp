#include "net/tunnel/cubic.h"

#include <gtest/gtest.h>

#include <cmath>

namespace sotto {
namespace {

struct Window : testing::Test {
    /// Acknowledges one window of segments, evenly over `roundTrip`.
    void round(Duration roundTrip, bool limited = true) {
        const auto segments = static_cast<int>(cubic.window());
        for (int each = 1; each <= segments; ++each) {
            now += roundTrip / segments;
            cubic.sampled(roundTrip, each == segments);
            cubic.acknowledged(now, 1, roundTrip, limited);
        }
    }

    Cubic cubic{100'000};
    TimePoint now{1s};
};

TEST_F(Window, DoublesEachRoundButOnlyWhileInUse) {
    for (int each = 0; each < 4; ++each) round(100ms);
    EXPECT_DOUBLE_EQ(cubic.window(), 160);
    round(100ms, false);
    EXPECT_DOUBLE_EQ(cubic.window(), 160);
}

TEST_F(Window, LeavesSlowStartWithoutALossWhenTheDelayRises) {
    for (int each = 0; each < 4; ++each) round(100ms);
    round(130ms);
    round(130ms);
    const double before = cubic.window();
    round(130ms);
    EXPECT_NEAR(cubic.window() / before, 1.25, 0.01);
    for (int each = 0; each < 4; ++each) round(130ms);
    EXPECT_FALSE(cubic.inSlowStart());
}

TEST_F(Window, ReturnsToItsPeakAlongTheCubicCurve) {
    for (int each = 0; each < 7; ++each) round(100ms);
    const double peak = cubic.window();
    cubic.congested(Cubic::Sign::Loss);
    EXPECT_NEAR(cubic.window(), 0.7 * peak, 1);
    const TimePoint lostAt = now;
    const double plateau = std::cbrt(0.3 * peak / 0.4);
    while (now - lostAt < fromSeconds(1.5 * plateau)) {
        round(100ms);
        const double expected = peak + 0.4 * std::pow(toSeconds(now - lostAt) - plateau, 3);
        ASSERT_NEAR(cubic.window(), expected, 0.02 * peak);
    }
}

}  // namespace
}  // namespace sotto
