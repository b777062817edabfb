#include "sim/shaping/seeded_random.h"

#include <cmath>
#include <numbers>

namespace sotto {

std::uint64_t SeededRandom::step() {
    std::uint64_t value = state_ += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

void SeededRandom::fill(MutableBytes bytes) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i, word >>= 8U) {
        if (i % 8 == 0) word = step();
        bytes[i] = static_cast<std::uint8_t>(word);
    }
}

double SeededRandom::uniform() {
    return static_cast<double>(step() >> 11U) * 0x1p-53;
}

double SeededRandom::gaussian(double mean, double deviation) {
    const double radius = std::sqrt(exponential(2));
    return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
}

double SeededRandom::exponential(double mean) {
    return -mean * std::log(1 - uniform());
}

}  // namespace sotto
