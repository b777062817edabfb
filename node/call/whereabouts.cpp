#include "call/whereabouts.h"

namespace sotto {

SottoLink Whereabouts::linkOf(const Book& book) const {
    // So that an invitation still fits a QR code that a screen can show.
    constexpr std::size_t kAddressesPerRelay = 2;
    SottoLink link = book.link(addresses);
    link.relays = relays;
    for (LinkRelay& relay : link.relays)
        relay.addresses.resize(std::min(relay.addresses.size(), kAddressesPerRelay));
    return link;
}

Lead leadOf(const SottoLink& link) {
    Lead lead{link.peer.value_or(PeerKey()), link.addresses};
    if (link.token) lead.invitation = InvitationKeys::from(lead.peer, link.token->bytes);
    for (const LinkRelay& relay : link.relays) lead.relays.push_back({relay.peer, relay.addresses});
    return lead;
}

std::vector<Lead> leadsToContacts(const Directory& directory) {
    const Identity& me = directory.book().me();
    std::vector<Lead> leads;
    for (const auto& [zone, contact] : me.contacts) {
        if (contact.link.peer && !me.blocked.contains(zone) && !directory.isRevoked(zone))
            leads.push_back(leadOf(contact.link));
    }
    return leads;
}

InvitationKeys invitationOf(const Book& book) {
    return InvitationKeys::from(book.peer.publicKey(), book.me().token().bytes);
}

}  // namespace sotto
