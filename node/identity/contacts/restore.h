#pragma once

#include "identity/contacts/profile_snapshot.h"

/// The rules for joining a backup to a profile.
namespace sotto::edits {

/// A snapshot as a backup or a recovery code holds it.
struct Saved {
    ProfileSnapshot snapshot;
    /// False for the first format of backups, whose time knew neither removals nor withdrawals.
    bool listsRemovals = true;
};

/// Whom a restore has let in and kept out, by name.
struct Restored {
    std::vector<std::string> admitted{};
    std::vector<std::string> keptOut{};
    bool bringsInvitation = false;
};

/// Adds what `snapshot` lacks of the saved identities, and uses the one that was in use there. A
/// removal, block or withdrawal that either side knows of stands, and nothing else is lost.
Result<Restored> restoreFrom(ProfileSnapshot& snapshot, const Saved& saved);
/// The same for a snapshot that was made from the saved one, and so has it all.
Restored restoredWhole(const ProfileSnapshot& snapshot);

/// Whether a backup of `snapshot` has all that the saved one has, except what its owner deleted.
bool supersedes(const ProfileSnapshot& snapshot, const Saved& saved);

/// `own`, with every protection that `other` asks for.
Privacy stricterOf(Privacy own, const Privacy& other);

}  // namespace sotto::edits
