#pragma once

#include "api/sound.h"
#include "audio/device_port.h"
#include "base/result.h"

namespace sotto {

/// A running stream. Once it is destroyed, its port gets no more calls.
class SoundStream {
public:
    virtual ~SoundStream() = default;
};

/// The machine's sound devices, real or simulated. Used from one thread, which it may block.
class SoundSystem {
public:
    virtual ~SoundSystem() = default;

    /// As of the last rescan().
    virtual std::vector<SoundDevice> devices() = 0;
    /// A cheap guess at whether devices have come or gone since the last rescan().
    virtual bool changed() = 0;
    /// No stream from open() may exist meanwhile.
    virtual void rescan() = 0;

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
