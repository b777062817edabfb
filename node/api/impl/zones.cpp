// The Phonebook's identities and their records.

#include <set>

#include "identity/contacts/identity_edits.h"
#include "identity/contacts/record_edits.h"
#include "identity/contacts/safety.h"
#include "identity/names/label.h"
#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"
#include "phonebook.h"
#include "runtime/platform/system_clock.h"
#include "stack/stack.h"
#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxEgoBytes = 4096;

IdentityEntry entryOf(const ProfileSnapshot& snapshot, const Identity& identity) {
    return {idOf(identity.zone()),          identity.name,
            fingerprintOf(identity.zone()), identity.zone() == snapshot.current,
            !identity.revocation.empty(),   identity.publishing == Identity::Publishing::Elsewhere,
            identity.linked.has_value()};
}

Result<> remove(Identity& me, std::string_view labelText, std::string_view typeText,
                std::string_view value, std::optional<bool> shadow = {}) {
    const auto label = parseLabel(labelText);
    if (!label) return failure(label.error());
    const auto type = typeText.empty() ? RecordType::Any : record_text::parseType(typeText);
    if (!type) return failure(type.error());
    const auto data = value.empty() ? Bytes() : edits::readRecordValue(me, *type, value);
    if (!data) return failure(data.error());
    return edits::removeRecords(me, *label, [&](const Record& record) {
        return (typeText.empty() || record.type == *type) &&
               (value.empty() || record.data == *data) &&
               shadow.value_or(record.has(Record::kShadow)) == record.has(Record::kShadow);
    });
}

Result<> add(ProfileSnapshot& snapshot, const NameRecord& text, const NameRecord* replaced) {
    if (replaced != nullptr) {
        auto removed = remove(snapshot.me(), replaced->label, replaced->type, replaced->value,
                              replaced->shadow);
        if (!removed) return removed;
    }
    const auto label = parseLabel(text.label);
    if (!label) return failure(label.error());
    const auto type = record_text::parseType(text.type);
    if (!type) return failure(type.error());
    const auto data = edits::readRecordValue(snapshot.me(), *type, text.value);
    if (!data) return failure(data.error());
    Record record{*type, *data};
    if (text.isPrivate) record.flags |= Record::kPrivate;
    if (text.shadow) record.flags |= Record::kShadow;
    if (text.critical) record.flags |= Record::kCritical;
    return record_text::parseExpiry(text.expiry, record).and_then([&] {
        return edits::addRecord(snapshot, *label, record, SystemClock().wallTime());
    });
}

Result<> changeIdentity(Profile& profile, std::string_view who,
                        const std::function<Result<>(ProfileSnapshot&, const ZoneKey&)>& edit) {
    return profile.change([&](ProfileSnapshot& snapshot) {
        return edits::findIdentity(snapshot, who).and_then([&](const ZoneKey& zone) {
            return edit(snapshot, zone);
        });
    });
}

Result<> addNamed(Profile& profile, const Identity& identity, std::string_view name) {
    if (name.empty()) return failure(Code::IdentityNeedsName);
    return profile.change(
        [&](ProfileSnapshot& snapshot) { return edits::addIdentity(snapshot, identity, name); });
}

}  // namespace

std::vector<RecordEntry> Phonebook::records() const {
    const auto snapshot = profile_->snapshot();
    const Identity& me = snapshot->me();
    std::set<std::string> labels{std::string(kApex)};
    for (const auto& [label, records] : me.records) labels.insert(label);
    for (const auto& [label, zone] : me.contactLabels) labels.insert(label);

    const std::optional standIn = lastingStandIn(snapshot->peer).publicKey();
    std::vector<RecordEntry> entries;
    for (const std::string& label : labels) {
        const Records own = me.records.get(label);
        const Publication publication = me.published.get(label);
        const auto holds = [&](const Publication::Copy& copy, const std::optional<PeerKey>& key) {
            return me.publishing == Identity::Publishing::Here && copy.confirmedAt != WallTime() &&
                   copy.digest == digestOf(snapshot->publicRecordsOf(me, label, key));
        };
        const auto shown = holds(publication.atRelays, standIn) ? standIn : std::nullopt;
        const bool isAtRelay = holds(publication.atRelays, shown);
        const bool isInDht = holds(publication.inMainline, shown);
        const WallTime latest = std::max(isAtRelay ? publication.atRelays.confirmedAt : WallTime(),
                                         isInDht ? publication.inMainline.confirmedAt : WallTime());
        for (const Record& record : snapshot->recordsOf(me, label, shown)) {
            const bool automatic = std::ranges::count(own, record) == 0;
            entries.push_back({describe(label, record), automatic, {}});
            if ((isAtRelay || isInDht) && !record.has(Record::kPrivate))
                entries.back() = {entries.back().record, automatic, latest, isInDht, isAtRelay};
        }
    }
    return entries;
}

