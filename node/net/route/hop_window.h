#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "net/transport/pacer.h"

namespace sotto {

/// Limits the bulk on one hop to what keeps the network's own queue short. The waiting then
/// happens at the sender, where it is shared fairly and voice goes past it.
///
/// Marks are sent among the packets and echoed at once. An echo shows that all before its mark has
/// left the network, and by the receiver's clock how much longer than the quickest it took, so a
/// queue on the way back does not count. Loss is the ends' business.
class HopWindow {
public:
    HopWindow(TimePoint now, Duration roundTrip);

    /// kNever while the window is full.
    [[nodiscard]] TimePoint opensAt() const;
    /// A packet has had to wait, so a wider window would be of use.
    void heldBack(TimePoint now) { heldAt_ = now; }
    /// Returns the id of a mark that must follow the packet, if one is due.
    std::optional<std::uint32_t> sent(TimePoint now, std::size_t bytes);
    /// `arrival` is the receiver's clock, in microseconds.
    /// `rivals` is the mean rate of other hops that may share our bottleneck, or 0. A hop that is
    /// slower than they are bears a longer queue, and so gains on them.
    void echoed(TimePoint now, std::uint32_t id, std::uint32_t arrival, double rivals);

    /// When a full window needs another mark, because the last ones may have been lost.
    [[nodiscard]] TimePoint remarkAt() const;
    std::uint32_t remark(TimePoint now);

    /// Bytes a second; 0 unless the hop is at a bottleneck.
    [[nodiscard]] double rate(TimePoint now) const;

    /// The window is still finding its width, so a wait says nothing of the path.
    [[nodiscard]] bool isStarting() const { return starting_; }

private:
    struct Mark {
        std::uint32_t id;
        TimePoint sentAt;
        std::uint64_t sentBytes;
        std::uint64_t leftBytes;
        bool timed;  ///< it followed a full packet, so its delay compares with the others'
    };

    std::uint32_t mark(TimePoint now, bool timed);
    void sample(TimePoint now, Duration roundTrip, Duration transit);
    void steer(TimePoint now, const Mark& mark, double bytes, double rivals);
    [[nodiscard]] double usable() const;
    [[nodiscard]] bool isFull() const;
    [[nodiscard]] bool isLimiting(TimePoint now) const;
    [[nodiscard]] Duration packetTime() const;
    /// The jitter, less what our own packets may cause by taking turns on a slow line.
    [[nodiscard]] Duration noise() const;
    /// The mean transit with no queue of ours.
    [[nodiscard]] Duration base() const;

    Pacer pacer_;
    double window_;
    std::uint64_t sent_ = 0;
    std::uint64_t marked_ = 0;
    std::uint64_t left_ = 0;
    std::deque<Mark> marks_;
    std::uint32_t nextId_ = 0;
    TimePoint markedAt_;
    unsigned remarks_ = 0;

    // A transit is the time one way, plus an unknown constant.
    struct Least {
        Duration sample = 1h;
        Duration smoothed = 1h;
    };
    unsigned samples_ = 0;
    Duration latest_{};
    Duration transit_{};        ///< smoothed
    Duration smoothed_;         ///< the round trip
    std::uint32_t offset_ = 0;  ///< of the last transit, in microseconds
    Duration jitter_{};
    std::array<Least, 2> least_{};  ///< in this period and the last
    TimePoint periodEnds_;
    TimePoint drainUntil_{};
    bool draining_ = false;

    bool starting_ = true;
    TimePoint heldAt_{};
    TimePoint steersFrom_{};  ///< marks from before then tell of an earlier window
    TimePoint calmSince_;
    TimePoint squeezedSince_ = kNever;
    bool jitterIsForeign_ = false;  ///< the narrowest window has not cured it
};

}  // namespace sotto
