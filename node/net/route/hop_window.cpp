#include "net/route/hop_window.h"

#include <cmath>
#include <utility>

namespace sotto {
namespace {

constexpr double kPacket = 860;
constexpr double kFirstWindow = 4 * kPacket;
constexpr double kWidestWindow = 8e6;
constexpr std::size_t kMaxMarks = 512;
constexpr unsigned kSmoothing = 8;

/// The queue that bulk may make in the network, and so add to a call.
constexpr Duration kTarget = 4800us;
/// The share of the distance to the target that is made up in a round trip.
constexpr double kGain = 0.3;
constexpr double kStartGrowth = 0.5;
/// With no queue for this many round trips, the window grows by a target's worth in each.
constexpr int kCalmRounds = 4;
/// It does so too while a hop is this much favoured over its rivals.
constexpr double kFarBehind = 1.4;
constexpr double kMostGrowth = 0.25;

/// Once in each the window narrows for a moment, to measure the path with no queue of ours.
constexpr Duration kPeriod = 10s;
constexpr Duration kDrainTime = 30ms;
/// A delay that the narrowest window does not cure in this time is not ours.
constexpr Duration kForeignDelay = 1s;

}  // namespace

HopWindow::HopWindow(TimePoint now, Duration roundTrip)
    : window_(kFirstWindow),
      markedAt_(now),
      smoothed_(roundTrip),
      periodEnds_(now + kPeriod),
      calmSince_(now) {}

double HopWindow::usable() const {
    return draining_ ? std::max(window_ / 4, kPacket / 2) : window_;
}

bool HopWindow::isFull() const {
    return static_cast<double>(sent_ - left_) >= usable();
}

bool HopWindow::isLimiting(TimePoint now) const {
    return now - heldAt_ < smoothed_ + kTarget;
}

Duration HopWindow::packetTime() const {
    return scaled(smoothed_, kPacket / window_);
}

Duration HopWindow::noise() const {
    if (jitterIsForeign_) return jitter_;
    return std::max(jitter_ - std::min<Duration>(packetTime() / 4, kTarget / 2), Duration{});
}

Duration HopWindow::base() const {
    return std::min({least_[0].smoothed, least_[1].smoothed,
                     std::min(least_[0].sample, least_[1].sample) + noise() * 5 / 2});
}

double HopWindow::rate(TimePoint now) const {
    return isLimiting(now) && !starting_ ? window_ / toSeconds(smoothed_ + 1us) : 0;
}

TimePoint HopWindow::opensAt() const {
    return isFull() ? kNever : pacer_.nextAt();
}

std::optional<std::uint32_t> HopWindow::sent(TimePoint now, std::size_t bytes) {
    sent_ += bytes;
    pacer_.sent(now, scaled(smoothed_, static_cast<double>(bytes) / (1.1 * usable())));
    const double interval = std::clamp(usable() / 16, kPacket / 2, 64 * kPacket);
    if (!isFull() && static_cast<double>(sent_ - marked_) < interval) return std::nullopt;
    return mark(now, static_cast<double>(bytes) > 0.9 * kPacket);
}

std::uint32_t HopWindow::mark(TimePoint now, bool timed) {
    if (marks_.size() == kMaxMarks) marks_.pop_front();
    marks_.push_back({nextId_, now, sent_, left_, timed});
    marked_ = sent_;
    markedAt_ = now;
    return nextId_++;
}

TimePoint HopWindow::remarkAt() const {
    if (!isFull()) return kNever;
    const Duration wait = (smoothed_ + kTarget) * (1U << std::min(remarks_, 6U));
    return markedAt_ + std::min<Duration>(wait, 1s);
}

std::uint32_t HopWindow::remark(TimePoint now) {
    ++remarks_;
    return mark(now, false);
}

void HopWindow::echoed(TimePoint now, std::uint32_t id, std::uint32_t arrival, double rivals) {
    if (marks_.empty() || id - marks_.front().id >= marks_.size()) return;
    Mark& answered = marks_[id - marks_.front().id];
    const std::uint64_t before = std::exchange(left_, std::max(left_, answered.sentBytes));
    remarks_ = 0;
    if (now >= drainUntil_ && std::exchange(draining_, false)) steersFrom_ = now;
    if (!std::exchange(answered.timed, false)) return;
    const auto offset =
        arrival - static_cast<std::uint32_t>(answered.sentAt.time_since_epoch() / 1us);
    const std::chrono::microseconds change(
        static_cast<std::int32_t>(offset - std::exchange(offset_, offset)));
    // The receiver's word cannot move it by more than a real queue could.
    sample(now, now - answered.sentAt,
           samples_ == 0 ? Duration{} : std::clamp<Duration>(latest_ + change, -1min, 1min));
    if (!draining_ && answered.sentAt >= steersFrom_) {
        steer(now, answered, static_cast<double>(left_ - before), rivals);
    }
}

void HopWindow::sample(TimePoint now, Duration roundTrip, Duration transit) {
    if (samples_ > 0) jitter_ += (std::chrono::abs(transit - latest_) - jitter_) / 16;
    samples_ = std::min(samples_ + 1, kSmoothing);
    smoothed_ += (roundTrip - smoothed_) / samples_;
    transit_ += (transit - transit_) / samples_;
    latest_ = transit;
    if (now >= periodEnds_) {
        least_ = {Least(), least_[0]};
        periodEnds_ = now + kPeriod;
        drainUntil_ = now + kDrainTime + 4 * jitter_;
        draining_ = true;
    }
    least_[0].sample = std::min(least_[0].sample, transit);
    if (samples_ == kSmoothing) least_[0].smoothed = std::min(least_[0].smoothed, transit_);
}

void HopWindow::steer(TimePoint now, const Mark& mark, double bytes, double rivals) {
    const bool limiting = isLimiting(now);
    const double own = rate(now);
    const double favour =
        rivals > 0 && own > 0 ? std::clamp(std::pow(rivals / own, 2), 0.3, 1.7) : 1;
    const Duration target =
        scaled(std::max({kTarget - packetTime() / 4, kTarget / 2, noise()}), favour);
    const Duration queue = transit_ - base();
    if (queue > target / 3 || !limiting) calmSince_ = now;

    if (starting_ && queue > (rivals > 0 ? target : target / 2) && samples_ == kSmoothing) {
        // What got through in the last round trip is what the path carries.
        const auto carried = static_cast<double>(mark.sentBytes - mark.leftBytes);
        window_ = std::min(window_,
                           carried * (1 - toMs(latest_ - base()) / toMs(now - mark.sentAt + 1us)));
        starting_ = false;
        steersFrom_ = now;
    } else if (starting_) {
        if (limiting) window_ += bytes * kStartGrowth;
    } else if (queue > target || limiting) {
        const bool calm = now - calmSince_ > kCalmRounds * smoothed_;
        const double gain = calm || (favour > kFarBehind && queue < target) ? 1 : kGain;
        window_ += bytes * std::clamp(gain * toMs(target - queue) / toMs(smoothed_ + 1us), -kGain,
                                      kMostGrowth);
    }
    window_ = std::clamp(window_, kPacket / 2, kWidestWindow);

    const bool squeezed = queue > target && window_ <= kPacket;
    squeezedSince_ = squeezed ? std::min(squeezedSince_, now) : kNever;
    if (squeezed && now - squeezedSince_ >= kForeignDelay) {
        jitterIsForeign_ = true;
        if (queue <= 2 * kTarget) return;
        least_.fill({transit_, transit_});
        starting_ = true;
    }
}

}  // namespace sotto
