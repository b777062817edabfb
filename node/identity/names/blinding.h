#pragma once

#include "base/time.h"
#include "crypto/keys.h"

/// The EDKEY cryptography of RFC 9498. It follows the test vectors where the prose differs.
namespace sotto::edkey {

/// The key under which a label's block is signed. Nothing if `zone` is no valid key.
std::optional<ZoneKey> blind(const ZoneKey& zone, std::string_view label);
/// Verifies under blind(), like any Ed25519 signature.
Signature signBlinded(const ZoneSecret& secret, std::string_view label, ByteView message);

/// `expiry` is the nonce, and must never be used again for this label.
Bytes encrypt(const ZoneKey& zone, std::string_view label, WallTime expiry, ByteView plain);
std::optional<Bytes> decrypt(const ZoneKey& zone, std::string_view label, WallTime expiry,
                             ByteView sealed);

}  // namespace sotto::edkey
