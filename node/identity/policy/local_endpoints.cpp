#include "identity/policy/local_endpoints.h"

namespace sotto {
namespace {

Hash spareBellOf(const PeerKey& peer, const ZoneKey& zone) {
    return hash({asBytes("Sotto spare bell"), peer.bytes, zone.bytes});
}

}  // namespace

SottoLink Whereabouts::linkOf(const Book& book) const {
    // So that an invitation still fits a QR code that a screen can show.
    constexpr std::size_t kAddressesPerRelay = 2;
    SottoLink link = book.link(addresses);
    if (standIn) link.peer = standIn;
    link.relays = relays;
    for (LinkRelay& relay : link.relays)
        relay.addresses.resize(std::min(relay.addresses.size(), kAddressesPerRelay));
    return link;
}

SottoLink Whereabouts::invitationOf(const Book& book) const {
    return signLink(linkOf(book), book.me().secret);
}

SottoLink Whereabouts::peerLinkOf(const Book& book) const {
    return standIn ? SottoLink{.peer = standIn, .relays = relays} : book.peerLink(addresses);
}

Lead leadOf(const SottoLink& link) {
    Lead lead{link.peer.value_or(PeerKey())};
    for (const Address& address : link.addresses)
        lead.addresses.push_back(address.over(Carrier::Udp));
    if (link.token) lead.invitation = InvitationKeys::from(lead.peer, link.token->bytes);
    for (const LinkRelay& relay : link.relays) lead.relays.push_back({relay.peer, relay.addresses});
    if (link.zone) lead.spareBell = spareBellOf(lead.peer, *link.zone);
    return lead;
}

Circle circleOf(const Directory& directory) {
    const Identity& me = directory.book().me();
    const PeerKey& self = directory.book().peer.publicKey();
    Circle circle{InvitationKeys::from(self, me.token().bytes),
                  spareBellOf(self, me.secret.publicKey())};
    const auto isBarred = [&](const SottoLink& link) {
        return link.zone && (me.blocked.contains(*link.zone) || directory.isRevoked(*link.zone));
    };
    for (const auto& [zone, contact] : me.contacts) {
        if (!contact.link.peer || !contact.proven) continue;
        if (isBarred(contact.link)) {
            circle.barred.insert(*contact.link.peer);
        } else {
            circle.contacts.push_back(leadOf(contact.link));
        }
    }
    for (const auto& [id, call] : me.calls) {
        if (call.party.peer && call.party.zone && me.blocked.contains(*call.party.zone))
            circle.barred.insert(*call.party.peer);
    }
    return circle;
}

}  // namespace sotto
