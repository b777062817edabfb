#include "net/mainline/krpc.h"

extern "C" {
#include <sha1.h>
}

#include "base/wire.h"

namespace sotto::krpc {
namespace {

constexpr std::uint32_t kBoundBits = 0xFFFFF800;

/// The CRC-32C of the masked address, of which an id's first 21 bits are taken.
std::uint32_t idPrefix(const Address& address, std::uint8_t lastByte) {
    constexpr std::uint32_t kCastagnoli = 0x82F63B78;
    std::array<std::uint8_t, 4> masked{};
    Writer(masked).u32((Reader(address.ip()).u32() & 0x030F3FFFU) | (lastByte & 7U) << 29U);
    std::uint32_t crc = ~0U;
    for (const std::uint8_t byte : masked) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? kCastagnoli : 0);
    }
    return ~crc & kBoundBits;
}

}  // namespace

NodeId targetOf(const PeerKey& key) {
    SHA1_CTX digest;
    SHA1Init(&digest);
    SHA1Update(&digest, key.bytes.data(), key.bytes.size());
    NodeId target;
    SHA1Final(target.bytes.data(), &digest);
    return target;
}

NodeId idFor(const Address& address, Random& random) {
    NodeId id;
    random.fill(id.bytes);
    const std::uint32_t free = Reader(id.bytes).u32() & ~kBoundBits;
    Writer(id.bytes).u32(idPrefix(address, id.bytes.back()) | free);
    return id;
}

bool mayHaveId(const Node& node) {
    return !node.address.isPublic() || (Reader(node.id.bytes).u32() & kBoundBits) ==
                                           idPrefix(node.address, node.id.bytes.back());
}

bool isCloser(const NodeId& target, const NodeId& one, const NodeId& other) {
    for (std::size_t i = 0; i < NodeId::kSize; ++i) {
        if (one.bytes[i] != other.bytes[i])
            return (one.bytes[i] ^ target.bytes[i]) < (other.bytes[i] ^ target.bytes[i]);
    }
    return false;
}

std::vector<Node> readNodes(ByteView compact) {
    std::vector<Node> nodes;
    Reader in(compact);
    while (true) {
        const auto id = NodeId::from(in.bytes(NodeId::kSize));
        const auto address = Address::unpack(in.bytes(6));
        if (!id || !address) return nodes;
        nodes.push_back({*id, *address});
    }
}

Bytes writeNodes(std::span<const Node> nodes) {
    std::string compact;
    for (const Node& node : nodes)
        compact.append(asText(node.id.bytes)).append(node.address.packed());
    return {compact.begin(), compact.end()};
}

std::string signedPart(std::int64_t sequence, std::string_view value) {
    return std::string("3:seq").append(bencode::integer(sequence)).append("1:v").append(value);
}

std::optional<Item> readItem(const bencode::View& fields, const PeerKey& key) {
    const auto sequence = fields["seq"].integer();
    const auto signature = Signature::from(fields["sig"].string());
    const bencode::View value = fields["v"];
    if (!sequence || !signature || !value ||
        !verify(key, asBytes(signedPart(*sequence, asText(value.encoded()))), *signature)) {
        return std::nullopt;
    }
    const ByteView bytes = value.string();
    return Item{*sequence, Bytes(bytes.begin(), bytes.end())};
}

bencode::Entries writeItem(const Item& item, const PeerKey& key, const Signer& sign) {
    const std::string value = bencode::string(item.value);
    return {{"k", bencode::string(key.bytes)},
            {"seq", bencode::integer(item.sequence)},
            {"sig", bencode::string(sign(asBytes(signedPart(item.sequence, value))).bytes)},
            {"v", value}};
}

}  // namespace sotto::krpc
