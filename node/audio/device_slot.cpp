#include "audio/device_slot.h"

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
constexpr int kChecksUntilNeverStarted = 30;

constexpr Duration kRetryInterval = 100ms;
/// A device that is listed but will not open can block each try.
constexpr Duration kRefusedRetryInterval = 500ms;
/// Nothing is sent while a microphone is being waited for, so a dead one is tried rarely.
constexpr Duration kDeadRetryInterval = 60s;
constexpr Duration kSilenceUntilWarning = 4s;
constexpr int kNarrowRate = 16000;

}  // namespace

void DeviceSlot::close() {
    stream_.reset();
    port_.reset();
    isOpen_ = false;
}

void DeviceSlot::startAfresh() {
    close();
    bufferStep_ = 0;
    health_ = {};
}

void DeviceSlot::choose(const std::string& name, int channel) {
    const bool isOtherChannel = std::exchange(channel_, channel) != channel;
    if (route_.choose(name) || isOtherChannel) startAfresh();
}

void DeviceSlot::useDefault() {
    if (isMissing_ && route_.useDefault(system_.devices())) startAfresh();
}

DevicesChanged::Use DeviceSlot::use() const {
    if (!isMissing_) return {route_.name()};
    const auto usual = findDevice(system_.devices(), role_, "");
    const bool isOther = usual && !route_.find(system_.devices());
    return {{}, true, isOther ? usual->name : ""};
}

void DeviceSlot::watch(TimePoint now) {
    // The list comes first: if the stream still runs after that, the list describes its device.
    const std::vector<SoundDevice> devices = system_.devices();
    if (isOpen_) watchStream(now);
    if (isOpen_ && !stream_->hasEnded()) {
        const std::string before = route_.label();
        if (const auto name = stream_->takeMove()) route_.movedTo(*name);
        if (const auto device = findDevice(devices, role_, route_.name());
            device && device->name == route_.name() && health_.quietChecks == 0)
            route_.settleOn(*device);
        if (route_.label() != before) engine_.deviceOpened();
    }
    const bool wasStandIn = route_.isStandIn();
    if (!route_.review(devices)) return;
    startAfresh();
    owesGoodNews_ = owesGoodNews_ || wasStandIn;
    if (route_.isStandIn()) tell({Code::DefaultStandsIn, {route_.choice(), route_.name()}}, true);
}

void DeviceSlot::watchStream(TimePoint now) {
    const std::uint64_t callbacks = port_->callbacks();
    if (std::exchange(health_.callbacks, callbacks) == callbacks) {
        const int patience = health_.isProven ? kChecksUntilGone : kChecksUntilNeverStarted;
        // A device that is there again need not be waited for. One that is not may be changing its
        // mode, as a Bluetooth headset does.
        const bool mayRestart =
            health_.isProven && stream_->hasEnded() && route_.find(system_.devices());
        const bool isHopeless = !health_.isProven && system_.trouble();
        if (++health_.quietChecks >= patience || mayRestart || isHopeless) close();
        return;
    }
    health_.quietChecks = 0;
    if (!std::exchange(health_.isProven, true)) {
        const bool wasMissing = std::exchange(isMissing_, false);
        if (std::exchange(owesGoodNews_, false) || wasMissing)
            tell({isInput() ? Code::MicrophoneWorks : Code::SpeakerWorks, {route_.name()}}, false);
        if (rate_ <= kNarrowRate)
            tell({Code::DeviceRateLow, {route_.name(), std::to_string(rate_ / 1000)}}, true);
    }
    if (isInput()) watchLevel(now);

    const std::uint64_t glitches = port_->glitches();
    const bool glitched =
        std::exchange(health_.glitches, glitches) != glitches && now - health_.opened > kSettling;
    health_.strain = health_.strain * kStrainKept + (glitched ? 1 : 0);
    if (health_.strain > kStrainLimit && bufferStep_ + 1 < kBuffers.size()) {
        ++bufferStep_;
        close();
    }
}

void DeviceSlot::watchLevel(TimePoint now) {
    const std::uint64_t sound = port_->soundCallbacks();
    if (std::exchange(health_.soundCallbacks, sound) != sound) {
        health_.lastSound = now;
        if (std::exchange(isSilent_, false)) tell({Code::MicrophoneWorks, {route_.name()}}, false);
    } else if (now - health_.lastSound >= kSilenceUntilWarning && !std::exchange(isSilent_, true)) {
        tell({Code::MicrophoneSilent, {route_.name()}}, true);
    }
}

void DeviceSlot::reopen(TimePoint now) {
    if (isOpen_ || (stream_ && now < retryAt_)) return;
    const bool neverStarted = std::exchange(health_.quietChecks, 0) >= kChecksUntilNeverStarted;
    const auto trouble = system_.trouble();
    const Result<> opened = trouble        ? failure(*trouble)
                            : neverStarted ? failure(Code::DeviceUnresponsive, route_.name())
                                           : open();
    if (opened) {
        isOpen_ = true;
        health_ = {now, now};
        return engine_.deviceOpened();
    }
    const bool wasRefused = opened.error().code == Code::DeviceCannotOpen;
    retryAt_ = now + (neverStarted && !trouble ? kDeadRetryInterval
                      : wasRefused             ? kRefusedRetryInterval
                                               : kRetryInterval);
    if (!stream_) {
        port_ = std::make_unique<DevicePort>(engine_, role_, SoundFormat{}, 0);
        stream_ = system_.openIdle(*port_);
    }
    if (!std::exchange(isMissing_, true)) reportMissing(opened.error());
}

void DeviceSlot::reportMissing(const Message& cause) const {
    if (cause.code == Code::SoundServerStalled) {
        if (!isInput()) tell(cause, true);
    } else if (health_.isProven) {
        tell({isInput() ? Code::MicrophoneGone : Code::SpeakerGone, {route_.label()}}, true);
    } else {
        tell(Message{isInput() ? Code::CannotBeHeard : Code::CannotHear}.because(cause), true);
    }
}

Result<> DeviceSlot::open() {
    const auto device = route_.find(system_.devices());
    if (!device) return failure(device.error());
    const bool isChosen = !route_.isStandIn() && !route_.isMoved();
    const int channel = isChosen ? channel_ : 0;
    const int most = isInput() ? device->inputChannels : device->outputChannels;
    if (auto checked = checkChannel(*device, channel); !checked) return checked;

    // The engine takes one stream in each role, so an idle one has to stop first.
    close();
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
            auto port = std::make_unique<DevicePort>(engine_, role_, format, channel);
            auto stream = system_.open(*device, kBuffers[bufferStep_], *port);
            if (!stream) {
                error = stream.error();
                continue;
            }
            port_ = std::move(port);
            stream_ = std::move(*stream);
            route_.settleOn(*device);
            rate_ = std::min(rate, device->sampleRate);
            return {};
        }
    }
    return failure(error);
}

void DeviceSlot::tell(Message message, bool trouble) const {
    emit_(Notice{isInput() ? Notice::Topic::Microphone : Notice::Topic::Speaker, std::move(message),
                 trouble});
}

}  // namespace sotto
