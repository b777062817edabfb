#pragma once

#include "media/voice_packet.h"

namespace sotto {

/// Knows which ticks have reached the listener, and asks again for those that could still be used.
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

    std::array<Entry, kWindow> entries_{};
    std::optional<Tick> first_;
    Tick end_ = 0;
};

}  // namespace sotto
