#include "net/dht/block.h"

#include "base/proto_packet.h"
#include "sotto_dht.pb.h"

namespace sotto {
namespace {

constexpr std::string_view kPurpose = "Sotto peer block";
constexpr std::size_t kSignedFrom = PeerKey::kSize + Signature::kSize;
constexpr std::size_t kExpiryBytes = 8;

Bytes signedPart(ByteView block) {
    Bytes message(kPurpose.size() + block.size() - kSignedFrom);
    Writer out(message);
    out.bytes(asBytes(kPurpose));
    out.bytes(block.subspan(kSignedFrom));
    return message;
}

}  // namespace

Bytes PeerBlock::sign(const PeerSecret& secret) const {
    pb::PeerRecord record;
    record.set_relays(relays);
    for (const Address& address :
         std::span(addresses).first(std::min(addresses.size(), kMaxAddresses))) {
        record.add_addresses(address.packed());
        record.set_quic_port(address.quicPort());
    }
    Bytes block(kSignedFrom + kExpiryBytes + record.ByteSizeLong());
    Writer body(MutableBytes(block).subspan(kSignedFrom));
    body.u64(static_cast<std::uint64_t>(expiry.count()));
    body.bytes(asBytes(record.SerializeAsString()));
    Writer head(block);
    head.bytes(secret.publicKey().bytes);
    head.bytes(secret.sign(signedPart(block)).bytes);
    return block;
}

std::optional<PeerBlock> PeerBlock::read(ByteView block) {
    Reader in(block);
    const auto peer = PeerKey::from(in.bytes(PeerKey::kSize));
    in.bytes(Signature::kSize);
    const WallTime expiry(static_cast<WallTime::rep>(in.u64()));
    pb::PeerRecord record;
    if (!in.ok() || !peer || block.size() > kMaxBytes || expiry < WallTime{} ||
        !parseInto(record, in.rest())) {
        return std::nullopt;
    }
    PeerBlock result{*peer, expiry, {}, record.relays()};
    for (const std::string& text : record.addresses()) {
        const auto address = Address::unpack(asBytes(text));
        if (address && result.addresses.size() < kMaxAddresses)
            result.addresses.push_back(
                address->withQuicPort(static_cast<std::uint16_t>(record.quic_port())));
    }
    return result;
}

BlockRules::BlockRules() {
    add(BlockType::Peer, PeerBlock::check);
}

std::optional<BlockFacts> PeerBlock::check(ByteView block) {
    const auto read = PeerBlock::read(block);
    if (!read) return std::nullopt;
    const auto signature = Signature::from(block.subspan(PeerKey::kSize, Signature::kSize));
    if (!signature || !verify(read->peer, signedPart(block), *signature)) return std::nullopt;
    return BlockFacts{dhtKeyOf(read->peer), read->expiry, read->relays && !read->addresses.empty()};
}

}  // namespace sotto
