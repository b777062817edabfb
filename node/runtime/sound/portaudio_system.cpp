#include "runtime/sound/portaudio_system.h"

#include <portaudio.h>
#ifdef __linux__
#include <pa_linux_alsa.h>
#endif

#include <cmath>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/metronome.h"

namespace sotto {
namespace {

/// PortAudio's state is the whole process's, and unguarded. Its callbacks never take this.
std::unique_lock<std::mutex> lockPortAudio() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

/// Windows lists each device once for every interface; WASAPI is the quick one.
PaHostApiIndex preferredHostApi() {
    const PaHostApiIndex wasapi = Pa_HostApiTypeIdToHostApiIndex(paWASAPI);
    return wasapi >= 0 ? wasapi : Pa_GetDefaultHostApi();
}

/// The ALSA device through which a sound server's devices are opened.
constexpr std::string_view kServerDevice = "pulse";

#ifdef __linux__
/// Pins the streams that are opened from now on to the server's device with that id. An empty id
/// ends that.
///
/// PipeWire otherwise takes a stream on the default device to be one that follows the default, and
/// moves any stream whose device has gone. ALSA's plugin passes no properties to the server, but
/// libpulse adds those that it finds in the environment. The streams also get the phone role,
/// without which WirePlumber leaves a Bluetooth headset's microphone off.
bool pinStreams(const char* id) noexcept {
    static_assert(std::string_view(SoundServer::kPinProperty) == "sotto.device");
    const char* isPinned = *id != '\0' ? "true" : "false";
    // NOLINTBEGIN(concurrency-mt-unsafe): see kCanPinStreams
    return setenv("PULSE_PROP_node.dont-reconnect", isPinned, 1) == 0 &&
           setenv("PULSE_PROP_node.dont-fallback", isPinned, 1) == 0 &&
           setenv("PULSE_PROP_media.role", *id != '\0' ? "phone" : "", 1) == 0 &&
           setenv("PULSE_PROP_sotto.device", id, 1) == 0;
    // NOLINTEND(concurrency-mt-unsafe)
}

/// Adding a variable can move the environment under another thread that reads it, and changing one
/// cannot. So they are added before any thread runs, with values that have no effect.
const bool kCanPinStreams = pinStreams("");
#endif

PaDeviceIndex indexOf(std::string_view name, DevicePort::Role role) {
    for (PaDeviceIndex i = 0; i < Pa_GetDeviceCount(); ++i) {
        const PaDeviceInfo& info = *Pa_GetDeviceInfo(i);
        const int channels =
            role == DevicePort::Role::Microphone ? info.maxInputChannels : info.maxOutputChannels;
        if (info.hostApi == preferredHostApi() && name == info.name && channels > 0) return i;
    }
    return paNoDevice;
}

class PortAudioStream final : public SoundStream {
public:
    explicit PortAudioStream(DevicePort& port) : port_(port) {}
    PortAudioStream(const PortAudioStream&) = delete;
    PortAudioStream& operator=(const PortAudioStream&) = delete;
    ~PortAudioStream() override {
        if (stream_ == nullptr) return;
        // Aborting cancels the callback's thread wherever it is, so first let it finish by itself.
        stopping_.store(true);
        for (int waits = 0; waits < 40 && Pa_IsStreamActive(stream_) == 1; ++waits) Pa_Sleep(5);
        const auto lock = lockPortAudio();
        Pa_CloseStream(stream_);
    }

    /// With the lock held. Input and output are separate streams: a duplex one is slower, and
    /// cannot lose one of its devices alone.
    PaError start(PaDeviceIndex device, Duration buffer, void* hostSpecific = nullptr) {
        const SoundFormat format = port_.format();
        const bool input = port_.role() == DevicePort::Role::Microphone;
        const PaStreamParameters parameters{device, format.channels, paFloat32, toSeconds(buffer),
                                            hostSpecific};
        const auto period = static_cast<unsigned long>(std::lround(
            format.rate * toSeconds(std::min<Duration>(buffer / 2, Metronome::kPeriod))));
        silence_.assign(period * static_cast<std::size_t>(format.channels), 0.0F);
        PaStream* stream = nullptr;
        PaError error =
            Pa_OpenStream(&stream, input ? &parameters : nullptr, input ? nullptr : &parameters,
                          format.rate, period, paDitherOff, callback, this);
        if (error != paNoError) return error;
        const PaStreamInfo* info = Pa_GetStreamInfo(stream);
        granted_ = fromSeconds(input ? info->inputLatency : info->outputLatency);
        // Under ALSA's PulseAudio plugin the callback's thread polls without pause until the first
        // sound comes. At real-time priority that would starve the threads that bring it.
        platform::withoutRealTime([&] { error = Pa_StartStream(stream); });
        if (error == paNoError) {
            stream_ = stream;
        } else {
            Pa_CloseStream(stream);
        }
        return error;
    }

