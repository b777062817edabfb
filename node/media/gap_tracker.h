#pragma once

#include "media/voice_packet.h"

namespace sotto {

/// Knows which ticks have reached the listener, and asks again for those that could still be used.
/// On a path with bursts of loss it asks ahead when packets stop coming, so that the first to come
/// through fill the gap.
class GapTracker {
public:
    /// False if the frame's sound has come before.
    bool add(TimePoint now, Tick tick, int ticks);

    struct Timing {
        Duration roundTrip{};
        Duration jitter{};
        Tick playing = 0;  ///< the next tick that playout needs
    };
    std::optional<RepairRequest> request(TimePoint now, const Timing& timing);

private:
    static constexpr Tick kWindow = 256;

    struct Entry {
        bool have = false;
        std::uint8_t asked = 0;

        TimePoint since{};  ///< when it was missed, or last asked for
    };

    Entry& entry(Tick tick) { return entries_[static_cast<std::size_t>(tick) % entries_.size()]; }
    [[nodiscard]] bool worthAsking(TimePoint now, Tick tick, const Timing& timing);
    [[nodiscard]] bool inBurst(Tick tick);
    std::optional<RepairRequest> requestAhead(TimePoint now, const Timing& timing);

    std::array<Entry, kWindow> entries_{};
    std::optional<Tick> first_;
    Tick end_ = 0;
    TimePoint nextDue_{};  ///< the frame after end_
    TimePoint askedAhead_{};
    TimePoint burstsUntil_{};
};

}  // namespace sotto
