#pragma once

#include "crypto/keys.h"

namespace sotto {

/// WireGuard's cookie: a responder under load hands one out, and does public-key work only for
/// first messages that show it, and so that their sender can receive at its address.
using Cookie = FixedBytes<16, struct CookieTag>;

inline constexpr std::size_t kCookieFieldBytes = 16;

/// A nonce, the cookie and a tag.
inline constexpr std::size_t kSealedCookieBytes = 56;

/// For the first message to `responder` that had this `proof`. Fills `sealed`.
void sealCookie(const PeerKey& responder, ByteView proof, const Cookie& cookie, Random& random,
                MutableBytes sealed);
/// Nothing unless it was sealed with the same `responder` and `proof`.
std::optional<Cookie> openCookie(const PeerKey& responder, ByteView proof, ByteView sealed);

/// Fills the last kCookieFieldBytes of `message` from the cookie and all before them.
void writeCookieField(const Cookie& cookie, MutableBytes message);
[[nodiscard]] bool hasCookieField(const Cookie& cookie, ByteView message);

}  // namespace sotto
