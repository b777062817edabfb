#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "transport/pacer.h"

namespace sotto {

/// Limits the bulk on one hop to what keeps the network's own queue short. The waiting then
/// happens at the sender, where it is shared fairly and voice goes past it.
///
/// Marks are sent among the packets and echoed at once. An echo shows that all before its mark has
/// left the network, and how much longer than the quickest it took. Loss is the ends' business.
class HopWindow {
public:
    HopWindow(TimePoint now, Duration roundTrip);

    /// kNever while the window is full.
    [[nodiscard]] TimePoint opensAt() const;
    /// A packet has had to wait, so a wider window would be of use.
    void heldBack() { limited_ = true; }
    /// Returns the id of a mark that must follow the packet, if one is due.
    std::optional<std::uint32_t> sent(TimePoint now, std::size_t bytes);
    void echoed(TimePoint now, std::uint32_t id);

    /// When a full window needs another mark, because the last ones may have been lost.
    [[nodiscard]] TimePoint remarkAt() const;
    std::uint32_t remark(TimePoint now);

    [[nodiscard]] double windowBytes() const { return window_; }

private:
    struct Mark {
        std::uint32_t id;
        TimePoint sentAt;
        std::uint64_t sentBytes;
        bool timed;  ///< it followed a full packet, so its delay compares with the others'
    };

    std::uint32_t mark(TimePoint now, bool timed);
    void sample(TimePoint now, Duration roundTrip);
    void endRound(TimePoint now);
    [[nodiscard]] double usable() const;
    [[nodiscard]] bool isFull() const;
    [[nodiscard]] Duration base() const { return std::min(quickest_[0], quickest_[1]); }
    [[nodiscard]] Duration target() const;

    Pacer pacer_;
    double window_;
    std::uint64_t sent_ = 0;
    std::uint64_t marked_ = 0;
    std::uint64_t left_ = 0;
    std::deque<Mark> marks_;
    std::uint32_t nextId_ = 0;
    TimePoint markedAt_;
    unsigned remarks_ = 0;

    Duration smoothed_;
    Duration jitter_{};
    std::optional<Duration> latest_;
    std::array<Duration, 2> quickest_{Duration::max(), Duration::max()};  ///< this period, the last
    TimePoint periodEnds_;

    std::uint64_t roundEnds_ = 0;
    Duration roundQuickest_ = Duration::max();
    bool limited_ = false;
    bool starting_ = true;
    unsigned calmRounds_ = 0;
    unsigned drainRounds_ = 0;
    unsigned skipRounds_ = 0;
    TimePoint squeezedSince_ = kNever;
};

}  // namespace sotto
