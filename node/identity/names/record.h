#pragma once

#include "base/result.h"
#include "base/time.h"
#include "crypto/identity.h"

namespace sotto {

/// As in RFC 9498 and GNUnet's registry. A record may have any other number too.
enum class RecordType : std::uint32_t {
    Any = 0,
    A = 1,
    Txt = 16,
    Aaaa = 28,
    Pkey = 65536,
    Nick = 65537,
    Gns2Dns = 65540,
    Box = 65541,
    Phone = 65543,
    Redirect = 65551,
    Edkey = 65556,
    Computers = 0xFFFF5301,  ///< Sotto's own
};

inline constexpr std::string_view kApex = "@";
/// The end of the year 9999, for which any later time stands.
inline constexpr WallTime kForever = 253'402'300'799s;
/// How far another computer's date may be from ours.
inline constexpr WallTime kClockTolerance = 1h;

struct Record {
    static constexpr std::uint16_t kCritical = 0x0001;
    static constexpr std::uint16_t kShadow = 0x0002;
    static constexpr std::uint16_t kSupplemental = 0x0004;
    // These two never leave the zone's owner.
    static constexpr std::uint16_t kRelative = 0x4000;  ///< `expiry` counts from each publishing
    static constexpr std::uint16_t kPrivate = 0x8000;

    RecordType type = RecordType::Any;
    Bytes data;
    WallTime expiry = 7 * 24h;
    std::uint16_t flags = kRelative;

    [[nodiscard]] bool has(std::uint16_t flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool delegates() const {
        return type == RecordType::Edkey || type == RecordType::Pkey;
    }
    bool operator==(const Record&) const = default;
};
using Records = std::vector<Record>;

/// For all the records of one label, with 16 bytes for each one's header.
inline constexpr std::size_t kMaxRecordBytes = 2048;

/// The RFC's RDATA, padded.
Bytes packRecords(const Records& records);
std::optional<Records> unpackRecords(ByteView packed);

/// With absolute expiries, and without those that have passed.
Records asOf(WallTime now, Records records);
/// The earliest time at which some type has no record left; kForever for none.
WallTime expiryOf(const Records& records);

/// Whether a zone may hold these under that label.
Result<> checkRecords(std::string_view label, const Records& records);

/// A PHONE record's content. GNUnet's line has 64 bytes, of which Sotto uses the first 32.
struct PhoneRecord {
    PeerKey peer;
    std::array<std::uint8_t, 64> line{};

    [[nodiscard]] Bytes write() const;
    static std::optional<PhoneRecord> read(ByteView data);
    /// The first that can be read.
    static std::optional<PhoneRecord> among(const Records& records);
};

}  // namespace sotto
