#pragma once

#include <functional>

#include "audio/frame_encoder.h"
#include "audio/limiter.h"
#include "audio/playout.h"
#include "audio/sound_engine.h"
#include "audio/tones.h"

namespace sotto {

/// The knobs and meters between the user and the sound. Any thread may use them.
struct Mixer {
    std::atomic<float> volume{1};
    std::atomic<bool> muted{false};
    // Each only rises, until its reader sets it back.
    std::atomic<float> microphonePeak{0};
    std::atomic<float> speakerPeak{0};
    TonePlayer tones;
};

/// A node's sound while it has a call: one capture chain, an encoder and a playout for each
/// stream, and their mix. Streams come and go while the devices run, without blocking a callback.
class AudioEngine final : public SoundEngine {
public:
    static constexpr std::size_t kMaxStreams = 7;

    /// `wake` asks for work() to be called soon. It runs on the microphone's thread.
    AudioEngine(const Stopwatch& stopwatch, Processing processing, Mixer& mixer,
                std::function<void()> wake)
        : stopwatch_(stopwatch), capture_(processing), mixer_(mixer), wake_(std::move(wake)) {}

    /// From the thread that opens the devices. Streams that it had already go on undisturbed.
    void setStreams(std::span<const std::shared_ptr<VoicePipe>> pipes);
    void setProcessing(Processing processing) { capture_.setProcessing(processing); }

    void capture(TimePoint now, std::span<const float> samples, DeviceDelay device) override;
    void render(TimePoint now, std::span<float> samples, DeviceDelay device) override;
    void deviceOpened() override;
    /// Set once any stream is connected, and cleared when all its streams are replaced.
    [[nodiscard]] const std::atomic<bool>& isConnected() const { return isConnected_; }

    /// Media thread. If there are new frames in the pipes, the time at which to have them sent.
    std::optional<TimePoint> work();

private:
    struct Stream {
        std::shared_ptr<VoicePipe> pipe;
        FrameEncoder encoder;
        Playout playout;
    };
    /// A counter that is odd while a thread is using the streams.
    using Passes = std::atomic<unsigned>;

    [[nodiscard]] std::ptrdiff_t streamCount() const;
    void mix(TimePoint now, std::span<float> samples, DeviceDelay device);

    const Stopwatch& stopwatch_;
    CaptureChain capture_;
    Mixer& mixer_;
    std::function<void()> wake_;
    std::array<std::unique_ptr<Stream>, kMaxStreams> owned_;
    std::array<std::atomic<Stream*>, kMaxStreams> streams_{};
    Limiter limiter_;
    std::atomic<bool> isConnected_{false};
    Passes speakerPasses_{0};
    Passes mediaPasses_{0};
    std::array<float, kMaxRequestSamples> voice_{};
};

}  // namespace sotto
