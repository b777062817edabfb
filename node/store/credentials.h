#pragma once

#include "contacts/invitation.h"
#include "crypto/keys.h"

namespace sotto {

/// What makes a node the same one from one start to the next.
struct Credentials {
    /// Above the well-known services, and below the ports that Linux (from 32768) and Windows
    /// (from 49152) hand to outgoing connections.
    static constexpr std::uint16_t kFirstPort = 20000;
    static constexpr std::uint16_t kLastPort = 29999;

    PeerSecret peer;
    ZoneSecret zone;  ///< of the identity in use
    Line line;
    InvitationToken token;
    std::uint16_t port = 0;

    /// For a new profile, or for a node that stores nothing.
    static Credentials generate(Random& random);
};

}  // namespace sotto
