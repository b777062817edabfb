#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "audio/frame.h"

namespace sotto {

/// Keeps a mix from clipping, and adds no delay. It turns down at once for a peak, holds that for
/// longer than a voice's period so as not to distort it, and then comes back gently.
class Limiter {
public:
    static constexpr float kCeiling = 0.99F;

    void process(std::span<float> samples) {
        constexpr float kNearCeiling = 0.95F * kCeiling;
        constexpr auto kHoldSamples = samplesIn(50ms);
        constexpr float kRise = 1.0F / static_cast<float>(samplesIn(400ms));
        for (float& sample : samples) {
            if (holding_ > 0) --holding_;
            if (holding_ == 0) gain_ = std::min(gain_ + kRise, 1.0F);
            if (std::abs(sample) * gain_ > kCeiling) gain_ = kCeiling / std::abs(sample);
            if (std::abs(sample) * gain_ > kNearCeiling) holding_ = kHoldSamples;
            sample *= gain_;
        }
    }

private:
    float gain_ = 1;
    std::int64_t holding_ = 0;
};

}  // namespace sotto
