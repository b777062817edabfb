#include "runtime/sound/sound_host.h"

#include <uv.h>

#include <utility>

#include "audio/device_manager.h"

#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/system_sound.h"
#include "runtime/sound/voice_message_session.h"

namespace sotto {
namespace {

/// A speaker is a must, and so is any device asked for by name. With no microphone one can listen.
Result<> checkDevices(SoundSystem& system, const DeviceChoice& choice) {
    if (const auto trouble = system.trouble()) return failure(*trouble);
    const std::vector<SoundDevice> devices = system.devices();
    if (const auto found = findDevice(devices, DevicePort::Role::Speaker, choice.output); !found) {
        return failure(found.error());
    }
    const auto found = findDevice(devices, DevicePort::Role::Microphone, choice.input);
    if (!found) return choice.input.empty() ? Result<>() : failure(found.error());
    return checkChannel(*found, choice.inputChannel);
}

}  // namespace

/// The audio engine, its media thread, and the devices or files that feed it.
class SoundHost::Session {
public:
    Session(SoundHost& host, const Desired& desired)
        : host_(host),
          defaultsAsked_(desired.defaultsAsked),
          engine_(clock_, usable(desired.processing), host.mixer_,
                  [this] { uv_sem_post(&work_); }) {
        uv_sem_init(&work_, 0);
        media_ = std::thread([this] { runMedia(); });
        if (host.files_) return;
        devices_.emplace(host.system(), engine_, desired.devices, host.outlets_.emit);
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        devices_.reset();
        stream_.reset();
        done_.store(true);
        uv_sem_post(&work_);
        media_.join();
        uv_sem_destroy(&work_);
    }

    void follow(const Desired& desired) {
        engine_.setProcessing(usable(desired.processing));
        const bool hasVoice = !desired.pipes.empty();
        // The files go on for as long as any one stream does.
        const bool goesOn = std::ranges::find_first_of(pipes_, desired.pipes) != pipes_.end();
        if (!goesOn) stream_.reset();
        pipes_ = desired.pipes;
        engine_.setStreams(pipes_);
        if (!goesOn && hasVoice && host_.files_)
            stream_ = host_.files_->start(desired.call, engine_, engine_.isConnected(),
                                          host_.outlets_.emit);
        if (!devices_) return;
        devices_->setMicrophoneNeeded(hasVoice);
        devices_->choose(desired.devices);
        if (std::exchange(defaultsAsked_, desired.defaultsAsked) != desired.defaultsAsked)
            devices_->useDefaults();
        devices_->check(clock_.now());
        if (!hasVoice) awake_.reset();
        if (hasVoice && !awake_) awake_ = platform::keepAwake();
    }

private:
    /// A file has no room to echo in, and an echo service must leave the sound as it came.
    [[nodiscard]] Processing usable(Processing processing) const {
        if (host_.files_) processing.echoCancelling = false;
        return host_.echo_ ? Processing::none() : processing;
    }

    void runMedia() {
        platform::raiseThreadPriority();
        while (uv_sem_wait(&work_), !done_.load()) {
            if (const auto release = engine_.work()) {
                std::this_thread::sleep_for(*release - clock_.now());
                host_.outlets_.framesReady();
            }
        }
    }

    SoundHost& host_;
    unsigned defaultsAsked_;
    std::shared_ptr<void> exactTimers_ = platform::keepTimersExact();
    SystemClock clock_;
    std::vector<std::shared_ptr<VoicePipe>> pipes_;
    uv_sem_t work_{};
    AudioEngine engine_;
    std::atomic<bool> done_{false};
    std::thread media_;
    std::unique_ptr<SoundStream> stream_;
    std::optional<DeviceManager> devices_;
    std::shared_ptr<void> awake_;
};

/// A speaker that is open for a tone alone. The microphone stays shut.
class SoundHost::ToneOutput {
public:
    ToneOutput(SoundHost& host, const Desired& desired)
        : wanted_(deviceFor(desired)),
          devices_(
              host.system(), host.mixer_.tones, {{}, usable(host.system(), desired)},
              [](const Event&) {}, DeviceManager::Use::SpeakerAlone) {}

    [[nodiscard]] bool serves(const Desired& desired) const {
        return deviceFor(desired) == wanted_;
    }
    void check(TimePoint now) { devices_.check(now); }

private:
    static const std::string& deviceFor(const Desired& desired) {
        return desired.tone == Tone::Ring ? desired.devices.ringer : desired.devices.output;
    }
    /// A tone is not private, so unlike a voice it may move to another device.
    static std::string usable(SoundSystem& system, const Desired& desired) {
        const std::string& name = deviceFor(desired);
        return findDevice(system.devices(), DevicePort::Role::Speaker, name) ? name : "";
    }

