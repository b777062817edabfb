#include "audio/key_clicks.h"

#include <algorithm>

namespace sotto {
namespace {

/// A click is so much louder than the envelope before it, within one slice of 2 ms.
constexpr float kClickJump = 4.5F;
constexpr std::size_t kSliceSamples = kTickSamples / 5;
constexpr float kEnvelopeKept = 0.85F;
constexpr float kFaintestClick = 1e-6F;

/// After so many ticks without a voice, a click is no consonant.
constexpr int kVoiceOver = 25;
/// So many lone clicks are typing. Their count is forgotten within about 15 s.
constexpr float kClicksOfTyping = 3;
constexpr float kMostClicks = 10;
constexpr float kClicksForgotten = 0.006F;

// For how many ticks a click is taken to last, and by what factor its power is overstated.
constexpr int kLoneClickTicks = 8;
constexpr float kLoneClickMargin = 10;
constexpr int kClickInSpeechTicks = 2;
constexpr float kClickInSpeechMargin = 12;
/// For the faint clicks that go unnoticed within speech.
constexpr float kTypingMargin = 5;
/// The share of the bins that count as valleys.
constexpr float kValleys = 0.18F;

/// A click's spectrum is smooth over a few bins to either side.
Bins smoothed(const Bins& power) {
    constexpr std::size_t kReach = 3;
    Bins smooth;
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        const std::size_t first = bin - std::min(bin, kReach);
        const std::size_t count = std::min(bin + kReach + 1, kBins) - first;
        smooth[bin] = sumOf(std::span(power).subspan(first, count)) / static_cast<float>(count);
    }
    return smooth;
}

}  // namespace

bool KeyClicks::hasClick(const Block& block) {
    bool found = false;
    for (std::size_t start = kTickSamples; start < kBlockSamples; start += kSliceSamples) {
        float power = kTinyPower;
        for (std::size_t at = start; at < start + kSliceSamples; ++at) {
            const float treble = block[at] - 2 * block[at - 2] + block[at - 4];
            power += treble * treble;
        }
        found = found || power > std::max(kClickJump * envelope_, kFaintestClick);
        envelope_ = std::max(power, kEnvelopeKept * envelope_);
    }
    return found;
}

float KeyClicks::levelUnder(const Bins& power) const {
    constexpr std::size_t kFirst = binAt(300);
    std::array<float, binAt(7500) - kFirst> levels{};
    for (std::size_t at = 0; at < levels.size(); ++at)
        levels[at] = power[kFirst + at] / (shape_[kFirst + at] + kTinyPower);
    auto* const level = levels.begin() + std::lround(kValleys * levels.size());
    std::ranges::nth_element(levels, level);
    return *level;
}

const Bins& KeyClicks::estimate(const Block& block, const Bins& power, int ticksSinceVoice) {
    const bool isClick = hasClick(block);
    const bool isLone = ticksSinceVoice > kVoiceOver;
    if (isClick && isLone && sinceClick_ > kClickInSpeechTicks + 1 &&
        std::exchange(followsLoneClick_, true))
        typing_ = std::min(typing_ + 1, kMostClicks);
    followsLoneClick_ = followsLoneClick_ && isLone;
    typing_ = std::max(typing_ - kClicksForgotten, 0.0F);
    sinceClick_ = isClick ? 0 : std::min(sinceClick_ + 1, kLoneClickTicks);

    clicks_ = {};
    if (typing_ == 0) return clicks_;
    const Bins smooth = smoothed(power);
    if (isLone && sinceClick_ < kClickInSpeechTicks) {
        const float total = sumOf(smooth);
        for (std::size_t bin = 0; bin < kBins; ++bin)
            shape_[bin] += (smooth[bin] / total - shape_[bin]) / 10;
    }
    if (typing_ <= kClicksOfTyping) return clicks_;
    const bool isAllClick = isLone && sinceClick_ < kLoneClickTicks;
    const float level = levelUnder(smooth) *
                        (sinceClick_ < kClickInSpeechTicks ? kClickInSpeechMargin : kTypingMargin);
    for (std::size_t bin = 0; bin < kBins; ++bin)
        clicks_[bin] = isAllClick ? kLoneClickMargin * smooth[bin] : level * shape_[bin];
    return clicks_;
}

}  // namespace sotto
