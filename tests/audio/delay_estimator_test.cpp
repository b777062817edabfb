#include "audio/delay_estimator.h"

#include <gtest/gtest.h>

#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

class Estimator : public testing::Test {
protected:
    template <typename Lag>
    void feed(Duration length, Lag lag) {
        for (const Duration end = now + length; now < end; now += 10ms)
            estimator.add(now, kOrigin + lag());
    }
    void steady(Duration length, Duration lag = {}) {
        feed(length, [lag] { return lag; });
    }
    void stall(Duration length) {
        now += length;
        for (Duration lag = length; lag > 0ms; lag -= 10ms) estimator.add(now, kOrigin + lag);
    }
    double targetMs() { return toMs(estimator.target() - kOrigin); }

    static constexpr Duration kOrigin = -123s;
    DelayEstimator estimator;
    Duration now{};
};

TEST_F(Estimator, WaitsForNothingOnASteadyPath) {
    steady(5s);
    EXPECT_EQ(targetMs(), 0);
}

TEST_F(Estimator, TakesOneStallForAnAccident) {
    steady(5s);
    stall(120ms);
    EXPECT_LT(targetMs(), 15);
    steady(4s);
    EXPECT_LT(targetMs(), 15);
}

TEST_F(Estimator, KeepsCoveringMostOfStallsThatComeBackAndLetsGoWhenTheyEnd) {
    for (int i = 0; i < 3; ++i) {
        steady(6s);
        stall(120ms);
    }
    steady(6s);
    EXPECT_NEAR(targetMs(), 100, 5);
    steady(15s);
    EXPECT_LT(targetMs(), 15);
}

TEST_F(Estimator, DoesNotWaitForAnOutage) {
    steady(5s);
    stall(2s);
    steady(300ms);
    EXPECT_LT(targetMs(), 5);
}

TEST_F(Estimator, CoversJitterAndLetsGoWhenItEnds) {
    SeededRandom random(1);
    feed(20s, [&] { return fromMs(random.gaussian(0, 10)); });
    EXPECT_GT(targetMs(), 28);
    EXPECT_LT(targetMs(), 48);
    steady(4s);
    EXPECT_LT(targetMs(), 15);
}

TEST_F(Estimator, FollowsAStepEitherWay) {
    steady(5s);
    steady(1500ms, 600ms);
    EXPECT_NEAR(targetMs(), 600, 1);
    steady(2s, 100ms);
    EXPECT_NEAR(targetMs(), 100, 1);
}

TEST_F(Estimator, WaitsForTheCopiesThatTheSpeakerSends) {
    estimator.expectRepairs(20ms);
    steady(1s);
    EXPECT_EQ(targetMs(), 20);
}

}  // namespace
}  // namespace sotto
