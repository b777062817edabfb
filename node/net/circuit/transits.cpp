#include "net/circuit/transits.h"

#include <utility>

namespace sotto {
namespace {

/// An origin pings after 14 s of silence.
constexpr Duration kTransitIdleLimit = 40s;
constexpr Duration kTransitSweep = 5s;
constexpr std::size_t kFewLegs = 4;

}  // namespace

Transits::Transits(const PeerSecret& self, Legs& legs, LinkLayer& links, Random& random)
    : staticKey_(DhKeyPair::from(self)), handshakes_(self), context_{legs, links, random} {
    legs.setHost(this);
}

bool Transits::onCreate(TimePoint now, const PeerKey& from, Label label, ByteView handshake) {
    Router& router = context_.legs.router();
    std::size_t limit = router.mesh().neighbours().find(from)->relays ? kPerRelay : kPerPhone;
    if (transits_.size() >= kTotal) limit = kFewLegs;
    const auto address = context_.links.address(from);
    const Connections& connections = router.connections();
    if (!address || address->isCircuit() || context_.legs.countWith(from) >= limit ||
        !connections.meter().hasRoom(now, connections.relayed() + transits_.size()) ||
        !handshakes_.admit(now, from)) {
        return false;
    }
    // All that come through one neighbour count as one site.
    const Address own = Address::ofCircuit(Reader(from.bytes).u32(), context_.random.next());
    auto transit = Transit::accept(now, context_, staticKey_, {.neighbour = from, .out = label},
                                   handshake, own);
    if (!transit) return false;
    transits_[own] = std::move(transit);
    sweepAt_ = std::min(sweepAt_, now + kTransitSweep);
    return true;
}

void Transits::onNeighbourLive(TimePoint now, const PeerKey& peer) {
    for (const auto& [address, transit] : transits_) transit->onNeighbourLive(now, peer);
}

bool Transits::send(TimePoint now, const Address& to, const Packet& datagram) {
    const auto found = transits_.find(to);
    // A neighbour can move its link into a circuit that runs over that very link.
    if (found == transits_.end() || std::exchange(isSending_, true)) return false;
    const bool sent = found->second->send(now, datagram);
    isSending_ = false;
    return sent;
}

void Transits::advance(TimePoint now) {
    if (now < sweepAt_) return;
    for (const auto& [address, transit] : transits_) {
        if (now - transit->usedAt() >= kTransitIdleLimit) transit->close(now);
    }
    std::erase_if(transits_, [](const auto& each) { return each.second->isOver(); });
    sweepAt_ = transits_.empty() ? kNever : now + kTransitSweep;
}

}  // namespace sotto
