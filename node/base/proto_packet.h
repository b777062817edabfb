#pragma once

#include "base/packet.h"

namespace sotto {

/// A packet that holds a kind byte and then a protobuf message, which must fit.
template <typename Proto>
Packet toPacket(std::uint8_t kind, const Proto& message) {
    Packet packet;
    packet.extend(1)[0] = kind;
    message.SerializeWithCachedSizesToArray(packet.extend(message.ByteSizeLong()).data());
    return packet;
}

template <typename Proto>
[[nodiscard]] bool parseInto(Proto& message, ByteView bytes) {
    return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace sotto
