#include "crypto/locked.h"

#include <gtest/gtest.h>

#include <fstream>

#include "crypto/keys.h"

namespace sotto {
namespace {

/// Linux's flags for the pages at that address.
std::string flagsAt(const void* memory) {
    const auto address = reinterpret_cast<std::uintptr_t>(memory);
    std::ifstream maps("/proc/self/smaps");
    bool isInside = false;
    for (std::string line; std::getline(maps, line);) {
        if (isInside && line.starts_with("VmFlags:")) return line + " ";
        std::uintptr_t from = 0;
        std::uintptr_t to = 0;
        char dash = 0;
        if (std::istringstream(line) >> std::hex >> from >> dash >> to && dash == '-')
            isInside = from <= address && address < to;
    }
    return "";
}

TEST(LockedMemory, KeepsAKeyOutOfDumpsAndSwap) {
    SystemRandom random;
    const PeerSecret secret = PeerSecret::generate(random);
    const std::string flags = flagsAt(secret.seed().data());
    EXPECT_NE(flags.find(" dd "), std::string::npos) << flags;
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // they ignore mlock()
    EXPECT_EQ(flags.find(" lo ") != std::string::npos, areKeysLocked()) << flags;
#endif
}

TEST(LockedMemory, IsWipedWhenItIsGivenBack) {
    const Locked<Hash> keepsThePage;
    auto* bytes = static_cast<std::uint8_t*>(allocateLocked(sizeof(Hash)));
    std::fill_n(bytes, sizeof(Hash), 0xAB);
    freeLocked(bytes, sizeof(Hash));
    EXPECT_EQ(std::count(bytes, bytes + sizeof(Hash), 0xAB), 0);
}

}  // namespace
}  // namespace sotto
