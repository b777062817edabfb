#include "runtime/sound/pulse_stream.h"
#include "runtime/sound/system_sound.h"

namespace sotto {
namespace {

class PulseSystem final : public SystemSound {
public:
    std::vector<SoundDevice> devices() override {
        std::vector<SoundDevice> devices;
        for (const auto& [key, device] : connection_->devices())
            devices.push_back(device.description);
        return devices;
    }

    // While the server lives, its list is always fresh.
    bool changed() override { return connection_->hasFailed(); }
    void rescan() override {
        if (changed()) connection_ = std::make_unique<PulseConnection>();
    }

    std::optional<Message> trouble() override {
        return connection_->isStalled() ? std::optional(Message{Code::SoundServerStalled})
                                        : std::nullopt;
    }

    Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                              DevicePort& port) override {
        auto stream = std::make_unique<PulseStream>(*connection_, port);
        int error = PA_ERR_NOENTITY;
        for (const auto& [key, each] : connection_->devices()) {
            if (key.first != (device.inputChannels > 0) || each.description.name != device.name)
                continue;
            error = stream->start(key, buffer);
            break;
        }
        if (error == PA_OK) return stream;
        return failure(Code::DeviceCannotOpen, device.name, pa_strerror(error));
    }

private:
    std::unique_ptr<PulseConnection> connection_ = std::make_unique<PulseConnection>();
};

}  // namespace

std::unique_ptr<SoundSystem> openSoundServer() {
    auto server = std::make_unique<PulseSystem>();
    return server->changed() ? nullptr : std::move(server);
}

}  // namespace sotto
