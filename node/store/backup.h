#pragma once

#include "identity/contacts/restore.h"

namespace sotto {

/// All of a profile but its device's key and the keys of its notes. A restored copy is another
/// peer.
struct Backup {
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 30U;

    edits::Saved saved;
    bool hadPassphrase = false;

    [[nodiscard]] Result<std::string> write(std::string_view passphrase, Random& random) const;
    /// Whether the file could be read with the right passphrase.
    static Result<> check(std::string_view file);
    /// The snapshot has a new device key and the old port.
    static Result<Backup> read(std::string_view file, std::string_view passphrase, Random& random);
};

}  // namespace sotto
