#pragma once

// The text around a link's parts, which every version shares:
//
//   "sotto:"  version  length (2)  check  base32(body, CRC-32)
//
// The four header fields are base-32 digits. The length says where the link ends, so that it can
// be found among other words. The check digit tells a mistyped length from a link cut short. The
// CRC covers header and body, and is tested before the version is believed.

#include "base/bytes.h"
#include "base/result.h"

namespace sotto {

struct UriEnvelope {
    static constexpr std::size_t kMaxBodyBytes = 1023;

    std::uint8_t version = 0;  ///< below 32
    Bytes body;

    bool operator==(const UriEnvelope&) const = default;
};

std::string formatEnvelope(const UriEnvelope& envelope);

/// The one intact link in `text`, whatever surrounds it and however it was wrapped.
Result<UriEnvelope> findEnvelope(std::string_view text);

}  // namespace sotto
