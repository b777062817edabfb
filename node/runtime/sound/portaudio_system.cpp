#include <portaudio.h>

#include <cmath>
#include <mutex>
#include <utility>

#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/metronome.h"
#include "runtime/sound/system_sound.h"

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
        const auto lock = lockPortAudio();
        Pa_CloseStream(stream_);
    }

    /// With the lock held. Input and output are separate streams: a duplex one is slower, and
    /// cannot lose one of its devices alone.
    PaError start(PaDeviceIndex device, Duration buffer) {
        const SoundFormat format = port_.format();
        const bool input = port_.role() == DevicePort::Role::Microphone;
        const PaStreamParameters parameters{device, format.channels, paFloat32, toSeconds(buffer),
                                            nullptr};
        const auto period =
            static_cast<unsigned long>(std::lround(format.rate * toSeconds(Metronome::kPeriod)));
        PaStream* stream = nullptr;
        PaError error =
            Pa_OpenStream(&stream, input ? &parameters : nullptr, input ? nullptr : &parameters,
                          format.rate, period, paDitherOff, callback, this);
        if (error != paNoError) return error;
        const PaStreamInfo* info = Pa_GetStreamInfo(stream);
        granted_ = fromSeconds(input ? info->inputLatency : info->outputLatency);
        // With WASAPI, PortAudio 19.7 never sets the flags.
        port_.setLongestPause(granted_ + Metronome::kPeriod);
        error = Pa_StartStream(stream);
        if (error == paNoError) {
            stream_ = stream;
        } else {
            Pa_CloseStream(stream);
        }
        return error;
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
        if ((flags & (paInputOverflow | paOutputUnderflow)) != 0) port.glitched();
        if (in != nullptr) {
            const Duration length =
                Duration(1s) * static_cast<std::int64_t>(frames) / port.format().rate;
            const Duration age = self.plausible(time->currentTime - time->inputBufferAdcTime);
            port.capture(now, {static_cast<const float*>(in), samples},
                         {std::max(age - length, Duration{}), Source::Driver});
        }
        if (out != nullptr) {
            port.render(
                now, {static_cast<float*>(out), samples},
                {self.plausible(time->outputBufferDacTime - time->currentTime), Source::Driver});
        }
        return paContinue;
    }

    /// Some drivers leave their time stamps empty; the latency that they granted then stands in.
    [[nodiscard]] Duration plausible(PaTime seconds) const {
        return seconds > 0 && seconds < 2 ? fromSeconds(seconds) : granted_;
    }

    DevicePort& port_;
    PaStream* stream_ = nullptr;
    Duration granted_{};
    bool raised_ = false;
};

/// PortAudio shares one list among all instances, and renews it only for one that is alone.
class PortAudioSystem final : public SystemSound {
public:
    PortAudioSystem() { rescan(); }
    PortAudioSystem(const PortAudioSystem&) = delete;
    PortAudioSystem& operator=(const PortAudioSystem&) = delete;
    ~PortAudioSystem() override {
        const auto lock = lockPortAudio();
        if (initialised_) Pa_Terminate();
    }

    void rescan() override {
        const auto lock = lockPortAudio();
        if (initialised_) Pa_Terminate();
        fingerprint_ = platform::soundCardFingerprint();
        initialised_ = Pa_Initialize() == paNoError;
    }

    bool changed() override { return platform::soundCardFingerprint() != fingerprint_; }

    std::vector<SoundDevice> devices() override {
        const auto lock = lockPortAudio();
        std::vector<SoundDevice> devices;
        const PaHostApiInfo* api = initialised_ ? Pa_GetHostApiInfo(preferredHostApi()) : nullptr;
        for (PaDeviceIndex i = 0; api != nullptr && i < Pa_GetDeviceCount(); ++i) {
            const PaDeviceInfo& info = *Pa_GetDeviceInfo(i);
            if (info.hostApi != preferredHostApi()) continue;
            devices.push_back({info.name, info.maxInputChannels, info.maxOutputChannels,
                               static_cast<int>(info.defaultSampleRate),
                               i == api->defaultInputDevice, i == api->defaultOutputDevice});
        }
        return devices;
    }

    Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                              DevicePort& port) override {
        auto stream = std::make_unique<PortAudioStream>(port);
        const auto lock = lockPortAudio();
        const PaDeviceIndex index = indexOf(device.name, port.role());
        const PaError error = index == paNoDevice ? paInvalidDevice : stream->start(index, buffer);
        if (error == paNoError) return stream;
        return failure(Code::DeviceCannotOpen, device.name, Pa_GetErrorText(error));
    }

private:
    bool initialised_ = false;
    std::string fingerprint_;
};

}  // namespace

std::unique_ptr<SoundSystem> openSoundCards() {
    return std::make_unique<PortAudioSystem>();
}

}  // namespace sotto
