#pragma once

#include "net/circuit/transit.h"

namespace sotto {

/// The circuits that pass through a relay or end at it.
///
/// One that ends here is like a wire to its origin, with an address of its own: the origin links
/// to us over it, under a stand-in key, and is then a neighbour like any other.
class Transits : private LegHost {
public:
    /// The most circuits for one neighbour (when we are a relay, and when a phone) and in total.
    static constexpr std::size_t kPerRelay = 2048;
    static constexpr std::size_t kPerPhone = 32;
    static constexpr std::size_t kTotal = 8192;

    Transits(const PeerSecret& self, Legs& legs, LinkLayer& links, Random& random);
    Transits(const Transits&) = delete;
    Transits& operator=(const Transits&) = delete;
    ~Transits() override { context_.legs.setHost(nullptr); }

    /// To an address for which Address::isCircuit() holds.
    bool send(TimePoint now, const Address& to, const Packet& datagram);
    /// What has come out of circuits. It waits here, so that no layer is entered twice.
    [[nodiscard]] std::vector<Emerged>& emerged() { return context_.emerged; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return sweepAt_; }
    [[nodiscard]] std::size_t size() const { return transits_.size(); }

private:
    bool onCreate(TimePoint now, const PeerKey& from, Label label, ByteView handshake) override;
    void onNeighbourLive(TimePoint now, const PeerKey& peer) override;

    const DhKeyPair staticKey_;
    PerPeerLimiter handshakes_;
    TransitContext context_;
    std::map<Address, std::unique_ptr<Transit>> transits_;
    bool isSending_ = false;
    TimePoint sweepAt_ = kNever;
};

}  // namespace sotto
