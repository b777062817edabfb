#include "crypto/symmetric.h"

#include <sodium.h>

#include <cassert>

namespace sotto {
namespace {

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES>;

Nonce toNonce(std::uint64_t counter) {
    Nonce nonce{};
    for (std::size_t i = 0; i < 8; ++i) {
        nonce[4 + i] = static_cast<std::uint8_t>(counter >> (8 * i));
    }
    return nonce;
}

Secret<64> hashPadded(const Secret<64>& key, std::uint8_t pad, ByteView first, ByteView second) {
    Secret<128> block;
    std::ranges::copy(key.bytes, block.bytes.begin());
    for (std::uint8_t& byte : block.bytes) byte ^= pad;

    Secret<64> digest;
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, digest.bytes.size());
    for (const ByteView part : {ByteView(block.bytes), first, second}) {
        crypto_generichash_update(&state, part.data(), part.size());
    }
    crypto_generichash_final(&state, digest.bytes.data(), digest.bytes.size());
    sodium_memzero(&state, sizeof state);
    return digest;
}

/// RFC 2104. Noise asks for this rather than BLAKE2b's own keyed mode, and libsodium lacks it.
Secret<64> hmac(const Secret<64>& key, ByteView first, ByteView second = {}) {
    return hashPadded(key, 0x5C, hashPadded(key, 0x36, first, second).bytes, {});
}

}  // namespace

void sealBox(const SymmetricKey& key, std::uint64_t nonce, ByteView associated, MutableBytes box) {
    assert(box.size() >= kTagBytes);
    crypto_aead_chacha20poly1305_ietf_encrypt_detached(
        box.data(), box.last(kTagBytes).data(), nullptr, box.data(), box.size() - kTagBytes,
        associated.data(), associated.size(), nullptr, toNonce(nonce).data(), key.bytes.data());
}

bool openBox(const SymmetricKey& key, std::uint64_t nonce, ByteView associated, MutableBytes box) {
    return box.size() >= kTagBytes &&
           crypto_aead_chacha20poly1305_ietf_decrypt_detached(
               box.data(), nullptr, box.data(), box.size() - kTagBytes, box.last(kTagBytes).data(),
               associated.data(), associated.size(), toNonce(nonce).data(), key.bytes.data()) == 0;
}

void hkdf(const Secret<64>& chainingKey, ByteView input,
          std::initializer_list<MutableBytes> outputs) {
    const Secret<64> extracted = hmac(chainingKey, input);
    Secret<64> block;
    std::uint8_t number = 0;
    for (const MutableBytes output : outputs) {
        assert(output.size() <= block.bytes.size());
        const ByteView previous = number++ == 0 ? ByteView() : ByteView(block.bytes);
        block = hmac(extracted, previous, {&number, 1});
        std::copy_n(block.bytes.begin(), output.size(), output.begin());
    }
}

SymmetricKey turnChain(SymmetricKey& chain) {
    Secret<64> block;
    crypto_stream_chacha20_ietf(block.bytes.data(), block.bytes.size(), Nonce{}.data(),
                                chain.bytes.data());
    SymmetricKey second;
    std::ranges::copy(ByteView(block.bytes).first(32), chain.bytes.begin());
    std::ranges::copy(ByteView(block.bytes).last(32), second.bytes.begin());
    return second;
}

KeyProof::KeyProof(std::string_view purpose, const PeerKey& key)
    : key_(hash({asBytes(purpose), key.bytes})) {}

void KeyProof::write(MutableBytes message) const {
    assert(message.size() >= kBytes);
    const Hash proof = hash({message.first(message.size() - kBytes)}, key_.bytes);
    std::copy_n(proof.bytes.begin(), kBytes, message.last(kBytes).begin());
}

bool KeyProof::check(ByteView message) const {
    if (message.size() < kBytes) return false;
    const Hash proof = hash({message.first(message.size() - kBytes)}, key_.bytes);
    return equalInConstantTime(ByteView(proof.bytes).first(kBytes), message.last(kBytes));
}

}  // namespace sotto
