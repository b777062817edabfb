#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Follows what changes the whole echo at once, and is therefore learnt far sooner than the
/// filter's thousands of taps: the loudspeaker's volume and distortion, and the drift between its
/// clock and the microphone's. It is a Kalman filter over five numbers.
class PathTracker {
public:
    /// The loudspeaker is taken to play x + a·x·|x| + b·x³.
    static constexpr std::size_t kBends = 2;
    using Bends = std::array<float, kBends>;
    static Bends bendsOf(float sample) {
        return {sample * std::abs(sample), sample * sample * sample};
    }

    /// By how much the echo was louder and later than its estimate.
    struct Correction {
        float gain = 1;
        float delay = 0;  ///< in samples
    };

    PathTracker();

    /// Once a tick. Returns by how many samples the clocks' drift has made the echo later.
    float predict();
    /// `bent` is the echo that each of the distortion's terms would have with a weight of 1.
    Correction update(const TickSamples& error, const TickSamples& echo,
                      const std::array<TickSamples, kBends>& bent);
    [[nodiscard]] const Bends& weights() const { return weights_; }

private:
    enum State : std::uint8_t { kGain, kBendA, kBendB, kDelay, kDrift, kStates };
    using Vector = std::array<double, kStates>;

    std::array<Vector, kStates> covariance_{};
    Bends weights_{};
    double drift_ = 0;  ///< in samples a tick
};

}  // namespace sotto
