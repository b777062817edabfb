#pragma once

#include <list>

#include "net/circuit/legs.h"
#include "net/transport/round_trip.h"

namespace sotto {

namespace pb {
class CircuitAnswer;
class CircuitRequest;
}  // namespace pb

/// A relay that a circuit may take.
struct KnownRelay {
    PeerKey peer;
    std::vector<Address> addresses{};  ///< none if only its neighbours can reach it
    std::vector<Address> subnets{};

    static KnownRelay at(const PeerKey& peer, std::vector<Address> addresses);
    /// Relays on this computer never count: they hide nothing anyway, and are used for testing.
    [[nodiscard]] bool sharesSubnetWith(const KnownRelay& other) const;
};

/// Our own circuit. It grows by one hop at a time, and carries datagrams to and from the last.
class Circuit final : private LegUser {
public:
    struct Hop {
        KnownRelay relay;
        HopFacts facts;  ///< of the link that leads to it
        OnionLayer layer;
    };
    /// These may call the circuit, but not destroy it.
    struct Handlers {
        std::function<void(TimePoint now, const Circuit& circuit, Packet& datagram)> receive;
        /// It has grown, failed to, been surveyed, or ended.
        std::function<void(TimePoint now)> changed;
    };

    /// Begins the first hop, which must be a neighbour.
    Circuit(TimePoint now, Legs& legs, Random& random, const KnownRelay& first, Handlers handlers);
    Circuit(const Circuit&) = delete;
    Circuit& operator=(const Circuit&) = delete;
    ~Circuit() override { legs_.drop(leg_); }

    // The next two are for when it is not busy.
    void extend(TimePoint now, const KnownRelay& next);
    /// Asks the last hop for its neighbours, and its own addresses.
    void survey(TimePoint now);
    /// Has the last hop link to that peer. `linked` is called if it does.
    void link(TimePoint now, const KnownRelay& peer, std::function<void(TimePoint)> linked);

    bool send(TimePoint now, const Packet& datagram);
    void close(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] bool isOver() const { return leg_ == nullptr; }
    [[nodiscard]] bool isBusy() const { return isBusy_; }
    [[nodiscard]] const std::vector<Hop>& hops() const { return hops_; }
    [[nodiscard]] bool passes(const PeerKey& peer) const;
    /// The last hop's answer to survey(), once it has come.
    [[nodiscard]] const std::optional<std::vector<KnownRelay>>& surveyed() const {
        return surveyed_;
    }

private:
    /// Called with null if no answer comes.
    using Answered = std::function<void(TimePoint now, const pb::CircuitAnswer* answer)>;
    struct Request {
        std::uint32_t id;  ///< 0 for the first hop's handshake
        Bytes message;
        Answered answered;
        TimePoint began;
        TimePoint nextTry = began;
        unsigned tries = 0;
    };
    struct Extension {
        KnownRelay relay;
        DhKeyPair standIn;
        NoiseInitiator noise;
    };

    void onCreated(TimePoint now, ByteView handshake) override;
    void onCells(TimePoint now, Leg& leg, Packet& cells) override;
    void onLegGone(TimePoint now, Leg& leg) override;

    /// Empty if that is no usable key.
    Bytes beginHandshake(const KnownRelay& relay);
    bool finishHandshake(ByteView answer, const HopFacts& facts);
    void ask(TimePoint now, pb::CircuitRequest& request, Answered answered);
    void transmit(TimePoint now, Request& request);
    void settle(TimePoint now, std::uint32_t id, const pb::CircuitAnswer* answer);
    bool sendCells(TimePoint now, CellContent content, const Packet& message);
    void receiveCell(TimePoint now, MutableBytes cell, const PacketTimes& times);

    Legs& legs_;
    Random& random_;
    Handlers handlers_;
    Leg* leg_;
    std::vector<Hop> hops_;
    std::optional<Extension> extension_;
    std::optional<std::vector<KnownRelay>> surveyed_;
    CellReassembler pieces_;
    std::list<Request> requests_;
    std::uint32_t lastId_ = 0;
    RoundTrip roundTrip_;
    bool isBusy_ = true;
    TimePoint pingAt_ = kNever;
};

}  // namespace sotto
