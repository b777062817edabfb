#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Tells voiced speech from other sound by its pitch.
class VoiceDetector {
public:
    /// `isAudible`: the tick stands out from the steady noise, which may hum.
    void add(const TickSamples& samples, bool isAudible);
    [[nodiscard]] int ticksSinceVoice() const { return sinceVoiced_; }

private:
    static constexpr std::size_t kDecimation = 8;
    static constexpr std::size_t kStep = kTickSamples / kDecimation;

    std::array<float, 4 * kStep> history_{};

    int sinceVoiced_ = 1000;
};

}  // namespace sotto
