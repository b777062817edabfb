#pragma once

#include <functional>

#include "base/packet.h"
#include "base/reassembler.h"

namespace sotto {

namespace pb {
class DhtMessage;

}  // namespace pb

/// The first byte of a DhtMessage among the messages between neighbours.
inline constexpr std::uint8_t kDhtKind = 0;

/// Hands over the message in one packet, or else its parts. One that needs too many is dropped.
void sendInParts(const pb::DhtMessage& message, std::uint32_t id,
                 const std::function<void(Packet&)>& send);

inline constexpr std::size_t kPartBytes = 1100;
inline constexpr std::size_t kMaxParts = 4;
/// For one neighbour. It holds four unfinished messages, since the network may reorder.
using PartReassembler = Reassembler<kPartBytes, kMaxParts, 4>;

}  // namespace sotto
