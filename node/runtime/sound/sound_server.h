#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "api/sound.h"

namespace sotto {

/// The devices of a PulseAudio or PipeWire server, as they come and go.
///
/// PortAudio sees such a server as a single device, behind which the server moves a stream to the
/// loudspeaker when a headset is unplugged. This tells the server's devices apart; the sound
/// itself still passes through PortAudio.
class SoundServer {
public:
    struct Device {
        SoundDevice description;
        std::string id;  ///< the server's own name for it
        /// Set, from the server's thread, the moment that the device or the server goes.
        std::shared_ptr<std::atomic<bool>> gone = std::make_shared<std::atomic<bool>>(false);
        /// Above zero while streams on it may have been moved elsewhere, and must pass no sound.
        std::shared_ptr<std::atomic<int>> inDoubt{};
    };

    /// PulseAudio moves the streams of the default device when another becomes the default. One
    /// that has the id of its device in this property is moved back.
    static constexpr const char* kPinProperty = "sotto.device";

    /// Null if no server answers within a second, or this build cannot talk to one.
    static std::unique_ptr<SoundServer> connect();
    virtual ~SoundServer() = default;

    [[nodiscard]] virtual bool alive() const = 0;
    [[nodiscard]] virtual std::vector<Device> devices() const = 0;
};

}  // namespace sotto
