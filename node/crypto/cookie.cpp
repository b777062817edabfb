#include "crypto/cookie.h"

#include <sodium.h>

#include <cassert>

#include "crypto/symmetric.h"

namespace sotto {
namespace {

constexpr std::size_t kCookieNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
static_assert(kSealedCookieBytes == kCookieNonceBytes + Cookie::kSize + kTagBytes);

Hash cookieKeyOf(const PeerKey& responder) {
    return hash({asBytes("Sotto cookie"), responder.bytes});
}

Hash cookieFieldOf(const Cookie& cookie, ByteView message) {
    assert(message.size() >= kCookieFieldBytes);
    return hash({message.first(message.size() - kCookieFieldBytes)}, cookie.bytes);
}

}  // namespace

void sealCookie(const PeerKey& responder, ByteView proof, const Cookie& cookie, Random& random,
                MutableBytes sealed) {
    assert(sealed.size() == kSealedCookieBytes);
    random.fill(sealed.first(kCookieNonceBytes));
    crypto_aead_xchacha20poly1305_ietf_encrypt(
        &sealed[kCookieNonceBytes], nullptr, cookie.bytes.data(), cookie.bytes.size(), proof.data(),
        proof.size(), nullptr, sealed.data(), cookieKeyOf(responder).bytes.data());
}

std::optional<Cookie> openCookie(const PeerKey& responder, ByteView proof, ByteView sealed) {
    if (sealed.size() != kSealedCookieBytes) return std::nullopt;
    Cookie cookie;
    const ByteView box = sealed.subspan(kCookieNonceBytes);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            cookie.bytes.data(), nullptr, nullptr, box.data(), box.size(), proof.data(),
            proof.size(), sealed.data(), cookieKeyOf(responder).bytes.data()) != 0) {
        return std::nullopt;
    }
    return cookie;
}

void writeCookieField(const Cookie& cookie, MutableBytes message) {
    const Hash field = cookieFieldOf(cookie, message);
    std::copy_n(field.bytes.begin(), kCookieFieldBytes, message.last(kCookieFieldBytes).begin());
}

bool hasCookieField(const Cookie& cookie, ByteView message) {
    const Hash field = cookieFieldOf(cookie, message);
    return equalInConstantTime(ByteView(field.bytes).first(kCookieFieldBytes),
                               message.last(kCookieFieldBytes));
}

}  // namespace sotto
