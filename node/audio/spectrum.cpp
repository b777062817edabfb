#include "audio/spectrum.h"

#include <kiss_fftr.h>

#include <algorithm>

namespace sotto {

void slide(Block& block, TickView newest) {
    std::copy(block.begin() + kTickSamples, block.end(), block.begin());
    std::ranges::copy(newest, block.begin() + kTickSamples);
}

Fft::Fft()
    : forward_(kiss_fftr_alloc(kBlockSamples, 0, nullptr, nullptr), std::free),
      inverse_(kiss_fftr_alloc(kBlockSamples, 1, nullptr, nullptr), std::free) {}

void Fft::forward(const Block& block, Spectrum& spectrum) {
    std::array<kiss_fft_cpx, kBins> bins;
    kiss_fftr(forward_.get(), block.data(), bins.data());
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        spectrum.real[bin] = bins[bin].r;
        spectrum.imag[bin] = bins[bin].i;
    }
}

void Fft::inverse(const Spectrum& spectrum, Block& block) {
    constexpr float kScale = 1.0F / kBlockSamples;
    std::array<kiss_fft_cpx, kBins> bins;
    for (std::size_t bin = 0; bin < kBins; ++bin)
        bins[bin] = {kScale * spectrum.real[bin], kScale * spectrum.imag[bin]};
    kiss_fftri(inverse_.get(), bins.data(), block.data());
}

}  // namespace sotto
