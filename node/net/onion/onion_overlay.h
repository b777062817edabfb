#pragma once

#include "net/onion/builder.h"
#include "net/reach/reach.h"

namespace sotto {

/// A second overlay under a stand-in key, whose only wires are circuits. Its neighbours are their
/// last hops, so look-ups, connections and tunnels work as ever, and none of them can go direct.
class OnionOverlay : private DatagramSender, private CircuitEnds {
public:
    /// So that voice has somewhere to move to. One more is built if none ends at the meeting relay,
    /// or else to go round a relay that both need.
    static constexpr std::size_t kCircuits = 2;

    struct Surroundings {
        Overlay& outer;
        NamedRelays& relays;
        Random& random;
        const Stopwatch& stopwatch;
        const Calendar& calendar;
    };
    struct Look {
        PeerSecret standIn;
        std::size_t hops = kMaxCircuitHops;
        bool isLasting = false;  ///< others may keep the key, and find it in the DHT
        PeerKey device{};        ///< may be a relay's too, and is then no hop of ours
    };

    OnionOverlay(const Look& look, const Surroundings& around);

    [[nodiscard]] Overlay& overlay() { return overlay_; }
    [[nodiscard]] std::size_t hops() const { return hops_; }
    [[nodiscard]] bool isLasting() const { return isLasting_; }

    /// Has the last hops link to the peer's relays, and if it is urgent to the peer itself.
    void seek(TimePoint now, const PeerHints& hints, Reach::Urgency urgency);
    /// We have moved or slept.
    void refresh(TimePoint now);
    void close(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Returns the circuits that are fully built.
    [[nodiscard]] std::vector<const Circuit*> circuits() const;
    /// Where others can reach us.
    [[nodiscard]] std::vector<RelayHint> meetingRelays() const;
    /// Returns the paths to the peer, with the circuit's hops in place of the first hop.
    [[nodiscard]] std::vector<PathStatus> paths(const PeerKey& peer) const;

private:
    struct Whole {
        std::unique_ptr<Circuit> circuit;
        PeerKey end;
        TimePoint since;
        bool wasLive = false;
    };
    struct Sought {
        PeerHints hints;
        TimePoint until;
        bool isUrgent = false;
    };

    bool send(const Address& /*to*/, const Packet& /*packet*/) override { return false; }
    bool sendIntoCircuit(TimePoint now, const Address& to, const Packet& packet) override;
    std::unique_ptr<Circuit> makeCircuit(TimePoint now, const KnownRelay& first);
    void adopt(TimePoint now, std::unique_ptr<Circuit> circuit);
    void approach(TimePoint now, Whole& whole, const Sought& sought);
    /// False once it is of no more use.
    bool tend(TimePoint now, Whole& whole, const std::set<PeerKey>& barred);
    void build(TimePoint now, std::set<PeerKey> barred);

    Surroundings around_;
    const std::size_t hops_;
    const bool isLasting_;
    const PeerKey device_;
    Overlay overlay_;
    CircuitBuilder builder_;
    std::vector<Whole> wholes_;
    std::vector<Sought> sought_;
    TimePoint tendAt_{};
    bool isClosed_ = false;
};

}  // namespace sotto
