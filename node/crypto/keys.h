#pragma once

#include <initializer_list>

#include "base/random.h"
#include "crypto/identity.h"
#include "crypto/secret.h"

namespace sotto {

/// Lets libsodium pick the fastest code for this processor. Any thread may call it, repeatedly.
void initCrypto();

/// The operating system's randomness. Safe on any thread.
class SystemRandom : public Random {
public:
    SystemRandom() { initCrypto(); }
    void fill(MutableBytes bytes) override;
};

/// An Ed25519 key pair, wiped on destruction. Use it as PeerSecret or ZoneSecret.
template <typename PublicKey>
class SigningKey {
public:
    static constexpr std::size_t kSeedBytes = 32;

    /// `seed` must have kSeedBytes; check one that was read from a file first.
    static SigningKey fromSeed(ByteView seed);
    static SigningKey generate(Random& random);

    /// All that needs storing. The view lives as long as this key.
    [[nodiscard]] ByteView seed() const { return ByteView(secret_->bytes).first(kSeedBytes); }
    [[nodiscard]] const PublicKey& publicKey() const { return public_; }
    [[nodiscard]] Signature sign(ByteView message) const;

private:
    SigningKey() = default;

    Locked<Secret<64>> secret_;
    PublicKey public_;
};

using PeerSecret = SigningKey<PeerKey>;
using ZoneSecret = SigningKey<ZoneKey>;

[[nodiscard]] bool verify(const ZoneKey& key, ByteView message, const Signature& signature);
[[nodiscard]] bool verify(const PeerKey& key, ByteView message, const Signature& signature);

using Hash = FixedBytes<32, struct HashTag>;

/// BLAKE2b-256 of the parts, joined with nothing between them. `key` is empty or 16 to 64 bytes.
[[nodiscard]] Hash hash(std::initializer_list<ByteView> parts, ByteView key = {});
[[nodiscard]] inline Hash hash(ByteView message) {
    return hash({message}, {});
}

}  // namespace sotto
