#pragma once

#include "audio/device_slot.h"

namespace sotto {

/// Keeps a microphone and a speaker running for the length of a call, and says which they are.
class DeviceManager {
public:
    /// How often check() wants to be called.
    static constexpr Duration kCheckInterval = 100ms;

    enum class Use : std::uint8_t { Both, SpeakerAlone };

    DeviceManager(SoundSystem& system, SoundEngine& engine, const DeviceChoice& choice,
                  DeviceSlot::Emit emit, Use use = Use::Both);
    DeviceManager(const DeviceManager&) = delete;
    DeviceManager& operator=(const DeviceManager&) = delete;

    /// The first call opens the devices.
    void check(TimePoint now);
    void choose(const DeviceChoice& choice);
    /// The defaults stand in for the devices that are missing.
    void useDefaults();
    /// Without it the microphone closes after a few checks, which spares it a swap of two calls.
    void setMicrophoneNeeded(bool isNeeded);

private:
    /// The microphone first: opening a Bluetooth headset's changes the format of its speaker.
    [[nodiscard]] std::span<DeviceSlot> slotsInUse();
    void rescanIfWorthwhile(TimePoint now);

    SoundSystem& system_;
    DeviceSlot::Emit emit_;
    std::array<DeviceSlot, 2> slots_;
    std::optional<int> checksUntilClosing_;  ///< the microphone, which is closed at 0
    TimePoint rescanAt_{};
    TimePoint secondLookAt_ = kNever;
    DevicesChanged told_;
};

}  // namespace sotto
