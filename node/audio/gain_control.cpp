#include "audio/gain_control.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sotto {
namespace {

/// The level of voiced speech, -20 dBFS.
constexpr float kTargetLevel = 0.1F;
constexpr float kLeastGain = 0.5F;
constexpr float kMostGain = 12;
/// The level is the mean of about so many voiced ticks.
constexpr float kMemoryTicks = 300;
constexpr float kHighestPeak = 0.95F;

}  // namespace

void GainControl::apply(TickSamples& samples, bool isVoiced) {
    if (isVoiced) {
        const float power = dot(samples, samples) / kTickSamples + kTinyPower;
        ticksHeard_ = std::min(ticksHeard_ + 1, kMemoryTicks);
        speechPower_ += (power - speechPower_) / ticksHeard_;
        const float wanted =
            std::clamp(kTargetLevel / std::sqrt(speechPower_), kLeastGain, kMostGain);
        // It finds the level within the first words, and then moves too slowly to be heard.
        const float step = 1 + 1 / (ticksHeard_ + 10);
        gain_ = std::clamp(wanted, gain_ / step, gain_ * step);
    }
    float peak = kTinyPower;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    const float most = kHighestPeak / peak;
    const float next = std::min({gain_, most, applied_ * 1.1F});
    // The limiter must be down before the peak, wherever in the tick that is.
    const std::size_t ramp = most < applied_ ? kTickSamples / 20 : kTickSamples;
    for (std::size_t at = 0; at < kTickSamples; ++at) {
        const float gain = std::lerp(
            applied_, next, static_cast<float>(std::min(at + 1, ramp)) / static_cast<float>(ramp));
        samples[at] = std::clamp(samples[at] * gain, -1.0F, 1.0F);
    }
    applied_ = next;
}

}  // namespace sotto
