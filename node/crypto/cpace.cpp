#include "crypto/cpace.h"

#include <sodium.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace sotto {
namespace {

constexpr std::string_view kCpaceDomain = "CPaceRistretto255";
constexpr std::size_t kSha512BlockBytes = 128;

/// The draft's lv_cat(): each part after its length in LEB128.
std::string withLengths(std::initializer_list<ByteView> parts) {
    std::string joined;
    for (const ByteView part : parts) {
        std::size_t size = part.size();
        for (; size >= 0x80; size >>= 7U) joined += static_cast<char>(0x80U | (size & 0x7FU));
        joined += static_cast<char>(size);
        joined += asText(part);
    }
    return joined;
}

Secret<64> sha512Of(std::string text) {
    Secret<64> digest;
    crypto_hash_sha512(digest.bytes.data(), asBytes(text).data(), text.size());
    wipe(text);
    return digest;
}

}  // namespace

Secret<32> Cpace::newScalar(Random& random) {
    Secret<64> wide;
    random.fill(wide.bytes);
    Secret<32> scalar;
    crypto_core_ristretto255_scalar_reduce(scalar.bytes.data(), wide.bytes.data());
    return scalar;
}

Cpace::Cpace(NoiseRole role, const Inputs& inputs, const Secret<32>& scalar)
    : role_(role), session_(inputs.session.begin(), inputs.session.end()), scalar_(scalar) {
    const std::size_t used = 1 + withLengths({asBytes(kCpaceDomain), inputs.password}).size();
    const Bytes padding(kSha512BlockBytes - std::min(used, kSha512BlockBytes));
    const Secret<64> digest = sha512Of(withLengths(
        {asBytes(kCpaceDomain), inputs.password, padding, inputs.channel, inputs.session}));
    Secret<32> generator;
    crypto_core_ristretto255_from_hash(generator.bytes.data(), digest.bytes.data());
    // A failure leaves the neutral point, which the other end refuses.
    if (crypto_scalarmult_ristretto255(share_.bytes.data(), scalar_.bytes.data(),
                                       generator.bytes.data()) != 0)
        share_ = {};
}

std::optional<Secret<64>> Cpace::finish(const Share& theirs, ByteView initiatorData,
                                        ByteView responderData) const {
    Secret<32> point;
    if (crypto_scalarmult_ristretto255(point.bytes.data(), scalar_.bytes.data(),
                                       theirs.bytes.data()) != 0)
        return std::nullopt;
    const bool initiates = role_ == NoiseRole::Initiator;
    return sha512Of(withLengths({asBytes(std::string(kCpaceDomain) + "_ISK"), session_, point.bytes,
                                 (initiates ? share_ : theirs).bytes, initiatorData,
                                 (initiates ? theirs : share_).bytes, responderData}));
}

Bytes Cpace::confirmation(const Secret<64>& key, const Share& share) const {
    const Secret<64> macKey = sha512Of("CPaceMac" + asString(session_) + asString(key.bytes));
    const std::string message = withLengths({share.bytes, {}});
    crypto_auth_hmacsha512_state state;
    crypto_auth_hmacsha512_init(&state, macKey.bytes.data(), macKey.bytes.size());
    crypto_auth_hmacsha512_update(&state, asBytes(message).data(), message.size());
    Bytes tag(crypto_auth_hmacsha512_BYTES);
    crypto_auth_hmacsha512_final(&state, tag.data());
    sodium_memzero(&state, sizeof state);
    return tag;
}

}  // namespace sotto
