#include "net/nat/stun.h"

#include <zlib.h>

#include "base/wire.h"

namespace sotto::stun {
namespace {

constexpr std::size_t kHeaderBytes = 20;
constexpr std::uint32_t kCookie = 0x2112A442;
constexpr std::uint32_t kFingerprintMask = 0x5354554E;

enum Attribute : std::uint16_t {
    kMappedAddress = 0x0001,
    kMessageIntegrity = 0x0008,
    kXorMappedAddress = 0x0020,
    kSoftware = 0x8022,
    kFingerprint = 0x8028,
};

/// `mask` is the cookie and the transaction, or empty for an address in the clear.
std::optional<Address> readAddress(ByteView value, ByteView mask) {
    Reader in(value);
    const std::uint16_t family = in.u16() & 0xFFU;
    const auto port = static_cast<std::uint16_t>(in.u16() ^ Reader(mask).u16());
    const ByteView masked = in.rest();
    if (!in.ok() || family > 2 || masked.size() != (family == 1 ? 4U : 16U)) return std::nullopt;
    Bytes ip(masked.begin(), masked.end());
    for (std::size_t i = 0; i < std::min(ip.size(), mask.size()); ++i) ip[i] ^= mask[i];
    return Address::fromIp(ip, port);
}

std::uint32_t fingerprintOf(ByteView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size())) ^ kFingerprintMask;
}

}  // namespace

std::optional<Parsed> parse(ByteView datagram) {
    bool isPastIntegrity = false;
    Reader in(datagram);
    Parsed message{in.u16()};
    const std::size_t length = in.u16();
    const bool hasCookie = in.u32() == kCookie;
    const auto transaction = TransactionId::from(in.bytes(TransactionId::kSize));
    if (!transaction || !hasCookie || message.type >= 0x4000 || length != in.remaining())
        return std::nullopt;
    message.transaction = *transaction;

    while (in.remaining() > 0) {
        const std::size_t at = datagram.size() - in.remaining();
        const std::uint16_t attribute = in.u16();
        const ByteView value = in.bytes(in.u16());
        in.bytes((4 - value.size() % 4) % 4);
        if (!in.ok() || message.fingerprint) return std::nullopt;
        if (attribute == kFingerprint) {
            message.fingerprint = Reader(value).u32();
            if (*message.fingerprint != fingerprintOf(datagram.first(at))) return std::nullopt;
        }
        if (isPastIntegrity) continue;  // what follows it is not covered by it
        isPastIntegrity = attribute == kMessageIntegrity;
        if (attribute == kSoftware) message.software = asText(value);
        if (attribute == kXorMappedAddress)
            message.mapped = readAddress(value, datagram.subspan(4, kHeaderBytes - 4));
        if (attribute == kMappedAddress && !message.mapped) message.mapped = readAddress(value, {});
    }
    return message;
}

Packet bindingRequest(const TransactionId& transaction) {
    Packet packet;
    Writer out(packet.extend(kHeaderBytes + 8));
    out.u16(kBindingRequest);
    out.u16(8);
    out.u32(kCookie);
    out.bytes(transaction.bytes);
    const std::uint32_t fingerprint = fingerprintOf(out.written());
    out.u16(kFingerprint);
    out.u16(4);
    out.u32(fingerprint);
    return packet;
}

}  // namespace sotto::stun
