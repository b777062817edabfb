#include "audio/capture_chain.h"

#include <cmath>

#include "audio/processor.h"

namespace sotto {

CaptureChain::CaptureChain(Processing processing) : wanted_(Switches{processing}) {
    if (processing != Processing::none()) processor_ = std::make_unique<Processor>();
}

CaptureChain::~CaptureChain() = default;

bool CaptureChain::Gatherer::fill(std::span<const float>& samples) {
    const std::size_t count = std::min(samples.size(), kTickSamples - filled);
    std::copy_n(samples.begin(), count, block.samples.data() + filled);
    samples = samples.subspan(count);
    filled = (filled + count) % kTickSamples;
    return filled == 0;
}

bool CaptureChain::captured(TimePoint now, std::span<const float> samples, DeviceDelay device) {
    CapturedTick& block = microphone_.block;
    const Duration away = now - lastCapture_.value_or(now) - durationOfSamples(samples.size());
    if (away > kDeviceAbsence) {
        // To the sample, so that after a hold the echo is where the canceller has learnt it to be.
        const std::size_t position = microphone_.filled + static_cast<std::size_t>(samplesIn(away));
        block.tick += static_cast<Tick>(position / kTickSamples);
        microphone_.filled = position % kTickSamples;
        block.samples.fill(0);
    }
    lastCapture_ = now;
    block.gap = std::max(block.gap, away);

    bool ready = false;
    while (!samples.empty()) {
        if (!microphone_.fill(samples)) break;
        block.device = {device.delay + durationOfSamples(samples.size()), device.source};
        block.captured = now;
        microphoneBlocks_.push(block);
        ++block.tick;
        block.gap = {};
        ready = true;
    }
    return ready;
}

DeviceDelay CaptureChain::corrected(DeviceDelay speaker) const {
    const Duration unreported = unreported_.load(std::memory_order_relaxed);
    if (unreported == kUnknown || speaker.source == Source::Unknown) return speaker;
    return {std::max(speaker.delay + unreported, Duration{}), Source::Measured};
}

void CaptureChain::measureLoop(const CapturedTick& heard, std::int64_t echoLag) {
    constexpr int kTicksAveraged = 32;
    const TimePoint played = playedOrigin_ + heard.tick * kTick - durationOfSamples(echoLag);
    const Duration unreported = heard.captured - heard.device.delay - played;
    const Duration mean = unreported_.load();
    unreported_.store(mean == kUnknown ? unreported : mean + (unreported - mean) / kTicksAveraged);
}

void CaptureChain::played(TimePoint now, std::span<const float> samples, DeviceDelay device) {
    const TimePoint end = now + device.delay + durationOfSamples(samples.size());
    while (!samples.empty()) {
        if (!speaker_.fill(samples)) break;
        speaker_.block.captured = end - durationOfSamples(samples.size());
        speakerBlocks_.push(speaker_.block);
        ++speaker_.block.tick;
    }
}

bool CaptureChain::next(CapturedTick& block) {
    // A float file or a faulty driver can hold anything, and one NaN would stay in every filter.
    const auto take = [&](auto& ring) {
        if (!ring.pop(block)) return false;
        for (float& sample : block.samples)
            sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F;
        return true;
    };
    while (take(speakerBlocks_)) {
        aligner_.addPlayed(block.tick, block.samples);
        playedOrigin_ = block.captured - block.tick * kTick;
    }
    if (!take(microphoneBlocks_)) return false;
    const Processing wanted = wanted_.load().processing;
    if (wanted == Processing::none()) return true;
    if (!processor_) processor_ = std::make_unique<Processor>();
    aligner_.addHeard(block.tick, block.samples);
    processor_->process(block.samples, aligner_, wanted);
    block.processorDelay = Processor::kDelay;
    block.removed = processor_->removed();
    if (!wanted.echoCancelling) block.removed.echoDb.reset();
    if (const auto lag = processor_->echoLag(); lag && wanted.echoCancelling)
        measureLoop(block, *lag);
    return true;
}

}  // namespace sotto
