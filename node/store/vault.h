#pragma once

#include "base/result.h"
#include "crypto/keys.h"

namespace sotto {

/// The key that seals a profile's rows or a backup, and the *slot* in which it is kept: as it is,
/// or locked with a passphrase.
class Vault {
public:
    enum class Fault : std::uint8_t { Damaged, NeedsPassphrase, WrongPassphrase, NoMemory };

    static Vault generate(Random& random);
    /// A slot has a checksum, so damage is never taken for a wrong passphrase.
    static tl::expected<Vault, Fault> open(ByteView slot, std::string_view passphrase);
    static bool isLocked(ByteView slot);

    /// An empty passphrase leaves the key in the open. Any other takes a moment.
    [[nodiscard]] Result<Bytes> slot(std::string_view passphrase, Random& random) const;
    /// Whether the slot, locked or not, holds this key.
    [[nodiscard]] bool fits(ByteView slot) const;

    /// `place` must be the same for unsealing.
    [[nodiscard]] Bytes seal(ByteView place, ByteView plain, Random& random) const;
    [[nodiscard]] std::optional<Bytes> unseal(ByteView place, ByteView sealed) const;
    /// A name for a row that tells nothing without the key.
    [[nodiscard]] Hash nameFor(ByteView what) const;

private:
    static std::optional<Vault> derive(std::string_view passphrase, ByteView costAndSalt);

    Locked<SymmetricKey> key_;
};

}  // namespace sotto
