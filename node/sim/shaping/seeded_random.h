#pragma once

#include "base/random.h"

namespace sotto {

/// Repeatable and quick (SplitMix64), and so no source of real keys. It avoids <random>, whose
/// distributions differ between standard libraries.
class SeededRandom : public Random {
public:
    explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

    void fill(MutableBytes bytes) override;

    /// An independent stream, so that drawing more from one part of a test changes no other.
    [[nodiscard]] SeededRandom fork() { return SeededRandom(step()); }

    /// In [0, 1).
    double uniform();
    bool chance(double probability) { return uniform() < probability; }
    double gaussian(double mean, double deviation);
    double exponential(double mean);

private:
    std::uint64_t step();

    std::uint64_t state_;
};

}  // namespace sotto
