#pragma once

#include <functional>
#include <thread>

#include "audio/sound_system.h"

namespace sotto {

/// A thread that beats as a sound card would, until it is destroyed. It makes up for beats that it
/// was too late for, so that its count keeps to the clock.
class Metronome final : public SoundStream {
public:
    static constexpr Duration kPeriod = 5ms;
    static constexpr std::size_t kSamples = samplesIn(kPeriod);

    explicit Metronome(std::function<void(TimePoint)> beat);

private:
    std::jthread thread_;
};

}  // namespace sotto
