// ALSA is used directly. When a USB device is pulled, PortAudio 19.6 and 19.7 can loop for ever in
// a thread that cannot be stopped, printing all the while.

#include <alsa/asoundlib.h>
#include <dlfcn.h>

#include <map>
#include <thread>

#include <sstream>
#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/metronome.h"
#include "runtime/sound/system_sound.h"

namespace sotto {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, std::function<void(Object*)>>;

/// Calls one of ALSA's functions that make an object. Null if it fails.
template <typename Object, typename Release, typename... Parameters, typename... Arguments>
Owned<Object> make(int (*create)(Object**, Parameters...), Release release,
                   Arguments... arguments) {
    Object* object = nullptr;
    errno = -create(&object, arguments...);
    return {errno > 0 ? nullptr : object, release};
}

Owned<snd_pcm_t> openPcm(const std::string& id, bool isInput) {
    return make(snd_pcm_open, snd_pcm_close, id.c_str(),
                isInput ? SND_PCM_STREAM_CAPTURE : SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
}

// NOLINTNEXTLINE(cert-dcl50-cpp): the signature is ALSA's
void ignoreError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

void silenceLibraries() {
    snd_lib_error_set_handler(ignoreError);
    // ALSA's JACK plugin loads this, and it prints by itself.
    void* jack = dlopen("libjack.so.0", RTLD_LAZY);
    for (const char* name : {"jack_set_error_function", "jack_set_info_function"}) {
        if (void* setter = jack != nullptr ? dlsym(jack, name) : nullptr)
            reinterpret_cast<void (*)(void (*)(const char*))>(setter)([](const char*) {});
    }
}

class AlsaStream final : public SoundStream {
public:
    AlsaStream(Owned<snd_pcm_t> pcm, DevicePort& port) : pcm_(std::move(pcm)), port_(port) {}

    /// Returns ALSA's status.
    int start(Duration buffer) {
        const auto params = make(snd_pcm_hw_params_malloc, snd_pcm_hw_params_free);
        const auto [rate, channels] = port_.format();
        period_ = framesIn(Metronome::kPeriod);
        // A microphone's buffer adds no delay.
        snd_pcm_uframes_t size = framesIn(isInput() ? 100ms : buffer);
        snd_pcm_t* pcm = pcm_.get();
        snd_pcm_hw_params_t* wanted = params.get();
        for (const int status :
             {snd_pcm_hw_params_any(pcm, wanted),
              snd_pcm_hw_params_set_rate_resample(pcm, wanted, 0),
              snd_pcm_hw_params_set_access(pcm, wanted, SND_PCM_ACCESS_RW_INTERLEAVED),
              snd_pcm_hw_params_set_format(pcm, wanted, SND_PCM_FORMAT_FLOAT),
              snd_pcm_hw_params_set_channels(pcm, wanted, static_cast<unsigned>(channels)),
              snd_pcm_hw_params_set_rate(pcm, wanted, static_cast<unsigned>(rate), 0),
              snd_pcm_hw_params_set_period_size_near(pcm, wanted, &period_, nullptr),
              snd_pcm_hw_params_set_buffer_size_near(pcm, wanted, &size),
              snd_pcm_hw_params(pcm, wanted)}) {
            if (status < 0) return status;
        }
        sound_.resize(period_ * static_cast<std::size_t>(channels));
        thread_ = std::jthread([this](const std::stop_token& stop) {
            platform::raiseThreadPriority();
            while (!stop.stop_requested() && pass()) {
            }
            hasEnded_ = true;
        });
        return 0;
    }

    [[nodiscard]] bool hasEnded() const override { return hasEnded_; }

private:
    [[nodiscard]] bool isInput() const { return port_.role() == DevicePort::Role::Microphone; }
    [[nodiscard]] snd_pcm_uframes_t framesIn(Duration time) const {
        return static_cast<snd_pcm_uframes_t>(time * port_.format().rate / 1s);
    }
    [[nodiscard]] Duration timeOf(snd_pcm_sframes_t frames) const {
        return Duration(1s) * frames / port_.format().rate;
    }

    /// Moves a period if one is due. False once the device has failed.
    bool pass() {
        constexpr int kWaitMs = 50;
        snd_pcm_t* pcm = pcm_.get();
        if (isInput() && snd_pcm_state(pcm) == SND_PCM_STATE_PREPARED) snd_pcm_start(pcm);
        snd_pcm_wait(pcm, kWaitMs);
        snd_pcm_sframes_t result = snd_pcm_avail_update(pcm);
        const TimePoint now = SystemClock().now();
        // Some plugins have no clock, and some report sound that has not come yet.
        const bool isDue = result >= static_cast<snd_pcm_sframes_t>(period_) && now >= notBefore_;
        if (isDue) result = transfer(now);
        if (!isDue || result < 0) std::this_thread::sleep_for(1ms);
        if (result >= 0 || result == -EAGAIN) return true;
        port_.glitched();
        // The first is a buffer that ran dry or over, and the second a computer that slept.
        return (result == -EPIPE || result == -ESTRPIPE) && snd_pcm_prepare(pcm) == 0;
    }

    snd_pcm_sframes_t transfer(TimePoint now) {
        const auto period = static_cast<snd_pcm_sframes_t>(period_);
        notBefore_ = std::max(notBefore_, now - 200ms) + timeOf(period) * 99 / 100;
        snd_pcm_sframes_t waiting = 0;
        snd_pcm_delay(pcm_.get(), &waiting);
        const DeviceDelay delay{timeOf(std::max(waiting - (isInput() ? period : 0), 0L)),
                                Source::Driver};
        if (!isInput()) {
            port_.render(now, sound_, delay);
            return snd_pcm_writei(pcm_.get(), sound_.data(), period_);
        }
        const snd_pcm_sframes_t read = snd_pcm_readi(pcm_.get(), sound_.data(), period_);
        if (read > 0) {
            const auto samples = static_cast<std::size_t>(read * port_.format().channels);
            port_.capture(now, std::span(sound_).first(samples), delay);
        }
        return read;
    }

    Owned<snd_pcm_t> pcm_;
    DevicePort& port_;
    snd_pcm_uframes_t period_ = 0;
    std::vector<float> sound_;
    TimePoint notBefore_{};
    std::atomic<bool> hasEnded_{false};
    std::jthread thread_;
};

class AlsaSystem final : public SystemSound {
public:
    AlsaSystem() {
        silenceLibraries();
        rescan();
    }

    std::vector<SoundDevice> devices() override { return devices_; }
    bool changed() override { return platform::soundCardFingerprint() != fingerprint_; }

    void rescan() override {
        fingerprint_ = platform::soundCardFingerprint();
        devices_.clear();
        ids_.clear();
        for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) addCard(card);
        addPlugins();
        makeDefault(&SoundDevice::inputChannels, &SoundDevice::defaultInput);
        makeDefault(&SoundDevice::outputChannels, &SoundDevice::defaultOutput);
    }

    Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                              DevicePort& port) override {
        // The plug converts the samples' format.
        auto pcm = openPcm("plug:'" + ids_[device.name] + "'",
                           port.role() == DevicePort::Role::Microphone);
        if (!pcm) return failure(Code::DeviceCannotOpen, device.name, snd_strerror(errno));
        auto stream = std::make_unique<AlsaStream>(std::move(pcm), port);
        if (const int status = stream->start(buffer); status < 0)
            return failure(Code::DeviceCannotOpen, device.name, snd_strerror(status));
        return stream;
    }

private:
    void addCard(int card) {
        const std::string cardId = "hw:" + std::to_string(card);
        const auto control = make(snd_ctl_open, snd_ctl_close, cardId.c_str(), 0);
        const auto about = make(snd_ctl_card_info_malloc, snd_ctl_card_info_free);
        const auto info = make(snd_pcm_info_malloc, snd_pcm_info_free);
        if (!control || snd_ctl_card_info(control.get(), about.get()) != 0) return;
        for (int number = -1;
             snd_ctl_pcm_next_device(control.get(), &number) == 0 && number >= 0;) {
            snd_pcm_info_set_device(info.get(), static_cast<unsigned>(number));
            for (const auto direction : {SND_PCM_STREAM_CAPTURE, SND_PCM_STREAM_PLAYBACK}) {
                snd_pcm_info_set_stream(info.get(), direction);
                if (snd_ctl_pcm_info(control.get(), info.get()) == 0) break;
            }
            const std::string id = cardId + ',' + std::to_string(number);
            add(nameOf(snd_ctl_card_info_get_name(about.get()), snd_pcm_info_get_name(info.get()),
                       id),
                id);
        }
    }

