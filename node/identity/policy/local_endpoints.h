#pragma once

#include "identity/contacts/directory.h"
#include "net/reach/reach.h"

// Between links, which people pass around, and Reach, which knows only keys and addresses.
namespace sotto {

/// Where this node says that it is.
struct LocalEndpoints {
    /// The link is unsigned, as it is in an identity proof, which has its own signature.
    [[nodiscard]] ContactUri linkOf(const ProfileSnapshot& snapshot) const;
    [[nodiscard]] ContactUri invitationOf(const ProfileSnapshot& snapshot) const;
    /// Returns a link that allows connecting but not calling.
    [[nodiscard]] ContactUri peerLinkOf(const ProfileSnapshot& snapshot) const;

    std::vector<Address> addresses{};
    std::vector<RelayHint> relays{};
    std::optional<PeerKey> standIn{};  ///< in place of the device's key
};

/// The link must have a peer.
PeerHints hintsOf(const ContactUri& link);
/// Returns the allow list of the identity in use.
AllowList allowListOf(const Directory& directory);

}  // namespace sotto
