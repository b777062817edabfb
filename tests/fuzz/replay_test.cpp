#include <gtest/gtest.h>

#include "fuzz/targets.h"
#include "sim/shaping/seeded_random.h"
#include "support/scratch_folder.h"

namespace sotto::fuzz {
namespace {

struct Fuzz : testing::TestWithParam<Fuzzer> {};

// A target aborts when it finds a fault.
TEST_P(Fuzz, SurvivesItsKeptInputsAndSomeRandomOnes) {
    std::size_t kept = 0;
    const auto folder = std::filesystem::path(SOTTO_FUZZ_INPUTS) / GetParam().name;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        std::puts(file.path().c_str());
        for (const bool brief : {true, false}) {
            isBrief = brief;
            EXPECT_NO_THROW(GetParam().run(asBytes(readFile(file))));
        }
        ++kept;
    }
    EXPECT_GT(kept, 0U);
    SeededRandom random(1);
    for (std::size_t size = 0; size < 200; size += 10) {
        Bytes input(size);
        random.fill(input);
        EXPECT_NO_THROW(GetParam().run(input)) << size;
    }
}

INSTANTIATE_TEST_SUITE_P(, Fuzz, testing::ValuesIn(kFuzzers),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace

inline void PrintTo(const Fuzzer& target,
                    std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << target.name;
}

}  // namespace sotto::fuzz
