#pragma once

#include "reach/reach.h"

namespace sotto {

/// What the parts of Reach share.
struct ReachContext {
    [[nodiscard]] const PeerKey& self() const { return secret.publicKey(); }
    void send(TimePoint now, const Address& to, const Packet& packet) {
        overlay.transport().send(now, to, packet);
    }

    const PeerSecret secret;
    Overlay& overlay;
    DatagramSender& sender;
    Random& random;
    const Calendar& calendar;
    OwnAddresses own;
    bool metered = false;
    ReachCounters counters{};
};

/// Inside the 30 s for which a NAT keeps a mapping.
inline constexpr Duration kMappingRefresh = 25s;

}  // namespace sotto
