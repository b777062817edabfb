#pragma once

#include "audio/codec.h"
#include "audio/echo_aligner.h"
#include "audio/processor.h"
#include "audio/voice_pipe.h"

namespace sotto {

/// Turns the microphone's sound into frames in the pipe. Three threads meet here, at rings.
class Recorder {
public:
    /// Builds the processor now if `processing` needs it, otherwise when it is first switched on.
    Recorder(VoicePipe& pipe, const Stopwatch& stopwatch, Processing processing);

    /// Microphone thread. `device` is the age of the last sample. True if work() has some to do.
    bool captured(TimePoint now, std::span<const float> samples, DeviceDelay device);
    /// Speaker thread: what is being played, for the echo canceller.
    void played(std::span<const float> samples);
    /// Media thread. If it put frames into the pipe, the time at which to have them sent.
    std::optional<TimePoint> work();

    /// Any thread.
    void setProcessing(Processing processing) { wanted_.store({processing}); }

private:
    struct Block {
        std::array<float, kTickSamples> samples{};
        Tick tick = 0;
        DeviceDelay device;
        TimePoint captured{};
        Duration gap{};
    };
    struct alignas(4) Switches {
        Processing processing;
        std::uint8_t padding = 0;
    };
    /// Regroups a device's samples into ticks.
    struct Gatherer {
        Block block;
        std::size_t filled = 0;

        /// Takes from the front of `samples`. True if that completed the block.
        bool fill(std::span<const float>& samples);
    };

    void process(Block& block);
    bool encode(const Block& block);

    VoicePipe& pipe_;
    const Stopwatch& stopwatch_;
    Ring<Block, 32> microphoneBlocks_;
    Ring<Block, 16> speakerBlocks_;
    std::atomic<Switches> wanted_;

    // Microphone thread.
    Gatherer microphone_;
    std::optional<TimePoint> lastCapture_;
    // Speaker thread.
    Gatherer speaker_;
    // Media thread.
    Processing processing_ = Processing::none();
    std::unique_ptr<Processor> processor_;
    EchoAligner aligner_;
    Encoder encoder_;
    CodecSetting setting_;
    std::array<float, kMaxFrameSamples> frameSamples_{};
    Tick frameStart_ = 0;
    int frameTicks_ = 0;
    Duration frameGap_{};
};

}  // namespace sotto
