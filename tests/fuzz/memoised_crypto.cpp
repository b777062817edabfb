// Every run starts from one seed, so it makes the same keys and mostly the same handshakes. The
// linker sends the product's public-key operations here, and each is worked out only once.
#include <sodium.h>

#include <cstring>
#include <initializer_list>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

namespace {

using Byte = unsigned char;
using Size = unsigned long long;

constexpr std::size_t kMostResults = 100'000;

/// Each caller has a table of its own, since each lambda has a type of its own.
template <typename Work>
int once(std::initializer_list<std::span<const Byte>> inputs,
         std::initializer_list<std::span<Byte>> outputs, Work work) {
    static std::unordered_map<std::string, std::pair<int, std::string>> results;
    if (results.size() == kMostResults) results.clear();
    std::string key;
    for (const auto input : inputs) key.append(input.begin(), input.end());
    const auto [found, isNew] = results.try_emplace(std::move(key));
    auto& [status, bytes] = found->second;
    if (isNew) {
        status = work();
        for (const auto output : outputs) bytes.append(output.begin(), output.end());
    }
    const char* from = bytes.data();
    for (const auto output : outputs)
        std::memcpy(output.data(), std::exchange(from, from + output.size()), output.size());
    return status;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses)
#define WRAP(name)                \
    decltype(name) __real_##name; \
    int __wrap_##name

extern "C" {

WRAP(crypto_scalarmult)(Byte* out, const Byte* scalar, const Byte* point) {
    return once({{scalar, 32}, {point, 32}}, {{out, 32}},
                [=] { return __real_crypto_scalarmult(out, scalar, point); });
}

WRAP(crypto_scalarmult_base)(Byte* out, const Byte* scalar) {
    return once({{scalar, 32}}, {{out, 32}},
                [=] { return __real_crypto_scalarmult_base(out, scalar); });
}

WRAP(crypto_scalarmult_ed25519_noclamp)(Byte* out, const Byte* scalar, const Byte* point) {
    return once({{scalar, 32}, {point, 32}}, {{out, 32}},
                [=] { return __real_crypto_scalarmult_ed25519_noclamp(out, scalar, point); });
}

WRAP(crypto_scalarmult_ed25519_base_noclamp)(Byte* out, const Byte* scalar) {
    return once({{scalar, 32}}, {{out, 32}},
                [=] { return __real_crypto_scalarmult_ed25519_base_noclamp(out, scalar); });
}

WRAP(crypto_sign_ed25519_pk_to_curve25519)(Byte* out, const Byte* key) {
    return once({{key, 32}}, {{out, 32}},
                [=] { return __real_crypto_sign_ed25519_pk_to_curve25519(out, key); });
}

WRAP(crypto_sign_seed_keypair)(Byte* key, Byte* secret, const Byte* seed) {
    return once({{seed, 32}}, {{key, 32}, {secret, 64}},
                [=] { return __real_crypto_sign_seed_keypair(key, secret, seed); });
}

WRAP(crypto_sign_detached)
(Byte* out, Size* /*length*/, const Byte* text, Size size, const Byte* secret) {
    return once({{secret, 64}, {text, size}}, {{out, 64}},
                [=] { return __real_crypto_sign_detached(out, nullptr, text, size, secret); });
}

WRAP(crypto_sign_verify_detached)
(const Byte* signature, const Byte* text, Size size, const Byte* key) {
    return once({{signature, 64}, {key, 32}, {text, size}}, {},
                [=] { return __real_crypto_sign_verify_detached(signature, text, size, key); });
}

#ifdef crypto_kem_xwing_PUBLICKEYBYTES
WRAP(crypto_kem_xwing_seed_keypair)(Byte* key, Byte* secret, const Byte* seed) {
    return once({{seed, 32}}, {{key, crypto_kem_xwing_PUBLICKEYBYTES}, {secret, 32}},
                [=] { return __real_crypto_kem_xwing_seed_keypair(key, secret, seed); });
}

WRAP(crypto_kem_xwing_enc_deterministic)
(Byte* sealed, Byte* shared, const Byte* key, const Byte* coins) {
    return once({{key, crypto_kem_xwing_PUBLICKEYBYTES}, {coins, 64}},
                {{sealed, crypto_kem_xwing_CIPHERTEXTBYTES}, {shared, 32}}, [=] {
                    return __real_crypto_kem_xwing_enc_deterministic(sealed, shared, key, coins);
                });
}

WRAP(crypto_kem_xwing_dec)(Byte* shared, const Byte* sealed, const Byte* secret) {
    return once({{sealed, crypto_kem_xwing_CIPHERTEXTBYTES}, {secret, 32}}, {{shared, 32}},
                [=] { return __real_crypto_kem_xwing_dec(shared, sealed, secret); });
}
#endif
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses)
