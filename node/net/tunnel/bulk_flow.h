#pragma once

#include <deque>
#include <set>

#include "net/transport/pacer.h"
#include "net/transport/round_trip.h"
#include "net/tunnel/cubic.h"
#include "net/tunnel/stream_ack.h"

namespace sotto {

/// Says which segment of a bulk stream may leave when. It holds no data.
///
/// A segment is lost when one sent after it has arrived and it is overdue, as in RFC 8985. If
/// nothing comes back, one segment probes, and after a few such probes all start again.
class BulkFlow {
public:
    /// `end` is one past the last segment that exists and that the receiver has room for.
    std::optional<std::uint64_t> due(TimePoint now, std::uint64_t end);
    /// Call this only for the segment that due() has just named.
    void sent(TimePoint now, std::uint64_t sequence);
    void acknowledge(TimePoint now, const StreamAck& ack);
    [[nodiscard]] TimePoint nextDue(std::uint64_t end) const;

    /// Whether the path has shown itself so fast that no voice packet would notice a segment.
    [[nodiscard]] bool isFast() const;
    [[nodiscard]] bool isIdle() const { return segments_.empty(); }

private:
    enum class State : std::uint8_t { InFlight, Lost, Arrived };
    struct Segment {
        State state = State::Lost;
        bool repeated = false;
        TimePoint sentAt{};
        std::uint64_t serial = 0;  ///< counts all sendings
    };

    [[nodiscard]] Segment* find(std::uint64_t sequence);
    void arrive(TimePoint now, std::uint64_t sequence, std::optional<Segment>& newest);
    void lose(std::uint64_t sequence);
    void detectLoss(TimePoint now);
    void congestedAt(std::uint64_t serial, Cubic::Sign sign);
    void probe(TimePoint now);
    [[nodiscard]] TimePoint probeAt() const;
    [[nodiscard]] bool hasRoom() const { return static_cast<double>(inFlight_) < cubic_.window(); }

    std::deque<Segment> segments_;  ///< those sent, from first_
    std::uint64_t first_ = 0;
    /// Sequence and serial of each sending, in order; the front is in flight unless it is stale.
    std::deque<std::pair<std::uint64_t, std::uint64_t>> sendings_;
    std::set<std::uint64_t> lost_;
    std::size_t inFlight_ = 0;
    std::uint64_t serial_ = 0;

    Cubic cubic_{kBulkWindow};
    Pacer pacer_;
    RoundTrip roundTrip_{TimePoint{}};
    Duration quickest_ = Duration::max();
    std::uint64_t roundEnds_ = 0;
    std::uint64_t recoveryEnds_ = 0;
    std::uint32_t congested_ = 0;

    std::uint64_t newestArrived_ = 0;  ///< a serial
    Duration newestTook_{};
    Duration reordering_{};  ///< the most by which a segment has lately been overtaken
    TimePoint lossAt_ = kNever;
    TimePoint activeAt_{};
    unsigned probes_ = 0;
    bool probing_ = false;
};

}  // namespace sotto
