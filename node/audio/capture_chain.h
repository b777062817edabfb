#pragma once

#include "api/sound.h"
#include "audio/echo_aligner.h"
#include "audio/voice_pipe.h"

namespace sotto {

class Processor;

/// One tick of the microphone's sound, and how it came here.
struct CapturedTick {
    std::array<float, kTickSamples> samples{};
    Tick tick = 0;
    DeviceDelay device;
    TimePoint captured{};
    Duration gap{};  ///< the longest that the microphone has kept it waiting
    std::optional<Duration> processorDelay{};  ///< nothing if it was not processed
    Removed removed{};
};

/// Cuts the microphone's sound into ticks and processes them. Three threads meet here, at rings.
class CaptureChain {
public:
    /// Builds the processor now if `processing` needs it, otherwise when it is first switched on.
    explicit CaptureChain(Processing processing);
    ~CaptureChain();

    /// Microphone thread. `device` is the age of the last sample. True if next() has something.
    bool captured(TimePoint now, std::span<const float> samples, DeviceDelay device);
    /// Speaker thread: what is being played, for the echo canceller.
    void played(TimePoint now, std::span<const float> samples, DeviceDelay device);
    /// Speaker thread. What the driver says of the speaker, corrected by how long the echo really
    /// takes to come back. The speaker gets all of the difference, as with Bluetooth it should.
    [[nodiscard]] DeviceDelay corrected(DeviceDelay speaker) const;
    /// Any thread: what is known about the last device's echo no longer holds.
    void forgetLoop() { unreported_.store(kUnknown); }
    /// Media thread. False if no tick waits.
    bool next(CapturedTick& block);
    /// Any thread.
    void setProcessing(Processing processing) { wanted_.store({processing}); }

private:
    static constexpr Duration kUnknown = Duration::min();

    struct alignas(4) Switches {
        Processing processing;
        std::uint8_t padding = 0;
    };
    /// Regroups a device's samples into ticks.
    struct Gatherer {
        CapturedTick block;
        std::size_t filled = 0;

        /// Takes from the front of `samples`. True if that completed the block.
        bool fill(std::span<const float>& samples);
    };

    void measureLoop(const CapturedTick& heard, std::int64_t echoLag);

    Ring<CapturedTick, 32> microphoneBlocks_;
    Ring<CapturedTick, 16> speakerBlocks_;
    std::atomic<Switches> wanted_;
    std::atomic<Duration> unreported_{
        kUnknown};  ///< the echo's delay, less what both drivers report

    // Microphone thread.
    Gatherer microphone_;
    std::optional<TimePoint> lastCapture_;
    // Speaker thread.
    Gatherer speaker_;
    // Media thread.
    TimePoint playedOrigin_{};  ///< when the driver would have it that the first played tick ended
    std::unique_ptr<Processor> processor_;
    EchoAligner aligner_;
};

}  // namespace sotto
