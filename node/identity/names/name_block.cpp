#include "identity/names/name_block.h"

#include <sodium.h>

#include "base/wire.h"
#include "identity/names/blinding.h"

namespace sotto {
namespace {

constexpr std::size_t kExpiryAt = 104;
constexpr std::size_t kHeaderBytes = 112;
constexpr std::size_t kMaxBlockBytes = kHeaderBytes + crypto_secretbox_MACBYTES + kMaxRecordBytes;
constexpr std::uint32_t kPurpose = 15;

std::array<std::uint8_t, 64> storageKeyOf(const ZoneKey& blinded) {
    std::array<std::uint8_t, 64> key{};
    crypto_hash_sha512(key.data(), blinded.bytes.data(), blinded.bytes.size());
    return key;
}

DhtKey firstHalf(ByteView key) {
    return DhtKey::from(key.first(DhtKey::kSize)).value_or(DhtKey());
}

Bytes signedPart(ByteView block) {
    Bytes message(8 + block.size() - kExpiryAt);
    Writer out(message);
    out.u32(static_cast<std::uint32_t>(message.size()));
    out.u32(kPurpose);
    out.bytes(block.subspan(kExpiryAt));
    return message;
}

WallTime rawExpiry(ByteView block) {
    return WallTime(static_cast<WallTime::rep>(Reader(block.subspan(kExpiryAt)).u64()));
}

}  // namespace

std::optional<std::array<std::uint8_t, 64>> storageKeyOf(const ZoneKey& zone,
                                                         std::string_view label) {
    const auto blinded = edkey::blind(zone, label);
    return blinded ? std::optional(storageKeyOf(*blinded)) : std::nullopt;
}

std::optional<DhtKey> dhtKeyOf(const ZoneKey& zone, std::string_view label) {
    const auto key = storageKeyOf(zone, label);
    return key ? std::optional(firstHalf(*key)) : std::nullopt;
}

Bytes sealBlock(const ZoneSecret& secret, std::string_view label, const Records& records,
                WallTime expiry) {
    const ZoneKey& zone = secret.publicKey();
    const Bytes sealed = edkey::encrypt(zone, label, expiry, packRecords(records));
    Bytes block(kHeaderBytes + sealed.size());
    Writer body(MutableBytes(block).subspan(kExpiryAt));
    body.u64(static_cast<std::uint64_t>(expiry.count()));
    body.bytes(sealed);
    Writer head(block);
    head.u32(static_cast<std::uint32_t>(block.size()));
    head.u32(static_cast<std::uint32_t>(RecordType::Edkey));
    head.bytes(edkey::blind(zone, label).value_or(ZoneKey()).bytes);
    head.bytes(edkey::signBlinded(secret, label, signedPart(block)).bytes);
    return block;
}

std::optional<BlockFacts> checkBlock(ByteView block) {
    Reader in(block);
    if (block.size() < kHeaderBytes || block.size() > kMaxBlockBytes || in.u32() != block.size() ||
        static_cast<RecordType>(in.u32()) != RecordType::Edkey) {
        return std::nullopt;
    }
    const auto blinded = ZoneKey::from(in.bytes(ZoneKey::kSize));
    const auto signature = Signature::from(in.bytes(Signature::kSize));
    if (!blinded || !signature || !verify(*blinded, signedPart(block), *signature)) {
        return std::nullopt;
    }
    return BlockFacts{firstHalf(storageKeyOf(*blinded)), expiryOfBlock(block) + kClockTolerance};
}

bool isBlockOf(const ZoneKey& zone, std::string_view label, ByteView block) {
    const auto facts = checkBlock(block);
    return facts && facts->key == dhtKeyOf(zone, label);
}

std::size_t blockSizeOf(const Records& records) {
    return kHeaderBytes + crypto_secretbox_MACBYTES + packRecords(records).size();
}

WallTime expiryOfBlock(ByteView block) {
    const WallTime expiry = rawExpiry(block);
    return expiry < WallTime{} ? kForever : std::min(expiry, kForever);
}

std::optional<Records> openBlock(const ZoneKey& zone, std::string_view label, ByteView block) {
    const auto plain = edkey::decrypt(zone, label, rawExpiry(block), block.subspan(kHeaderBytes));
    auto records = plain ? unpackRecords(*plain) : std::nullopt;
    if (!records) return std::nullopt;
    for (Record& record : *records) {
        record.flags &= Record::kCritical | Record::kShadow | Record::kSupplemental;
    }
    return records;
}

}  // namespace sotto
