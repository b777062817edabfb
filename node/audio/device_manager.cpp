#include "audio/device_manager.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::array<Duration, 6> kBuffers{10ms, 15ms, 20ms, 30ms, 50ms, 100ms};
/// Each check that finds a glitch adds 1 to the strain, which halves in about five seconds. So a
/// lone hiccup is forgiven, and three or four close together are not.
constexpr double kStrainKept = 0.986;
constexpr double kStrainLimit = 3;
/// Streams often stumble as they start.
constexpr Duration kSettling = 500ms;

// Counted in checks, not time, so that a machine that slept does not blame its devices.
constexpr int kChecksUntilGone = 5;
constexpr int kChecksUntilClosing = 4;
constexpr int kChecksUntilNeverStarted = 30;

constexpr Duration kRetryInterval = 500ms;
/// A sound card that has just been plugged in may not be usable yet.
constexpr Duration kSecondLook = 1500ms;
/// Nothing is sent while a microphone is being waited for, so a dead one is tried rarely.
constexpr Duration kDeadRetryInterval = 60s;
constexpr Duration kSilenceUntilWarning = 4s;
constexpr int kNarrowRate = 16000;

}  // namespace

void DeviceManager::Side::close() {
    stream.reset();
    port.reset();
    real = false;
}

DeviceManager::DeviceManager(SoundSystem& system, SoundEngine& engine, DeviceChoice choice,
                             Notify notify, Use use)
    : system_(system), engine_(engine), choice_(std::move(choice)), notify_(std::move(notify)) {
    if (use == Use::Both) sides_.push_back({Role::Microphone});
    sides_.push_back({Role::Speaker});
}

void DeviceManager::setMicrophoneNeeded(bool isNeeded) {
    if (isNeeded) checksUntilClosing_.reset();
    if (isNeeded && closedMicrophone_)
        sides_.insert(sides_.begin(), *std::exchange(closedMicrophone_, std::nullopt));
    if (!isNeeded && !checksUntilClosing_) checksUntilClosing_ = kChecksUntilClosing;
}

void DeviceManager::choose(const DeviceChoice& choice) {
    if (closedMicrophone_ && choice.input != choice_.input)
        closedMicrophone_ = Side{.isFirstTry = false};
    for (Side& side : sides_) {
        const bool same =
            side.role == Role::Speaker
                ? choice.output == choice_.output
                : choice.input == choice_.input && choice.inputChannel == choice_.inputChannel;
        if (same) continue;
        side.close();
        side.bufferStep = 0;
        side.name.clear();
        side.isStandIn = false;
        side.proven = false;
        side.quietChecks = 0;
    }
    choice_ = choice;
}

void DeviceManager::check(TimePoint now) {
    if (checksUntilClosing_ && !closedMicrophone_ && --*checksUntilClosing_ == 0) {
        sides_.front().close();
        sides_.front().quietChecks = 0;
        closedMicrophone_ = std::move(sides_.front());
        sides_.erase(sides_.begin());
    }
    for (Side& side : sides_) {
        if (side.real) watch(side, now);
        if (side.isStandIn && now >= side.retryAt) seekChosen(side, now);
    }
    const auto missing = std::ranges::count(sides_, false, &Side::real);
    if (missing == 0) {
        secondLookAt_ = kNever;
        return;
    }

    // A rescan interrupts the device that still works, so it needs a reason.
    if (now >= rescanAt_) {
        const bool allTried = std::ranges::all_of(sides_, &Side::troubled);
        const bool changed = system_.changed();
        if ((missing == std::ssize(sides_) && allTried) || changed || now >= secondLookAt_) {
            secondLookAt_ = changed ? now + kSecondLook : kNever;
            for (Side& side : sides_) {
                if (side.real) side.close();
                side.retryAt = std::min(side.retryAt, changed ? now : kNever);
            }
            system_.rescan();
        }
        rescanAt_ = now + kRetryInterval;
    }
    for (Side& side : sides_) {
        if (!side.real && (!side.stream || now >= side.retryAt)) reopen(side, now);
    }
}

void DeviceManager::watch(Side& side, TimePoint now) {
    const bool input = side.role == Role::Microphone;
    const std::uint64_t callbacks = side.port->callbacks();
    if (std::exchange(side.callbacks, callbacks) == callbacks) {
        if (++side.quietChecks < (side.proven ? kChecksUntilGone : kChecksUntilNeverStarted))
            return;
        side.close();
        return;
    }
    side.quietChecks = 0;
    if (!std::exchange(side.proven, true)) {
        if (std::exchange(side.troubled, false)) {
            tell(side, {input ? Code::MicrophoneWorks : Code::SpeakerWorks, {side.name}}, false);
        }
        if (side.rate <= kNarrowRate) {
            tell(side, {Code::DeviceRateLow, {side.name, std::to_string(side.rate / 1000)}}, true);
        }
    }
    if (input) watchLevel(side, now);

    const std::uint64_t glitches = side.port->glitches();
    const bool glitched = std::exchange(side.glitches, glitches) != glitches;
    side.strain = side.strain * kStrainKept + (glitched && now - side.opened > kSettling ? 1 : 0);
    if (side.strain > kStrainLimit && side.bufferStep + 1 < kBuffers.size()) {
        ++side.bufferStep;
        side.close();
    }
}

