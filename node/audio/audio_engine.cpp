#include "audio/audio_engine.h"

#include <cassert>
#include <cmath>
#include <thread>

namespace sotto {
namespace {

/// Speech takes longer to process and encode than silence does. Each frame is held until this and
/// its encoder's budget are over, so that the moment at which it leaves tells nothing either.
constexpr Duration kProcessingBudget = 500us;
/// Neural concealment takes about 1.4 ms for each tick. More streams than this could together miss
/// the speaker's deadline, so they use Opus's classic concealment, which takes a fiftieth of that.
constexpr std::ptrdiff_t kMostNeuralStreams = 2;

void raise(std::atomic<float>& peak, std::span<const float> samples) {
    float loudest = peak.load(std::memory_order_relaxed);
    for (const float sample : samples) loudest = std::max(loudest, std::abs(sample));
    peak.store(std::min(loudest, 1.0F), std::memory_order_relaxed);
}

}  // namespace

void AudioEngine::setStreams(std::span<const std::shared_ptr<VoicePipe>> pipes) {
    for (std::size_t slot = 0; slot < kMaxStreams; ++slot) {
        if (!owned_[slot] || std::ranges::count(pipes, owned_[slot]->pipe) > 0) continue;
        streams_[slot].store(nullptr);
        for (const Passes* passes : {&speakerPasses_, &mediaPasses_}) {
            const unsigned pass = passes->load();
            while (pass % 2 == 1 && passes->load() == pass) std::this_thread::sleep_for(100us);
        }
        owned_[slot].reset();
    }
    if (streamCount() == 0) isConnected_.store(false);
    for (const auto& pipe : pipes) {
        if (std::ranges::any_of(owned_,
                                [&](const auto& each) { return each && each->pipe == pipe; }))
            continue;
        const auto slot = static_cast<std::size_t>(
            std::ranges::find(owned_, nullptr, &std::unique_ptr<Stream>::get) - owned_.begin());
        if (slot == kMaxStreams) break;
        owned_.at(slot).reset(new Stream{pipe, {*pipe, stopwatch_}, {*pipe, stopwatch_}});
        streams_[slot].store(owned_[slot].get());
    }
}

void AudioEngine::deviceOpened() {
    capture_.forgetLoop();
    for (const auto& stream : owned_) {
        if (stream) stream->pipe->devicesOpened.fetch_add(1);
    }
}

void AudioEngine::capture(TimePoint now, std::span<const float> samples, DeviceDelay device) {
    if (capture_.captured(now, samples, device)) wake_();
    raise(mixer_.microphonePeak, samples);
}

std::ptrdiff_t AudioEngine::streamCount() const {
    return std::ranges::count_if(streams_, [](const auto& slot) { return slot.load() != nullptr; });
}

std::optional<TimePoint> AudioEngine::work() {
    std::optional<TimePoint> release;
    ++mediaPasses_;
    for (CapturedTick block; capture_.next(block);) {
        // After processing, so that the echo canceller keeps up with the room.
        if (mixer_.muted.load(std::memory_order_relaxed)) block.samples.fill(0);
        TimePoint due = block.captured + (block.processorDelay ? kProcessingBudget : Duration{});
        std::array<const FrameEncoder*, kMaxStreams> done{};
        std::size_t count = 0;
        const bool isAlone = streamCount() < 2;
        for (const auto& slot : streams_) {
            Stream* stream = slot.load();
            if (stream == nullptr) continue;
            if (const auto budget =
                    stream->encoder.add(block, std::span(done).first(count), isAlone))
                release = due += *budget;
            done.at(count++) = &stream->encoder;
        }
    }
    ++mediaPasses_;
    return release;
}

void AudioEngine::mix(TimePoint now, std::span<float> samples, DeviceDelay device) {
    assert(samples.size() <= voice_.size());
    const auto voice = std::span(voice_).first(samples.size());
    const auto count = streamCount();
    std::ranges::fill(samples, 0.0F);
    ++speakerPasses_;
    for (const auto& slot : streams_) {
        Stream* stream = slot.load();
        if (stream == nullptr) continue;
        stream->playout.setNeuralConcealment(count <= kMostNeuralStreams);
        stream->playout.render(now, voice, device);
        raise(stream->pipe->peak, voice);
        if (stream->pipe->connected.load(std::memory_order_relaxed)) isConnected_.store(true);
        const float volume = stream->pipe->volume.load(std::memory_order_relaxed);
        for (std::size_t i = 0; i < samples.size(); ++i) samples[i] += volume * voice[i];
    }
    ++speakerPasses_;
}

void AudioEngine::render(TimePoint now, std::span<float> samples, DeviceDelay device) {
    mix(now, samples, capture_.corrected(device));
    raise(mixer_.speakerPeak, samples);
    const float volume = mixer_.volume.load(std::memory_order_relaxed);
    for (float& sample : samples) sample *= volume;
    mixer_.tones.addTo(samples);
    limiter_.process(samples);
    // Last, since the echo canceller must know what the room really hears.
    capture_.played(now, samples, device);
}

}  // namespace sotto
