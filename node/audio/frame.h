#pragma once

#include "base/bytes.h"
#include "base/time.h"

namespace sotto {

/// All sound inside the node is mono floating point at this rate.
inline constexpr int kSampleRate = 48000;

/// Sample time, in steps of 10 ms since the speaker's end of the call began to record.
using Tick = std::int64_t;
inline constexpr Duration kTick = 10ms;
inline constexpr std::size_t kTickSamples = 480;

inline constexpr int kMaxFrameTicks = 6;
inline constexpr std::size_t kMaxFrameSamples = kMaxFrameTicks * kTickSamples;
inline constexpr std::size_t kMaxFrameBytes = 255;

/// A device that is silent for longer has lost that time, and is not merely late. Sample time
/// skips it too, or the listener would take the gap for a change in the network.
inline constexpr Duration kDeviceAbsence = 200ms;

constexpr Duration durationOfSamples(std::int64_t samples) {
    return Duration(samples * 62500 / 3);
}
constexpr Duration durationOfSamples(std::size_t samples) {
    return durationOfSamples(static_cast<std::int64_t>(samples));
}
constexpr std::int64_t samplesIn(Duration duration) {
    return duration.count() * 3 / 62500;
}

/// One Opus packet and its place in time.
struct VoiceFrame {
    Tick tick = -1;
    std::uint8_t ticks = 0;
    std::uint8_t size = 0;
    std::array<std::uint8_t, kMaxFrameBytes> data{};

    [[nodiscard]] ByteView bytes() const { return {data.data(), size}; }
    [[nodiscard]] Tick end() const { return tick + ticks; }
};

/// What the encoder is to make. Small enough to cross threads as one atomic.
struct alignas(4) CodecSetting {
    std::uint8_t ticks = 1;   ///< frame length: 1, 2, 4 or 6
    std::uint8_t bytes = 60;  ///< the exact size of every frame
    /// Opus's speech layer: wideband only and 4 ms slower, but much better at low rates.
    bool speechMode = false;
    bool fec = false;  ///< speech mode only: each frame holds a rough copy of the one before

    bool operator==(const CodecSetting&) const = default;
};

}  // namespace sotto