    std::string wanted_;
    DeviceManager devices_;
};

SoundHost::SoundHost(const SoundOptions& options, Outlets outlets)
    : outlets_(std::move(outlets)), echo_(options.echo) {
    if (options.tones && !FileSound::serves(options)) tones_.emplace();
    setVolume(options.volume);
    desired_.processing = options.processing;
    desired_.devices = options.devices;
}

Result<std::unique_ptr<SoundHost>> SoundHost::open(const SoundOptions& options, Outlets outlets) {
    std::unique_ptr<SoundHost> host(new SoundHost(options, std::move(outlets)));
    if (FileSound::serves(options)) {
        auto files = FileSound::open(options);
        if (!files) return failure(files.error());
        host->files_ = std::move(*files);
    } else if (options.requireDevices) {
        host->system_ = openSystemSound();
        if (const auto checked = checkDevices(*host->system_, options.devices); !checked) {
            return failure(checked.error());
        }
    }
    host->thread_ = std::thread(&SoundHost::run, host.get());
    return host;
}

SoundHost::~SoundHost() {
    request([](Desired& desired) { desired.quit = true; });
    if (thread_.joinable()) thread_.join();
}

void SoundHost::request(const std::function<void(Desired&)>& change) {
    const std::lock_guard lock(mutex_);
    change(desired_);
    changed_ = true;
    wake_.notify_one();
}

void SoundHost::start(CallId call, std::shared_ptr<VoicePipe> pipe) {
    request([&](Desired& desired) {
        desired.call = call;
        desired.isInCall = true;
        desired.pipes.push_back(std::move(pipe));
    });
}

void SoundHost::stop(const std::shared_ptr<VoicePipe>& pipe) {
    request([&](Desired& desired) { std::erase(desired.pipes, pipe); });
}

void SoundHost::end() {
    request([](Desired& desired) { desired.isInCall = false; });
}

void SoundHost::setProcessing(Processing processing) {
    request([&](Desired& desired) { desired.processing = processing; });
}

void SoundHost::setDevices(DeviceChoice choice) {
    request([&](Desired& desired) { desired.devices = std::move(choice); });
}

void SoundHost::useDefaultDevices() {
    request([](Desired& desired) { ++desired.defaultsAsked; });
}

void SoundHost::setVolume(float volume) {
    mixer_.volume.store(volume > 0 ? std::min(volume, 2.0F) : 0);
}

SoundLevels SoundHost::takeLevels() {
    SoundLevels levels{mixer_.microphonePeak.exchange(0), mixer_.speakerPeak.exchange(0)};
    const std::lock_guard lock(mutex_);
    for (const auto& pipe : desired_.pipes) {
        if (const std::uint32_t member = pipe->member.load())
            levels.members.emplace_back(member, pipe->peak.exchange(0));
    }
    return levels;
}

void SoundHost::play(Desired& desired, Tone tone, bool once) {
    // Opening the device takes some of the time.
    constexpr Duration kLeeway = 300ms;
    desired.tone = tone;
    desired.toneEnds = once ? SystemClock().now() + lengthOf(tone) : kNever;
    if (once && !repeats(tone)) desired.toneEnds += kLeeway;
    mixer_.tones.play(tone);
}

void SoundHost::follow(const Event& event) {
    const auto tone = tones_ ? tones_->follow(event) : std::nullopt;
    if (tone) request([&](Desired& desired) { play(desired, *tone, !repeats(*tone)); });
}

void SoundHost::testRinger() {
    if (files_) return;
    request([&](Desired& desired) {
        if (desired.toneEnds != kNever) play(desired, Tone::Ring, true);
    });
}

void SoundHost::order(VoiceOrder voiceOrder) {
    request([&](Desired& desired) {
        // The tone of a call that has just ended gives way.
        if (voiceOrder.begins && !repeats(desired.tone)) play(desired, Tone::None, true);
        voiceOrders_.push_back(std::move(voiceOrder));
    });
}

SoundSystem& SoundHost::system() {
    if (!system_) system_ = openSystemSound();
    return *system_;
}

void SoundHost::run() {
    const auto admission = platform::admitToSoundDevices();
    std::unique_ptr<Session> session;
    std::unique_ptr<ToneOutput> toneOutput;
    std::unique_ptr<VoiceMessageSession> message;

    Desired desired;
    while (true) {
        std::optional<VoiceOrder> next;
        {
            std::unique_lock lock(mutex_);
            const auto changed = [this] { return changed_ || !voiceOrders_.empty(); };
            if (session || toneOutput || message) {
                wake_.wait_for(lock, DeviceManager::kCheckInterval, changed);
            } else {
                wake_.wait(lock, changed);
            }
            if (desired_.tone != Tone::None && SystemClock().now() >= desired_.toneEnds) {
                play(desired_, Tone::None, true);
                changed_ = true;
            }
            if (std::exchange(changed_, false)) desired = desired_;
            if (!voiceOrders_.empty()) {
                next = std::move(voiceOrders_.front());
                voiceOrders_.pop_front();
            }
        }
        if (desired.quit) break;
        // In a call the engine plays the tones.
        const bool playsTone = desired.tone != Tone::None && !desired.isInCall;
        const bool callOver = session && !desired.isInCall;
        const bool toneOver = toneOutput && !(playsTone && toneOutput->serves(desired));

        // A call, and its ringing, come before a voice message.
        const bool messageOver = message && (next || desired.isInCall || playsTone ||
                                             !message->check(SystemClock().now()));
        if (messageOver) message.reset();
        if (callOver) session.reset();
        if (toneOver) toneOutput.reset();
        // What comes next starts from a fresh list of devices. An answer does not wait for one.
        if (callOver || (messageOver && !session && !toneOutput) ||
            (toneOver && (!desired.isInCall || system_->changed())))
            system_.reset();

        if (!session && desired.isInCall) session = std::make_unique<Session>(*this, desired);
        if (!toneOutput && playsTone) toneOutput = std::make_unique<ToneOutput>(*this, desired);
        if (next && next->begins && (session || toneOutput)) {
            outlets_.emit(VoiceMessageSession::refusal(!next->voice, {Code::SoundInUseByCall}));
        } else if (next && next->begins) {
            message = std::make_unique<VoiceMessageSession>(
                VoiceMessageSession::Surroundings{files_ ? nullptr : &system(), files_.get(),
                                                  mixer_, outlets_.emit},
                desired.devices, desired.processing, next->voice);
            message->check(SystemClock().now());
        }
        if (session) session->follow(desired);
        if (toneOutput) toneOutput->check(SystemClock().now());
    }
    message.reset();
    toneOutput.reset();
    session.reset();
    system_.reset();  // while this thread is still admitted
}

}  // namespace sotto
