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

// Prices, in milliseconds of waiting that are worth one frame saved from jitter.
constexpr std::size_t kRecentSlots = 12;
constexpr double kRecentPrice = 14;
constexpr double kOldPrice = 10.5;

/// A frame that is so much later than jitter explains was held up by a stall.
constexpr Duration kLeastStall = 45ms;
// The price of a gap, for each of its milliseconds and for their square: a short one is concealed
// well, and a long one takes a syllable away.
constexpr double kGapPrice = 0.1;
constexpr double kLongGapPrice = 0.01;

/// With a usual path and devices, this wait brings the whole delay to the 150 ms at which a
/// conversation begins to suffer (ITU-T G.114). Each further millisecond costs five.
constexpr Duration kLongWait = 100ms;
constexpr double kLongWaitSurcharge = 4;
/// The most that is waited on the speaker's word alone.
constexpr Duration kLongestReach = 160ms;
/// A change of delay is heard too, so a wait beyond this is shortened only for a clear gain.
constexpr Duration kSteadyWait = 40ms;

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
    reach = std::min(reach, kLongestReach);
    if (std::exchange(reach_, reach) != reach) stale_ = true;
}

bool DelayEstimator::learning() const {
    return used_ < kRecentSlots;
}

bool DelayEstimator::holdsStall(std::size_t age) const {
    const Slot& s = slot(age);
    return age < used_ && s.count > 1 && s.lags[0] - s.typical > 3 * jitter_ + kLeastStall &&
           s.lags[1] - s.typical > 2 * jitter_ + 10ms;
}

double DelayEstimator::weightOfStalls() const {
    int stalls = 0;
    for (std::size_t age = 0; age < used_; ++age) {
        const bool isOutage = slot(age).lags[0] - typical() > kLongestWait;
        stalls += holdsStall(age) && !holdsStall(age + 1) && !isOutage ? 1 : 0;
    }
    // The same number in a shorter history means that they come more often.
    return stalls < 2 ? 0 : std::min(2.0, double{kSlots} / static_cast<double>(used_));
}

double DelayEstimator::costOf(Duration lag, Duration typical) const {
    const Duration wait = lag - typical;
    double cost = toMs(wait) + kLongWaitSurcharge * toMs(std::max(Duration{}, wait - kLongWait));
    // An unbroken run of slots with late frames is one episode. However long jitter lasted, an old
    // episode costs no more than a frame for each 10 ms of its height, and the worst is let off.
    struct Episode {
        double frames = 0;
        double heightMs = 0;
        bool isStall = false;
    } episode;
    double worstEpisode = 0;
    const auto closeEpisode = [&] {
        const auto [frames, heightMs, isStall] = std::exchange(episode, {});
        const double price = isStall
                                 ? stallWeight_ * heightMs * (kGapPrice + kLongGapPrice * heightMs)
                                 : kOldPrice * std::min(frames, 1 + heightMs / 10);
        cost += price;
        if (!isStall) worstEpisode = std::max(worstEpisode, price);
    };
    for (std::size_t age = 0; age < used_; ++age) {
        const Slot& s = slot(age);
        // Where the path has since become quicker or cleaner, old lags are judged as on today's.
        const Duration limit = lag + std::max(Duration{}, s.typical - typical) +
                               std::max(Duration{}, s.reach - reach_);
        const bool outage = s.lags[0] - typical > kLongestWait;
        std::size_t late = 0;
        while (!outage && late < s.count && s.lags[late] > limit) ++late;
        // A stall's last frames may fall into the next slot.
        const bool isStall = late > 0 && (holdsStall(age) || holdsStall(age + 1));
        if (late == 0 || (age < kRecentSlots && !isStall)) {
            cost += kRecentPrice * static_cast<double>(late);
            closeEpisode();
        } else {
            episode = {episode.frames + static_cast<double>(late),
                       std::max(episode.heightMs, toMs(s.lags[0] - limit)),
                       episode.isStall || isStall};
        }
    }
    closeEpisode();
    return cost - worstEpisode;
}

void DelayEstimator::recompute() {
    const Duration typical = slot(0).typical;
    jitter_ = typicalOf(&Slot::jitter);
    stallWeight_ = weightOfStalls();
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
    if (wait_ <= best || costOf(typical + wait_, typical) - least >= toMs(wait_ - kSteadyWait) / 2)
        wait_ = best;
    margin_ = std::min(kLargestMargin, fromMs(kMarginShare * toMs(jitter_)));
    target_ = typical + wait_ + margin_;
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
