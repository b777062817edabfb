#include "base/shared_map.h"

#include <gtest/gtest.h>

#include <random>

namespace sotto {
namespace {

TEST(SharedMap, BehavesAsAMapAndNamesEveryChangeSinceACopy) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        SharedMap<unsigned, unsigned> map;
        std::map<unsigned, unsigned> model;
        for (unsigned round = 0; round < 60; ++round) {
            const auto before = map;
            const auto modelBefore = model;
            for (auto edits = random() % 300; edits > 0; --edits) {
                const auto key = static_cast<unsigned>(random() % 2000);
                if (random() % 60 < round) {
                    map.erase(key);
                    model.erase(key);
                } else {
                    map.set(key, model[key] = round);
                }
            }
            ASSERT_TRUE(std::ranges::equal(map, model) && map.size() == model.size());
            ASSERT_TRUE(std::ranges::equal(before, modelBefore));
            auto replayed = modelBefore;
            map.visitChanges(before, [&](const auto& entry, bool isRemoved) {
                EXPECT_TRUE(isRemoved || before.find(entry.first) == nullptr ||
                            before.at(entry.first) != entry.second);
                replayed[entry.first] = entry.second;
                if (isRemoved) replayed.erase(entry.first);
            });
            ASSERT_EQ(replayed, model);
        }
    }
}

}  // namespace
}  // namespace sotto
