#include "audio/noise_floor.h"

#include <algorithm>

namespace sotto {
namespace {

constexpr std::size_t kSpanTicks = 50;
constexpr float kSmoothing = 0.7F;
/// The least of many values lies so far below their mean.
constexpr float kBias = 2.5F;
/// The most that the estimate rises in a tick: 2 dB a second, and 40.
constexpr float kRiseInSpeech = 1.005F;
constexpr float kRiseInPauses = 1.1F;
/// So that it can leave digital silence.
constexpr float kLeastRise = 1e-10F;
/// The first spectra are half empty, and not yet smooth.
constexpr std::size_t kSettlingTicks = 5;

}  // namespace

void NoiseFloor::update(const Bins& power, bool hasSpeech) {
    Bins& latest = least_[ticks_ / kSpanTicks % kSpans];
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        const float around = (power[bin > 0 ? bin - 1 : 1] + 2 * power[bin] +
                              power[bin + 1 < kBins ? bin + 1 : bin - 1]) /
                             4;
        smoothed_[bin] = kSmoothing * smoothed_[bin] + (1 - kSmoothing) * around + kTinyPower;
        latest[bin] =
            ticks_ % kSpanTicks == 0 ? smoothed_[bin] : std::min(latest[bin], smoothed_[bin]);
    }
    if (ticks_++ < kSettlingTicks) least_.fill(smoothed_);
    steady_ = latest;
    for (const Bins& span : least_)
        std::ranges::transform(steady_, span, steady_.begin(), std::ranges::min);
    const float rise = hasSpeech ? kRiseInSpeech : kRiseInPauses;
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        steady_[bin] *= kBias;
        noise_[bin] = ticks_ > kSpanTicks ? std::min(steady_[bin], rise * noise_[bin] + kLeastRise)
                                          : steady_[bin];
    }
}

}  // namespace sotto
