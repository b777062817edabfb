#pragma once

#include <deque>
#include <map>
#include <memory>

#include "base/bytes.h"
#include "net/tunnel/bulk_flow.h"

namespace sotto {

struct StreamSegment {
    /// As on the wire, where later releases may add more.
    enum class Kind : int { Last, Part, Open, Close };

    Kind kind = Kind::Last;
    Bytes data;
};

/// Keeps segments until they are acknowledged, and says which to send when.
///
/// Control messages are few, and someone waits for them: each is repeated on a timer of its own,
/// and loss slows nothing down. Bulk follows a BulkFlow instead.
class SendStream {
public:
    struct Due {
        std::uint64_t sequence;
        const StreamSegment* segment;
        bool isRepeat;
    };

    /// Has no effect once anything has been sent.
    void makeBulk();
    /// A segment that is `tunnelBound` does not survive rewind().
    void push(StreamSegment segment, bool tunnelBound = false);
    /// Starts afresh for another tunnel. Only while nothing has been acknowledged.
    void rewind();

    [[nodiscard]] std::optional<Due> due(TimePoint now);
    void markSent(TimePoint now, std::uint64_t sequence, const RoundTrip& roundTrip);
    /// What the peer claims of segments that were never sent is ignored.
    void acknowledge(TimePoint now, const StreamAck& ack);
    /// True, every so often, while the receiver has no room: word of new room may have been lost.
    bool takeAsk(TimePoint now);

    [[nodiscard]] bool isBulk() const { return flow_ != nullptr; }
    [[nodiscard]] bool isFast() const { return flow_ && flow_->isFast(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// The data of the segments held.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// When due() or takeAsk() next has something.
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
    [[nodiscard]] std::uint64_t sendableEnd() const { return std::min(first_ + size(), limit_); }
    [[nodiscard]] TimePoint askAt() const;

    std::deque<Entry> entries_;
    std::uint64_t first_ = 0;
    std::size_t bytes_ = 0;
    std::unique_ptr<BulkFlow> flow_;
    std::uint64_t limit_ = kStreamWindow;
    TimePoint heardAt_{};
};

/// Puts segments back in order.
class ReceiveStream {
public:
    void makeBulk() { window_ = kBulkWindow; }
    /// Ignores a segment that is old or beyond the window.
    void add(std::uint64_t sequence, StreamSegment segment, bool congested);
    std::optional<StreamSegment> pop();
    [[nodiscard]] StreamAck ack() const;

    [[nodiscard]] bool isBulk() const { return window_ == kBulkWindow; }
    /// Whether all has arrived up to a close.
    [[nodiscard]] bool isComplete() const;

private:
    std::deque<std::optional<StreamSegment>> held_;  ///< from popped_
    std::uint64_t popped_ = 0;
    std::uint64_t next_ = 0;
    std::map<std::uint64_t, std::uint64_t> runs_;  ///< beyond next_: begin and end
    std::size_t window_ = kStreamWindow;
    std::uint32_t congested_ = 0;
};

}  // namespace sotto
