#pragma once

#include "base/packet.h"
#include "crypto/keys.h"
#include "net/route/labels.h"

namespace sotto {

/// Whoever gets links through NATs. The router tells it what it needs to know; it may send.
class RouteHelper {
public:
    virtual ~RouteHelper() = default;
    virtual void onLinkUp(TimePoint now, const PeerKey& peer) = 0;
    virtual void onLinkGone(TimePoint now, const PeerKey& peer) = 0;
    /// What came under kReachKind, without that byte.
    virtual void onReachMessage(TimePoint now, const PeerKey& neighbour, ByteView message) = 0;
    /// Delivers what Router::sendOffer() sent. Any relay on the path may have forged it.
    virtual void onOffer(TimePoint now, const PeerKey& peer, ByteView offer) = 0;
    /// There is traffic for the peer and no direct link that works. Repeats while that lasts.
    virtual void onDirectWanted(TimePoint now, const PeerKey& peer) = 0;
};

/// The layer that carries circuits between neighbours. It may send.
class CircuitCarrier {
public:
    virtual ~CircuitCarrier() = default;
    /// What came under kCircuitKind, without that byte.
    virtual void onCircuitMessage(TimePoint now, const PeerKey& from, ByteView message) = 0;
    /// False if the label is not known.
    virtual bool onCells(TimePoint now, const PeerKey& from, Label label, Packet& cells) = 0;
    virtual void onNeighbourLive(TimePoint now, const PeerKey& peer) = 0;
    virtual void onNeighbourGone(TimePoint now, const PeerKey& peer) = 0;
};

}  // namespace sotto
