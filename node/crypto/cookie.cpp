#include "crypto/cookie.h"

#include <sodium.h>

#include <cassert>

#include "crypto/symmetric.h"

namespace sotto {

std::optional<Cookie> openCookie(const PeerKey& responder, ByteView proof, ByteView sealed) {
    constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
    Cookie cookie;
    if (sealed.size() != kNonceBytes + cookie.bytes.size() + kTagBytes) return std::nullopt;
    const Hash key = hash({asBytes("Sotto cookie"), responder.bytes});
    const ByteView box = sealed.subspan(kNonceBytes);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            cookie.bytes.data(), nullptr, nullptr, box.data(), box.size(), proof.data(),
            proof.size(), sealed.data(), key.bytes.data()) != 0) {
        return std::nullopt;
    }
    return cookie;
}

void writeCookieField(const Cookie& cookie, MutableBytes message) {
    assert(message.size() >= kCookieFieldBytes);
    const Hash field = hash({message.first(message.size() - kCookieFieldBytes)}, cookie.bytes);
    std::copy_n(field.bytes.begin(), kCookieFieldBytes, message.last(kCookieFieldBytes).begin());
}

}  // namespace sotto
