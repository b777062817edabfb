#include "crypto/kem.h"

#include <sodium.h>

namespace sotto::kem {

#ifdef SOTTO_HAS_KEM

static_assert(kPublicKeyBytes == crypto_kem_xwing_PUBLICKEYBYTES &&
              kCiphertextBytes == crypto_kem_xwing_CIPHERTEXTBYTES);
static_assert(crypto_kem_xwing_SECRETKEYBYTES == 32 && crypto_kem_xwing_SHAREDSECRETBYTES == 32);

bool isBuiltIn() {
    return true;
}

Bytes publicKeyOf(const Secret<32>& secret) {
    Bytes key(kPublicKeyBytes);
    Secret<32> copy;
    if (crypto_kem_xwing_seed_keypair(key.data(), copy.bytes.data(), secret.bytes.data()) != 0)
        key.clear();
    return key;
}

std::optional<Encapsulated> encapsulate(ByteView publicKey, const Secret<64>& coins) {
    Encapsulated made{Bytes(kCiphertextBytes), {}};
    if (publicKey.size() != kPublicKeyBytes ||
        crypto_kem_xwing_enc_deterministic(made.ciphertext.data(), made.shared.bytes.data(),
                                           publicKey.data(), coins.bytes.data()) != 0)
        return std::nullopt;
    return made;
}

std::optional<Secret<32>> decapsulate(ByteView ciphertext, const Secret<32>& secret) {
    Secret<32> shared;
    if (ciphertext.size() != kCiphertextBytes ||
        crypto_kem_xwing_dec(shared.bytes.data(), ciphertext.data(), secret.bytes.data()) != 0)
        return std::nullopt;
    return shared;
}

#else

bool isBuiltIn() {
    return false;
}

Bytes publicKeyOf(const Secret<32>& /*secret*/) {
    return {};
}

std::optional<Encapsulated> encapsulate(ByteView /*publicKey*/, const Secret<64>& /*coins*/) {
    return std::nullopt;
}

std::optional<Secret<32>> decapsulate(ByteView /*ciphertext*/, const Secret<32>& /*secret*/) {
    return std::nullopt;
}

#endif

}  // namespace sotto::kem