void DeviceManager::watchLevel(Side& side, TimePoint now) {
    const std::uint64_t sound = side.port->soundCallbacks();
    if (std::exchange(side.soundCallbacks, sound) != sound) {
        side.lastSound = now;
        if (std::exchange(side.silent, false)) {
            tell(side, {Code::MicrophoneWorks, {side.name}}, false);
        }
    } else if (now - side.lastSound >= kSilenceUntilWarning && !std::exchange(side.silent, true)) {
        tell(side, {Code::MicrophoneSilent, {side.name}}, true);
    }
}

void DeviceManager::reopen(Side& side, TimePoint now) {
    const bool input = side.role == Role::Microphone;
    if (std::exchange(side.isFirstTry, false)) findStandIn(side);
    const bool neverStarted = !side.proven && side.quietChecks > 0;
    const Result<> opened =
        neverStarted ? failure(Code::DeviceUnresponsive, side.name) : open(side);
    side.quietChecks = 0;
    if (opened) {
        side.real = true;
        side.proven = false;
        side.callbacks = side.soundCallbacks = side.glitches = 0;
        side.strain = 0;
        side.opened = side.lastSound = now;
        engine_.deviceOpened();

        return;
    }
    side.retryAt = now + (neverStarted ? kDeadRetryInterval : kRetryInterval);
    if (!side.stream) {
        side.port = std::make_unique<DevicePort>(engine_, side.role, SoundFormat{}, 0);
        side.stream = system_.openIdle(*side.port);
    }
    if (std::exchange(side.troubled, true)) return;
    if (side.proven) {
        tell(side, {input ? Code::MicrophoneGone : Code::SpeakerGone, {side.name}}, true);
    } else {
        const Message effect{input ? Code::CannotBeHeard : Code::CannotHear};
        tell(side, effect.because(opened.error()), true);
    }
}

void DeviceManager::findStandIn(Side& side) {
    const bool input = side.role == Role::Microphone;
    const std::string& wanted = input ? choice_.input : choice_.output;
    const std::vector<SoundDevice> devices = system_.devices();
    const auto chosen = findDevice(devices, side.role, wanted);
    const auto usual = findDevice(devices, side.role, "");
    if (chosen || chosen.error().code == Code::DeviceAmbiguous || !usual) return;
    side.name = usual->name;
    side.isStandIn = true;
    tell(side, {Code::DefaultStandsIn, {wanted, side.name}}, true);
}

void DeviceManager::seekChosen(Side& side, TimePoint now) {
    side.retryAt = now + kRetryInterval;
    const std::string& wanted = side.role == Role::Microphone ? choice_.input : choice_.output;
    const bool hasCome = findDevice(system_.devices(), side.role, wanted).has_value();
    // Without a sound server, a new device is listed only after a rescan, which a closed side
    // brings.
    if (side.real && (hasCome || system_.changed())) side.close();
    if (!hasCome) return;
    side.name.clear();
    side.isStandIn = false;
    side.troubled = true;
    side.retryAt = now;
}

Result<> DeviceManager::open(Side& side) {
    const bool input = side.role == Role::Microphone;
    // Once opened, only that very device will do: the next default, or the next one with a
    // similar name, may be a loudspeaker.
    std::vector<SoundDevice> devices = system_.devices();
    if (!side.name.empty())
        std::erase_if(devices, [&](const SoundDevice& d) { return d.name != side.name; });
    const auto device = findDevice(devices, side.role,
                                   !side.name.empty() ? side.name
                                   : input            ? choice_.input
                                                      : choice_.output);
    if (!device) return failure(device.error());
    const int channel = input && !side.isStandIn ? choice_.inputChannel : 0;
    const int most = input ? device->inputChannels : device->outputChannels;
    if (auto checked = checkChannel(*device, channel); !checked) return checked;

    // The engine takes one stream in each role, so an idle one has to stop first.
    side.close();
    // Asked for one channel, a sound server would mix the others into it.
    const int fewest = channel > 0 ? std::min(most, std::max(channel, 2)) : 1;
    std::vector<SoundFormat> tried;
    Message error;
    // The listed rate can be out of date: a Bluetooth headset drops to 16 or 8 kHz in a call.
    for (const int rate : {kSampleRate, device->sampleRate, 44100, 16000, 8000}) {
        for (const int channels : {fewest, std::clamp(2, fewest, most), most}) {
            const SoundFormat format{rate, channels};
            if (rate <= 0 || std::ranges::count(tried, format) > 0) continue;
            tried.push_back(format);
            auto port = std::make_unique<DevicePort>(engine_, side.role, format, channel);
            auto stream = system_.open(*device, kBuffers[side.bufferStep], *port);
            if (!stream) {
                error = stream.error();
                continue;
            }
            side.port = std::move(port);
            side.stream = std::move(*stream);
            side.name = device->name;
            side.rate = std::min(rate, device->sampleRate);
            return {};
        }
    }
    return failure(error);
}

void DeviceManager::tell(const Side& side, Message message, bool trouble) const {
    using Topic = Notice::Topic;
    notify_({side.role == Role::Microphone ? Topic::Microphone : Topic::Speaker, std::move(message),
             trouble});
}

}  // namespace sotto
