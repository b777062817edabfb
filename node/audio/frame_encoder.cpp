#include "audio/frame_encoder.h"

namespace sotto {
namespace {

// For each tick.
constexpr Duration kLowDelayBudget = 350us;
constexpr Duration kSpeechModeBudget = 700us;
/// For a frame that another stream has encoded.
constexpr Duration kSharingBudget = 20us;

}  // namespace

std::optional<Duration> FrameEncoder::add(const CapturedTick& block,
                                          std::span<const FrameEncoder* const> others,
                                          bool isAlone) {
    if (frameTicks_ == 0 || block.tick != frameStart_ + frameTicks_) {
        setting_ = pipe_.setting.load(std::memory_order_relaxed);
        // Streams can share frames only if those begin together, which one short frame brings
        // about.
        if (!isAlone && block.tick % setting_.ticks != 0)
            setting_ = {1, static_cast<std::uint8_t>(setting_.bytes / setting_.ticks),
                        setting_.speechMode};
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
    const auto same = std::ranges::find_if(others, [&](const FrameEncoder* each) {
        return each->made_.tick == frameStart_ && each->frameStart_ == frameStart_ &&
               each->setting_ == setting_;
    });
    if (same != others.end()) {
        encoder_.follow((*same)->encoder_);
        made_ = (*same)->made_;
    } else {
        encoder_.encode(std::span(frameSamples_).first(filled + kTickSamples), setting_, made_);
        made_.tick = frameStart_;
    }
    recorded.frame = made_;
    recorded.finished = stopwatch_.now();
    recorded.frame.tick = frameStart_ - *origin_;
    recorded.capture = block.device;
    recorded.removed = block.removed;
    recorded.deviceGap = std::exchange(frameGap_, {});
    recorded.processing = began - block.captured + block.processorDelay.value_or(Duration{});
    recorded.encode = recorded.finished - began + encoder_.lookAhead();
    if (!pipe_.recorded.push(recorded)) return std::nullopt;
    if (same != others.end()) return kSharingBudget;
    return setting_.ticks * (setting_.speechMode ? kSpeechModeBudget : kLowDelayBudget);
}

}  // namespace sotto
