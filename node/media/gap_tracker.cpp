#include "media/gap_tracker.h"

namespace sotto {
namespace {

constexpr Tick kOldestRequest = 50;
constexpr int kMostRequests = 2;
/// From this length a gap is a burst, which copies in the next few packets cannot fill.
constexpr Tick kBurstTicks = 4;
constexpr Duration kBurstMemory = 30s;
constexpr Duration kAheadInterval = 15ms;
/// A longer silence is an outage.
constexpr Duration kOutageAfter = 300ms;

}  // namespace

bool GapTracker::add(TimePoint now, Tick tick, int ticks) {
    if (tick < 0 || tick <= end_ - kWindow) return false;
    if (!first_) first_ = end_ = tick;
    if (tick < end_ && entry(tick).have) return false;

    for (Tick missed = std::max(end_, tick - kWindow); missed < tick; ++missed) {
        entry(missed) = {false, 0, now};
    }
    for (Tick covered = tick; covered < tick + ticks; ++covered) entry(covered).have = true;
    if (tick - end_ >= kBurstTicks) burstsUntil_ = now + kBurstMemory;
    if (tick + ticks > end_) nextDue_ = now + ticks * kTick;
    end_ = std::max(end_, tick + ticks);
    return true;
}

bool GapTracker::inBurst(Tick tick) {
    Tick first = tick;
    Tick end = tick;
    while (first > std::max(first_.value_or(0), tick - kBurstTicks) && !entry(first - 1).have)
        --first;
    while (end < std::min(end_, tick + kBurstTicks) && !entry(end).have) ++end;
    return end - first >= kBurstTicks;
}

bool GapTracker::worthAsking(TimePoint now, Tick tick, const Timing& timing) {
    const Entry& gap = entry(tick);
    if (gap.have || gap.asked >= kMostRequests) return false;
    // First let overtaken packets and copies come in; after asking, wait for the answer.
    const bool burst = inBurst(tick);
    const Duration patience = gap.asked > 0 ? timing.roundTrip + 3 * timing.jitter + kTick
                                            : 2 * timing.jitter + (burst ? 0 : 2) * kTick;
    if (now - gap.since < patience) return false;
    return (tick - timing.playing) * kTick >= timing.roundTrip;
}

std::optional<RepairRequest> GapTracker::requestAhead(TimePoint now, const Timing& timing) {
    const Duration overdue = now - nextDue_;
    // Those that the speaker will have sent by the time it is asked, and that can still be played.
    const Tick first = std::max(end_, timing.playing + timing.roundTrip / kTick);
    const Tick count = std::min<Tick>(end_ + (overdue + timing.roundTrip) / kTick + 1 - first, 32);
    if (now >= burstsUntil_ || overdue <= 2 * timing.jitter + kTick || overdue > kOutageAfter ||
        count <= 0 || now - askedAhead_ < kAheadInterval)
        return std::nullopt;
    askedAhead_ = now;
    return RepairRequest{static_cast<std::uint16_t>(first),
                         (1U << static_cast<unsigned>(count - 1)) - 1};
}

std::optional<RepairRequest> GapTracker::request(TimePoint now, const Timing& timing) {
    std::optional<RepairRequest> request;
    Tick first = 0;
    for (Tick tick = std::max(first_.value_or(end_), end_ - kOldestRequest); tick < end_; ++tick) {
        if (!worthAsking(now, tick, timing)) continue;
        if (!request) {
            first = tick;
            request = {static_cast<std::uint16_t>(tick), 0};
        } else if (tick - first <= 32) {
            request->following |= 1U << static_cast<unsigned>(tick - first - 1);
        } else {
            break;
        }
        ++entry(tick).asked;
        entry(tick).since = now;
    }
    return request ? request : requestAhead(now, timing);
}

}  // namespace sotto
