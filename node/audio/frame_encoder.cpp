#include "audio/frame_encoder.h"

namespace sotto {
namespace {

// For each tick.
constexpr Duration kLowDelayBudget = 350us;
constexpr Duration kSpeechModeBudget = 700us;

}  // namespace

std::optional<Duration> FrameEncoder::add(const CapturedTick& block) {
    if (frameTicks_ == 0 || block.tick != frameStart_ + frameTicks_) {
        setting_ = pipe_.setting.load(std::memory_order_relaxed);
        frameStart_ = block.tick;
        frameTicks_ = 0;
    }
    if (origin_) frameGap_ = std::max(frameGap_, block.gap);
    origin_ = origin_.value_or(block.tick);
    const std::size_t filled = static_cast<std::size_t>(frameTicks_) * kTickSamples;
    std::ranges::copy(block.samples, frameSamples_.data() + filled);
    if (++frameTicks_ < setting_.ticks) return std::nullopt;
    frameTicks_ = 0;

    RecordedFrame recorded;
    const TimePoint began = stopwatch_.now();
    encoder_.encode(std::span(frameSamples_).first(filled + kTickSamples), setting_,
                    recorded.frame);
    recorded.finished = stopwatch_.now();
    recorded.frame.tick = frameStart_ - *origin_;
    recorded.capture = block.device;
    recorded.removed = block.removed;
    recorded.deviceGap = std::exchange(frameGap_, {});
    recorded.processing = began - block.captured + block.processorDelay.value_or(Duration{});
    recorded.encode = recorded.finished - began + encoder_.lookAhead();
    if (!pipe_.recorded.push(recorded)) return std::nullopt;
    return setting_.ticks * (setting_.speechMode ? kSpeechModeBudget : kLowDelayBudget);
}

}  // namespace sotto
