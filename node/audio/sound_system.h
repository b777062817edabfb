#pragma once

#include "api/sound.h"
#include "audio/device_port.h"
#include "base/result.h"

namespace sotto {

/// A running stream. Once it is destroyed, its port gets no more calls. It leaves its device only
/// if the user moves it in the system's mixer.
class SoundStream {
public:
    virtual ~SoundStream() = default;

    /// The name of the device that the user has moved it to. Each move is told once.
    virtual std::optional<std::string> takeMove() { return std::nullopt; }
    /// Whether it is known to have stopped for good. Others merely stop calling back.
    [[nodiscard]] virtual bool hasEnded() const { return false; }
};

/// The machine's sound devices, real or simulated. Used from one thread, which it may block.
class SoundSystem {
public:
    virtual ~SoundSystem() = default;

    /// As of the last rescan(), or later.
    virtual std::vector<SoundDevice> devices() = 0;
    /// A cheap guess at whether devices() is out of date.
    virtual bool changed() = 0;
    /// No stream from open() may exist meanwhile.
    virtual void rescan() = 0;
    /// Why no device at all can be used just now, if that is so.
    virtual std::optional<Message> trouble() { return std::nullopt; }

    /// Starts `device` in the port's role and format, with about `buffer` of sound in hand.
    virtual Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                                      DevicePort& port) = 0;
    /// Stands in for a missing device: gives silence or discards sound, at the right pace.
    virtual std::unique_ptr<SoundStream> openIdle(DevicePort& port) = 0;
};

/// The device that `name` means for `role`, by the rules of DeviceChoice.
Result<SoundDevice> findDevice(const std::vector<SoundDevice>& devices, DevicePort::Role role,
                               const std::string& name);
/// Fails if the microphone lacks the channel that a DeviceChoice names.
Result<> checkChannel(const SoundDevice& device, int channel);

}  // namespace sotto
