#include "identity/contacts/restore.h"

#include <set>

#include "identity/contacts/contact_edits.h"
#include "identity/contacts/identity_edits.h"
#include "identity/contacts/safety.h"

namespace sotto::edits {
namespace {

/// Whether the profile has made or restored that very backup. What it lacks of it, its owner has
/// deleted since.
bool hasSeen(const ProfileSnapshot& snapshot, const ProfileSnapshot& saved) {
    return !saved.backups.empty() && std::ranges::count(snapshot.backups, saved.backups.back()) > 0;
}

/// For a backup of format 1, which has no name: whether the identity was saved from this profile or
/// a copy of it. The port was drawn when the profile was made, and each restore raises the term.
bool wasSavedHere(const ProfileSnapshot& snapshot, const ProfileSnapshot& saved,
                  const ZoneKey& zone) {
    const auto own = snapshot.identities.find(zone);
    return own != snapshot.identities.end() && snapshot.port == saved.port &&
           own->second.term == saved.identities.at(zone).term;
}

/// What an identity that was here already lacks, its user may have deleted. So what it gets back is
/// private.
void mergeRecords(Identity& into, const Identity& from, bool wasHere) {
    for (const auto& [label, records] : from.records) {
        if (into.contactLabels.contains(label) || into.records.contains(label)) continue;
        Records copy = records;
        for (Record& record : copy) {
            if (wasHere) record.flags |= Record::kPrivate;
        }
        into.records.set(label, std::move(copy));
    }
    for (const auto& [label, publication] : from.published) {
        Publication own = into.published.get(label);
        own.expiry = std::max(own.expiry, publication.expiry);
        into.published.set(label, own);
    }
}

/// The side that has removed a person more often has the later word on them.
Result<> mergeContacts(Identity& into, const Identity& from, bool wasHere, Restored& report) {
    for (const auto& [zone, name] : from.blocked) into.blocked.set(zone, name);
    std::vector<ZoneKey> removedThere;
    for (const auto& [zone, contact] : into.contacts) {
        if (!from.contacts.contains(zone) && from.removalsOf(zone) > into.removalsOf(zone))
            removedThere.push_back(zone);
    }
    for (const ZoneKey& zone : removedThere) {
        report.keptOut.push_back(into.contacts.at(zone).name);
        removeContact(into, zone);
    }
    for (const auto& [zone, contact] : from.contacts) {
        if (into.contacts.contains(zone)) continue;
        if (into.removalsOf(zone) > from.removalsOf(zone)) {
            report.keptOut.push_back(contact.name);
            continue;
        }
        const auto added = addContact(into, freeName(into, contact.name), contact.link,
                                      contact.proven ? Origin::Proven : Origin::Pasted);
        if (!added) return failure(added.error());
        Contact copy = into.contacts.at(zone);
        copy.isPublic = contact.isPublic && !wasHere;
        copy.verified = contact.verified;
        copy.muted = contact.muted;
        copy.bell = contact.bell;
        copy.linked = contact.linked;
        copy.link = contact.link;
        if (!into.blocked.contains(zone)) report.admitted.push_back(copy.name);
        into.setContact(zone, std::move(copy));
    }
    for (const auto& [key, count] : from.removals)
        into.removals.set(key, std::max(into.removals.get(key), count));
    for (const auto& [zone, request] : from.requests) {
        if (!into.requests.contains(zone)) noteRequest(into, request);
    }
    return {};
}

void mergeInvitations(Identity& into, const Identity& from) {
    const auto isWithdrawn = [&](std::uint32_t number) {
        return std::ranges::count(into.withdrawn, number) > 0;
    };
    for (const std::uint32_t number : from.withdrawn) {
        if (!isWithdrawn(number) && into.withdrawn.size() < Identity::kMaxWithdrawn)
            into.withdrawn.insert(into.withdrawn.begin(), number);
    }
    if (std::ranges::count(from.withdrawn, into.invitation) > 0) into.invitation = from.invitation;
}

void mergeComputers(Identity& into, const Identity& from) {
    if (into.linked && from.zoneSecret() != nullptr) into.linked->spare = *from.zoneSecret();
    into.computers = newerOf(into.computers, from.computers);
    into.ownComputers.insert(from.ownComputers.begin(), from.ownComputers.end());
    if (into.ledger.empty()) into.ledger = from.ledger;
    for (const auto& [peer, isHybrid] : from.hybridPeers) into.hybridPeers.set(peer);
}

void mergeCalls(Identity& into, const Identity& from) {
    std::vector<PastCall> calls;
    std::set<WallTime> known;
    for (const auto& [serial, call] : into.calls) known.insert(calls.emplace_back(call).time);
    for (const auto& [serial, call] : from.calls) {
        if (!known.contains(call.time)) calls.push_back(call);
    }
    if (calls.size() == into.calls.size()) return;
    std::ranges::stable_sort(calls, {}, &PastCall::time);
    into.calls.clear();
    for (PastCall& call : calls) noteCall(into, std::move(call));
}

/// A message that either side has deleted stays deleted.
void mergeMessages(MessageLog& into, const MessageLog& from) {
    for (const auto& [id, date] : from.remembered) {
        if (const MessageLog::Key* key = into.keyOf(id)) into.erase(*key);
        into.remember(id, date);
    }
    for (const auto& [key, message] : from.entries()) {
        if (into.remembered.contains(message.id)) continue;
        if (const MessageLog::Key* own = into.keyOf(message.id)) {
            if (message.state == MessageState::Delivered &&
                into.entries().at(*own).state != message.state)
                into.set(*own, message);
            continue;
        }
        MessageLog::Key free = key;
        while (into.entries().contains(free)) ++free.second;
        into.set(free, message);
    }
}

bool accountsForMessages(const MessageLog& own, const MessageLog& saved) {
    return std::ranges::all_of(saved.entries(), [&](const auto& each) {
        return own.keyOf(each.second.id) != nullptr || own.remembered.contains(each.second.id);
    });
}

template <typename Map>
bool hasKeysOf(const Map& map, const Map& other) {
    return std::ranges::all_of(other, [&](const auto& each) { return map.contains(each.first); });
}

bool accountsForContacts(const Identity& own, const Identity& saved) {
    return std::ranges::all_of(saved.contacts, [&](const auto& each) {
        return own.contacts.contains(each.first) ||
               own.removalsOf(each.first) > saved.removalsOf(each.first);
    });
}

bool hasLatestCallOf(const Identity& own, const Identity& saved) {
    return saved.calls.empty() || own.calls.size() == Identity::kMaxCalls ||
           std::ranges::any_of(own.calls, [&](const auto& each) {
               return each.second.time == saved.calls.back().second.time;
           });
}

}  // namespace

Result<Restored> restoreFrom(ProfileSnapshot& snapshot, const Saved& saved) {
    Restored report;
    const bool isOwnPast = hasSeen(snapshot, saved.snapshot);
    if (!isOwnPast && saved.snapshot.privacy != Privacy())
        snapshot.privacy = stricterOf(snapshot.privacy, saved.snapshot.privacy);
    if (!saved.snapshot.backups.empty()) snapshot.noteBackup(saved.snapshot.backups.back());
    for (const auto& [zone, from] : saved.snapshot.identities) {
        const bool wasHere = snapshot.identities.contains(zone);
        if (!wasHere && isOwnPast) {
            report.keptOut.push_back(from.name.empty() ? fingerprintOf(zone) : from.name);
            continue;
        }
        if (!wasHere) {
            Identity bare{from.linked ? ZoneSecret::fromSeed(snapshot.peer.seed()) : from.secret,
                          from.invitation};
            bare.linked = from.linked;
            if (auto added = addIdentity(snapshot, std::move(bare), ""); !added)
                return failure(added.error());
            report.bringsInvitation = true;
        }
        Identity& own = snapshot.identities.at(zone);
        mergeComputers(own, from);
        if (own.name.empty()) own.name = from.name;
        if (own.revocation.empty()) own.revocation = from.revocation;
        mergeRecords(own, from, wasHere);
        if (auto merged = mergeContacts(own, from, wasHere, report); !merged)
            return failure(merged.error());
        for (const auto& [whose, photo] : from.photos) {
            const bool isWanted = whose == zone ? !wasHere : own.contacts.contains(whose);
            if (isWanted && !own.photos.contains(whose)) own.photos.set(whose, photo);
        }
        for (const auto& [label, group] : from.groups) {
            if (!isOwnPast && !own.groups.contains(label) &&
                own.groups.size() < Identity::kMaxGroups)
                own.groups.set(label, group);
        }
        mergeInvitations(own, from);
        mergeCalls(own, from);
        mergeMessages(own.messages, from.messages);
        own.session = std::max(own.session, from.session);
        own.term = std::max(own.term, from.term);
        own.bells = std::max(own.bells, from.bells);
        if (!own.linked) own.takeOver();
    }
    for (const auto& [zone, revocation] : saved.snapshot.revoked)
        snapshot.revoked.set(zone, revocation);
    snapshot.issued = std::max(snapshot.issued, saved.snapshot.issued);
    const ZoneKey& current = saved.snapshot.current;
    const bool isUsable =
        snapshot.identities.contains(current) && snapshot.identities.at(current).revocation.empty();
    return (isUsable ? useIdentity(snapshot, current) : Result<>()).map([&] { return report; });
}

Restored restoredWhole(const ProfileSnapshot& snapshot) {
    Restored report{.bringsInvitation = true};
    for (const auto& [key, identity] : snapshot.identities) {
        for (const auto& [label, zone] : identity.contactLabels) {
            if (!identity.blocked.contains(zone))
                report.admitted.push_back(identity.contacts.at(zone).name);
        }
    }
    return report;
}

bool supersedes(const ProfileSnapshot& snapshot, const Saved& saved) {
    if (hasSeen(snapshot, saved.snapshot)) return true;
    if (saved.snapshot.privacy.hidesAddress && !snapshot.privacy.hidesAddress) return false;
    return std::ranges::all_of(saved.snapshot.identities, [&](const auto& each) {
        const auto& [zone, earlier] = each;
        const auto found = snapshot.identities.find(zone);
        if (found == snapshot.identities.end() || !accountsForContacts(found->second, earlier) ||
            !accountsForMessages(found->second.messages, earlier.messages))
            return false;
        const Identity& own = found->second;
        return (!saved.listsRemovals && wasSavedHere(snapshot, saved.snapshot, zone)) ||
               (hasKeysOf(own.blocked, earlier.blocked) &&
                hasKeysOf(own.records, earlier.records) && hasLatestCallOf(own, earlier));
    });
}

Privacy stricterOf(Privacy own, const Privacy& other) {
    if (other.hidesAddress && !own.hidesAddress) {
        own.hidesAddress = true;
        own.hops = other.hops;
        own.usesSeeds = own.usesSeeds || other.usesSeeds;
    }
    for (const std::string& relay : other.relays) {
        if (own.relays.size() < Privacy::kMaxRelays && std::ranges::count(own.relays, relay) == 0)
            own.relays.push_back(relay);
    }
    own.strangersRing = own.strangersRing && other.strangersRing;
    own.seeksPresence = own.seeksPresence && other.seeksPresence;
    own.namesInNotifications = own.namesInNotifications && other.namesInNotifications;
    own.doNotDisturb = own.doNotDisturb || other.doNotDisturb;
    return own;
}

}  // namespace sotto::edits
