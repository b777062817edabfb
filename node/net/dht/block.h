#pragma once

#include <functional>
#include <map>

#include "base/time.h"
#include "crypto/keys.h"
#include "net/transport/address.h"

namespace sotto {

/// A place in the DHT. Distance is XOR.
using DhtKey = Hash;

inline DhtKey dhtKeyOf(const PeerKey& peer) {
    return hash(peer.bytes);
}

/// These numbers are sent on the wire.
enum class BlockType : std::uint32_t { Peer = 1, Name = 2, Revocation = 3 };

/// What the DHT needs to know of a block.
struct BlockFacts {
    DhtKey key;
    WallTime expiry{};
    /// A relay's block with an address, and so an answer to an approximate GET.
    bool invitesLinks = false;
};

/// Knows the block types: peer blocks, and those that higher layers add.
class BlockRules {
public:
    using Check = std::function<std::optional<BlockFacts>(ByteView block)>;

    using Retry = std::function<void(TimePoint)>;
    /// For a check that is too slow for the node's thread. It returns true if it has begun the
    /// check elsewhere, and calls `retry` once the Check knows the result.
    using Defer = std::function<bool(ByteView block, Retry retry)>;

    BlockRules();

    void add(BlockType type, Check check, Defer defer = {}) {
        rules_[type] = {std::move(check), std::move(defer)};
    }
    void remove(BlockType type) { rules_.erase(type); }
    [[nodiscard]] bool knows(BlockType type) const { return rules_.contains(type); }
    /// Null if that type's check is quick.
    [[nodiscard]] const Defer* deferOf(BlockType type) const {
        return knows(type) && rules_.at(type).second ? &rules_.at(type).second : nullptr;
    }
    /// Nothing if the block is malformed or forged. The type must be known.
    [[nodiscard]] std::optional<BlockFacts> check(BlockType type, ByteView block) const {
        return rules_.at(type).first(block);
    }

private:
    std::map<BlockType, std::pair<Check, Defer>> rules_;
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
    /// Does not check the signature.
    static std::optional<PeerBlock> read(ByteView block);
    static std::optional<BlockFacts> check(ByteView block);
};

}  // namespace sotto
