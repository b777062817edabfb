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
    std::vector<Address> temporary{};  ///< those of the addresses that will not last
};

/// The link must have a peer.
PeerHints hintsOf(const ContactUri& link);
/// With what we know of a contact's mailbox.
PeerHints hintsOf(const ContactUri& link, const Identity& me);
/// For another of our computers.
PeerHints hintsOfOwn(const PeerKey& peer, const Identity& me);
/// For a device that the identity was on before, which only the card tells who we are.
PeerHints hintsOfReplaced(const PeerKey& peer, const ProfileSnapshot& snapshot);
/// Says who we are, at the rendezvous. It has our invitation if `mayRing` is set.
Bytes cardOf(const ProfileSnapshot& snapshot, bool mayRing);
/// Nothing unless the zone that it names has signed it for that peer.
std::optional<ContactUri> readCard(const PeerKey& peer, ByteView card);
/// Returns the allow list of the identity in use.
AllowList allowListOf(const Directory& directory);

}  // namespace sotto
