#include "stack/relay_account.h"

namespace sotto {
namespace {

/// The stored count runs ahead by this part of the limit. So a day has no more than so many
/// writes, and a node that is killed errs on the side of its limit.
constexpr std::uint64_t kStepsPerDay = 100;

}  // namespace

void RelayAccount::advance(TimePoint now) {
    if (storedDayEnds_ == kNever) {
        const WallTime rest = std::clamp<WallTime>(stored_.dayEnds - calendar_.wallTime(), {},
                                                   std::chrono::floor<WallTime>(RelayMeter::kDay));
        storedDayEnds_ = now + rest;
        meter_.resume(storedDayEnds_, stored_.bytes);
    }
    const std::uint64_t limit = meter_.limits().bytesPerDay;
    const std::uint64_t today = meter_.today(now);
    if (limit == 0 || today == 0) return;
    if (today > stored_.bytes || meter_.dayEnds() != storedDayEnds_)
        store(now, today + limit / kStepsPerDay);
}

void RelayAccount::close(TimePoint now) {
    const std::uint64_t today = meter_.today(now);
    if (today != 0 && today != stored_.bytes) store(now, today);
}

void RelayAccount::store(TimePoint now, std::uint64_t bytes) {
    storedDayEnds_ = meter_.dayEnds();
    stored_ = {calendar_.wallTime() + std::chrono::floor<WallTime>(storedDayEnds_ - now), bytes};
    directoryHost_.change([usage = stored_](ProfileSnapshot& snapshot) {
        snapshot.relayUsage = usage;
        return Result<>();
    });
}

}  // namespace sotto
