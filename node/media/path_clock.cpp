#include "media/path_clock.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace sotto {
namespace {

/// More than two computers' clocks usually differ by.
constexpr double kMostDrift = 100e-6;
constexpr Duration kNoise = 1ms;

}  // namespace

/// Quick round trips leave the least room for their halves to differ. Several are averaged, since
/// under jitter the very quickest is as lopsided as any.
PathClock::Sample PathClock::meanOfQuickest() const {
    auto sorted = samples_;
    const std::span<Sample> known = std::span(sorted).first(std::min(count_, sorted.size()));
    const auto quickest = static_cast<std::ptrdiff_t>((known.size() + 3) / 4);
    std::ranges::nth_element(known, known.begin() + quickest - 1, {}, &Sample::roundTrip);
    Sample mean;
    for (const Sample& sample : known.first(static_cast<std::size_t>(quickest))) {
        mean.roundTrip += sample.roundTrip / quickest;
        mean.offset += sample.offset / quickest;
    }
    return mean;
}

std::optional<Duration> PathClock::oneWay(Duration transit) const {
    if (count_ == 0) return std::nullopt;
    const Duration offset =
        turn_ > Duration{} ? turn_ * std::lround(toMs(held_.offset) / toMs(turn_)) : held_.offset;
    return std::max(Duration{}, transit - offset);
}

void PathClock::add(TimePoint now, Duration roundTrip, Duration transit, Duration sealing) {
    const Duration flight = std::max(Duration{}, roundTrip - sealing);
    samples_[count_++ % samples_.size()] = {flight, transit - flight / 2};
    smoothed_ += (roundTrip - smoothed_) / static_cast<int>(std::min<std::size_t>(count_, 8));

    const Sample fresh = meanOfQuickest();
    const Duration drift = scaled(now - std::exchange(heldAt_, now), kMostDrift);
    if (count_ == 1) held_ = fresh;
    held_.roundTrip = std::min(held_.roundTrip + 2 * drift, fresh.roundTrip);
    if (fresh.roundTrip <= held_.roundTrip + kNoise) {
        held_.offset = fresh.offset;
        return;
    }
    // Neither way can have grown by more than the round trip has.
    const Duration room = (fresh.roundTrip - held_.roundTrip) / 2;
    held_.offset += std::clamp(fresh.offset - held_.offset, -drift, drift);
    held_.offset = std::clamp(held_.offset, fresh.offset - room, fresh.offset + room);
}

}  // namespace sotto
