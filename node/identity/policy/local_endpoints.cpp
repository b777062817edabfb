#include "identity/policy/local_endpoints.h"

namespace sotto {
namespace {

Hash spareMailboxOf(const PeerKey& peer, const ZoneKey& zone) {
    return hash({asBytes("Sotto spare bell"), peer.bytes, zone.bytes});
}

}  // namespace

ContactUri LocalEndpoints::linkOf(const ProfileSnapshot& snapshot) const {
    // So that an invitation still fits a QR code that a screen can show.
    constexpr std::size_t kAddressesPerRelay = 2;
    ContactUri link = snapshot.link(addresses);
    if (standIn) link.peer = standIn;
    link.relays = relays;
    for (LinkRelay& relay : link.relays)
        relay.addresses.resize(std::min(relay.addresses.size(), kAddressesPerRelay));
    return link;
}

ContactUri LocalEndpoints::invitationOf(const ProfileSnapshot& snapshot) const {
    return signLink(linkOf(snapshot), snapshot.me().secret);
}

ContactUri LocalEndpoints::peerLinkOf(const ProfileSnapshot& snapshot) const {
    return standIn ? ContactUri{.peer = standIn, .relays = relays} : snapshot.peerLink(addresses);
}

PeerHints hintsOf(const ContactUri& link) {
    PeerHints hints{link.peer.value_or(PeerKey())};
    for (const Address& address : link.addresses)
        hints.addresses.push_back(address.over(Carrier::Udp));
    if (link.token) hints.invitation = InvitationKeys::from(hints.peer, link.token->bytes);
    for (const LinkRelay& relay : link.relays)
        hints.relays.push_back({relay.peer, relay.addresses});
    if (link.zone) hints.spareMailbox = spareMailboxOf(hints.peer, *link.zone);
    return hints;
}

AllowList allowListOf(const Directory& directory) {
    const Identity& me = directory.snapshot().me();
    const PeerKey& self = directory.snapshot().peer.publicKey();
    AllowList allowed{InvitationKeys::from(self, me.token().bytes),
                      spareMailboxOf(self, me.secret.publicKey())};
    const auto isBarred = [&](const ContactUri& link) {
        return link.zone && (me.blocked.contains(*link.zone) || directory.isRevoked(*link.zone));
    };
    for (const auto& [zone, contact] : me.contacts) {
        if (!contact.link.peer || !contact.proven) continue;
        if (isBarred(contact.link)) {
            allowed.barred.insert(*contact.link.peer);
        } else {
            allowed.contacts.push_back(hintsOf(contact.link));
        }
    }
    for (const auto& [id, call] : me.calls) {
        if (call.party.peer && call.party.zone && me.blocked.contains(*call.party.zone))
            allowed.barred.insert(*call.party.peer);
    }
    return allowed;
}

}  // namespace sotto
