#pragma once

#include "base/time.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {

/// What one direction of a network does to packets. Shares run from 0 to 1.
struct Conditions {
    Duration delay{};
    Duration jitter{};            ///< standard deviation, drawn per packet, so packets may overtake
    double loss = 0;              ///< drawn per packet
    double burstLoss = 0;         ///< Gilbert-Elliott: share of time in the state that loses all
    Duration burstLength = 60ms;  ///< mean stay in that state
    Duration stall{};             ///< the wire holds everything this long, then delivers it
    Duration stallEvery = 5s;     ///< mean time between stalls
    double rateKbps = 0;          ///< counts IP and UDP headers; 0 is unlimited
    Duration queue = 200ms;       ///< a packet that would wait longer for the rate is dropped
    Duration outageAt{};          ///< counted from when these conditions were set
    Duration outage{};
    double duplication = 0;  ///< drawn per packet
};

/// Decides the fate of each packet in one direction. Times must not go backwards.
class Wire {
public:
    Wire(SeededRandom random, const Conditions& conditions, TimePoint now);

    /// Packets that already wait for the rate limit keep their place.
    void setConditions(TimePoint now, const Conditions& conditions);
    [[nodiscard]] const Conditions& conditions() const { return conditions_; }

    /// When a packet sent now arrives, if it does. `size` includes its IP and UDP headers.
    std::optional<TimePoint> arrival(TimePoint now, std::size_t size);
    /// When a second copy arrives of the packet that was due at `original`, if there is one.
    std::optional<TimePoint> duplicate(TimePoint original);

private:
    /// Bad spells on a time line of their own, so that they do not depend on the traffic.
    struct Spells {
        SeededRandom random;
        Duration meanGap{};
        Duration length{};  ///< zero: there are none
        bool lengthVaries = false;
        TimePoint begin{};
        TimePoint end{};

        void restart(TimePoint now, Duration newMeanGap, Duration newLength);
        bool covers(TimePoint now);
    };

    Conditions conditions_;
    SeededRandom loss_;
    SeededRandom jitter_;
    SeededRandom copies_;
    Spells bursts_;
    Spells stalls_;
    TimePoint outageBegins_{};
    TimePoint queueEmptyAt_{};
};

}  // namespace sotto
