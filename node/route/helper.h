#pragma once

#include "base/packet.h"
#include "crypto/keys.h"

namespace sotto {

/// Whoever gets links through NATs. The router tells it what it needs to know; it may send.
class RouteHelper {
public:
    virtual ~RouteHelper() = default;
    virtual void onLinkUp(TimePoint now, const PeerKey& peer) = 0;
    virtual void onLinkGone(TimePoint now, const PeerKey& peer) = 0;
    /// What came under kReachKind, without that byte.
    virtual void onReachMessage(TimePoint now, const PeerKey& neighbour, ByteView message) = 0;
    /// What came by Router::sendNote(). Anyone on the way may have forged it.
    virtual void onNote(TimePoint now, const PeerKey& peer, ByteView note) = 0;
    /// There is traffic for the peer and no direct link that works. Repeats while that lasts.
    virtual void onDirectWanted(TimePoint now, const PeerKey& peer) = 0;
};

}  // namespace sotto
