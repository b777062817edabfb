#pragma once

#include "crypto/keys.h"

namespace sotto {

/// WireGuard's cookie: a responder under load hands one out, and does public-key work only for
/// first messages that show it, and so that their sender can receive at its address.
using Cookie = FixedBytes<16, struct CookieTag>;

inline constexpr std::size_t kCookieFieldBytes = 16;

/// `sealed` is a nonce, the cookie and a tag. Nothing unless it was sealed for `responder` and for
/// the first message that had this `proof`.
std::optional<Cookie> openCookie(const PeerKey& responder, ByteView proof, ByteView sealed);

/// Fills the last kCookieFieldBytes of `message` from the cookie and all before them.
void writeCookieField(const Cookie& cookie, MutableBytes message);

}  // namespace sotto
