#include "audio/voice_detector.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sotto {

void VoiceDetector::add(const TickSamples& samples, bool isAudible) {
    constexpr std::size_t kRate = kSampleRate / kDecimation;
    constexpr std::size_t kShortestPeriod = kRate / 400;
    constexpr std::size_t kLongestPeriod = kRate / 60;
    constexpr std::size_t kSpan = 2 * kStep;
    constexpr float kPeriodic = 0.7F;

    auto* const next = std::shift_left(history_.begin(), history_.end(), kStep);
    for (std::size_t at = 0; at < kStep; ++at)
        next[at] = sumOf(std::span(samples).subspan(at * kDecimation, kDecimation));
    const auto spanAt = [&](std::size_t age) {
        return std::span(history_).last(kSpan + age).first(kSpan);
    };
    const auto latest = spanAt(0);
    const float power = dot(latest, latest) + kTinyPower;
    float best = 0;
    for (std::size_t period = kShortestPeriod; isAudible && period <= kLongestPeriod; ++period) {
        const auto earlier = spanAt(period);
        // A tap on the desk rings too, but dies away, and this measure is low for unequal powers.
        best = std::max(best, 2 * dot(latest, earlier) / (power + dot(earlier, earlier)));
    }
    sinceVoiced_ = best > kPeriodic ? 0 : std::min(sinceVoiced_ + 1, 1000);
}

}  // namespace sotto
