#pragma once

#include "base/result.h"
#include "crypto/keys.h"

namespace sotto {

/// The RFC's zTLD: 58 characters that name a zone wherever one is.
std::string idOf(const ZoneKey& zone);
/// Whether `label` is meant as one, be it of another kind or damaged.
bool looksLikeZoneId(std::string_view label);
/// Without the costly check that the key is on the curve.
std::optional<ZoneKey> decodeZoneId(std::string_view label);
Result<ZoneKey> parseZoneId(std::string_view label);

/// The error for a PKEY zone, the RFC's other kind, which Sotto does not support.
tl::unexpected<Message> pkeyUnsupported();

/// The key in a file of GNUnet's identity service.
Result<ZoneSecret> readEgo(ByteView file);

}  // namespace sotto
