#include "identity/contacts/contact_edits.h"

#include <map>
#include <span>
#include <utility>
#include "identity/contacts/safety.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"

namespace sotto::edits {
namespace {

/// Of a link's eight addresses, so many are never pushed out by later ones.
constexpr std::ptrdiff_t kLastingAddresses = 4;

bool isTaken(const Identity& me, const std::string& label) {
    return me.contactLabels.contains(label) || me.records.contains(label);
}

Result<std::string> freeLabel(const Identity& me, const std::string& name, const ZoneKey& zone) {
    std::string label = labelFor(name);
    if (label.empty()) return failure(Code::ContactNeedsName);
    if (looksLikeZoneId(label) || label.starts_with("sotto:")) {
        return failure(Code::ContactNameIsLink);
    }
    if (me.records.contains(label)) return failure(Code::NameIsRecord, label);
    const ZoneKey* other = me.contactLabels.find(label);
    if (other == nullptr || *other == zone) return label;
    return failure(Code::ContactHasOtherKey, me.contacts.at(*other).name);
}

/// Puts what `held` lacks of `more` in front. If there is no room for all, each gives up half.
template <typename Item>
bool addInFront(std::vector<Item>& held, std::vector<Item> more, std::size_t limit) {
    std::erase_if(more, [&](const Item& each) { return std::ranges::count(held, each) > 0; });
    more.resize(std::min(more.size(), limit - std::min(held.size(), limit / 2)));
    held.insert(held.begin(), more.begin(), more.end());
    held.resize(std::min(held.size(), limit));
    return !more.empty();
}

/// Drops what is known of computers that the list has left out, and follows a change of the main
/// one.
void fitToList(Contact& contact) {
    const std::vector<PeerKey> peers = contact.link.computers.value_or(ComputerList()).peers;
    std::map<PeerKey, LinkedComputer> known = std::exchange(contact.linked, {});
    if (peers.empty()) return;
    ContactUri& link = contact.link;
    if (link.peer != peers.front()) {
        known[link.peer.value_or(PeerKey())] = {
            {.addresses = link.addresses, .relays = link.relays}, contact.bell};
        const LinkedComputer& main = known[peers.front()];
        link.peer = peers.front();
        link.addresses = main.link.addresses;
        if (!main.link.relays.empty()) link.relays = main.link.relays;
        contact.bell = main.bell;
        link.signature.reset();
    }
    for (const PeerKey& peer : std::span(peers).subspan(1)) contact.linked[peer] = known[peer];
}

bool isFromLinked(const ContactUri& link) {
    return link.computers && link.peer && link.computers->isLinked(*link.peer);
}

Added repair(Contact& contact, ContactUri link, bool isProven) {
    ContactUri& held = contact.link;
    if (!link.peer || held == link) return Added::Unchanged;
    const bool isSameInvitation =
        std::tie(link.peer, link.line, link.token) == std::tie(held.peer, held.line, held.token);
    ContactUri joined = held;
    const bool addsAddresses =
        addInFront(joined.addresses, link.addresses, ContactUri::kMaxAddresses);
    const bool addsRelays = addInFront(joined.relays, link.relays, ContactUri::kMaxRelays);
    const bool isKnown = isSameInvitation && !addsAddresses && !addsRelays;

    const bool isFirst = !held.peer && !contact.verified;
    if (!isProven && !isFirst) return isKnown ? Added::Unchanged : Added::Unproven;
    if (isFirst || !contact.proven || link.issued > held.issued) {
        if (!link.token) link.token = held.token;
        held = std::move(link);
        contact.proven = isProven;
        return Added::Repaired;
    }
    // An owner who has only moved makes a link of the same date, so either may be the later.
    if (link.issued < held.issued || !isSameInvitation || isKnown) return Added::Unchanged;
    joined.signature.reset();
    held = std::move(joined);
    return Added::Repaired;
}

}  // namespace

Result<ZoneKey> findContact(const Identity& me, std::string_view who) {
    const std::string label = labelFor(who);
    if (const ZoneKey* named = me.contactLabels.find(label)) return *named;
    if (const auto zone = decodeZoneId(label); zone && me.contacts.contains(*zone)) return *zone;
    return failure(Code::NoSuchContact, cleanName(who, kMaxNameBytes));
}

Result<ZoneKey> findPerson(const Identity& me, std::string_view who) {
    if (const auto contact = findContact(me, who)) return contact;
    const std::string label = labelFor(who);
    if (looksLikeZoneId(label)) return parseZoneId(label);
    if (const auto link = parseLink(who); link && link->zone) return *link->zone;

    std::vector<ZoneKey> matches;
    const auto consider = [&](const ZoneKey& zone, const std::string& name) {
        if (!label.empty() && (labelFor(name) == label || labelFor(fingerprintOf(zone)) == label)) {
            matches.push_back(zone);
        }
    };
    for (const auto& [zone, name] : me.blocked) consider(zone, name);
    for (const auto& [zone, request] : me.requests) consider(zone, request.link.name);
    if (matches.size() == 1) return matches.front();
    return failure(matches.empty() ? Code::NobodyNamed : Code::PersonAmbiguous,
                   cleanName(who, kMaxNameBytes));
}

Result<ContactUri> readInvitation(const ProfileSnapshot& snapshot, std::string_view text) {
    auto link = parseLink(text);
    if (const std::string label = link ? "" : labelFor(text); looksLikeZoneId(label)) {
        const auto zone = parseZoneId(label);
        if (!zone) return failure(zone.error());
        link = ContactUri();
        link->zone = *zone;
    }
    if (!link && looksLikeSafetyCode(text)) {
        return failure(Code::FingerprintIsNoLink);
    }
    if (!link) return link;
    if (!link->zone) return failure(Code::LinkNamesNoPerson);
    if (*link->zone == snapshot.current) {
        return failure(Code::OwnInvitation);
    }
    if (snapshot.revoked.contains(*link->zone)) {
        return failure(Code::InvitationRevoked);
    }
    return link;
}

Result<Added> addContact(Identity& me, std::string_view name, ContactUri link, Origin origin) {
    const ZoneKey zone = link.zone.value_or(ZoneKey());
    const bool isProven = link.peer && (origin == Origin::Proven || isSigned(link));
    if (!isProven) {
        link.issued.reset();
        link.computers.reset();
        link.signature.reset();
    }
    link.name = cleanName(link.name, ContactUri::kMaxNameBytes);
    if (const Contact* known = me.contact(zone)) {
        Contact contact = *known;
        Added change = Added::Unchanged;
        if (link.computers || (isProven && known->link.computers)) {
            // Only the main computer's word counts for the invitation, and only if it is the later.
            const bool isLater =
                isFromLinked(link) || !known->proven || link.issued >= known->link.issued;
            contact = isLater ? updated(contact, link) : withComputers(contact, link.computers);
            if (contact != *known) change = Added::Repaired;
        } else {
            change = repair(contact, std::move(link), isProven);
        }
        if (change == Added::Repaired) me.setContact(zone, std::move(contact));
        return change;
    }
    if (me.contacts.size() >= Identity::kMaxContacts) {
        return failure(Code::TooManyContacts);
    }
    const std::string clean = cleanName(name.empty() ? link.name : name, kMaxNameBytes);
    const auto label = freeLabel(me, clean, zone);
    if (!label) return failure(label.error());
    Contact contact{.name = clean, .label = *label, .link = std::move(link), .proven = isProven};
    fitToList(contact);
    me.setContact(zone, std::move(contact));

    me.requests.erase(zone);
    return Added::New;
}

std::string freeName(const Identity& me, std::string_view name) {
    std::string clean = cleanName(name, kMaxNameBytes);
    if (!isTaken(me, labelFor(clean))) return clean;
    // The number must fit into the label. It is sought by halving, since all may have one name.
    const std::string stem = cleanName(clean, kMaxLabelBytes - 8) + ' ';
    const auto taken = [&](std::size_t number) {
        return isTaken(me, labelFor(stem + std::to_string(number)));
    };
    std::size_t high = 2;
    while (taken(high)) high *= 2;
    for (std::size_t low = high / 2; high - low > 1;) {
        const std::size_t middle = (low + high) / 2;
        (taken(middle) ? low : high) = middle;
    }
    return stem + std::to_string(high);
}

Result<> renameContact(Identity& me, const ZoneKey& zone, std::string_view name) {
    const std::string clean = cleanName(name, kMaxNameBytes);
    return freeLabel(me, clean, zone).map([&](const std::string& label) {
        Contact contact = me.contacts.at(zone);
        contact.name = clean;
        contact.label = label;
        me.setContact(zone, std::move(contact));
    });
}

Result<> setPublic(Identity& me, const ZoneKey& zone, bool isPublic) {
    if (isPublic && me.linked) return failure(Code::NeedsMainComputer);
    if (isPublic && !me.contacts.at(zone).isPublic &&
        me.publicContacts.size() >= Identity::kMaxLabels) {
        return failure(Code::TooManyPublicContacts);
    }
    setFlag(me, zone, &Contact::isPublic, isPublic);
    return {};
}

void setFlag(Identity& me, const ZoneKey& zone, bool Contact::*flag, bool value) {
    Contact contact = me.contacts.at(zone);
    contact.*flag = value;
    me.setContact(zone, std::move(contact));
}

void removeContact(Identity& me, ZoneKey zone) {
    if (!me.contacts.contains(zone)) return;
    me.eraseContact(zone);
    me.photos.erase(zone);
    ++me.bells;
    if (me.removals.size() >= Identity::kMaxRemovals) me.removals.erase(me.removals.begin()->first);
    me.removals.set(me.removalKeyOf(zone), me.removalsOf(zone) + 1);
}

Result<> setBlocked(Identity& me, const ZoneKey& zone, bool blocked) {
    if (!blocked) {
        me.blocked.erase(zone);
        return {};
    }
    if (me.blocked.size() >= Identity::kMaxBlocked) {
        return failure(Code::TooManyBlocked);
    }
    std::string name = me.blocked.get(zone);
    if (const ContactRequest* request = me.requests.find(zone)) name = request->link.name;
    if (const Contact* contact = me.contact(zone)) name = contact->name;
    me.requests.erase(zone);
    me.blocked.set(zone, name);
    me.bells += me.contacts.contains(zone) ? 1 : 0;
    return {};
}

ContactUri updated(ContactUri known, const ContactUri& news) {
    const ContactUri before = known;
    if (news.peer != known.peer) known.addresses.clear();
    known.peer = news.peer;
    if (news.line) known.line = news.line;
    if (news.token) known.token = news.token;
    if (news.issued) known.issued = news.issued;
    if (!news.relays.empty()) known.relays = news.relays;
    known.computers = newerOf(known.computers, news.computers);
    for (const Address& address : news.addresses) {
        if (std::ranges::find(known.addresses, address) != known.addresses.end()) continue;
        if (known.addresses.size() == ContactUri::kMaxAddresses) {
            known.addresses.erase(known.addresses.begin() + kLastingAddresses);
        }
        known.addresses.push_back(address);
    }
    if (known != before) known.signature.reset();
    return known;
}

Contact withComputers(Contact known, const std::optional<ComputerList>& list) {
    if (!known.proven || !list || !list->outdates(known.link.computers)) return known;
    known.link.computers = list;
    known.link.signature.reset();
    fitToList(known);
    return known;
}

Contact updated(Contact known, const ContactUri& news) {
    if (const auto from = news.credential(); from && from->isWithdrawnBy(known.link.computers))
        return known;
    // Anyone may have put a hint's hosts there, and a proven contact's are dialled unasked.
    if (!known.proven) {
        known.link.relays.clear();
        if (!news.addresses.empty() || !news.relays.empty()) known.link.addresses.clear();
    }
    if (!known.proven && isFromLinked(news))
        known.link = {.zone = known.link.zone, .name = known.link.name, .token = known.link.token};
    known.proven = true;
    known = withComputers(std::move(known), news.computers);
    const auto linked = known.linked.find(news.peer.value_or(PeerKey()));
    if (linked == known.linked.end()) {
        known.link = updated(std::move(known.link), news);
        return known;
    }
    linked->second.link = updated(std::move(linked->second.link),
                                  {.addresses = news.addresses, .relays = news.relays});
    if (!known.link.line) known.link.line = news.line;
    if (!known.link.token) known.link.token = news.token;
    return known;
}

void noteRequest(Identity& me, ContactRequest request) {
    const ZoneKey zone = request.link.zone.value_or(ZoneKey());
    if (me.contacts.contains(zone) || me.blocked.contains(zone)) return;
    if (request.line.empty()) request.line = me.requests.get(zone).line;
    me.requests.set(zone, std::move(request));
    if (me.requests.size() <= Identity::kMaxRequests) return;
    me.requests.erase(std::ranges::min_element(me.requests, {}, [](const auto& each) {
                          return std::pair(each.second.invited, each.second.time);
                      })->first);
}

}  // namespace sotto::edits
