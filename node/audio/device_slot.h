#pragma once

#include <functional>

#include "api/events.h"
#include "audio/device_route.h"

namespace sotto {

/// Keeps a microphone or a speaker running: opens it in a format that it accepts, enlarges a buffer
/// that runs dry, and takes it up again after it has vanished. Meanwhile an idle stream keeps the
/// call's pace. DeviceRoute says which device it is to be.
class DeviceSlot {
public:
    using Emit = std::function<void(const Event&)>;

    DeviceSlot(SoundSystem& system, SoundEngine& engine, DevicePort::Role role, const Emit& emit)
        : system_(system), engine_(engine), role_(role), emit_(emit), route_(role) {}

    /// `channel` is as in DeviceChoice.
    void choose(const std::string& name, int channel);
    void useDefault();
    void close();

    /// Closes a stream that has failed, or that is no longer on the right device.
    void watch(TimePoint now);
    /// Unless a device is open, or the last try is too recent.
    void reopen(TimePoint now);
    void retrySoon() { retryAt_ = {}; }

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isMissing() const { return isMissing_; }
    /// Whether a device that is plugged in now could be the better one.
    [[nodiscard]] bool wantsNews() const { return !isOpen_ || route_.wantsNews(); }
    [[nodiscard]] DevicesChanged::Use use() const;

private:
    /// What is known about one opening of a device.
    struct Health {
        TimePoint opened{};
        TimePoint lastSound{};
        bool isProven = false;  ///< it has called back
        int quietChecks = 0;
        std::uint64_t callbacks = 0;
        std::uint64_t soundCallbacks = 0;
        std::uint64_t glitches = 0;
        double strain = 0;
    };

    [[nodiscard]] bool isInput() const { return role_ == DevicePort::Role::Microphone; }
    void startAfresh();
    void watchStream(TimePoint now);
    void watchLevel(TimePoint now);
    Result<> open();
    void reportMissing(const Message& cause) const;
    void tell(Message message, bool trouble) const;

    SoundSystem& system_;
    SoundEngine& engine_;
    DevicePort::Role role_;
    const Emit& emit_;
    DeviceRoute route_;
    int channel_ = 0;

    std::unique_ptr<DevicePort> port_;
    std::unique_ptr<SoundStream> stream_;  ///< after the port, so that it goes first
    Health health_;
    bool isOpen_ = false;     ///< false while the stream is idle or absent
    bool isMissing_ = false;  ///< as the user has been told
    bool isSilent_ = false;   ///< likewise
    bool owesGoodNews_ = false;
    int rate_ = 0;
    std::size_t bufferStep_ = 0;
    TimePoint retryAt_{};
};

}  // namespace sotto
