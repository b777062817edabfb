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

const ZoneSecret* Identity::zoneSecret() const {
    if (!linked) return &secret;
    return linked->spare ? &*linked->spare : nullptr;
}

bool Identity::isActive() const {
    return publishing != Publishing::Elsewhere &&
           (!linked || (computers && computers->isLinked(thisComputer().key)));
}

Signer Identity::signer() const {
    Signer made(secret);
    made.zone = zone();
    if (!computers) return made;
    const PeerKey main = computers->peers.empty() ? PeerKey() : computers->peers.front();
    made.credential = {*computers, linked ? thisComputer().key : main};
    return made;
}

Computer Identity::thisComputer() const {
    return {zone(), linked ? PeerKey{secret.publicKey().bytes} : PeerKey()};
}

Hash Identity::sharedKey() const {
    return linked ? linked->sharedKey : hash({asBytes("Sotto shared key")}, secret.seed());
}

Line Identity::line() const {
    if (linked) return linked->line;
    return {hash({asBytes("Sotto line")}, secret.seed()).bytes};
}

InvitationToken Identity::token() const {
    if (linked) return linked->token;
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

std::vector<Computer> Identity::computersOf(const ZoneKey& zone) const {
    std::vector<Computer> all{zone};
    if (const Contact* known = contact(zone)) {
        for (const auto& [key, each] : known->linked) all.emplace_back(zone, key);
    }
    return all;
}

Computer Identity::computerAt(const ZoneKey& zone, const PeerKey& peer) const {
    return knows({zone, peer}) ? Computer(zone, peer) : Computer(zone);
}

bool Identity::knows(const Computer& computer) const {
    const Contact* known = contact(computer.zone);
    return known != nullptr && (computer.isMain() || known->linked.contains(computer.key));
}

ContactUri Identity::linkTo(const Computer& computer) const {
    const Contact& known = contacts.at(computer.zone);
    ContactUri link = known.link;
    if (computer.isMain()) return link;
    const ContactUri& its = known.linked.at(computer.key).link;
    link.peer = computer.key;
    link.addresses = its.addresses;
    if (!its.relays.empty()) link.relays = its.relays;
    link.signature.reset();
    return link;
}

void Identity::setContact(ZoneKey zone, Contact contact) {
    eraseContact(zone);
    contactLabels.set(contact.label, zone);
    if (contact.proven && contact.link.peer) provenDevices.set({*contact.link.peer, zone});
    for (const auto& [key, each] : contact.linked) provenDevices.set({key, zone});
    if (contact.isPublic) publicContacts.set(contact.label, zone);
    std::vector<Computer> gone;
    for (auto each = conversations.lowerBound(zone);
         each != conversations.end() && each->first.zone == zone; ++each) {
        if (!each->first.isMain() && !contact.linked.contains(each->first.key))
            gone.push_back(each->first);
    }
    for (const Computer& computer : gone) conversations.erase(computer);
    contacts.set(zone, std::move(contact));
}

void Identity::eraseContact(ZoneKey zone) {
    const Contact* gone = contact(zone);
    if (gone == nullptr) return;
    contactLabels.erase(gone->label);
    provenDevices.erase({gone->link.peer.value_or(PeerKey()), zone});
    for (const auto& [key, each] : gone->linked) provenDevices.erase({key, zone});
    publicContacts.erase(gone->label);
    contacts.erase(zone);
}

Hash Identity::removalKeyOf(const ZoneKey& zone) const {
    return hash({asBytes("Sotto removal"), zone.bytes}, sharedKey().bytes);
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
    if (hasSeveral(me().computers) && me().computers->has(peer.publicKey()))
        link.computers = me().computers;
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
    if (label != kApex || !identity.computers) return records;
    records.push_back({RecordType::Computers, identity.computers->write()});
    if (!checkRecords(label, records)) records.pop_back();
    return records;
}

}  // namespace sotto
