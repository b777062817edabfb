#pragma once

#include "identity/contacts/directory.h"
#include "net/reach/reach.h"

// Between links, which people pass around, and Reach, which knows only keys and addresses.
namespace sotto {

/// Where this node says that it is.
struct Whereabouts {
    /// Not signed, as for a card, which has a proof of its own.
    [[nodiscard]] SottoLink linkOf(const Book& book) const;
    [[nodiscard]] SottoLink invitationOf(const Book& book) const;
    /// One that cannot ring.
    [[nodiscard]] SottoLink peerLinkOf(const Book& book) const;

    std::vector<Address> addresses{};
    std::vector<LinkRelay> relays{};
    std::optional<PeerKey> standIn{};  ///< in place of the device's key
};

/// The link must have a peer.
Lead leadOf(const SottoLink& link);
/// That of the identity in use.
Circle circleOf(const Directory& directory);

}  // namespace sotto
