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
    for (RelayHint& relay : link.relays)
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
    hints.relays = link.relays;
    if (link.zone) hints.spareMailbox = spareMailboxOf(hints.peer, *link.zone);
    return hints;
}

AllowList allowListOf(const Directory& directory) {
    const auto& snapshot = directory.sharedProfile();
    const Identity& me = snapshot->me();
    const PeerKey& self = snapshot->peer.publicKey();
    // The first contact with that device who is barred, or the first who is not.
    const auto ownerOf = [snapshot, &me, &directory](const PeerKey& peer,
                                                     bool isBarred) -> const Contact* {
        for (auto device = me.provenDevices.lowerBound({peer, {}});
             device != me.provenDevices.end() && device->first.first == peer; ++device) {
            const ZoneKey& zone = device->first.second;
            if ((me.blocked.contains(zone) || directory.isRevoked(zone)) == isBarred)
                return me.contact(zone);
        }
        return nullptr;
    };
    const auto isBarred = [ownerOf, &me](const PeerKey& peer) {
        return ownerOf(peer, true) != nullptr ||
               std::ranges::any_of(me.calls, [&](const auto& each) {
                   const ContactUri& party = each.second.party;
                   return party.peer == peer && party.zone && me.blocked.contains(*party.zone);
               });
    };
    return {InvitationKeys::from(self, me.token().bytes), spareMailboxOf(self, me.zone()),
            [ownerOf](const PeerKey& peer) { return ownerOf(peer, false) != nullptr; },
            [ownerOf](const PeerKey& peer) { return hintsOf(ownerOf(peer, false)->link); },
            isBarred};
}

}  // namespace sotto
