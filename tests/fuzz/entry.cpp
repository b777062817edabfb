// libFuzzer's way in. SOTTO_FUZZ names the target.

#include "fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sotto::fuzz;
    static const Fuzzer kTarget = [] {
        const char* name = std::getenv("SOTTO_FUZZ");  // NOLINT(concurrency-mt-unsafe)
        const auto* found = std::ranges::find_if(kFuzzers, [&](const Fuzzer& each) {
            return name != nullptr && std::string_view(name) == each.name;
        });
        require(found != kFuzzers.end(), "SOTTO_FUZZ names a target");
        return *found;
    }();
    // The whole input decides, so that mutations of any script are tried both ways.
    constexpr std::size_t kRunsPerFullOne = 32;
    isBrief = std::hash<std::string_view>()(sotto::asText({data, size})) % kRunsPerFullOne != 0;
    kTarget.run({data, size});
    return 0;
}
