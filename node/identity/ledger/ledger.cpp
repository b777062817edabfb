#include "identity/ledger/ledger.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/wire.h"
#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/names/label.h"

namespace sotto::ledger {
namespace {

// The fields of a person, of a group, and of the identity. Each has its name in the first.
constexpr std::size_t kName = 0;
constexpr std::size_t kVerified = 1;
constexpr std::size_t kMuted = 2;
constexpr std::size_t kBlockedName = 3;
constexpr std::size_t kMembers = 1;
constexpr std::size_t kPhoto = 1;

Entry entryAt(const Identity& me, const std::string& key) {
    return Entry::read(me.ledger.get(key).bytes).value_or(Entry());
}

bool isPresent(const Entry& entry) {
    return !entry.removed.isUp() && !entry.fields[kName].value.empty();
}

void describePerson(const Identity& me, const ZoneKey& zone, std::uint64_t computer, Entry& entry) {
    const Contact* contact = me.contact(zone);
    if (contact != nullptr || isPresent(entry)) {
        entry.removed.set(contact == nullptr, computer);
        entry.fields[kName].set(contact != nullptr ? contact->name : "");
        entry.fields[kVerified].set(contact != nullptr && contact->verified ? "1" : "");
        entry.fields[kMuted].set(contact != nullptr && contact->muted ? "1" : "");
    }
    const std::string* name = me.blocked.find(zone);
    if (name != nullptr || entry.blocked.isUp())
        entry.fields[kBlockedName].set(name != nullptr ? *name : "");
    entry.blocked.set(name != nullptr, computer);
}

/// Brings one entry up to what the identity says.
void enter(Identity& me, const std::string& key, const PeerKey& device) {
    Entry entry = entryAt(me, key);
    const std::string before = entry.write();
    if (const auto zone = personIn(key)) {
        describePerson(me, *zone, Reader(device.bytes).u64(), entry);
    } else if (key.front() == kGroup) {
        const SavedGroup* group = me.groups.find(key.substr(1));
        if (group != nullptr || isPresent(entry))
            entry.removed.set(group == nullptr, Reader(device.bytes).u64());
        if (group != nullptr) {
            std::string members;
            for (const ZoneKey& member : group->members) members += asText(member.bytes);
            entry.fields[kName].set(group->name);
            entry.fields[kMembers].set(members);
        }
    } else {
        entry.fields[kName].set(me.name);
        entry.fields[kPhoto].set(asText(me.photos.get(me.zone())));
    }
    std::string after = entry.write();
    if (after != before || key.front() == kSelf) me.ledger.set(key, {std::move(after)});
}

void applyGroup(Identity& me, const std::string& label, const Entry& entry) {
    if (!isPresent(entry)) return me.groups.erase(label);
    SavedGroup group{cleanName(entry.fields[kName].value, edits::kMaxNameBytes), {}};
    Reader in(asBytes(entry.fields[kMembers].value));
    while (const auto member = ZoneKey::from(in.bytes(ZoneKey::kSize)))
        group.members.push_back(*member);
    me.groups.set(label, std::move(group));
}

void applySelf(Identity& me, const Entry& entry) {
    me.name = cleanName(entry.fields[kName].value, ContactUri::kMaxNameBytes);
    const Bytes photo = toBytes(entry.fields[kPhoto].value);
    if (photo.empty() || photo.size() > Identity::kMaxPhotoBytes) return me.photos.erase(me.zone());
    me.photos.set(me.zone(), photo);
}

/// Where a contact is does not merge as the rest does: the later word of their own zone counts.
Contact mergedWhereabouts(Contact own, const Contact& theirs) {
    // A stolen computer must not put a device of its own in the place of theirs.
    const bool isLater =
        theirs.link.issued > own.link.issued &&
        (!own.link.peer || theirs.link.peer == own.link.peer || isSigned(theirs.link));
    if (theirs.proven && (!own.proven || isLater)) own = edits::updated(own, theirs.link);
    own = edits::withComputers(std::move(own), theirs.link.computers);
    for (auto& [key, computer] : own.linked) {
        if (computer.link == ContactUri() && theirs.linked.contains(key))
            computer.link = theirs.linked.at(key).link;
    }
    return own;
}

/// Returns the contact that the entry asks for. It is not yet set, since its label may be taken.
std::optional<Contact> applyPerson(Identity& me, const ZoneKey& zone, const Entry& entry,
                                   const std::optional<Contact>& theirs) {
    const Contact* known = me.contact(zone);
    const bool isBlocked = entry.blocked.isUp();
    if (known != nullptr && (!isPresent(entry) || (isBlocked && !me.blocked.contains(zone))))
        ++me.bells;
    isBlocked
        ? me.blocked.set(zone, cleanName(entry.fields[kBlockedName].value, edits::kMaxNameBytes))
        : me.blocked.erase(zone);
    if (isBlocked || isPresent(entry)) me.requests.erase(zone);
    if (!isPresent(entry)) {
        me.photos.erase(zone);
        return std::nullopt;
    }
    Contact contact = known != nullptr ? *known : Contact{.name = {}, .label = {}, .link = {zone}};
    if (theirs && known == nullptr && !theirs->proven) contact.link = theirs->link;
    if (theirs) contact = mergedWhereabouts(std::move(contact), *theirs);
    contact.name = cleanName(entry.fields[kName].value, edits::kMaxNameBytes);
    contact.label = labelFor(contact.name);
    contact.verified = !entry.fields[kVerified].value.empty();
    contact.muted = !entry.fields[kMuted].value.empty();
    return contact;
}

/// Of two people who were given one name apart, the one with the greater key gets a longer one.
void place(Identity& me, const PeerKey& device, ZoneKey zone, Contact contact) {
    const ZoneKey* holder = me.contactLabels.find(contact.label);
    if (holder != nullptr && zone < *holder) {
        const ZoneKey other = *holder;
        Contact displaced = me.contacts.at(other);
        me.eraseContact(other);
        me.setContact(std::exchange(zone, other), std::exchange(contact, std::move(displaced)));
    }
    if (contact.label.empty() || me.contactLabels.contains(contact.label) ||
        me.records.contains(contact.label)) {
        const std::string longer =
            cleanName(contact.name, kMaxLabelBytes - 8) + ' ' + fingerprintOf(zone).substr(0, 4);
        contact.name = edits::freeName(me, longer);
        contact.label = labelFor(contact.name);
    }
    me.setContact(zone, std::move(contact));
    enter(me, keyOf(zone), device);
}

}  // namespace

std::string keyOf(const ZoneKey& person) {
    return kPerson + asString(person.bytes);
}

std::optional<ZoneKey> personIn(const std::string& key) {
    return key.starts_with(kPerson) ? ZoneKey::from(asBytes(key).subspan(1)) : std::nullopt;
}

void record(const ProfileSnapshot& before, ProfileSnapshot& after) {
    const PeerKey& device = after.peer.publicKey();
    for (auto& entry : after.identities) {
        Identity& me = entry.second;
        if (me.ledger.empty() && !hasSeveral(me.computers)) continue;
        const auto known = before.identities.find(entry.first);
        const bool goesOn = known != before.identities.end() && !known->second.ledger.empty();
        const Identity blank{me.secret};
        const Identity& was = goesOn ? known->second : blank;
        std::vector<std::string> keys;
        const auto notePerson = [&](const auto& each, bool /*isRemoved*/) {
            keys.push_back(keyOf(each.first));
        };
        me.contacts.visitChanges(was.contacts, notePerson);
        me.blocked.visitChanges(was.blocked, notePerson);
        me.groups.visitChanges(was.groups, [&](const auto& each, bool /*isRemoved*/) {
            keys.push_back(kGroup + each.first);
        });
        if (!goesOn || me.name != was.name || me.photos.get(me.zone()) != was.photos.get(me.zone()))
            keys.emplace_back(1, kSelf);
        for (const std::string& key : keys) enter(me, key, device);
    }
}

void merge(Identity& me, const PeerKey& device, const std::vector<News>& news) {
    std::map<ZoneKey, Contact> placed;
    for (const News& each : news) {
        const auto zone = personIn(each.key);
        const bool isKnownKind =
            zone || each.key.starts_with(kGroup) || each.key == std::string(1, kSelf);
        if (!isKnownKind || zone == me.zone() || (zone && placed.contains(*zone)) ||
            (me.ledger.size() >= kMaxEntries && !me.ledger.contains(each.key)))
            continue;
        enter(me, each.key, device);
        Entry entry = entryAt(me, each.key);
        // A backup may bring somebody who was removed here before there was a ledger.
        if (zone && !me.ledger.contains(each.key) && me.removalsOf(*zone) > each.removals)
            entry.removed.set(true, Reader(device.bytes).u64());
        entry.merge(each.entry);
        me.ledger.set(each.key, {entry.write()});
        if (!zone) {
            each.key.front() == kGroup ? applyGroup(me, each.key.substr(1), entry)
                                       : applySelf(me, entry);
            continue;
        }
        // All leave before any comes back, so that two can swap their names.
        auto contact = applyPerson(me, *zone, entry, each.contact);
        me.eraseContact(*zone);
        if (contact) placed.emplace(*zone, std::move(*contact));
    }
    for (auto& [zone, contact] : placed) place(me, device, zone, std::move(contact));
}

}  // namespace sotto::ledger