    PaError start(const SoundServer::Device& device, [[maybe_unused]] Duration buffer) {
        gone_ = device.gone;
        inDoubt_ = device.inDoubt;
#ifdef __linux__
        const std::string name = std::string(kServerDevice) + ":DEVICE=\"" + device.id + "\"";
        PaAlsaStreamInfo alsa;
        PaAlsa_InitializeStreamInfo(&alsa);
        alsa.deviceString = name.c_str();
        if (!kCanPinStreams || !pinStreams(device.id.c_str())) return paInsufficientMemory;
        const PaError error = start(paUseHostApiSpecificDeviceSpecification, buffer, &alsa);
        pinStreams("");
        return error;
#else
        return paInvalidDevice;
#endif
    }

private:
    static int callback(const void* in, void* out, unsigned long frames,
                        const PaStreamCallbackTimeInfo* time, PaStreamCallbackFlags flags,
                        void* user) {
        auto& self = *static_cast<PortAudioStream*>(user);
        if (!std::exchange(self.raised_, true)) platform::raiseThreadPriority();
        DevicePort& port = self.port_;
        const TimePoint now = SystemClock().now();
        const std::size_t samples = frames * static_cast<std::size_t>(port.format().channels);
        if (self.gone_ && self.gone_->load()) {
            // PulseAudio has moved the stream to some other device.
            if (out != nullptr) std::fill_n(static_cast<float*>(out), samples, 0.0F);
            return paAbort;
        }
        if ((flags & (paInputOverflow | paOutputUnderflow)) != 0) port.glitched();
        const bool isHushed = self.inDoubt_ && self.inDoubt_->load() > 0;
        if (in != nullptr) {
            std::span<const float> sound(static_cast<const float*>(in), samples);
            if (isHushed)
                sound = std::span(self.silence_).first(std::min(samples, self.silence_.size()));
            const Duration length =
                Duration(1s) * static_cast<std::int64_t>(frames) / port.format().rate;
            const Duration age = self.plausible(time->currentTime - time->inputBufferAdcTime);
            port.capture(now, sound, {std::max(age - length, Duration{}), Source::Driver});
        }
        if (out != nullptr) {
            port.render(
                now, {static_cast<float*>(out), samples},
                {self.plausible(time->outputBufferDacTime - time->currentTime), Source::Driver});
            if (isHushed) std::fill_n(static_cast<float*>(out), samples, 0.0F);
        }
        return self.stopping_.load(std::memory_order_relaxed) ? paAbort : paContinue;
    }

    /// Some drivers leave their time stamps empty; the latency that they granted then stands in.
    [[nodiscard]] Duration plausible(PaTime seconds) const {
        return seconds > 0 && seconds < 2 ? fromSeconds(seconds) : granted_;
    }

    DevicePort& port_;
    PaStream* stream_ = nullptr;
    Duration granted_{};
    bool raised_ = false;
    std::atomic<bool> stopping_{false};
    std::shared_ptr<std::atomic<bool>> gone_;
    std::shared_ptr<std::atomic<int>> inDoubt_;
    std::vector<float> silence_;  ///< one period of it
};

}  // namespace

PortAudioSystem::PortAudioSystem() {
    rescan();
}

PortAudioSystem::~PortAudioSystem() {
    const auto lock = lockPortAudio();
    if (initialised_) Pa_Terminate();
}

void PortAudioSystem::rescan() {
    const auto lock = lockPortAudio();
    platform::silenceSoundLibraries();
    if (initialised_) Pa_Terminate();
    fingerprint_ = platform::soundCardFingerprint();
    initialised_ = Pa_Initialize() == paNoError;
    if (server_ && server_->alive()) return;
    const bool reachable =
        initialised_ && indexOf(kServerDevice, DevicePort::Role::Speaker) != paNoDevice;
    server_ = reachable ? SoundServer::connect() : nullptr;
}

bool PortAudioSystem::changed() {
    // A server's list is always fresh.
    return server_ ? !server_->alive() : platform::soundCardFingerprint() != fingerprint_;
}

std::vector<SoundDevice> PortAudioSystem::devices() {
    const auto lock = lockPortAudio();
    std::vector<SoundDevice> devices;
    if (server_) {
        for (const auto& device : server_->devices()) devices.push_back(device.description);
        return devices;
    }
    const PaHostApiInfo* api = initialised_ ? Pa_GetHostApiInfo(preferredHostApi()) : nullptr;
    for (PaDeviceIndex i = 0; api != nullptr && i < Pa_GetDeviceCount(); ++i) {
        const PaDeviceInfo& info = *Pa_GetDeviceInfo(i);
        if (info.hostApi != preferredHostApi()) continue;
        devices.push_back({info.name, info.maxInputChannels, info.maxOutputChannels,
                           static_cast<int>(info.defaultSampleRate), i == api->defaultInputDevice,
                           i == api->defaultOutputDevice});
    }
    return devices;
}

Result<std::unique_ptr<SoundStream>> PortAudioSystem::open(const SoundDevice& device,
                                                           Duration buffer, DevicePort& port) {
    auto stream = std::make_unique<PortAudioStream>(port);
    const auto lock = lockPortAudio();
    PaError error = paInvalidDevice;
    if (server_) {
        const auto served = server_->devices();
        const auto found = std::ranges::find_if(served, [&](const SoundServer::Device& candidate) {
            return candidate.description.name == device.name &&
                   candidate.description.inputChannels == device.inputChannels;
        });
        if (found != served.end()) error = stream->start(*found, buffer);
    } else if (const PaDeviceIndex index = indexOf(device.name, port.role()); index != paNoDevice) {
        error = stream->start(index, buffer);
    }
    if (error == paNoError) return stream;
    return failure(Code::DeviceCannotOpen, device.name, Pa_GetErrorText(error));
}

std::unique_ptr<SoundStream> PortAudioSystem::openIdle(DevicePort& port) {
    return std::make_unique<Metronome>([&port](TimePoint now) {
        std::array<float, Metronome::kSamples> samples{};
        if (port.role() == DevicePort::Role::Microphone) {
            port.capture(now, samples, {});
        } else {
            port.render(now, samples, {});
        }
    });
}

}  // namespace sotto
