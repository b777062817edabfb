#pragma once

#include <functional>

#include "api/events.h"
#include "audio/sound_system.h"

namespace sotto {

/// Keeps a microphone and a speaker running for the length of a call: opens the chosen devices in
/// a format they accept, enlarges a buffer that runs dry, notices a device that vanishes and takes
/// it up again when it returns. Meanwhile an idle stream keeps the call's pace. The default stands
/// in for a chosen device that is absent at the start. After that, it never moves to another device
/// unasked.
class DeviceManager {
public:
    using Notify = std::function<void(const Notice&)>;

    /// How often check() wants to be called.
    static constexpr Duration kCheckInterval = 100ms;

    enum class Use : std::uint8_t { Both, SpeakerAlone };

    DeviceManager(SoundSystem& system, SoundEngine& engine, DeviceChoice choice, Notify notify,
                  Use use = Use::Both);

    /// The first call opens the devices.
    void check(TimePoint now);
    void choose(const DeviceChoice& choice);
    /// Without it the microphone closes after a few checks, which spares it a swap of two calls.
    void setMicrophoneNeeded(bool isNeeded);

private:
    using Role = DevicePort::Role;

    struct Side {
        Role role = Role::Microphone;
        std::unique_ptr<DevicePort> port{};
        std::unique_ptr<SoundStream> stream{};  ///< after the port, so that it goes first
        bool real = false;                      ///< false while the stream is idle or absent
        bool proven = false;                    ///< the real stream has called back
        bool troubled = false;                  ///< the user has been told that it is missing
        bool silent = false;                    ///< the user has been told that it gives nothing
        bool isFirstTry = true;
        bool isStandIn = false;
        std::string name{};  ///< of the device last opened
        int rate = 0;
        std::size_t bufferStep = 0;
        TimePoint retryAt{};

        std::uint64_t callbacks = 0;
        int quietChecks = 0;
        std::uint64_t soundCallbacks = 0;
        TimePoint lastSound{};
        std::uint64_t glitches = 0;
        double strain = 0;
        TimePoint opened{};

        void close();
    };

    void watch(Side& side, TimePoint now);
    void watchLevel(Side& side, TimePoint now);
    void reopen(Side& side, TimePoint now);
    /// Lets the default take the place of a chosen device that is absent.
    void findStandIn(Side& side);
    /// Leaves the stand-in once the chosen device is there.
    void seekChosen(Side& side, TimePoint now);
    Result<> open(Side& side);
    void tell(const Side& side, Message message, bool trouble) const;

    SoundSystem& system_;
    SoundEngine& engine_;
    DeviceChoice choice_;
    Notify notify_;
    /// The microphone first: opening a Bluetooth headset's changes the format of its speaker.
    std::vector<Side> sides_;
    std::optional<Side> closedMicrophone_;  ///< while it is not needed
    std::optional<int> checksUntilClosing_;
    TimePoint rescanAt_{};
    TimePoint secondLookAt_ = kNever;
};

}  // namespace sotto
