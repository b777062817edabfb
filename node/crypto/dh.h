#pragma once

#include "crypto/keys.h"

namespace sotto {

using DhPublic = FixedBytes<32, struct DhPublicTag>;

/// The X25519 form of a peer key. Nothing if it is not a valid Ed25519 key.
std::optional<DhPublic> toDhPublic(const PeerKey& key);

/// An X25519 key pair. Its public half is computed once, since that costs as much as agree().
class DhKeyPair {
public:
    explicit DhKeyPair(const Secret<32>& secret);
    static DhKeyPair generate(Random& random);
    static DhKeyPair from(const PeerSecret& key);

    [[nodiscard]] const DhPublic& publicKey() const { return public_; }
    /// Nothing if `theirs` has low order, which would make the result known to all.
    [[nodiscard]] std::optional<Secret<32>> agree(const DhPublic& theirs) const;

private:
    Locked<Secret<32>> secret_;
    DhPublic public_;
};

}  // namespace sotto
