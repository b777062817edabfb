#include "runtime/sound_host.h"

#include <uv.h>

#include <utility>

#include "audio/device_keeper.h"
#include "audio/voice_engine.h"
#include "runtime/platform.h"
#include "runtime/portaudio_system.h"
#include "runtime/system_clock.h"

namespace sotto {
namespace {

/// A speaker is a must, and so is any device asked for by name. With no microphone one can listen.
Result<> checkDevices(SoundSystem& system, const DeviceChoice& choice) {
    const std::vector<SoundDevice> devices = system.devices();
    if (const auto found = findDevice(devices, DevicePort::Role::Speaker, choice.output); !found) {
        return failure(found.error());
    }
    const auto found = findDevice(devices, DevicePort::Role::Microphone, choice.input);
    if (!found) return choice.input.empty() ? Result<>() : failure(found.error());
    return checkChannel(*found, choice.inputChannel);
}

}  // namespace

/// One call's engine, its media thread, and the streams that feed it.
class SoundHost::Session {
public:
    Session(SoundHost& host, const Wishes& wishes)
        : host_(host),
          pipe_(wishes.pipe),
          engine_(*pipe_, clock_, usable(wishes.processing), [this] { uv_sem_post(&work_); }) {
        uv_sem_init(&work_, 0);
        media_ = std::thread([this] { runMedia(); });
        if (host.files_) {
            stream_ = host.files_->start(wishes.call, engine_, *pipe_, host.outlets_.emit);
            return;
        }
        if (!host.system_) host.system_ = std::make_unique<PortAudioSystem>();
        keeper_.emplace(*host.system_, engine_, wishes.devices, host.outlets_.emit);
        keeper_->check(clock_.now());
        awake_ = platform::keepAwake();
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        keeper_.reset();
        stream_.reset();
        host_.system_.reset();  // so that the next call starts from a fresh list of devices
        done_.store(true);
        uv_sem_post(&work_);
        media_.join();
        uv_sem_destroy(&work_);
    }

    [[nodiscard]] bool serves(const Wishes& wishes) const { return wishes.pipe == pipe_; }

    void follow(const Wishes& wishes) {
        engine_.setProcessing(usable(wishes.processing));
        if (!keeper_) return;
        keeper_->choose(wishes.devices);
        keeper_->check(clock_.now());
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
    SystemClock clock_;
    std::shared_ptr<VoicePipe> pipe_;
    uv_sem_t work_{};
    VoiceEngine engine_;
    std::atomic<bool> done_{false};
    std::thread media_;
    std::unique_ptr<SoundStream> stream_;
    std::optional<DeviceKeeper> keeper_;
    std::shared_ptr<void> awake_;
};

SoundHost::SoundHost(const SoundOptions& options, Outlets outlets)
    : outlets_(std::move(outlets)), echo_(options.echo) {
    wishes_.processing = options.processing;
    wishes_.devices = options.devices;
}

Result<std::unique_ptr<SoundHost>> SoundHost::open(const SoundOptions& options, Outlets outlets) {
    std::unique_ptr<SoundHost> host(new SoundHost(options, std::move(outlets)));
    if (FileSound::serves(options)) {
        auto files = FileSound::open(options);
        if (!files) return failure(files.error());
        host->files_ = std::move(*files);
    } else if (options.requireDevices) {
        host->system_ = std::make_unique<PortAudioSystem>();
        if (const auto checked = checkDevices(*host->system_, options.devices); !checked) {
            return failure(checked.error());
        }
    }
    host->thread_ = std::thread(&SoundHost::run, host.get());
    return host;
}

SoundHost::~SoundHost() {
    wish([](Wishes& wishes) { wishes.quit = true; });
    if (thread_.joinable()) thread_.join();
}

void SoundHost::wish(const std::function<void(Wishes&)>& change) {
    const std::lock_guard lock(mutex_);
    change(wishes_);
    changed_ = true;
    wake_.notify_one();
}

void SoundHost::start(CallId call, std::shared_ptr<VoicePipe> pipe) {
    wish([&](Wishes& wishes) {
        wishes.call = call;
        wishes.pipe = std::move(pipe);
    });
}

void SoundHost::stop() {
    wish([](Wishes& wishes) { wishes.pipe.reset(); });
}

void SoundHost::setProcessing(Processing processing) {
    wish([&](Wishes& wishes) { wishes.processing = processing; });
}

void SoundHost::setDevices(DeviceChoice choice) {
    wish([&](Wishes& wishes) { wishes.devices = std::move(choice); });
}

void SoundHost::run() {
    // The threads that PortAudio and a sound server's client library start from here inherit it.
    platform::raiseThreadPriority();
    std::unique_ptr<Session> session;
    Wishes wishes;
    while (true) {
        {
            std::unique_lock lock(mutex_);
            const auto changed = [this] { return changed_; };
            if (session) {
                wake_.wait_for(lock, DeviceKeeper::kCheckInterval, changed);
            } else {
                wake_.wait(lock, changed);
            }
            if (std::exchange(changed_, false)) wishes = wishes_;
        }
        if (wishes.quit) return;
        if (session && !session->serves(wishes)) session.reset();
        if (!session && wishes.pipe) session = std::make_unique<Session>(*this, wishes);
        if (session) session->follow(wishes);
    }
}

}  // namespace sotto
