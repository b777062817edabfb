#pragma once

#include "base/time.h"
#include "crypto/keys.h"
#include "transport/address.h"

namespace sotto {

/// A place in the DHT. Distance is XOR.
using DhtKey = Hash;

inline DhtKey dhtKeyOf(const PeerKey& peer) {
    return hash(peer.bytes);
}

/// As on the wire.
enum class BlockType : std::uint32_t { Peer = 1 };

/// What the DHT needs to know of a block.
struct BlockFacts {
    DhtKey key;
    WallTime expiry{};
    /// A relay's block with an address, and so an answer to an approximate GET.
    bool invitesLinks = false;
};

/// Knows the block types.
class BlockRules {
public:
    virtual ~BlockRules() = default;
    [[nodiscard]] virtual bool knows(BlockType type) const { return type == BlockType::Peer; }
    /// Nothing if the type is unknown, or the block malformed or forged.
    virtual std::optional<BlockFacts> check(BlockType type, ByteView block);
};

/// A peer's signed word that it exists, and perhaps where.
struct PeerBlock {
    static constexpr std::size_t kMaxAddresses = 4;
    static constexpr std::size_t kMaxBytes = 224;

    PeerKey peer;
    WallTime expiry{};
    std::vector<Address> addresses;
    bool relays = false;

    /// Addresses beyond the limit are left out.
    [[nodiscard]] Bytes sign(const PeerSecret& secret) const;
    /// Does not check the signature; BlockRules does.
    static std::optional<PeerBlock> read(ByteView block);
};

}  // namespace sotto
