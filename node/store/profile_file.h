#pragma once

#include "identity/contacts/profile_snapshot.h"
#include "store/database.h"
#include "store/vault.h"

/// The tables of a profile's file, which its last good copy shares.
namespace sotto::profile_file {

/// All that a file holds.
struct Content {
    const ProfileSnapshot& snapshot;
    const Vault& vault;
    const Bytes& slot;
    /// It rises by a random step with each change, so two files with the same one hold the same.
    std::int64_t revision = 0;
};

/// Checks the file and brings its schema up to date. Nothing is written to one that fails.
Result<Database> open(const std::filesystem::path& file);
/// Makes a profile of an empty file.
Result<> fill(const std::filesystem::path& file, const Content& content);

Result<Bytes> readSlot(Database& database);
Result<std::int64_t> readRevision(Database& database);
/// Given the content at revision `since`, it reads only later rows, unless some were deleted.
Result<ProfileSnapshot> readSnapshot(Database& database, const Vault& vault,
                                     const ProfileSnapshot* known = nullptr,
                                     std::int64_t since = -1);
/// Writes what differs from `before`; with none, all anew. Call it within a transaction.
Result<> write(Database& database, const ProfileSnapshot* before, const Content& content);

}  // namespace sotto::profile_file
