#include "identity/contacts/profile_snapshot.h"

#include "base/wire.h"
#include "identity/names/label.h"

namespace sotto {

Identity Identity::generate(Random& random) {
    return {ZoneSecret::generate(random), static_cast<std::uint32_t>(random.next())};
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

const Contact* Identity::contact(const ZoneKey& zone) const {
    const auto found = contacts.find(zone);
    return found == contacts.end() ? nullptr : &found->second;
}

Hash Identity::removalKeyOf(const ZoneKey& zone) const {
    return hash({asBytes("Sotto removal"), zone.bytes}, secret.seed());
}

std::uint32_t Identity::removalsOf(const ZoneKey& zone) const {
    const auto found = removals.find(removalKeyOf(zone));
    return found == removals.end() ? 0 : found->second;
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
    if (const auto named = identity.contactLabels.find(label);
        named != identity.contactLabels.end()) {
        Record delegation{RecordType::Edkey,
                          {named->second.bytes.begin(), named->second.bytes.end()}};
        delegation.flags |= Record::kCritical;
        if (!identity.contacts.at(named->second).isPublic) delegation.flags |= Record::kPrivate;
        return {delegation};
    }
    const auto own = identity.records.find(label);
    Records records = own != identity.records.end() ? own->second : Records();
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
    return records;
}

}  // namespace sotto
