#include "identity/names/zone_id.h"

#include "base/base32.h"
#include "base/wire.h"
#include "identity/names/blinding.h"
#include "identity/names/record.h"

namespace sotto {
namespace {

constexpr std::size_t kIdBytes = 4 + ZoneKey::kSize;

/// The first eight characters are five whole bytes.
RecordType typeOf(std::string_view label) {
    const auto head = label.size() >= 8 ? base32::decode(label.substr(0, 8)) : std::nullopt;
    return head ? static_cast<RecordType>(Reader(*head).u32()) : RecordType::Any;
}

}  // namespace

std::string idOf(const ZoneKey& zone) {
    std::array<std::uint8_t, kIdBytes> id{};
    Writer out(id);
    out.u32(static_cast<std::uint32_t>(RecordType::Edkey));
    out.bytes(zone.bytes);
    return base32::encode(id);
}

bool looksLikeZoneId(std::string_view label) {
    return typeOf(label) == RecordType::Edkey || typeOf(label) == RecordType::Pkey;
}

tl::unexpected<Message> pkeyUnsupported() {
    return failure(Code::PkeyUnsupported);
}

std::optional<ZoneKey> decodeZoneId(std::string_view label) {
    const auto id = typeOf(label) == RecordType::Edkey ? base32::decode(label) : std::nullopt;
    return id ? ZoneKey::from(ByteView(*id).subspan(4)) : std::nullopt;
}

Result<ZoneKey> parseZoneId(std::string_view label) {
    if (typeOf(label) == RecordType::Pkey) return pkeyUnsupported();
    const auto zone = decodeZoneId(label);
    if (!zone || !edkey::blind(*zone, kApex)) {
        return failure(Code::BadZoneId);
    }
    return *zone;
}

Result<ZoneSecret> readEgo(ByteView file) {
    const auto type = static_cast<RecordType>(Reader(file).u32());
    // Before GNUnet 0.14 the file was a bare ECDSA key.
    if (file.size() == ZoneKey::kSize || (file.size() == kIdBytes && type == RecordType::Pkey)) {
        return pkeyUnsupported();
    }
    if (file.size() != kIdBytes || type != RecordType::Edkey) {
        return failure(Code::NotAnEgoFile);
    }
    return ZoneSecret::fromSeed(file.subspan(4));
}

}  // namespace sotto
