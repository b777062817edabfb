#pragma once

#include <cstddef>
#include <optional>

#include "base/bytes.h"
#include "crypto/secret.h"

/// X-Wing, which is ML-KEM-768 with X25519. Each function checks the lengths that it is given.
namespace sotto::kem {

inline constexpr std::size_t kPublicKeyBytes = 1216;
inline constexpr std::size_t kCiphertextBytes = 1120;

/// False with a libsodium before 1.0.22. The others then give nothing.
[[nodiscard]] bool isBuiltIn();

/// A secret key is its seed.
Bytes publicKeyOf(const Secret<32>& secret);

struct Encapsulated {
    Bytes ciphertext;
    Secret<32> shared;
};

/// `coins` must be new. The first half is for ML-KEM, and the second is the X25519 secret.
std::optional<Encapsulated> encapsulate(ByteView publicKey, const Secret<64>& coins);
std::optional<Secret<32>> decapsulate(ByteView ciphertext, const Secret<32>& secret);

}  // namespace sotto::kem
