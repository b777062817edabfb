#include "identity/contacts/identity_edits.h"

#include "identity/contacts/computer_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"

namespace sotto::edits {

Result<ZoneKey> findIdentity(const ProfileSnapshot& snapshot, std::string_view who) {
    if (who.empty()) return snapshot.current;
    const std::string label = labelFor(who);
    std::vector<ZoneKey> matches;
    for (const auto& [zone, identity] : snapshot.identities) {
        if (label == idOf(zone) || (!label.empty() && label == labelFor(identity.name))) {
            matches.push_back(zone);
        }
    }
    if (matches.size() == 1) return matches.front();
    return failure(matches.empty() ? Code::NoSuchIdentity : Code::IdentityAmbiguous, who);
}

Result<> addIdentity(ProfileSnapshot& snapshot, Identity identity, std::string_view name) {
    if (snapshot.identities.size() >= ProfileSnapshot::kMaxIdentities) {
        return failure(Code::TooManyIdentities);
    }
    const ZoneKey zone = identity.zone();
    if (!snapshot.identities.emplace(zone, std::move(identity)).second) {
        return failure(Code::IdentityExists);
    }
    return name.empty() ? Result<>() : renameIdentity(snapshot, zone, name);
}

Result<> renameIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone, std::string_view name) {
    const std::string clean = cleanName(name, ContactUri::kMaxNameBytes);
    if (labelFor(clean).empty()) return failure(Code::IdentityNeedsName);
    for (const auto& [key, other] : snapshot.identities) {
        if (key != zone && other.revocation.empty() && labelFor(other.name) == labelFor(clean)) {
            return failure(Code::IdentityNameTaken, other.name);
        }
    }
    snapshot.identities.at(zone).name = clean;
    return {};
}

Result<> useIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone) {
    Identity& identity = snapshot.identities.at(zone);
    if (!identity.revocation.empty()) return failure(Code::IdentityRevoked);
    if (!identity.isActive() && identity.zoneSecret() != nullptr) {
        identity.takeOver();
        if (identity.computers || identity.linked)
            replaceComputers(snapshot, zone, snapshot.issued);
    }
    snapshot.current = zone;
    return {};
}

void revokeIdentity(ProfileSnapshot& snapshot, const ZoneKey& zone, Bytes revocation,
                    Random& random) {
    snapshot.identities.at(zone).revocation = std::move(revocation);
    if (snapshot.current != zone) return;
    auto other = std::ranges::find_if(
        snapshot.identities, [](const auto& each) { return each.second.revocation.empty(); });
    if (other == snapshot.identities.end()) {
        const Identity fresh = Identity::generate(random);
        other = snapshot.identities.emplace(fresh.zone(), fresh).first;
    }
    snapshot.current = other->first;
}

void withdrawInvitation(Identity& me, Random& random) {
    if (me.withdrawn.size() >= Identity::kMaxWithdrawn) me.withdrawn.erase(me.withdrawn.begin());
    me.withdrawn.push_back(me.invitation);
    me.invitation += 1 + static_cast<std::uint32_t>(random.below(UINT32_MAX));
}

}  // namespace sotto::edits