    /// Settings store these names, so their form must stay.
    static std::string nameOf(const std::string& card, std::string pcm, const std::string& id) {
        std::istringstream words(card);
        for (std::string word; words >> word;) {
            if ((pcm + ' ').starts_with(word + ' ')) pcm.erase(0, word.size() + 1);
        }
        if (pcm.starts_with("- ") || pcm.starts_with(": ")) pcm.erase(0, 2);
        return card + ": " + (pcm.empty() ? "-" : pcm) + " (" + id + ')';
    }

    void addPlugins() {
        static constexpr std::array<std::string_view, 10> kNoDevices{
            "hw",   "plughw", "plug", "dsnoop", "tee",
            "file", "null",   "shm",  "cards",  "rate_convert"};
        const auto config = make(snd_config_update_ref, snd_config_unref);
        snd_config_t* plugins = nullptr;
        if (!config || snd_config_search(config.get(), "pcm", &plugins) != 0) return;
        std::vector<std::string> ids;
        for (auto* at = snd_config_iterator_first(plugins); at != snd_config_iterator_end(plugins);
             at = snd_config_iterator_next(at)) {
            const char* id = "";
            snd_config_get_id(snd_config_iterator_entry(at), &id);
            if (std::ranges::count(kNoDevices, id) == 0) ids.emplace_back(id);
        }
        for (const std::string& id : ids) add(id, id);
    }

