#include "store/computer_items.h"

#include <map>
#include <string>
#include <utility>

#include "sotto_store.pb.h"

namespace sotto {

void writeComputers(const Identity& identity, stored::Identity& out) {
    if (const auto& linked = identity.linked) {
        out.mutable_linked()->set_line(asString(linked->line.bytes));
        out.mutable_linked()->set_token(asString(linked->token.bytes));
        out.mutable_linked()->set_shared_key(asString(linked->sharedKey.bytes));
    }
    if (identity.computers) out.set_computers(asString(identity.computers->write()));
    for (auto [peer, link] : identity.ownComputers) {
        link.peer = peer;
        out.add_own_computers(formatLink(link));
    }
}

bool readComputers(const stored::Identity& in, const ZoneKey& zone, Identity& into) {
    into.computers = ComputerList::read(asBytes(in.computers()));
    into.ownComputers.clear();
    for (const std::string& text : in.own_computers()) {
        const ContactUri link = parseLink(text).value_or(ContactUri());
        if (!link.peer) return false;
        into.ownComputers[*link.peer] = link;
    }
    into.linked.reset();
    if (!in.has_linked()) return !in.zone_seed().empty();
    const auto line = Line::from(asBytes(in.linked().line()));
    const auto token = InvitationToken::from(asBytes(in.linked().token()));
    const auto sharedKey = Hash::from(asBytes(in.linked().shared_key()));
    if (!line || !token || !sharedKey) return false;
    into.linked = {zone, *line, *token, *sharedKey,
                   in.zone_seed().empty() ? std::nullopt : std::optional(into.secret)};
    return in.zone_seed().empty() || into.secret.publicKey() == zone;
}

void lendDeviceKey(ProfileSnapshot& snapshot) {
    for (auto& [zone, identity] : snapshot.identities) {
        if (identity.linked) identity.secret = ZoneSecret::fromSeed(snapshot.peer.seed());
    }
}

void writeComputers(const Contact& contact, stored::Contact& out) {
    for (auto [peer, computer] : contact.linked) {
        stored::Contact::Computer& added = *out.add_linked();
        computer.link.peer = peer;
        added.set_link(formatLink(computer.link));
        if (computer.bell) added.set_bell(asString(computer.bell->bytes));
    }
}

std::map<PeerKey, LinkedComputer> readComputers(const stored::Contact& in) {
    std::map<PeerKey, LinkedComputer> linked;
    for (const stored::Contact::Computer& each : in.linked()) {
        ContactUri link = parseLink(each.link()).value_or(ContactUri());
        if (const auto peer = std::exchange(link.peer, std::nullopt))
            linked[*peer] = {std::move(link), Hash::from(asBytes(each.bell()))};
    }
    return linked;
}

}  // namespace sotto
