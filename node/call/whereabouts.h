#pragma once

#include "contacts/directory.h"
#include "reach/reach.h"

// Between links, which people pass around, and Reach, which knows only keys and addresses.
namespace sotto {

/// Where this node says that it is.
struct Whereabouts {
    [[nodiscard]] SottoLink linkOf(const Book& book) const;

    std::vector<Address> addresses{};
    std::vector<LinkRelay> relays{};
};

/// The link must have a peer.
Lead leadOf(const SottoLink& link);
/// Those of the identity in use, but for the blocked and the revoked.
std::vector<Lead> leadsToContacts(const Directory& directory);
InvitationKeys invitationOf(const Book& book);

}  // namespace sotto
