#pragma once

#include "base/wire.h"

namespace sotto {

/// The source of all randomness: the system's in a program, a seeded one in the simulator.
class Random {
public:
    virtual ~Random() = default;
    virtual void fill(MutableBytes bytes) = 0;

    std::uint64_t next() {
        std::array<std::uint8_t, 8> bytes{};
        fill(bytes);
        return Reader(bytes).u64();
    }
    /// In [0, bound). The bias is negligible for bounds far below 2^64.
    std::uint64_t below(std::uint64_t bound) { return next() % bound; }
};

}  // namespace sotto
