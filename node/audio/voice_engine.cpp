#include "audio/voice_engine.h"

#include <cmath>

namespace sotto {
namespace {

void raise(std::atomic<float>& peak, std::span<const float> samples) {
    float loudest = peak.load(std::memory_order_relaxed);
    for (const float sample : samples) loudest = std::max(loudest, std::abs(sample));
    peak.store(std::min(loudest, 1.0F), std::memory_order_relaxed);
}

}  // namespace

void VoiceEngine::capture(TimePoint now, std::span<const float> samples, DeviceDelay device) {
    if (recorder_.captured(now, samples, device)) wake_();
    raise(mixer_.microphonePeak, samples);
}

void VoiceEngine::render(TimePoint now, std::span<float> samples, DeviceDelay device) {
    playout_.render(now, samples, device);
    raise(mixer_.speakerPeak, samples);
    if (const float volume = mixer_.volume.load(std::memory_order_relaxed); volume != 1) {
        for (float& sample : samples) sample = std::clamp(sample * volume, -1.0F, 1.0F);
    }
    mixer_.tones.addTo(samples);
    // Last, since the echo canceller must know what the room really hears.
    recorder_.played(samples);
}

}  // namespace sotto
