#pragma once

#include <optional>
#include <string>
#include <vector>

#include "identity/contacts/profile_snapshot.h"
#include "identity/ledger/entry.h"

/// Keeps an identity's contacts, blocks, groups, name and photo in a form that merges, so that its
/// computers come to the same whatever the order in which they meet.
namespace sotto::ledger {

inline constexpr std::size_t kMaxEntries = 300'000;

/// The first byte of an entry's key. A zone key follows for a person, and a label for a group.
inline constexpr char kPerson = 'p';
inline constexpr char kGroup = 'g';
inline constexpr char kSelf = 'i';

std::string keyOf(const ZoneKey& person);
/// Nothing unless it is a person's key.
std::optional<ZoneKey> personIn(const std::string& key);

/// Enters what a transaction has changed. Whoever stores a snapshot calls it first.
void record(const ProfileSnapshot& before, ProfileSnapshot& after);

/// An entry from another of our computers.
struct News {
    std::string key;
    Entry entry;
    std::optional<Contact> contact{};  ///< for where a person is; its name and marks are not used
    std::uint32_t removals = 0;        ///< as in Identity::removals
};

/// Merges the entries, and makes the identity what they then say.
void merge(Identity& me, const PeerKey& device, const std::vector<News>& news);

}  // namespace sotto::ledger
