#include "identity/policy/local_endpoints.h"

#include "identity/names/label.h"

namespace sotto {
namespace {

Hash contactMailboxOf(const PeerKey& peer, const Hash& bell) {
    return hash({peer.bytes}, bell.bytes);
}

std::vector<Address> lastingOf(const LocalEndpoints& endpoints) {
    std::vector<Address> addresses = endpoints.addresses;
    std::erase_if(addresses, [&](const Address& each) {
        return std::ranges::any_of(endpoints.temporary, std::bind_front(&Address::hasSameIp, each));
    });
    return addresses;
}

Hash openMailboxOf(const PeerKey& peer, const ZoneKey& zone) {
    return hash({asBytes("Sotto spare bell"), peer.bytes, zone.bytes});
}

}  // namespace

ContactUri LocalEndpoints::linkOf(const ProfileSnapshot& snapshot) const {
    // So that an invitation stays short.
    constexpr std::size_t kAddressesPerRelay = 2;
    ContactUri link = snapshot.link(lastingOf(*this));
    if (standIn) link.peer = standIn;
    if (standIn) link.computers.reset();
    link.relays = relays;
    for (RelayHint& relay : link.relays)
        relay.addresses.resize(std::min(relay.addresses.size(), kAddressesPerRelay));
    return link;
}

ContactUri LocalEndpoints::invitationOf(const ProfileSnapshot& snapshot) const {
    return signLink(linkOf(snapshot), snapshot.me().secret);
}

ContactUri LocalEndpoints::peerLinkOf(const ProfileSnapshot& snapshot) const {
    return standIn ? ContactUri{.peer = standIn, .relays = relays}
                   : snapshot.peerLink(lastingOf(*this));
}

PeerHints hintsOf(const ContactUri& link) {
    PeerHints hints{link.peer.value_or(PeerKey())};
    for (const Address& address : link.addresses)
        hints.addresses.push_back(address.over(Carrier::Udp));
    if (link.token) hints.invitation = InvitationKeys::from(hints.peer, link.token->bytes);
    hints.relays = link.relays;
    if (link.zone) hints.openMailbox = openMailboxOf(hints.peer, *link.zone);
    return hints;
}

PeerHints hintsOf(const ContactUri& link, const Identity& me) {
    PeerHints hints = hintsOf(link);
    const Contact* contact = link.zone ? me.contact(*link.zone) : nullptr;
    if (contact == nullptr) return hints;
    const auto linked = contact->linked.find(hints.peer);
    const auto& bell = linked != contact->linked.end() ? linked->second.bell : contact->bell;
    if (bell) hints.contactMailbox = contactMailboxOf(hints.peer, *bell);
    return hints;
}

PeerHints hintsOfOwn(const PeerKey& peer, const Identity& me) {
    const auto known = me.ownComputers.find(peer);
    ContactUri link = known != me.ownComputers.end() ? known->second : ContactUri();
    link.zone = me.zone();
    link.peer = peer;
    link.token = link.token.value_or(me.token());
    return hintsOf(link);
}

PeerHints hintsOfReplaced(const PeerKey& peer, const ProfileSnapshot& snapshot) {
    // With a pass it would take us for a guest, so its quickest mailbox is rung without one.
    return {.peer = peer,
            .contactMailbox = InvitationKeys::from(peer, snapshot.me().token().bytes).mailbox,
            .openMailbox = openMailboxOf(peer, snapshot.current),
            .card = cardOf(snapshot, false)};
}

Bytes cardOf(const ProfileSnapshot& snapshot, bool mayRing) {
    ContactUri link = snapshot.link({});
    if (!mayRing) link.token.reset();
    // A ring has little room: the main computer needs no list, and a long one leaves none for a
    // name.
    if (!snapshot.me().linked) link.computers.reset();
    if (link.computers && link.computers->peers.size() > 3) link.name.clear();
    return packLink(signLink(link, snapshot.me().secret));
}

std::optional<ContactUri> readCard(const PeerKey& peer, ByteView card) {
    auto link = unpackLink(card);
    if (!link || link->peer != peer || !isSigned(*link)) return std::nullopt;
    link->name = cleanName(link->name, ContactUri::kMaxNameBytes);
    link->signature.reset();
    return link;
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
    const auto isOwn = [snapshot, &me, self](const PeerKey& peer) {
        return me.isActive() && me.computers && me.computers->has(peer) && peer != self;
    };
    return {InvitationKeys::from(self, me.token().bytes),
            me.contacts.empty() ? std::nullopt
                                : std::optional(contactMailboxOf(self, me.contactBell())),
            openMailboxOf(self, me.zone()),
            [ownerOf, isOwn](const PeerKey& peer) {
                return isOwn(peer) || ownerOf(peer, false) != nullptr;
            },
            [ownerOf, isOwn, &me](const PeerKey& peer) {
                if (isOwn(peer)) return hintsOfOwn(peer, me);
                const ZoneKey zone = ownerOf(peer, false)->link.zone.value_or(ZoneKey());
                return hintsOf(me.linkTo(me.computerAt(zone, peer)), me);
            },
            isBarred};
}

}  // namespace sotto
