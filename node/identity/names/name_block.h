#pragma once

#include "identity/names/record.h"
#include "net/dht/block.h"

namespace sotto {

/// The RFC's storage key, of which the DHT uses the first half. Nothing if `zone` is no valid key.
std::optional<std::array<std::uint8_t, 64>> storageKeyOf(const ZoneKey& zone,
                                                         std::string_view label);
std::optional<DhtKey> dhtKeyOf(const ZoneKey& zone, std::string_view label);

/// The RFC's RRBLOCK. `expiry` is its nonce, and must never be used again for this label.
Bytes sealBlock(const ZoneSecret& secret, std::string_view label, const Records& records,
                WallTime expiry);
/// Checks what needs neither zone nor label. The expiry in the result allows for a wrong clock.
std::optional<BlockFacts> checkBlock(ByteView block);
/// Whether it passes checkBlock(), and is that label's.
bool isBlockOf(const ZoneKey& zone, std::string_view label, ByteView block);
std::size_t blockSizeOf(const Records& records);
WallTime expiryOfBlock(ByteView block);
/// For a block that has passed checkBlock() with that label's key.
std::optional<Records> openBlock(const ZoneKey& zone, std::string_view label, ByteView block);

}  // namespace sotto
