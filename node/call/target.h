#pragma once

#include "contacts/link_text.h"
#include "tunnel/channel.h"

namespace sotto {

/// Whom to call or ping, and where: a link with all the parts that takes.
struct Target {
    PeerKey peer;
    std::vector<Address> addresses;
    Port port;  ///< meaningful if the target was made with `needsLine`
    std::optional<ZoneKey> zone;
    std::optional<InvitationToken> token;

    /// `self` is our own peer key. With neighbours to ask, a link needs no address.
    static Result<Target> parse(std::string_view text, const PeerKey& self, bool needsLine,
                                bool hasMesh = false);
};

/// The sentence for a peer that could not be reached, or was lost.
Message explain(CloseReason reason);

}  // namespace sotto
