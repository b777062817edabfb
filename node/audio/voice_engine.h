#pragma once

#include <functional>

#include "audio/playout.h"
#include "audio/recorder.h"
#include "audio/tones.h"

namespace sotto {

/// The knobs and meters between the user and a call's sound. Any thread may use them.
struct Mixer {
    std::atomic<float> volume{1};
    // Each only rises, until its reader sets it back.
    std::atomic<float> microphonePeak{0};
    std::atomic<float> speakerPeak{0};
    TonePlayer tones;
};

/// The sound of one call, between the devices and the pipe.
class VoiceEngine final : public SoundEngine {
public:
    /// `wake` asks for work() to be called soon. It runs on the microphone's thread.
    VoiceEngine(VoicePipe& pipe, const Stopwatch& stopwatch, Processing processing, Mixer& mixer,
                std::function<void()> wake)
        : pipe_(pipe),
          recorder_(pipe, stopwatch, processing),
          playout_(pipe, stopwatch),
          mixer_(mixer),
          wake_(std::move(wake)) {}

    void capture(TimePoint now, std::span<const float> samples, DeviceDelay device) override;
    void render(TimePoint now, std::span<float> samples, DeviceDelay device) override;
    void deviceOpened() override { pipe_.devicesOpened.fetch_add(1); }
    /// Media thread. If there are new frames in the pipe, the time at which to have them sent.
    std::optional<TimePoint> work() { return recorder_.work(); }
    void setProcessing(Processing processing) { recorder_.setProcessing(processing); }

private:
    VoicePipe& pipe_;
    Recorder recorder_;
    Playout playout_;
    Mixer& mixer_;
    std::function<void()> wake_;
};

}  // namespace sotto
