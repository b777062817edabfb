#include "identity/names/record.h"

#include <bit>
#include <map>

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::size_t kRecordHeaderBytes = 16;
constexpr std::size_t kPhoneBytes = 104;
constexpr std::uint32_t kPhoneVersion = 1;

std::size_t sizeOf(const Records& records) {
    std::size_t size = 0;
    for (const Record& record : records) size += kRecordHeaderBytes + record.data.size();
    return size;
}

}  // namespace

Bytes packRecords(const Records& records) {
    const bool padded = records.empty() || !std::ranges::all_of(records, &Record::delegates);
    Bytes packed(padded ? std::bit_ceil(sizeOf(records)) : sizeOf(records));
    Writer out(packed);
    for (const Record& record : records) {
        out.u64(static_cast<std::uint64_t>(record.expiry.count()));
        out.u16(static_cast<std::uint16_t>(record.data.size()));
        out.u16(record.flags);
        out.u32(static_cast<std::uint32_t>(record.type));
        out.bytes(record.data);
    }
    return packed;
}

std::optional<Records> unpackRecords(ByteView packed) {
    Records records;
    for (Reader in(packed); in.remaining() >= kRecordHeaderBytes;) {
        const WallTime expiry(std::min<std::uint64_t>(in.u64(), kForever.count()));
        const std::uint16_t size = in.u16();
        const std::uint16_t flags = in.u16();
        const auto type = static_cast<RecordType>(in.u32());
        if (type == RecordType::Any) break;
        const ByteView data = in.bytes(size);
        if (!in.ok()) return std::nullopt;
        records.push_back({type, {data.begin(), data.end()}, expiry, flags});
    }
    return records;
}

Records asOf(WallTime now, Records records) {
    for (Record& record : records) {
        if (record.has(Record::kRelative)) record.expiry += now;
        record.flags &= static_cast<std::uint16_t>(~Record::kRelative);
    }
    std::erase_if(records, [&](const Record& record) { return record.expiry <= now; });
    return records;
}

WallTime expiryOf(const Records& records) {
    std::map<RecordType, WallTime> latest;
    for (const Record& each : records) latest[each.type] = std::max(latest[each.type], each.expiry);
    WallTime earliest = kForever;
    for (const auto& [type, expiry] : latest) earliest = std::min(earliest, expiry);
    return earliest;
}

Result<> checkRecords(std::string_view label, const Records& records) {
    if (sizeOf(records) > kMaxRecordBytes) {
        return failure(Code::RecordsTooLarge, label);
    }
    for (const Record& record : records) {
        if (record.type == RecordType::Nick && label != kApex) {
            return failure(Code::NickOutsideApex);
        }
        if (!record.delegates() && record.type != RecordType::Redirect) continue;
        if (label == kApex) return failure(Code::ApexCannotDelegate);
        const auto clashes = [&](const Record& other) {
            return &other != &record && (other.type != record.type ||
                                         other.has(Record::kShadow) == record.has(Record::kShadow));
        };
        if (std::ranges::any_of(records, clashes)) {
            return failure(Code::DelegationNotAlone, label);
        }
    }
    return {};
}

Bytes PhoneRecord::write() const {
    Bytes data(kPhoneBytes);
    Writer out(data);
    out.u32(kPhoneVersion);
    out.u32(0);
    out.bytes(peer.bytes);
    out.bytes(line);
    return data;
}

std::optional<PhoneRecord> PhoneRecord::read(ByteView data) {
    Reader in(data);
    if (data.size() != kPhoneBytes || in.u32() != kPhoneVersion) return std::nullopt;
    in.u32();
    PhoneRecord phone;
    std::ranges::copy(in.bytes(PeerKey::kSize), phone.peer.bytes.begin());
    std::ranges::copy(in.rest(), phone.line.begin());
    return phone;
}

std::optional<PhoneRecord> PhoneRecord::among(const Records& records) {
    for (const Record& record : records) {
        const auto phone = record.type == RecordType::Phone ? read(record.data) : std::nullopt;
        if (phone) return phone;
    }
    return std::nullopt;
}

}  // namespace sotto
