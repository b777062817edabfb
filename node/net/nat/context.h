#pragma once

#include "net/nat/offer.h"
#include "net/nat/own_addresses.h"
#include "net/overlay/overlay.h"

namespace sotto {

/// How long the two holders of a reply code try to meet.
inline constexpr Duration kReplyPatience = 10min;

struct ReachCounters {
    std::uint64_t offersSent = 0;
    std::uint64_t offersTaken = 0;
    std::uint64_t offersRefused = 0;  ///< from peers who may not learn our address
    std::uint64_t introductions = 0;  ///< passed on for others
    std::uint64_t checksSent = 0;
    std::uint64_t checksHeard = 0;
    std::uint64_t rendezvousQueries = 0;
    std::uint64_t rendezvousAnswers = 0;
    std::uint64_t badMessages = 0;
    std::uint64_t overQuota = 0;
    std::uint64_t movesSeen = 0;  ///< by others, as when the router gets a new address
};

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
