#include "audio/jump_finder.h"

#include <algorithm>

namespace sotto {
namespace {

constexpr std::size_t kFirstMatchedBin = binAt(300);
constexpr std::size_t kEndMatchedBin = binAt(8000);
constexpr float kMatchMemory = 0.93F;
/// A match of 1 would be a microphone that holds the estimate alone.
constexpr float kClearMatch = 0.08F;
constexpr float kLeadOverNoJump = 2.5F;
constexpr int kJumpConfirmations = 3;
/// The filter follows smaller ones by itself.
constexpr std::int64_t kShortestJump = 3;

}  // namespace

void JumpFinder::phasesOf(const Block& block, Spectrum& phases) {
    fft_.forward(block, phases);
    for (std::size_t bin = kFirstMatchedBin; bin < kEndMatchedBin; ++bin) {
        const float scale = 1 / std::sqrt(phases.power(bin) + 1e-6F);
        phases.real[bin] *= scale;
        phases.imag[bin] *= scale;
    }
}

JumpFinder::Peak JumpFinder::peakIn(std::size_t span) {
    Block byLag;
    fft_.inverse(matches_[span], byLag);
    const auto* best = std::max_element(byLag.begin(), byLag.begin() + kTickSamples);
    constexpr float kScale = kBlockSamples / 2.0F / (kEndMatchedBin - kFirstMatchedBin);
    const auto ticks = static_cast<std::int64_t>(span) - std::int64_t{kReach};
    return {*best * kScale, ticks * std::int64_t{kTickSamples} + (best - byLag.begin())};
}

std::optional<std::int64_t> JumpFinder::find(const TickSamples& microphone,
                                             const TickSamples& estimate) {
    const auto ago = [this](std::size_t ticks) {
        return (ticks_ + heard_.size() - ticks) % heard_.size();
    };
    ++ticks_;
    Block heard{};
    slide(heard, microphone);
    slide(estimate_, estimate);
    phasesOf(heard, heard_[ago(0)]);
    phasesOf(estimate_, estimated_[ago(0)]);

    float inPlace = 0;
    for (std::size_t span = 0; span < kSpans; ++span) {
        const Spectrum& one = heard_[ago(kReach - std::min(span, kReach))];
        const Spectrum& other = estimated_[ago(span - std::min(span, kReach))];
        Spectrum& match = matches_[span];
        for (std::size_t bin = kFirstMatchedBin; bin < kEndMatchedBin; ++bin) {
            const float real = one.real[bin] * other.real[bin] + one.imag[bin] * other.imag[bin];
            const float imag = one.imag[bin] * other.real[bin] - one.real[bin] * other.imag[bin];
            match.real[bin] += (1 - kMatchMemory) * (real - match.real[bin] + kTinyPower);
            match.imag[bin] += (1 - kMatchMemory) * (imag - match.imag[bin] + kTinyPower);
        }
        if (span == kReach) inPlace = sumOf(match.real) / (kEndMatchedBin - kFirstMatchedBin);
    }

    Peak best;
    // While the estimate is plainly right, there is nothing to look for.
    for (std::size_t span = 0; span < kSpans && inPlace < 2 * kClearMatch; ++span)
        best = std::ranges::max(best, peakIn(span), {}, &Peak::height);
    const bool isClear = best.height > std::max(kClearMatch, kLeadOverNoJump * inPlace) &&
                         std::abs(best.lag) >= kShortestJump;
    const bool isSame = std::abs(std::exchange(suspect_, best.lag) - best.lag) <= 1;
    confirmations_ = isClear && isSame ? confirmations_ + 1 : 0;
    if (confirmations_ < kJumpConfirmations) return std::nullopt;
    confirmations_ = 0;
    matches_ = {};
    heard_ = estimated_ = {};
    return best.lag;
}

}  // namespace sotto
