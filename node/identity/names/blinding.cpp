#include "identity/names/blinding.h"

#include <sodium.h>

#include "base/wire.h"

namespace sotto::edkey {
namespace {

using Scalar = Secret<crypto_core_ed25519_SCALARBYTES>;

/// HKDF that extracts with SHA-512 and expands with SHA-256.
Secret<64> derive(const ZoneKey& zone, std::string_view salt, std::string_view info) {
    Secret<64> extracted;
    crypto_auth_hmacsha512_state extract;
    crypto_auth_hmacsha512_init(&extract, asBytes(salt).data(), salt.size());
    crypto_auth_hmacsha512_update(&extract, zone.bytes.data(), zone.bytes.size());
    crypto_auth_hmacsha512_final(&extract, extracted.bytes.data());

    Secret<64> out;
    for (const std::uint8_t round : {std::uint8_t{1}, std::uint8_t{2}}) {
        const std::size_t before = round == 1 ? 0 : crypto_auth_hmacsha256_BYTES;
        crypto_auth_hmacsha256_state expand;
        crypto_auth_hmacsha256_init(&expand, extracted.bytes.data(), extracted.bytes.size());
        crypto_auth_hmacsha256_update(&expand, out.bytes.data(), before);
        crypto_auth_hmacsha256_update(&expand, asBytes(info).data(), info.size());
        crypto_auth_hmacsha256_update(&expand, &round, 1);
        crypto_auth_hmacsha256_final(&expand, &out.bytes[before]);
    }
    return out;
}

Secret<64> sha512(std::initializer_list<ByteView> parts) {
    crypto_hash_sha512_state state;
    crypto_hash_sha512_init(&state);
    for (const ByteView part : parts) crypto_hash_sha512_update(&state, part.data(), part.size());
    Secret<64> out;
    crypto_hash_sha512_final(&state, out.bytes.data());
    return out;
}

Scalar reduced(const Secret<64>& wide) {
    Scalar scalar;
    crypto_core_ed25519_scalar_reduce(scalar.bytes.data(), wide.bytes.data());
    return scalar;
}

Scalar product(const Scalar& one, const Scalar& other) {
    Scalar scalar;
    crypto_core_ed25519_scalar_mul(scalar.bytes.data(), one.bytes.data(), other.bytes.data());
    return scalar;
}

Secret<64> blindingHash(const ZoneKey& zone, std::string_view label) {
    return derive(zone, "key-derivation", std::string(label) + "gns");
}

/// The hash is read as a big-endian number, and is not clamped.
Scalar factorOf(Secret<64> hash) {
    std::ranges::reverse(hash.bytes);
    return reduced(hash);
}

struct Cipher {
    Cipher(const ZoneKey& zone, std::string_view label, WallTime expiry)
        : key(derive(zone, "gns-xsalsa-ctx-key", label)),
          nonce(derive(zone, "gns-xsalsa-ctx-iv", label)) {
        Writer(MutableBytes(nonce.bytes).subspan(16))
            .u64(static_cast<std::uint64_t>(expiry.count()));
    }

    Secret<64> key;    ///< the first 32 bytes
    Secret<64> nonce;  ///< the first 24
};

}  // namespace

std::optional<ZoneKey> blind(const ZoneKey& zone, std::string_view label) {
    ZoneKey blinded;
    const Scalar factor = factorOf(blindingHash(zone, label));
    if (crypto_scalarmult_ed25519_noclamp(blinded.bytes.data(), factor.bytes.data(),
                                          zone.bytes.data()) != 0) {
        return std::nullopt;
    }
    return blinded;
}

Signature signBlinded(const ZoneSecret& secret, std::string_view label, ByteView message) {
    const Secret<64> expanded = sha512({secret.seed()});
    Secret<64> clamped;
    std::copy_n(expanded.bytes.begin(), 32, clamped.bytes.begin());
    clamped.bytes[0] &= 248U;
    clamped.bytes[31] = static_cast<std::uint8_t>((clamped.bytes[31] & 127U) | 64U);
    const Secret<64> hash = blindingHash(secret.publicKey(), label);
    const Scalar key = product(factorOf(hash), reduced(clamped));

    // The nonce takes the hash as it is, before any reduction.
    Secret<32> nonce;
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, &expanded.bytes[32], 32);
    crypto_hash_sha256_update(&state, hash.bytes.data(), hash.bytes.size());
    crypto_hash_sha256_final(&state, nonce.bytes.data());
    const Scalar r = reduced(sha512({nonce.bytes, message}));

    ZoneKey blinded;
    Signature signature;
    // These fail only for a zero scalar, which a hash does not give.
    crypto_scalarmult_ed25519_base_noclamp(blinded.bytes.data(), key.bytes.data());
    crypto_scalarmult_ed25519_base_noclamp(signature.bytes.data(), r.bytes.data());
    const Scalar challenge =
        reduced(sha512({ByteView(signature.bytes).first(32), blinded.bytes, message}));
    crypto_core_ed25519_scalar_add(&signature.bytes[32], r.bytes.data(),
                                   product(challenge, key).bytes.data());
    return signature;
}

Bytes encrypt(const ZoneKey& zone, std::string_view label, WallTime expiry, ByteView plain) {
    const Cipher cipher(zone, label, expiry);
    Bytes sealed(plain.size() + crypto_secretbox_MACBYTES);
    crypto_secretbox_easy(sealed.data(), plain.data(), plain.size(), cipher.nonce.bytes.data(),
                          cipher.key.bytes.data());
    return sealed;
}

std::optional<Bytes> decrypt(const ZoneKey& zone, std::string_view label, WallTime expiry,
                             ByteView sealed) {
    if (sealed.size() < crypto_secretbox_MACBYTES) return std::nullopt;
    const Cipher cipher(zone, label, expiry);
    Bytes plain(sealed.size() - crypto_secretbox_MACBYTES);
    if (crypto_secretbox_open_easy(plain.data(), sealed.data(), sealed.size(),
                                   cipher.nonce.bytes.data(), cipher.key.bytes.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

}  // namespace sotto::edkey
