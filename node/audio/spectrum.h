#pragma once

#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include "audio/frame.h"

struct kiss_fftr_state;

namespace sotto {

/// A spectrum is taken over two ticks, so its bins are 50 Hz apart.
inline constexpr std::size_t kBlockSamples = 2 * kTickSamples;
inline constexpr std::size_t kBins = kTickSamples + 1;
constexpr std::size_t binAt(std::size_t hertz) {
    return hertz * kBlockSamples / kSampleRate;
}
/// Far below any sound. It keeps ratios finite, and sums from becoming slow denormal numbers.
inline constexpr float kTinyPower = 1e-12F;

using TickSamples = std::array<float, kTickSamples>;
using TickView = std::span<const float, kTickSamples>;
using Block = std::array<float, kBlockSamples>;
using Bins = std::array<float, kBins>;

/// The parts lie apart, so that loops over the bins can be vectorised.
struct Spectrum {
    Bins real{};
    Bins imag{};

    [[nodiscard]] float power(std::size_t bin) const {
        return real[bin] * real[bin] + imag[bin] * imag[bin];
    }
};

inline float sumOf(std::span<const float> values) {
    return std::reduce(values.begin(), values.end());
}
inline float dot(std::span<const float> one, std::span<const float> other) {
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F);
}

/// Moves the block on by a tick.
void slide(Block& block, TickView newest);

class Fft {
public:
    Fft();

    void forward(const Block& block, Spectrum& spectrum);
    void inverse(const Spectrum& spectrum, Block& block);

private:
    using Plan = std::unique_ptr<kiss_fftr_state, void (*)(void*)>;

    Plan forward_;
    Plan inverse_;
};

}  // namespace sotto
