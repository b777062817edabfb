#include "audio/delay_estimator.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

namespace sotto {
namespace {

constexpr Duration kSlotLength = 250ms;
/// The typical lag is the median over this many slots, so it follows a step within a second.
constexpr std::size_t kTypicalSlots = 7;
/// Beyond this, waiting would ruin the conversation: such frames are an outage, not jitter.
constexpr Duration kLongestWait = 350ms;

// Prices, in milliseconds of waiting that are worth one frame saved. A stall makes one frame late
// for each 10 ms, so it is covered at a price above 10 and not at one below.
constexpr std::size_t kRecentSlots = 12;
constexpr double kRecentPrice = 14;
constexpr double kOldPrice = 10.5;

/// Each millisecond of waiting beyond this costs three: a conversation begins to suffer.
constexpr Duration kLongWait = 160ms;

/// The next frame may be later than any so far, by an amount that grows with the jitter.
constexpr double kMarginShare = 0.45;
constexpr Duration kLargestMargin = 6ms;

constexpr Duration kDriftWindow = 10s;

template <typename T>
T medianOf(std::span<T> values) {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

}  // namespace

const DelayEstimator::Slot& DelayEstimator::slot(std::size_t age) const {
    return slots_[(newest_ + kSlots - age) % kSlots];
}

template <typename Measure>
Duration DelayEstimator::typicalOf(Measure measure) const {
    // The newest slot may hold one straggler and nothing else yet.
    const std::size_t first = used_ > 1 ? 1 : 0;
    const std::size_t count = std::min(used_ - first, kTypicalSlots);
    std::array<Duration, kTypicalSlots> values{};
    for (std::size_t i = 0; i < count; ++i) values[i] = std::invoke(measure, slot(first + i));
    return medianOf(std::span(values).first(count));
}

void DelayEstimator::reset() {
    used_ = 0;
}

void DelayEstimator::add(Duration now, Duration lag) {
    if (used_ == 0 || now - slot(0).start >= kSlotLength) {
        // After a stall the last frames are on time. If none is, the path itself has changed.
        if (used_ > 0 && std::min(slot(0).quickest(), lag) > slot(0).typical + kLongestWait)
            reset();
        newest_ = (newest_ + 1) % kSlots;
        used_ = std::min(used_ + 1, kSlots);
        slots_[newest_].start = now;
        slots_[newest_].count = 0;
        stale_ = true;
    }
    Slot& current = slots_[newest_];
    if (current.count < kSlotFrames) {
        current.lags[current.count++] = lag;
    } else if (lag > current.median()) {
        current.lags[kSlotFrames / 2] = lag;
    } else {
        current.lags.back() = std::min(current.lags.back(), lag);
    }
    std::ranges::sort(std::span(current.lags).first(current.count), std::greater{});
    current.reach = reach_;
    current.typical = typicalOf(&Slot::median);
    // While a queue drains, the median trails behind even the slowest of the latest frames.
    if (used_ > 1)
        current.typical = std::min(current.typical, std::max(current.lags[0], slot(1).lags[0]));
    stale_ = stale_ || lag > target_ - margin_ || used_ == 1;
}

void DelayEstimator::expectRepairs(Duration reach) {
    reach = std::min(reach, kLongWait);
    if (std::exchange(reach_, reach) != reach) stale_ = true;
}

bool DelayEstimator::learning() const {
    return used_ < kRecentSlots;
}

double DelayEstimator::costOf(Duration lag, Duration typical) const {
    double cost = toMs(lag - typical + 2 * std::max(Duration{}, lag - typical - kLongWait));
    // An unbroken run of old slots with late frames is one episode. However long it lasted, it
    // costs no more than a single stall of its height, and the worst is taken for an accident.
    double worstEpisode = 0;
    double episodeFrames = 0;
    Duration episodeHeight{};
    const auto closeEpisode = [&] {
        const double price = kOldPrice * std::min(episodeFrames, 1 + toMs(episodeHeight) / 10);
        cost += price;
        worstEpisode = std::max(worstEpisode, price);
        episodeFrames = 0;
        episodeHeight = {};
    };
    for (std::size_t age = 0; age < used_; ++age) {
        const Slot& s = slot(age);
        // Where the path has since become quicker or cleaner, old lags are judged as on today's.
        const Duration limit = lag + std::max(Duration{}, s.typical - typical) +
                               std::max(Duration{}, s.reach - reach_);
        const bool outage = s.lags[0] - typical > kLongestWait;
        std::size_t late = 0;
        while (!outage && late < s.count && s.lags[late] > limit) ++late;
        if (age < kRecentSlots) {
            cost += kRecentPrice * static_cast<double>(late);
        } else if (late == 0) {
            closeEpisode();
        } else {
            episodeFrames += static_cast<double>(late);
            episodeHeight = std::max(episodeHeight, s.lags[0] - limit);
        }
    }
    closeEpisode();
    return cost - worstEpisode;
}

void DelayEstimator::recompute() {
    const Duration typical = slot(0).typical;
    Duration best = reach_;
    double least = costOf(typical + best, typical);
    // Steps of half a millisecond at first, and about 3 % further out. Waiting alone costs its
    // length, so nothing beyond the least cost so far can win.
    for (Duration wait = best + 500us; wait <= kLongestWait && toMs(wait) < least;
         wait += std::max<Duration>(500us, wait / 32)) {
        if (const double cost = costOf(typical + wait, typical); cost < least) {
            least = cost;
            best = wait;
        }
    }
    margin_ = std::min(kLargestMargin, fromMs(kMarginShare * toMs(typicalOf(&Slot::jitter))));
    target_ = typical + best + margin_;
    stale_ = false;
}

Duration DelayEstimator::target() {
    if (stale_) recompute();
    return target_;
}

void DriftMeter::add(Duration now, Duration lag) {
    if (now >= windowEnd_) {
        if (previous_.lag != Duration::max()) {
            slopes_[count_++ % slopes_.size()] =
                1e6 * toSeconds(previous_.lag - quickest_.lag) /
                std::max(1.0, toSeconds(quickest_.at - previous_.at));
            // The median passes over the steps that a new path or frame length makes.
            auto sorted = slopes_;
            if (count_ >= 3)
                ppm_ = medianOf(std::span(sorted).first(std::min(count_, sorted.size())));
        }
        previous_ = std::exchange(quickest_, {});
        windowEnd_ = now + kDriftWindow;
    }
    if (lag < quickest_.lag) quickest_ = {now, lag};
}

}  // namespace sotto