Result<> Phonebook::addRecord(const NameRecord& record, const NameRecord* replaced) {
    return profile_->change(
        [&](ProfileSnapshot& snapshot) { return add(snapshot, record, replaced); });
}

Result<> Phonebook::checkRecord(const NameRecord& record, const NameRecord* replaced) const {
    ProfileSnapshot copy = *profile_->snapshot();
    return add(copy, record, replaced);
}

Result<> Phonebook::removeRecords(std::string_view label, std::string_view type,
                                  std::string_view value) {
    return profile_->change(
        [&](ProfileSnapshot& snapshot) { return remove(snapshot.me(), label, type, value); });
}

std::vector<IdentityEntry> Phonebook::identities() const {
    const auto snapshot = profile_->snapshot();
    std::vector<IdentityEntry> entries;
    for (const auto& [zone, identity] : snapshot->identities)
        entries.push_back(entryOf(*snapshot, identity));
    std::ranges::stable_sort(entries, {}, &IdentityEntry::name);
    return entries;
}

IdentityEntry Phonebook::identity() const {
    const auto snapshot = profile_->snapshot();
    return entryOf(*snapshot, snapshot->me());
}

Result<> Phonebook::createIdentity(std::string_view name) {
    SystemRandom random;
    return addNamed(*profile_, Identity::generate(random), name);
}

Result<> Phonebook::importIdentity(std::string_view name, const std::filesystem::path& file) {
    return readWholeFile(file, kMaxEgoBytes)
        .and_then([](const std::string& bytes) { return readEgo(asBytes(bytes)); })
        .and_then([&](const ZoneSecret& secret) {
            const auto invitation = static_cast<std::uint32_t>(SystemRandom().next());
            return addNamed(*profile_, {secret, invitation, {}, Identity::Publishing::TakingOver},
                            name);
        });
}

Result<> Phonebook::renameIdentity(std::string_view who, std::string_view name) {
    return changeIdentity(*profile_, who, [&](ProfileSnapshot& snapshot, const ZoneKey& zone) {
        return edits::renameIdentity(snapshot, zone, name);
    });
}

Result<> Phonebook::useIdentity(std::string_view who) {
    return changeIdentity(*profile_, who, [](ProfileSnapshot& snapshot, const ZoneKey& zone) {
        // It comes from another device, whose invitations ours must outdate.
        if (snapshot.identities.at(zone).publishing != Identity::Publishing::Here)
            snapshot.reissue(SystemClock().wallTime());
        return edits::useIdentity(snapshot, zone);
    });
}

Result<> Phonebook::removeIdentity(std::string_view who) {
    return changeIdentity(*profile_, who,
                          [](ProfileSnapshot& snapshot, const ZoneKey& zone) -> Result<> {
                              if (zone == snapshot.current) return failure(Code::IdentityInUse);
                              snapshot.identities.erase(zone);
                              return {};
                          });
}

Result<> Phonebook::revokeIdentity(std::string_view who,
                                   const std::function<bool(double)>& proceed) {
    const auto before = profile_->snapshot();
    const auto zone = edits::findIdentity(*before, who);
    if (!zone) return failure(zone.error());
    const ZoneSecret* secret = before->identities.at(*zone).zoneSecret();
    if (secret == nullptr) return failure(Code::NeedsMainComputer);
    const auto revocation = Revocation::make(*secret, SystemClock().wallTime(),
                                             Revocation::kNetworkDifficulty, proceed);
    if (!revocation) return failure(Code::NothingRevoked);
    return changeIdentity(*profile_, idOf(*zone),
                          [&](ProfileSnapshot& snapshot, const ZoneKey& found) {
                              SystemRandom random;
                              edits::revokeIdentity(snapshot, found, *revocation, random);
                              return Result<>();
                          });
}

Result<> Phonebook::withdrawInvitation() {
    return profile_->change([](ProfileSnapshot& snapshot) -> Result<> {
        if (snapshot.me().linked) return failure(Code::NeedsMainComputer);
        SystemRandom random;
        edits::withdrawInvitation(snapshot.me(), random);
        snapshot.reissue(SystemClock().wallTime());
        return Result<>();
    });
}

std::string Phonebook::recoveryCode() const {
    return recoveryCodeOf(profile_->snapshot()->me());
}

}  // namespace sotto
