#pragma once

#include <optional>

#include "audio/spectrum.h"

namespace sotto {

/// Notices that the whole echo has moved in time, as it does when a sound device drops or repeats a
/// buffer. It correlates the phases of the microphone and of the estimated echo (Knapp and Carter,
/// 1976), which works while both people talk, when a filter can hardly learn.
class JumpFinder {
public:
    /// Returns by how many samples the echo has come to lie behind the estimate, or ahead of it.
    std::optional<std::int64_t> find(const TickSamples& microphone, const TickSamples& estimate);

private:
    /// A jump may be so many ticks long, either way.
    static constexpr std::size_t kReach = 4;
    static constexpr std::size_t kSpans = 2 * kReach;

    struct Peak {
        float height = 0;
        std::int64_t lag = 0;
    };

    void phasesOf(const Block& block, Spectrum& phases);
    Peak peakIn(std::size_t span);

    Fft fft_;
    Block estimate_{};
    /// Of the last ticks, by their number modulo the size.
    std::array<Spectrum, kReach + 1> heard_;
    std::array<Spectrum, kReach + 1> estimated_;
    std::size_t ticks_ = 0;
    std::array<Spectrum, kSpans> matches_;  ///< for each tick's worth of lags, the earliest first
    std::int64_t suspect_ = 0;
    int confirmations_ = 0;
};

}  // namespace sotto
