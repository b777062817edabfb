#include "identity/contacts/profile_snapshot.h"

#include "base/wire.h"
#include "identity/names/label.h"

namespace sotto {

Identity Identity::generate(Random& random) {
    return {ZoneSecret::generate(random), static_cast<std::uint32_t>(random.next())};
}

void Identity::outdateCopies(WallTime date) {
    const auto seconds = static_cast<std::uint32_t>(date / 1s);
    term = std::max(term, seconds);
    bells = std::max(bells + 1, seconds);
    session = std::max(session + 1, static_cast<std::uint64_t>(date.count()));
    for (const auto& [zone, conversation] : conversations)
        session = std::max(session, conversation.session + 1);
    // One backup may be restored twice under a clock that is behind.
    session += static_cast<std::uint64_t>((date % 1s).count());
    conversations.clear();
}

Line Identity::line() const {
    return {hash({asBytes("Sotto line")}, secret.seed()).bytes};
}

InvitationToken Identity::token() const {
    std::array<std::uint8_t, 4> number{};
    Writer(number).u32(invitation);
    const Hash made = hash({asBytes("Sotto invitation"), number}, secret.seed());
    InvitationToken token;
    std::copy_n(made.bytes.begin(), token.bytes.size(), token.bytes.begin());
    return token;
}

Hash Identity::contactBell() const {
    std::array<std::uint8_t, 4> number{};
    Writer(number).u32(bells);
    return hash({asBytes("Sotto contact bell"), number}, secret.seed());
}

std::optional<ZoneKey> Identity::ownerOf(const PeerKey& peer) const {
    const auto device = provenDevices.lowerBound({peer, {}});
    if (device == provenDevices.end() || device->first.first != peer) return std::nullopt;
    return device->first.second;
}

void Identity::setContact(ZoneKey zone, Contact contact) {
    eraseContact(zone);
    contactLabels.set(contact.label, zone);
    if (contact.proven && contact.link.peer) provenDevices.set({*contact.link.peer, zone});
    if (contact.isPublic) publicContacts.set(contact.label, zone);
    contacts.set(zone, std::move(contact));
}

void Identity::eraseContact(ZoneKey zone) {
    const Contact* gone = contact(zone);
    if (gone == nullptr) return;
    contactLabels.erase(gone->label);
    provenDevices.erase({gone->link.peer.value_or(PeerKey()), zone});
    publicContacts.erase(gone->label);
    contacts.erase(zone);
}

Hash Identity::removalKeyOf(const ZoneKey& zone) const {
    return hash({asBytes("Sotto removal"), zone.bytes}, secret.seed());
}

std::uint32_t Identity::removalsOf(const ZoneKey& zone) const {
    return removals.get(removalKeyOf(zone));
}

ProfileSnapshot ProfileSnapshot::generate(Random& random) {
    ProfileSnapshot snapshot{PeerSecret::generate(random)};
    snapshot.port =
        static_cast<std::uint16_t>(kFirstPort + random.below(kLastPort - kFirstPort + 1));
    const Identity first = Identity::generate(random);
    snapshot.current = first.zone();
    snapshot.identities.emplace(snapshot.current, first);
    return snapshot;
}

void ProfileSnapshot::noteBackup(std::uint64_t name) {
    std::erase(backups, name);
    backups.push_back(name);
    if (backups.size() > kMaxBackups) backups.erase(backups.begin());
}

void ProfileSnapshot::reissue(WallTime now) {
    issued = std::max<WallTime>(issued + 1ms, std::chrono::floor<std::chrono::milliseconds>(now));
}

ContactUri ProfileSnapshot::peerLink(std::vector<Address> addresses) const {
    ContactUri link;
    link.peer = peer.publicKey();
    link.addresses = std::move(addresses);
    return link;
}

ContactUri ProfileSnapshot::link(std::vector<Address> addresses) const {
    ContactUri link = peerLink(std::move(addresses));
    link.zone = current;
    link.name = me().name;
    link.line = me().line();
    link.token = me().token();
    if (issued != WallTime()) link.issued = issued;
    return link;
}

Records ProfileSnapshot::recordsOf(const Identity& identity, const std::string& label,
                                   const std::optional<PeerKey>& standIn) const {
    if (const ZoneKey* named = identity.contactLabels.find(label)) {
        Record delegation{RecordType::Edkey, {named->bytes.begin(), named->bytes.end()}};
        delegation.flags |= Record::kCritical;
        if (!identity.publicContacts.contains(label)) delegation.flags |= Record::kPrivate;
        return {delegation};
    }
    Records records = identity.records.get(label);
    if (label != kApex) return records;

    const std::string nick = labelFor(identity.name);
    if (!nick.empty() && std::ranges::count(records, RecordType::Nick, &Record::type) == 0) {
        records.insert(records.begin(), {RecordType::Nick, {nick.begin(), nick.end()}});
    }
    if (identity.zone() == current) {
        PhoneRecord phone{standIn.value_or(peer.publicKey())};
        std::ranges::copy(identity.line().bytes, phone.line.begin());
        records.insert(records.begin(), {RecordType::Phone, phone.write()});
    }
    return records;
}

Records ProfileSnapshot::publicRecordsOf(const Identity& identity, const std::string& label,
                                         const std::optional<PeerKey>& standIn) const {
    Records records = recordsOf(identity, label, standIn);
    std::erase_if(records, [](const Record& record) { return record.has(Record::kPrivate); });
    if (label != kApex || identity.zone() != current) return records;
    const ComputerList computers{identity.term, {standIn.value_or(peer.publicKey())}};
    records.push_back({RecordType::Computers, computers.write()});
    if (!checkRecords(label, records)) records.pop_back();
    return records;
}

}  // namespace sotto
