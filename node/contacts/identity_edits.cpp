#include "contacts/identity_edits.h"

#include "contacts/contact_edits.h"
#include "names/label.h"
#include "names/zone_id.h"

namespace sotto::edits {
namespace {

/// What an identity that was here already lacks, its user may have removed: that is not made public
/// again.
Result<> merge(Identity& into, const Identity& from, bool wasHere) {
    into.term = std::max(into.term, from.term);
    if (into.name.empty()) into.name = from.name;
    if (into.revocation.empty()) into.revocation = from.revocation;
    for (const auto& [label, records] : from.records) {
        if (into.contactLabels.contains(label) || into.records.contains(label)) continue;
        for (Record& record : into.records[label] = records) {
            if (wasHere) record.flags |= Record::kPrivate;
        }
    }
    for (const auto& [zone, contact] : from.contacts) {
        if (into.contacts.contains(zone)) continue;
        const auto added = addContact(into, freeName(into, contact.name), contact.link);
        if (!added) return failure(added.error());
        Contact& copy = into.contacts.at(zone);
        copy.isPublic = contact.isPublic && !wasHere;
        copy.verified = contact.verified;
        copy.muted = contact.muted;
    }
    into.blocked.insert(from.blocked.begin(), from.blocked.end());
    for (const auto& [label, publication] : from.published) {
        WallTime& expiry = into.published[label].expiry;
        expiry = std::max(expiry, publication.expiry);
    }
    if (into.calls.empty()) into.calls = from.calls;
    for (const auto& [zone, request] : from.requests) noteRequest(into, request);
    return {};
}

}  // namespace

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

Result<> restoreFrom(Book& book, const Book& other) {
    for (const auto& [zone, identity] : other.identities) {
        const bool wasHere = book.identities.contains(zone);
        if (!wasHere) {
            if (auto added = addIdentity(book, {identity.secret, identity.invitation}, "");
                !added) {
                return added;
            }
        }
        Identity& own = book.identities.at(zone);
        if (auto merged = merge(own, identity, wasHere); !merged) return merged;
        own.takeOver();
    }
    book.revoked.insert(other.revoked.begin(), other.revoked.end());
    const bool revoked = !book.identities.at(other.current).revocation.empty();
    return revoked ? Result<>() : useIdentity(book, other.current);
}

}  // namespace sotto::edits
