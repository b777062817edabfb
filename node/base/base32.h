#pragma once

#include "base/bytes.h"

/// Crockford's base 32 as the GNU Name System uses it (RFC 9498, appendix C), in lower case.
namespace sotto::base32 {

constexpr std::size_t encodedSize(std::size_t bytes) {
    return (bytes * 8 + 4) / 5;
}

/// The character for the low five bits of `value`.
char digit(std::size_t value);
/// Takes either case, and reads look-alikes (O, I, L, U) as the digits they resemble.
std::optional<std::uint8_t> valueOf(char digit);

std::string encode(ByteView bytes);
/// Nothing for a stray character, or for left-over bits that encode() would not have written.
std::optional<Bytes> decode(std::string_view text);

}  // namespace sotto::base32
