#pragma once

#include "base/packet.h"
#include "base/wire.h"

namespace sotto {

/// Every layer's echo is a type byte, an id and zeros. A reply changes only the type.
inline constexpr std::size_t kEchoHeaderBytes = 5;

/// Pads an empty packet to `datagramBytes`, counting `overhead`. False if no echo has that size.
inline bool writeEcho(Packet& packet, std::uint8_t type, std::uint32_t id,
                      std::size_t datagramBytes, std::size_t overhead) {
    if (datagramBytes < overhead + kEchoHeaderBytes || datagramBytes > kMaxDatagramBytes) {
        return false;
    }
    const MutableBytes echo = packet.extend(datagramBytes - overhead);
    std::ranges::fill(echo, 0);
    Writer writer(echo);
    writer.u8(type);
    writer.u32(id);
    return true;
}

inline std::optional<std::uint32_t> readEchoId(const Packet& packet) {
    if (packet.size() < kEchoHeaderBytes) return std::nullopt;
    return Reader(packet.bytes().subspan(1)).u32();
}

}  // namespace sotto
