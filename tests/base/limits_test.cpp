#include <gtest/gtest.h>

#include "base/fair_table.h"
#include "base/quota.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

TEST(FairTable, AGreedyOwnerPushesOutOnlyItsOwn) {
    FairTable<int, int, char> table(10);
    for (int key = 0; key < 4; ++key) table.put(key, 'm', key);
    for (int key = 100; key < 1000; ++key) table.put(key, 'g', key);
    EXPECT_EQ(table.size(), 10U);
    for (const int key : {0, 1, 2, 3, 994, 999}) EXPECT_NE(table.find(key), nullptr) << key;
    EXPECT_EQ(table.find(993), nullptr);
}

TEST(Quota, AFloodGetsNoMoreThroughThanTheAllowanceAndIsForgotten) {
    SeededRandom random(1);
    Quota quota(100);
    TimePoint now{};
    const auto admittedOf = [&](int perSecond) {
        int admitted = 0;
        for (int each = 0; each < 60 * perSecond; ++each) {
            admitted += quota.admit(now += Duration(1s) / perSecond, 1, random) ? 1 : 0;
        }
        return admitted;
    };
    EXPECT_EQ(admittedOf(19), 60 * 19);
    EXPECT_LT(admittedOf(1000), 60 * 19);
    now += 30s;
    EXPECT_EQ(admittedOf(10), 60 * 10);
}

}  // namespace
}  // namespace sotto
