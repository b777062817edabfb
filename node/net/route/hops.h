#pragma once

#include <list>

#include "net/link/link_layer.h"
#include "net/route/hop_window.h"
#include "net/route/labels.h"
#include "net/route/path.h"
#include "net/route/rate_board.h"

namespace sotto {

/// Sends labelled packets to neighbours. Voice and control leave at once. Bulk waits for the hop's
/// window, in a queue for each label; the queues take turns by bytes.
class Hops {
public:
    /// Fewer than the keys that a tunnel keeps for packets which others have overtaken.
    static constexpr std::size_t kFlowPackets = 960;
    /// For all neighbours, about 11 MB. Beyond it only a nearly empty queue takes more.
    static constexpr std::size_t kTotalPackets = 8192;

    Hops(LinkLayer& links, RouteCounters& counters, Random& random)
        : links_(links), counters_(counters), origin_(Duration(random.next() >> 8U)) {}

    /// Adds the header in place. False if the packet was dropped.
    bool send(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet);
    /// The same, but the packet waits like bulk whatever its class.
    bool enqueue(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet);

    /// A mark or its echo, kind byte included. False if it is malformed.
    bool receiveMark(TimePoint now, const PeerKey& neighbour, ByteView mark);
    void forget(const PeerKey& neighbour);
    [[nodiscard]] HopFacts factsOf(const PeerKey& neighbour) const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }
    [[nodiscard]] std::size_t waiting() const { return waiting_; }

private:
    struct Waiting {
        Packet packet;
        TimePoint since;
    };
    struct Flow {
        Label label;
        std::deque<Waiting> packets{};
        std::size_t credit = 0;
    };
    struct Hop {
        HopWindow window;
        TimePoint usedAt;
        std::list<Flow> flows{};  ///< none is empty; the first has the turn
    };

    bool transmit(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet);
    bool transmit(TimePoint now, const PeerKey& neighbour, Hop& hop, Label label, Packet& packet);
    void sendMark(TimePoint now, const PeerKey& neighbour, std::uint8_t kind, std::uint32_t id,
                  double rate);
    void drain(TimePoint now, const PeerKey& neighbour, Hop& hop);

    LinkLayer& links_;
    RouteCounters& counters_;
    TimePoint origin_;  ///< random, so that marks do not tell how long the computer has been up
    std::map<PeerKey, Hop> hops_;
    RateBoard outgoing_;
    RateBoard incoming_;
    std::size_t waiting_ = 0;
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
