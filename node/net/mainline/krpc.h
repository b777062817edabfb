#pragma once

#include <functional>

#include "base/random.h"
#include "crypto/keys.h"
#include "net/mainline/bencode.h"

#include "net/transport/address.h"

/// The Mainline DHT's names and signed items (BEP 5, 42 and 44).
namespace sotto::krpc {

using NodeId = FixedBytes<20, struct NodeIdTag>;

/// A node that gives a longer token for a put is passed over.
inline constexpr std::size_t kMaxTokenBytes = 64;

struct Node {
    NodeId id;
    Address address;
};

/// A mutable item whose value is a byte string. There is no salt.
struct Item {
    std::int64_t sequence = 0;
    Bytes value{};
};

/// An id that BEP 42 allows at that IPv4 address.
NodeId idFor(const Address& address, Random& random);
/// True also on networks that BEP 42 exempts.
bool mayHaveId(const Node& node);

[[nodiscard]] bool isCloser(const NodeId& target, const NodeId& one, const NodeId& other);
std::vector<Node> readNodes(ByteView compact);
Bytes writeNodes(std::span<const Node> nodes);

/// Where the item with that key is stored.
NodeId targetOf(const PeerKey& key);
/// What is signed of an item. `value` is encoded.
std::string signedPart(std::int64_t sequence, std::string_view value);
/// From the arguments of a put or the answer to a get. Nothing unless `key` has signed it.
std::optional<Item> readItem(const bencode::View& fields, const PeerKey& key);
using Signer = std::function<Signature(ByteView message)>;
/// Its fields for either.
bencode::Entries writeItem(const Item& item, const PeerKey& key, const Signer& sign);

}  // namespace sotto::krpc
