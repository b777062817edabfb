#include "audio/device_port.h"
#include <utility>

namespace sotto {

DevicePort::DevicePort(SoundEngine& engine, Role role, SoundFormat format, int channel)
    : engine_(engine),
      role_(role),
      format_(format),
      channel_(channel),
      resampler_(role == Role::Microphone ? format.rate : kSampleRate,
                 role == Role::Microphone ? kSampleRate : format.rate) {}

void DevicePort::noteCallback(TimePoint now) {
    if (now - std::exchange(lastCallback_, now).value_or(now) > longestPause_) glitched();
    callbacks_.fetch_add(1, std::memory_order_relaxed);
}

void DevicePort::capture(TimePoint now, std::span<const float> interleaved, DeviceDelay device) {
    const auto channels = static_cast<std::size_t>(format_.channels);
    device.delay += resampler_.delay();
    bool sound = false;
    while (interleaved.size() >= channels) {
        const auto mono =
            std::span(deviceSide_).first(std::min(kPiece, interleaved.size() / channels));
        toMono(interleaved, format_.channels, channel_, 2, mono);
        interleaved = interleaved.subspan(mono.size() * channels);
        sound = sound || std::ranges::any_of(mono, [](float sample) { return sample != 0; });
        for (std::span<const float> rest = mono; !rest.empty();) {
            engine_.capture(now, resampler_.convert(rest, engineSide_), device);
        }
    }
    if (sound) soundCallbacks_.fetch_add(1, std::memory_order_relaxed);
    noteCallback(now);
}

void DevicePort::render(TimePoint now, std::span<float> interleaved, DeviceDelay device) {
    const auto channels = static_cast<std::size_t>(format_.channels);
    const auto rate = static_cast<std::size_t>(format_.rate);
    device.delay += resampler_.delay();
    while (interleaved.size() >= channels) {
        const std::size_t frames = std::min(kPiece, interleaved.size() / channels);
        if (unplayed_.empty()) {
            // One more than the ratio gives, so that a callback makes a single request.
            const std::size_t needed =
                rate == kSampleRate ? frames : frames * kSampleRate / rate + 1;
            const auto request = std::span(engineSide_).first(std::min(kPiece, needed));
            engine_.render(now, request, device);
            unplayed_ = request;
        }
        const auto mono = resampler_.convert(unplayed_, std::span(deviceSide_).first(frames));
        fromMono(mono, format_.channels, interleaved);
        interleaved = interleaved.subspan(mono.size() * channels);
    }
    noteCallback(now);
}

}  // namespace sotto
