#pragma once

#include "audio/capture_chain.h"
#include "audio/codec.h"

namespace sotto {

/// Encodes the microphone's ticks for one stream, as its pipe asks. For the media thread.
class FrameEncoder {
public:
    FrameEncoder(VoicePipe& pipe, const Stopwatch& stopwatch)
        : pipe_(pipe), stopwatch_(stopwatch) {}

    /// If that puts a frame into the pipe, returns the time that its encoding is allowed to take.
    /// `others` have been given this tick already. A frame that one of them has made is not made
    /// again.
    std::optional<Duration> add(const CapturedTick& block,
                                std::span<const FrameEncoder* const> others, bool isAlone);

private:
    VoicePipe& pipe_;
    const Stopwatch& stopwatch_;
    Encoder encoder_;
    CodecSetting setting_;
    std::array<float, kMaxFrameSamples> frameSamples_{};
    std::optional<Tick> origin_;  ///< the tick that the stream calls 0
    Tick frameStart_ = 0;
    int frameTicks_ = 0;
    Duration frameGap_{};
    VoiceFrame made_;  ///< the last, with the microphone's tick
};

}  // namespace sotto
