#pragma once

#include <deque>

#include "base/bytes.h"
#include "transport/round_trip.h"

namespace sotto {

/// Segments in flight in one direction of one channel, and so the most that a receiver holds.
inline constexpr std::size_t kStreamWindow = 16;

struct StreamSegment {
    /// As on the wire, where later releases may add more.
    enum class Kind : int { Last, Part, Open, Close };

    Kind kind = Kind::Last;
    Bytes data;
};

struct StreamAck {
    std::uint64_t next = 0;   ///< all before this have arrived
    std::uint32_t ahead = 0;  ///< bit i: so has next + i
};

/// Keeps segments until they are acknowledged, and says which to send when.
class SendStream {
public:
    struct Due {
        std::uint64_t sequence;
        const StreamSegment* segment;
        bool isRepeat;
    };

    /// A segment that is `tunnelBound` does not survive rewind().
    void push(StreamSegment segment, bool tunnelBound = false);
    /// Starts afresh for another tunnel. Only while nothing has been acknowledged.
    void rewind();

    [[nodiscard]] std::optional<Due> due(TimePoint now) const;
    void markSent(TimePoint now, std::uint64_t sequence, const RoundTrip& roundTrip);
    /// What the peer claims of segments that were never sent is ignored.
    void acknowledge(const StreamAck& ack);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// When due() next has something.
    [[nodiscard]] TimePoint nextDue() const;
    /// When the oldest segment was first sent; kNever if none is in flight.
    [[nodiscard]] TimePoint waitingSince() const;

private:
    struct Entry {
        StreamSegment segment;
        bool tunnelBound = false;
        unsigned tries = 0;
        TimePoint firstSent = kNever;
        TimePoint dueAt{};
    };

    [[nodiscard]] std::size_t inWindow() const { return std::min(size(), kStreamWindow); }

    std::deque<Entry> entries_;
    std::uint64_t first_ = 0;
};

/// Puts segments back in order.
class ReceiveStream {
public:
    /// Ignores a segment that is old or beyond the window.
    void add(std::uint64_t sequence, StreamSegment segment);
    std::optional<StreamSegment> pop();
    [[nodiscard]] StreamAck ack() const;

private:
    std::array<std::optional<StreamSegment>, kStreamWindow> held_;
    std::uint64_t next_ = 0;
};

}  // namespace sotto
