#include "route/hop_window.h"

#include <utility>

namespace sotto {
namespace {

constexpr double kPacket = 900;
constexpr double kFirstWindow = 4 * kPacket;
constexpr double kWidestWindow = 8e6;
/// The queue that bulk may make in the network, and so add to a call.
constexpr Duration kTarget = 7ms;
/// Once in each the window shrinks for a moment, to measure the path with no queue of ours.
constexpr Duration kPeriod = 10s;
/// A delay that the narrowest window does not cure in this time is not ours.
constexpr Duration kForeignDelay = 1s;
constexpr std::size_t kMaxMarks = 512;
constexpr unsigned kCalmRounds = 4;

}  // namespace

HopWindow::HopWindow(TimePoint now, Duration roundTrip)
    : window_(kFirstWindow), markedAt_(now), smoothed_(roundTrip), periodEnds_(now + kPeriod) {}

double HopWindow::usable() const {
    return drainRounds_ > 0 ? std::max(window_ / 3, kPacket) : window_;
}

bool HopWindow::isFull() const {
    return static_cast<double>(sent_ - left_) >= usable();
}

Duration HopWindow::target() const {
    return std::max(kTarget, 2 * jitter_);
}

TimePoint HopWindow::opensAt() const {
    return isFull() ? kNever : pacer_.nextAt();
}

std::optional<std::uint32_t> HopWindow::sent(TimePoint now, std::size_t bytes) {
    sent_ += bytes;
    pacer_.sent(now, scaled(smoothed_, static_cast<double>(bytes) / (1.2 * usable())));
    const double interval = std::clamp(usable() / 8, kPacket / 2, 32 * kPacket);
    if (!isFull() && static_cast<double>(sent_ - marked_) < interval) return std::nullopt;
    return mark(now, static_cast<double>(bytes) > 0.9 * kPacket);
}

std::uint32_t HopWindow::mark(TimePoint now, bool timed) {
    if (marks_.size() == kMaxMarks) marks_.pop_front();
    marks_.push_back({nextId_, now, sent_, timed});
    marked_ = sent_;
    markedAt_ = now;
    return nextId_++;
}

TimePoint HopWindow::remarkAt() const {
    if (!isFull()) return kNever;
    const Duration wait = (smoothed_ + target()) * (1U << std::min(remarks_, 6U));
    return markedAt_ + std::min<Duration>(wait, 1s);
}

std::uint32_t HopWindow::remark(TimePoint now) {
    ++remarks_;
    return mark(now, false);
}

void HopWindow::echoed(TimePoint now, std::uint32_t id) {
    if (marks_.empty() || id - marks_.front().id >= marks_.size()) return;
    while (marks_.front().id != id) marks_.pop_front();
    const Mark answered = marks_.front();
    marks_.pop_front();
    left_ = answered.sentBytes;
    remarks_ = 0;
    if (!answered.timed) return;
    sample(now, now - answered.sentAt);
    if (left_ > roundEnds_) endRound(now);
}

void HopWindow::sample(TimePoint now, Duration roundTrip) {
    if (latest_) jitter_ += (std::chrono::abs(roundTrip - *latest_) - jitter_) / 16;
    smoothed_ += (roundTrip - smoothed_) / (latest_ ? 8 : 1);
    const Duration recent = std::min(roundTrip, latest_.value_or(roundTrip));
    latest_ = roundTrip;
    if (now >= periodEnds_) {
        quickest_ = {roundTrip, quickest_[0]};
        periodEnds_ = now + kPeriod;
        drainRounds_ = 2;
    }
    quickest_[0] = std::min(quickest_[0], roundTrip);
    roundQuickest_ = std::min(roundQuickest_, roundTrip);
    if (starting_ && recent - base() > target() / 2) {
        starting_ = false;
        window_ = std::max(window_ * 0.75, kPacket);
    }
}

void HopWindow::endRound(TimePoint now) {
    const Duration queue = std::exchange(roundQuickest_, Duration::max()) - base();
    const bool limited = std::exchange(limited_, false);
    roundEnds_ = sent_;
    if (drainRounds_ > 0) {
        skipRounds_ = --drainRounds_ == 0 ? 1 : 0;
        return;
    }
    // The round after a change still shows the window before it.
    if (skipRounds_ > 0) {
        --skipRounds_;
        return;
    }
    const double path = toMs(base() + queue) + 0.01;
    calmRounds_ = queue < target() / 4 ? calmRounds_ + 1 : 0;
    if (queue > target()) {
        window_ *= std::max(toMs(base() + target() / 2) / path, 0.5);
        skipRounds_ = 1;
    } else if (limited && starting_) {
        window_ *= 1.6;
    } else if (limited && calmRounds_ > kCalmRounds) {
        window_ +=
            std::max(window_ * std::min(0.02 * (calmRounds_ - kCalmRounds), 0.25), kPacket / 2);
    } else if (limited) {
        window_ +=
            std::min(window_ * std::min(toMs(target() - queue) / path / 4, 0.25) + kPacket / 16,
                     8 * kPacket);
    }
    window_ = std::clamp(window_, kPacket, kWidestWindow);

    const bool squeezed = queue > target() && window_ <= kPacket;
    squeezedSince_ = squeezed ? std::min(squeezedSince_, now) : kNever;
    if (squeezed && now - squeezedSince_ >= kForeignDelay) {
        quickest_.fill(base() + queue);
        starting_ = true;
    }
}

}  // namespace sotto
