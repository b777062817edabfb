#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// The spectrum of steady noise, found as the least power of the last two seconds or so. Speech
/// pauses within that time in every bin, and a fan does not.
class NoiseFloor {
public:
    /// While somebody speaks, it rises only slowly.
    void update(const Bins& power, bool hasSpeech);
    [[nodiscard]] const Bins& noise() const { return noise_; }
    /// The power that has not paused lately. Unlike noise(), it finds a new hum within seconds.
    [[nodiscard]] const Bins& steady() const { return steady_; }

private:
    static constexpr std::size_t kSpans = 5;

    Bins smoothed_{};
    std::array<Bins, kSpans> least_{};
    Bins steady_{};
    Bins noise_{};
    std::size_t ticks_ = 0;
};

}  // namespace sotto
