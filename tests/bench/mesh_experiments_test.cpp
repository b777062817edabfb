#include "bench/mesh_experiments.h"

#include <gtest/gtest.h>

namespace sotto {
namespace {

class Churn : public testing::TestWithParam<int> {};

TEST_P(Churn, KeepsEveryPairThatAPathJoins) {
    ChurnFigures sum;
    runChurn(21, static_cast<ChurnCase>(GetParam()), 30, 10, sum);
    EXPECT_GT(sum.joinedAtLast, 0U);
    EXPECT_EQ(sum.connected, sum.joined);
    EXPECT_LT(sum.roundTrips / sum.answers, 50ms);
}

INSTANTIATE_TEST_SUITE_P(FreeWarmCold, Churn, testing::Values(0, 1, 2));

TEST(LookUps, SucceedAmongFriendsWithinTheirBudget) {
    for (const double droppers : {0.0, 0.2}) {
        const auto figures = runLookUps({20, 20, 100, 200, droppers, 22});
        EXPECT_GE(figures.found, droppers > 0 ? 0.95 : 0.99);
        EXPECT_LE(figures.mostMessages, 20U * 20);
        EXPECT_NEAR(figures.medianSizeEstimate, 400, 200);
    }
}

TEST(Bottleneck, IsSharedFairlyAndACallGoesPast) {
    for (const auto where : {Bottleneck::BetweenRelays, Bottleneck::Uplink, Bottleneck::Downlink}) {
        const auto figures = runBottleneck(23, where, {.delay = 15ms, .rateKbps = 4000}, 2, 12s);
        EXPECT_GE(figures.jain, 0.99);
        EXPECT_GT(figures.kbps[0] + figures.kbps[1], 0.7 * 4000);
        EXPECT_LE(figures.besideMs - figures.aloneMs, 20);
    }
}

TEST(Transfer, IsIntactThroughLossReorderingAndDuplicates) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Conditions bad{.delay = 10ms,
                             .jitter = 4ms,
                             .loss = 0.03 * static_cast<double>(seed),
                             .duplication = 0.05};
        EXPECT_TRUE(runTransfer(seed, bad, 500'000).intact) << seed;
    }
}

TEST(Transfer, DoesNotTakeJitterForAQueue) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Conditions rough{.delay = 10ms, .jitter = 3ms, .loss = 0.05};
        EXPECT_LT(runTransfer(seed, rough, 3'000'000).took, 30s) << seed;
    }
}

TEST(Transfer, OutlastsAnOutageThatBreaksItsConnection) {
    const Conditions cut{.delay = 10ms, .rateKbps = 4000, .outageAt = 2s, .outage = 20s};
    const auto figures = runTransfer(24, cut, 2'000'000);
    EXPECT_TRUE(figures.intact);
    EXPECT_GT(figures.took, 22s);
    EXPECT_LT(figures.took, 33s);
}

TEST(Transfer, MayBeEmpty) {
    EXPECT_TRUE(runTransfer(25, {}, 0).intact);
}

}  // namespace
}  // namespace sotto
