#pragma once

#include "audio/sound_system.h"
#include "runtime/sound/sound_server.h"

namespace sotto {

/// The machine's real devices: the sound server's if one runs, otherwise PortAudio's own.
/// Several may exist at once, on different threads; PortAudio then shares one list among them, and
/// renews it only for an instance that is alone.
class PortAudioSystem final : public SoundSystem {
public:
    PortAudioSystem();
    ~PortAudioSystem() override;
    PortAudioSystem(const PortAudioSystem&) = delete;
    PortAudioSystem& operator=(const PortAudioSystem&) = delete;

    [[nodiscard]] bool usesServer() const { return server_ != nullptr; }
    std::vector<SoundDevice> devices() override;
    bool changed() override;
    void rescan() override;
    Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                              DevicePort& port) override;
    std::unique_ptr<SoundStream> openIdle(DevicePort& port) override;

private:
    bool initialised_ = false;
    std::string fingerprint_;
    std::unique_ptr<SoundServer> server_;
};

}  // namespace sotto
