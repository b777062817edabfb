#include "crypto/dh.h"

#include <sodium.h>

namespace sotto {

std::optional<DhPublic> toDhPublic(const PeerKey& key) {
    DhPublic converted;
    if (crypto_sign_ed25519_pk_to_curve25519(converted.bytes.data(), key.bytes.data()) != 0) {
        return std::nullopt;
    }
    return converted;
}

DhKeyPair::DhKeyPair(const Secret<32>& secret) : secret_(secret) {
    crypto_scalarmult_base(public_.bytes.data(), secret_->bytes.data());
}

DhKeyPair DhKeyPair::generate(Random& random) {
    Secret<32> secret;
    random.fill(secret.bytes);
    return DhKeyPair(secret);
}

DhKeyPair DhKeyPair::from(const PeerSecret& key) {
    Secret<crypto_sign_SECRETKEYBYTES> signing;
    std::ranges::copy(key.publicKey().bytes,
                      std::ranges::copy(key.seed(), signing.bytes.begin()).out);
    Secret<32> secret;
    crypto_sign_ed25519_sk_to_curve25519(secret.bytes.data(), signing.bytes.data());
    return DhKeyPair(secret);
}

std::optional<Secret<32>> DhKeyPair::agree(const DhPublic& theirs) const {
    Secret<32> shared;
    if (crypto_scalarmult(shared.bytes.data(), secret_->bytes.data(), theirs.bytes.data()) != 0) {
        return std::nullopt;
    }
    return shared;
}

}  // namespace sotto
