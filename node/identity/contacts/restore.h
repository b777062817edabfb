#pragma once

#include "identity/contacts/profile_snapshot.h"

/// The rules for joining a backup to a profile.
namespace sotto::edits {

/// A book as a backup or a recovery code holds it.
struct Saved {
    Book book;
    /// False for the first format of backups, whose time knew neither removals nor withdrawals.
    bool listsRemovals = true;
};

/// Whom a restore has let in and kept out, by name.
struct Restored {
    std::vector<std::string> admitted{};
    std::vector<std::string> keptOut{};
    bool bringsInvitation = false;
};

/// Adds what `book` lacks of the saved identities, and uses the one that was in use there. A
/// removal, block or withdrawal that either side knows of stands, and nothing else is lost.
Result<Restored> restoreFrom(Book& book, const Saved& saved);
/// The same for a book that was made from the saved one, and so has it all.
Restored restoredWhole(const Book& book);

/// Whether a backup of `book` has all that the saved one has, but for what its owner has deleted.
bool supersedes(const Book& book, const Saved& saved);

/// `own`, with every protection that `other` asks for.
Privacy stricterOf(Privacy own, const Privacy& other);

}  // namespace sotto::edits
