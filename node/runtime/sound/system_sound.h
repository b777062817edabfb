#pragma once

#include "audio/sound_system.h"

namespace sotto {

/// Real devices, which have a thread of their own to stand in for a missing one.
class SystemSound : public SoundSystem {
public:
    std::unique_ptr<SoundStream> openIdle(DevicePort& port) override;
};

/// The sound server's devices if one runs, and otherwise the sound cards. Several may exist at
/// once, on different threads.
std::unique_ptr<SoundSystem> openSystemSound();

/// PipeWire or PulseAudio. Null if none runs, or this build cannot talk to one. It waits up to half
/// a second for an answer, and reports a server that gives none as its trouble().
std::unique_ptr<SoundSystem> openSoundServer();
/// ALSA on Linux, and PortAudio elsewhere.
std::unique_ptr<SoundSystem> openSoundCards();

}  // namespace sotto
