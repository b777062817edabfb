#include "audio/played_history.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kKernelSamples = 16;
/// Below this, no echo rises above a microphone's own hiss.
constexpr float kSilentLevel = 1e-4F;

/// A windowed sinc, which delays by half its length and `fraction` of a sample.
std::array<float, kKernelSamples> kernelFor(float fraction) {
    constexpr float kHalf = kKernelSamples / 2.0F;
    std::array<float, kKernelSamples> kernel{};
    for (std::size_t tap = 0; tap < kKernelSamples; ++tap) {
        const float angle =
            std::numbers::pi_v<float> * (static_cast<float>(tap) + 1 - kHalf - fraction);
        const float sinc = std::abs(angle) < 1e-4F ? 1 : std::sin(angle) / angle;
        kernel[tap] = sinc * (1 + std::cos(angle / kHalf)) / 2;
    }
    return kernel;
}

}  // namespace

std::int64_t PlayedHistory::advance(const EchoAligner& aligner, const PathTracker::Bends& weights) {
    std::int64_t moved =
        (aligner.offset() - std::exchange(offset_, aligner.offset())) * Tick{kTickSamples};
    if (std::abs(lag_ - kMiddleLag) >= kMiddleLag) {
        const float whole = std::round(lag_ - kMiddleLag);
        lag_ -= whole;
        moved += static_cast<std::int64_t>(whole);
    }
    const bool hasGap = std::exchange(heard_, aligner.latestHeard()) + 1 != aligner.latestHeard();
    for (Tick age = moved != 0 || hasGap ? Tick{kTicks} : 0; age >= 0; --age)
        add(aligner, weights, age);
    return moved;
}

std::int64_t PlayedHistory::lag() const {
    return std::lround(lag_) + Tick{kKernelSamples} / 2 - 1 - offset_ * Tick{kTickSamples};
}

void PlayedHistory::add(const EchoAligner& aligner, const PathTracker::Bends& weights, Tick age) {
    Block block{};
    slide(block, aligner.reference(age + 1));
    slide(block, aligner.reference(age));
    const auto isSilent = [](float sample) { return std::abs(sample) < kSilentLevel; };
    silentTicks_ = std::ranges::all_of(block, isSilent) ? silentTicks_ + 1 : 0;

    const auto whole = static_cast<std::size_t>(lag_);
    const auto kernel = kernelFor(lag_ - static_cast<float>(whole));
    TickSamples tick{};
    for (std::size_t tap = 0; tap < kKernelSamples; ++tap) {
        const float* const from = &block[kTickSamples - whole - tap];
        for (std::size_t at = 0; at < kTickSamples; ++at) tick[at] += kernel[tap] * from[at];
    }
    slide(resampled_, tick);

    std::array<Block, PathTracker::kBends> terms;
    block = resampled_;
    for (std::size_t at = 0; at < kBlockSamples; ++at) {
        const PathTracker::Bends bends = PathTracker::bendsOf(resampled_[at]);
        for (std::size_t term = 0; term < bends.size(); ++term) {
            terms[term][at] = bends[term];
            block[at] += weights[term] * bends[term];
        }
    }
    fft_.forward(block, spectra_.add());
    if (age >= Tick{kBentTicks}) return;
    for (std::size_t term = 0; term < terms.size(); ++term)
        fft_.forward(terms[term], bent_[term].add());
}

}  // namespace sotto
