#pragma once

#include <functional>

#include "audio/playout.h"
#include "audio/recorder.h"

namespace sotto {

/// The sound of one call, between the devices and the pipe, in the node's own format.
/// One thread at a time may be the microphone, and one the speaker.
class VoiceEngine {
public:
    /// `wake` asks for work() to be called soon. It runs on the microphone's thread.
    VoiceEngine(VoicePipe& pipe, const Stopwatch& stopwatch, Processing processing,
                std::function<void()> wake)
        : recorder_(pipe, stopwatch, processing),
          playout_(pipe, stopwatch),
          wake_(std::move(wake)) {}

    /// `device` is the age of the last sample.
    void capture(TimePoint now, std::span<const float> samples, DeviceDelay device) {
        if (recorder_.captured(now, samples, device)) wake_();
    }
    /// `device` is how long the first sample has to wait until it is heard.
    void render(TimePoint now, std::span<float> samples, DeviceDelay device) {
        playout_.render(now, samples, device);
        recorder_.played(samples);
    }
    /// Media thread. If there are new frames in the pipe, the time at which to have them sent.
    std::optional<TimePoint> work() { return recorder_.work(); }
    void setProcessing(Processing processing) { recorder_.setProcessing(processing); }

private:
    Recorder recorder_;
    Playout playout_;
    std::function<void()> wake_;
};

}  // namespace sotto
