#pragma once

#include <memory>

#include "audio/frame.h"

struct SpeexResamplerState_;  // NOLINT(bugprone-reserved-identifier)

namespace sotto {

/// The shape of a device's or a file's samples, which are interleaved floats.
struct SoundFormat {
    int rate = kSampleRate;
    int channels = 1;

    bool operator==(const SoundFormat&) const = default;
};

/// Changes the rate of mono sound. Allocates only when it is made.
class Resampler {
public:
    Resampler(int fromRate, int toRate);

    /// Converts until `in` is used up or `out` is full, and takes what it used off `in`.
    /// Returns the part of `out` that it filled.
    std::span<float> convert(std::span<const float>& in, std::span<float> out);
    [[nodiscard]] Duration delay() const { return delay_; }

private:
    std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> state_;
    Duration delay_{};
};

/// One channel of `interleaved`, counted from 1, or with 0 the mean of the first `mixed`.
void toMono(std::span<const float> interleaved, int channels, int channel, int mixed,
            std::span<float> mono);
/// Puts `mono` on the first pair of channels and silence on any others.
void fromMono(std::span<const float> mono, int channels, std::span<float> interleaved);

}  // namespace sotto
