#pragma once

#include "net/circuit/legs.h"

namespace sotto {

namespace pb {
class CircuitAnswer;
class CircuitRequest;
}  // namespace pb

/// A datagram that has come out of a circuit.
struct Emerged {
    Address from;
    Packet packet;
};

/// What all the circuits through one relay share.
struct TransitContext {
    Legs& legs;
    LinkLayer& links;
    Random& random;
    /// Origins are anonymous, so dials are limited to keep them from using us for floods.
    TokenBucket dials{{32, 250ms}};
    std::vector<Emerged> emerged{};
};

/// Somebody's circuit, at one of its relays. It passes cells on once it has been extended; until
/// then it is the last hop, and hands the origin's datagrams to the node as if from `address`.
class Transit final : private LegUser {
public:
    /// Null if the handshake is bad, or there is no label left.
    static std::unique_ptr<Transit> accept(TimePoint now, TransitContext& context,
                                           const DhKeyPair& self, const Leg& asked,
                                           ByteView handshake, const Address& address);
    Transit(const Transit&) = delete;
    Transit& operator=(const Transit&) = delete;
    ~Transit() override;

    bool send(TimePoint now, const Packet& datagram);
    void onNeighbourLive(TimePoint now, const PeerKey& peer);
    void close(TimePoint now);

    [[nodiscard]] bool isOver() const { return back_ == nullptr; }
    /// When the origin was last heard.
    [[nodiscard]] TimePoint usedAt() const { return usedAt_; }

private:
    /// A request that waits for a link, or for the next hop's answer.
    struct PendingExtend {
        std::uint32_t id = 0;
        PeerKey peer;
        Bytes handshake{};  ///< empty unless it is to extend
    };

    Transit(TimePoint now, TransitContext& context, const OnionLayer& layer, const Address& address)
        : context_(context), layer_(layer), address_(address), usedAt_(now) {}

    void onCreated(TimePoint now, ByteView handshake) override;
    void onCreateAgain(TimePoint now, ByteView handshake) override;
    void onCells(TimePoint now, Leg& leg, Packet& cells) override;
    void onLegGone(TimePoint now, Leg& leg) override;

    void receiveRequest(TimePoint now, ByteView bytes);
    void survey(TimePoint now, std::uint32_t id);
    /// False if the peer is no neighbour and cannot be dialled.
    bool approach(TimePoint now, const PeerKey& peer, const pb::CircuitRequest& request);
    void finish(TimePoint now, const PendingExtend& pending);
    void answer(TimePoint now, std::uint32_t id, pb::CircuitAnswer answer);
    void refuse(TimePoint now, std::uint32_t id);
    bool sendBack(TimePoint now, CellContent content, const Packet& message);
    [[nodiscard]] Neighbourhood& neighbours() const;

    TransitContext& context_;
    OnionLayer layer_;
    const Address address_;
    CellReassembler pieces_;
    Leg* back_ = nullptr;
    Leg* ahead_ = nullptr;
    Hash asked_;  ///< of the handshake, which gets the same reply if it comes again
    Bytes reply_;
    std::vector<PendingExtend> waiting_;
    std::uint32_t extension_ = 0;  ///< the request that `ahead_` is for
    bool passesOn_ = false;        ///< the origin has used `ahead_`, so it stays
    TokenBucket requests_{{16, 100ms}};
    TimePoint usedAt_;
};

}  // namespace sotto