    void add(const std::string& name, const std::string& id) {
        constexpr unsigned kMostChannels = 32;
        SoundDevice device{name};
        auto rate = static_cast<unsigned>(kSampleRate);
        for (const bool isInput : {true, false}) {
            const auto params = make(snd_pcm_hw_params_malloc, snd_pcm_hw_params_free);
            const auto pcm = openPcm(id, isInput);
            // One that another program holds is listed, so that opening it names the cause.
            unsigned channels = !pcm && errno == EBUSY ? 2 : 0;
            if (pcm && snd_pcm_hw_params_any(pcm.get(), params.get()) >= 0) {
                snd_pcm_hw_params_get_channels_max(params.get(), &channels);
                snd_pcm_hw_params_set_rate_near(pcm.get(), params.get(), &rate, nullptr);
            }
            (isInput ? device.inputChannels : device.outputChannels) =
                static_cast<int>(std::min(channels, kMostChannels));
        }
        device.sampleRate = static_cast<int>(rate);
        if (device.inputChannels + device.outputChannels == 0) return;
        devices_.push_back(device);
        ids_[name] = id;
    }

    void makeDefault(int SoundDevice::*channels, bool SoundDevice::*isDefault) {
        SoundDevice* best = nullptr;
        for (SoundDevice& device : devices_) {
            if (device.*channels > 0 && (best == nullptr || device.name == "default"))
                best = &device;
        }
        if (best != nullptr) best->*isDefault = true;
    }

    std::string fingerprint_;
    std::vector<SoundDevice> devices_;
    std::map<std::string, std::string> ids_;  ///< ALSA's own, by name
};

}  // namespace

std::unique_ptr<SoundSystem> openSoundCards() {
    return std::make_unique<AlsaSystem>();
}

}  // namespace sotto
