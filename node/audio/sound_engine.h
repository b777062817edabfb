#pragma once

#include "audio/voice_pipe.h"

namespace sotto {

/// What the devices record into and play from, in the node's own format. One thread at a time may
/// be the microphone, and one the speaker.
class SoundEngine {
public:
    /// The most that one call may hand over or ask for.
    static constexpr std::size_t kMaxRequestSamples = 4800;

    virtual ~SoundEngine() = default;
    /// `device` is the age of the last sample.
    virtual void capture(TimePoint now, std::span<const float> samples, DeviceDelay device) = 0;
    /// `device` is how long the first sample has to wait until it is heard.
    virtual void render(TimePoint now, std::span<float> samples, DeviceDelay device) = 0;
    /// Called from the thread that has opened the device.
    virtual void deviceOpened() {}
};

}  // namespace sotto
