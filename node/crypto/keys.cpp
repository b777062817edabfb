#include "crypto/keys.h"

#include <sodium.h>

#include <cassert>
#include <cstdlib>

namespace sotto {
namespace {

bool verifyEd25519(ByteView key, ByteView message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.bytes.data(), message.data(), message.size(),
                                       key.data()) == 0;
}

}  // namespace

void initCrypto() {
    if (sodium_init() < 0) std::abort();  // nothing is safe without it
}

void SystemRandom::fill(MutableBytes bytes) {
    if (!bytes.empty()) randombytes_buf(bytes.data(), bytes.size());
}

template <typename PublicKey>
SigningKey<PublicKey> SigningKey<PublicKey>::fromSeed(ByteView seed) {
    assert(seed.size() == kSeedBytes);
    initCrypto();
    SigningKey key;
    crypto_sign_seed_keypair(key.public_.bytes.data(), key.secret_->bytes.data(), seed.data());
    return key;
}

template <typename PublicKey>
SigningKey<PublicKey> SigningKey<PublicKey>::generate(Random& random) {
    Secret<kSeedBytes> seed;
    random.fill(seed.bytes);
    return fromSeed(seed.bytes);
}

template <typename PublicKey>
Signature SigningKey<PublicKey>::sign(ByteView message) const {
    Signature signature;
    crypto_sign_detached(signature.bytes.data(), nullptr, message.data(), message.size(),
                         secret_->bytes.data());
    return signature;
}

template class SigningKey<PeerKey>;
template class SigningKey<ZoneKey>;

bool verify(const ZoneKey& key, ByteView message, const Signature& signature) {
    return verifyEd25519(key.bytes, message, signature);
}

bool verify(const PeerKey& key, ByteView message, const Signature& signature) {
    return verifyEd25519(key.bytes, message, signature);
}

Hash hash(std::initializer_list<ByteView> parts, ByteView key) {
    assert(key.empty() || (key.size() >= 16 && key.size() <= 64));
    crypto_generichash_state state;
    crypto_generichash_init(&state, key.data(), key.size(), Hash::kSize);
    for (const ByteView part : parts) crypto_generichash_update(&state, part.data(), part.size());
    Hash result;
    crypto_generichash_final(&state, result.bytes.data(), result.bytes.size());
    sodium_memzero(&state, sizeof state);
    return result;
}

}  // namespace sotto
