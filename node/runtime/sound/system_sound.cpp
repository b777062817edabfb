#include "runtime/sound/system_sound.h"

#include "runtime/sound/metronome.h"

namespace sotto {

std::unique_ptr<SoundStream> SystemSound::openIdle(DevicePort& port) {
    return std::make_unique<Metronome>([&port](TimePoint now) {
        std::array<float, Metronome::kSamples> samples{};
        if (port.role() == DevicePort::Role::Microphone) {
            port.capture(now, samples, {});
        } else {
            port.render(now, samples, {});
        }
    });
}

#ifndef SOTTO_HAS_PULSE
std::unique_ptr<SoundSystem> openSoundServer() {
    return nullptr;
}
#endif

std::unique_ptr<SoundSystem> openSystemSound() {
    auto server = openSoundServer();
    return server ? std::move(server) : openSoundCards();
}

}  // namespace sotto
