#include "audio/recorder.h"

#include <cmath>
#include <utility>

namespace sotto {
namespace {

// Speech takes longer to process and encode than silence does. Each frame is held until these
// allowances are over, so that the moment at which it leaves tells nothing either.
constexpr Duration kProcessingAllowance = 500us;
constexpr Duration kLowDelayAllowance = 350us;  // for each tick
constexpr Duration kSpeechModeAllowance = 700us;

}  // namespace

Recorder::Recorder(VoicePipe& pipe, const Stopwatch& stopwatch, Processing processing)
    : pipe_(pipe), stopwatch_(stopwatch), wanted_(Switches{processing}) {
    if (processing != Processing::none()) processor_ = makeProcessor();
}

bool Recorder::Gatherer::fill(std::span<const float>& samples) {
    const std::size_t count = std::min(samples.size(), kTickSamples - filled);
    std::copy_n(samples.begin(), count, block.samples.data() + filled);
    samples = samples.subspan(count);
    filled = (filled + count) % kTickSamples;
    return filled == 0;
}

bool Recorder::captured(TimePoint now, std::span<const float> samples, DeviceDelay device) {
    Block& block = microphone_.block;
    const Duration away = now - lastCapture_.value_or(now) - durationOfSamples(samples.size());
    if (away > kDeviceAbsence) block.tick += away / kTick;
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

void Recorder::played(std::span<const float> samples) {
    while (!samples.empty()) {
        if (speaker_.fill(samples)) speakerBlocks_.push(speaker_.block);
    }
}

std::optional<TimePoint> Recorder::work() {
    std::optional<TimePoint> release;
    Block block;
    while (speakerBlocks_.pop(block)) aligner_.addPlayed(block.samples);
    while (microphoneBlocks_.pop(block)) {
        process(block);
        // After processing, so that the echo canceller keeps up with the room.
        if (pipe_.muted.load(std::memory_order_relaxed)) block.samples.fill(0);
        if (!encode(block)) continue;
        release =
            block.captured +
            setting_.ticks * (setting_.speechMode ? kSpeechModeAllowance : kLowDelayAllowance) +
            (processing_ != Processing::none() ? kProcessingAllowance : Duration{});
    }
    return release;
}

void Recorder::process(Block& block) {
    // A float file or a faulty driver can hold anything, and one NaN would stay in every filter.
    for (float& sample : block.samples) {
        sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F;
    }
    const Processing wanted = wanted_.load().processing;
    if (wanted != processing_) {
        if (!processor_) processor_ = makeProcessor();
        processor_->configure(wanted);
        processing_ = wanted;
    }
    if (processing_ == Processing::none()) return;
    processor_->process(block.samples, aligner_.reference(block.samples));
}

bool Recorder::encode(const Block& block) {
    if (frameTicks_ == 0 || block.tick != frameStart_ + frameTicks_) {
        setting_ = pipe_.setting.load(std::memory_order_relaxed);
        frameStart_ = block.tick;
        frameTicks_ = 0;
    }
    frameGap_ = std::max(frameGap_, block.gap);
    const std::size_t filled = static_cast<std::size_t>(frameTicks_) * kTickSamples;
    std::ranges::copy(block.samples, frameSamples_.data() + filled);
    if (++frameTicks_ < setting_.ticks) return false;
    frameTicks_ = 0;

    RecordedFrame recorded;
    const TimePoint began = stopwatch_.now();
    encoder_.encode(std::span(frameSamples_).first(filled + kTickSamples), setting_,
                    recorded.frame);
    recorded.finished = stopwatch_.now();
    recorded.frame.tick = frameStart_;
    recorded.capture = block.device;
    recorded.deviceGap = std::exchange(frameGap_, {});
    recorded.processing = began - block.captured;
    if (processing_ != Processing::none()) recorded.processing += processor_->delay();
    recorded.encode = recorded.finished - began + encoder_.lookAhead();
    return pipe_.recorded.push(recorded);
}

}  // namespace sotto
