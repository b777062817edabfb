#pragma once

#include "base/packet.h"
#include "net/transport/address.h"

/// The part of STUN (RFC 8489) that a client needs to learn its address.
namespace sotto::stun {

using TransactionId = FixedBytes<12, struct TransactionTag>;

inline constexpr std::uint16_t kBindingRequest = 0x0001;
inline constexpr std::uint16_t kBindingSuccess = 0x0101;
inline constexpr std::uint16_t kDefaultPort = 3478;

struct Parsed {
    std::uint16_t type = 0;
    TransactionId transaction{};
    std::optional<Address> mapped{};
    std::string software{};
    std::optional<std::uint32_t> fingerprint{};  ///< already checked
};

/// Nothing if it is not STUN, is malformed, or has a wrong fingerprint.
std::optional<Parsed> parse(ByteView datagram);

Packet bindingRequest(const TransactionId& transaction);

}  // namespace sotto::stun
