#pragma once

#include "audio/sound_system.h"

namespace sotto {

/// Decides which device a call's microphone or speaker is to be.
///
/// The default stands in for a chosen device that is absent at the start. With no choice, the call
/// follows the default. But a default that changes because a device has gone is not followed: the
/// next one may be a loudspeaker.
class DeviceRoute {
public:
    using Devices = std::vector<SoundDevice>;

    explicit DeviceRoute(DevicePort::Role role) : role_(role) {}

    /// False if that was the choice already.
    bool choose(const std::string& name);
    /// Call this at each check. True if the call is to go to another device.
    bool review(const Devices& devices);
    /// The default stands in until the present device is back. False if there is no default.
    bool useDefault(const Devices& devices);
    /// The user has moved the stream in the system's mixer.
    void movedTo(const std::string& name);

    /// The device to open now.
    [[nodiscard]] Result<SoundDevice> find(const Devices& devices) const;
    /// From now on only that very device will do. Call it again while the device is in use, so
    /// that headphones which are plugged into it become part of what is meant.
    void settleOn(const SoundDevice& device) { current_ = device; }

    [[nodiscard]] const std::string& name() const { return current_.name; }
    /// What the user would call it: the headphones, and not the card that they are plugged into.
    [[nodiscard]] const std::string& label() const {
        return current_.jack.empty() ? current_.name : current_.jack;
    }
    [[nodiscard]] const std::string& choice() const { return choice_; }
    [[nodiscard]] bool isStandIn() const { return awaited_.has_value(); }
    [[nodiscard]] bool isMoved() const { return isMoved_; }
    [[nodiscard]] bool wantsNews() const { return isStandIn() || followsDefault(); }

private:
    [[nodiscard]] bool followsDefault() const { return choice_.empty() && !isMoved_; }
    [[nodiscard]] Result<SoundDevice> findAgain(const Devices& devices,
                                                const SoundDevice& known) const;
    bool followDefault(const Devices& devices);

    DevicePort::Role role_;
    std::string choice_;
    bool hasBegun_ = false;
    bool isMoved_ = false;
    SoundDevice current_;  ///< it has no name until one has been opened
    /// What the default stands in for. It has no name if the chosen device has never been open.
    std::optional<SoundDevice> awaited_;
    SoundDevice default_;  ///< as last acted on
    int checksOfNewDefault_ = 0;
};

}  // namespace sotto
