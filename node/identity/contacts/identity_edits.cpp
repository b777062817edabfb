#include "identity/contacts/identity_edits.h"

#include "identity/names/label.h"
#include "identity/names/zone_id.h"

namespace sotto::edits {

Result<ZoneKey> findIdentity(const Book& book, std::string_view who) {
    if (who.empty()) return book.current;
    const std::string label = labelFor(who);
    std::vector<ZoneKey> matches;
    for (const auto& [zone, identity] : book.identities) {
        if (label == idOf(zone) || (!label.empty() && label == labelFor(identity.name))) {
            matches.push_back(zone);
        }
    }
    if (matches.size() == 1) return matches.front();
    return failure(matches.empty() ? "This profile has no identity named %1."
                                   : "Several identities are named %1; give its id.",
                   who);
}

Result<> addIdentity(Book& book, Identity identity, std::string_view name) {
    if (book.identities.size() >= Book::kMaxIdentities) {
        return failure("A profile can have at most 100 identities.");
    }
    const ZoneKey zone = identity.zone();
    if (!book.identities.emplace(zone, std::move(identity)).second) {
        return failure("This profile has that identity already.");
    }
    return name.empty() ? Result<>() : renameIdentity(book, zone, name);
}

Result<> renameIdentity(Book& book, const ZoneKey& zone, std::string_view name) {
    const std::string clean = cleanName(name, SottoLink::kMaxNameBytes);
    if (labelFor(clean).empty()) return failure("An identity needs a name.");
    for (const auto& [key, other] : book.identities) {
        if (key != zone && other.revocation.empty() && labelFor(other.name) == labelFor(clean)) {
            return failure("This profile has an identity named %1 already.", other.name);
        }
    }
    book.identities.at(zone).name = clean;
    return {};
}

Result<> useIdentity(Book& book, const ZoneKey& zone) {
    Identity& identity = book.identities.at(zone);
    if (!identity.revocation.empty()) return failure("That identity has been revoked.");
    if (identity.publishing == Identity::Publishing::Elsewhere) identity.takeOver();
    book.current = zone;
    return {};
}

void revokeIdentity(Book& book, const ZoneKey& zone, Bytes revocation, Random& random) {
    book.identities.at(zone).revocation = std::move(revocation);
    if (book.current != zone) return;
    auto other = std::ranges::find_if(
        book.identities, [](const auto& each) { return each.second.revocation.empty(); });
    if (other == book.identities.end()) {
        const Identity fresh = Identity::generate(random);
        other = book.identities.emplace(fresh.zone(), fresh).first;
    }
    book.current = other->first;
}

void withdrawInvitation(Identity& me, Random& random) {
    if (me.withdrawn.size() >= Identity::kMaxWithdrawn) me.withdrawn.erase(me.withdrawn.begin());
    me.withdrawn.push_back(me.invitation);
    me.invitation += 1 + static_cast<std::uint32_t>(random.below(UINT32_MAX));
}

}  // namespace sotto::edits
