#pragma once

#include <limits>
#include <optional>

#include "audio/frame.h"
#include "base/ring.h"
#include "metrics/stage.h"

namespace sotto {

/// The time between a device's converter and its callback, and who says so.
struct DeviceDelay {
    Duration delay{};
    Source source = Source::Unknown;
};

/// By how much processing has lately lowered each; nothing until there has been any.
struct Removed {
    std::optional<float> echoDb;
    std::optional<float> noiseDb;
};

struct RecordedFrame {
    VoiceFrame frame;
    DeviceDelay capture;
    Duration processing{};
    Duration encode{};
    TimePoint finished{};
    Duration deviceGap{};  ///< the longest that the microphone has kept this frame waiting
    Removed removed{};
};

struct ArrivedFrame {
    VoiceFrame frame;
    bool repair = false;  ///< it did not come in its own first packet
    Duration transit{};   ///< the stages from network to tunnel_open
    TimePoint opened{};
    /// The part of `transit` that is not the network's; nothing while that is unknown.
    std::optional<Duration> opening{};
};

struct PlayedFrame {
    int ticks = 1;
    Duration transit{};
    Duration jitterBuffer{};
    Duration decode{};
    DeviceDelay playback;
    Duration deviceGap{};  ///< the longest that the speaker has stayed away since the last frame
    Duration intake{};     ///< and that any frame since, played or not, has waited to be taken in
    std::optional<Duration> opening{};
    Duration target{};  ///< the wait that playout aims at, for a typical packet
};

/// All that passes between one call's protocol side, on the node's thread, and its sound, on the
/// media and speaker threads. Nothing here locks or allocates.
struct VoicePipe {
    static constexpr Tick kNotPlaying = std::numeric_limits<Tick>::min();

    // From the node.
    Ring<ArrivedFrame, 256> arrived;  ///< in any order, but each only once
    std::atomic<CodecSetting> setting{};
    std::atomic<int> repairReach{0};  ///< in ticks: how far back the copies in their packets go

    std::atomic<bool> connected{false};  ///< voice has passed both ways
    std::atomic<float> volume{1};
    std::atomic<std::uint32_t> member{0};  ///< whose voice it is, in a group

    // To the node.
    Ring<RecordedFrame, 32> recorded;
    Ring<PlayedFrame, 64> played;
    std::atomic<Tick> playing{kNotPlaying};  ///< the next tick due, at playout's target delay
    std::atomic<float> peak{0};              ///< only rises, until its reader sets it back
    std::atomic<std::uint32_t> late{0};
    std::atomic<std::uint32_t> repaired{0};
    std::atomic<std::uint32_t> concealed{0};
    std::atomic<std::uint32_t> splices{0};
    std::atomic<std::uint32_t> devicesOpened{0};
    std::atomic<float> driftPpm{std::numeric_limits<float>::quiet_NaN()};
};

}  // namespace sotto
