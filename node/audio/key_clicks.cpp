#include "audio/key_clicks.h"

#include <algorithm>

namespace sotto {
namespace {

/// A click is so much louder than the envelope before it, within one slice of 2 ms.
constexpr float kClickJump = 6;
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
constexpr int kClickInSpeechTicks = 3;
constexpr float kClickInSpeechMargin = 1.7F;
/// Below this, speech has much more power than a click.
constexpr std::size_t kVoiceBins = binAt(400);
constexpr float kVoiceBinsShare = 0.1F;
/// A click's spectrum is smooth over so many bins to either side.
constexpr std::size_t kSmoothBins = 6;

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

const Bins& KeyClicks::estimate(const Block& block, const Bins& power, int ticksSinceVoice) {
    const bool isClick = hasClick(block);
    const bool isLone = ticksSinceVoice > kVoiceOver;
    if (isClick && isLone && sinceClick_ > kClickInSpeechTicks &&
        std::exchange(followsLoneClick_, true))
        typing_ = std::min(typing_ + 1, kMostClicks);
    followsLoneClick_ = followsLoneClick_ && isLone;
    typing_ = std::max(typing_ - kClicksForgotten, 0.0F);
    sinceClick_ = isClick ? 0 : std::min(sinceClick_ + 1, kLoneClickTicks);

    clicks_ = {};
    if (sinceClick_ >= (isLone ? kLoneClickTicks : kClickInSpeechTicks)) {
        for (std::size_t bin = 0; bin < kBins; ++bin)
            before_[bin] = std::max(power[bin], before_[bin] / 2);
        return clicks_;
    }
    if (typing_ <= kClicksOfTyping) return clicks_;
    Bins rise = power;
    for (std::size_t bin = 0; !isLone && bin < kBins; ++bin)
        rise[bin] = std::max(power[bin] - before_[bin], 0.0F);
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        const std::size_t first = bin - std::min(bin, kSmoothBins);
        const std::size_t count = std::min(bin + kSmoothBins + 1, kBins) - first;
        const float margin = isLone
                                 ? kLoneClickMargin
                                 : kClickInSpeechMargin * (bin < kVoiceBins ? kVoiceBinsShare : 1);
        clicks_[bin] =
            margin * sumOf(std::span(rise).subspan(first, count)) / static_cast<float>(count);
    }
    return clicks_;
}

}  // namespace sotto
