#include "media/stalls.h"

#include <algorithm>
#include <utility>

namespace sotto {
namespace {

/// Two frames: less is absorbed without being heard.
constexpr Duration kLeastStall = 20ms;
constexpr int kSpreads = 6;
constexpr std::int64_t kLearningFrames = 25;
constexpr std::int64_t kMemoryFrames = 64;
constexpr Duration kQuiet = 300ms;
constexpr Duration kNewNormal = 1500ms;

/// Allows for the way between the ends, and for their clocks.
constexpr Duration kSameMoment = 400ms;
/// The jitter buffer grows for a while after any stall.
constexpr Duration kAftermath = 5s;
constexpr std::size_t kNeighbours = 12;

}  // namespace

std::optional<StallWatch::Spell> StallWatch::add(TimePoint now, Duration value) {
    const Duration extra = value - usual_;
    const Duration limit = std::max(kLeastStall, kSpreads * spread_);
    const std::int64_t weight = std::min(++count_, kMemoryFrames);
    const bool learning = count_ <= kLearningFrames;
    if (learning || extra <= limit) {
        usual_ += extra / weight;
        if (count_ > 1) spread_ += (std::min(std::chrono::abs(extra), limit) - spread_) / weight;
    } else {
        if (!spell_) spell_ = {now, {}};
        spell_->extra = std::max(spell_->extra, extra);
        lastHigh_ = now;
    }
    if (!spell_ || (now - lastHigh_ < kQuiet && now - spell_->seen < kNewNormal))
        return std::nullopt;
    if (now - lastHigh_ < kQuiet) count_ = 0;
    return std::exchange(spell_, std::nullopt);
}

void StallList::add(const Stall& stall) {
    if (stalls_.size() == kMax) stalls_.erase(stalls_.begin());
    stalls_.insert(std::ranges::upper_bound(stalls_, stall.seen, {}, &Stall::seen), stall);
}

std::optional<Stage> StallList::causeOf(std::size_t index) const {
    const Stall& stall = stalls_[index];
    Stage cause = stall.stage;
    const std::size_t end = std::min(stalls_.size(), index + kNeighbours + 1);
    for (std::size_t at = index - std::min(index, kNeighbours); at < end; ++at) {
        const Stall& other = stalls_[at];
        const Duration after = stall.seen - other.seen;
        const bool sameDirection = other.incoming == stall.incoming;
        if (sameDirection && stall.stage == Stage::JitterBuffer && other.stage != stall.stage &&
            after > -kSameMoment - other.extra && after < kAftermath) {
            return std::nullopt;
        }
        if (std::chrono::abs(after) > kSameMoment || other.extra < stall.extra / 2 ||
            other.stage == Stage::JitterBuffer)
            continue;
        if (sameDirection && other.stage < stall.stage &&
            !(other.stage == Stage::Network && stall.stage == Stage::Playback))
            return std::nullopt;
        if (stall.stage != Stage::Network) continue;
        // A packet is stamped when it is read, so a listener who is held up sees a slow network.
        if (sameDirection && other.stage == Stage::Playback) return std::nullopt;
        if (!sameDirection && other.stage == Stage::SendQueue) cause = Stage::LinkOpen;
    }
    return cause;
}

std::vector<Outlier> StallList::causes(TimePoint origin) const {
    std::vector<Outlier> outliers;
    for (std::size_t i = 0; i < stalls_.size(); ++i) {
        const Stall& stall = stalls_[i];
        if (const auto cause = causeOf(i))
            outliers.push_back({std::max(0.0, toSeconds(stall.seen - origin)), stall.incoming,
                                *cause, toMs(stall.extra)});
    }
    return outliers;
}

}  // namespace sotto
