#pragma once

#include "base/bytes.h"

// What STUN and the Mainline DHT prescribe and libsodium lacks. Nothing secret rests on these.
namespace sotto {

using Sha1 = FixedBytes<20, struct Sha1Tag>;

/// Of the parts, joined with nothing between them.
Sha1 sha1(std::initializer_list<ByteView> parts);
Sha1 hmacSha1(ByteView key, ByteView message);

std::uint32_t crc32(ByteView bytes);
/// Castagnoli's polynomial.
std::uint32_t crc32c(ByteView bytes);

}  // namespace sotto
