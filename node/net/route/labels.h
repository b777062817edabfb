#pragma once

#include <cstddef>
#include <cstdint>

namespace sotto {

/// Message class and label.
inline constexpr std::size_t kRouteOverhead = 2;

/// Names a connection on one hop, in one direction. The receiver chooses it.
using Label = std::uint16_t;
inline constexpr unsigned kLabelBits = 14;
inline constexpr Label kNeighbourLabel = 0;  ///< for messages between neighbouring routers
inline constexpr Label kDirectLabel = 1;     ///< for the neighbour's own tunnels
inline constexpr Label kFirstRelayedLabel = 2;
/// Of the labels that we choose, those from here on are for circuits.
inline constexpr Label kFirstCircuitLabel = 0x3000;
inline constexpr Label kLastLabel = (1U << kLabelBits) - 1;
/// Sent in place of a message class, to mark bulk that has waited in a queue.
inline constexpr unsigned kCongestedClass = 3;

/// The first byte under kNeighbourLabel; 0 is the DHT's.
inline constexpr std::uint8_t kRouteKind = 1;
inline constexpr std::uint8_t kMarkKind = 2;
inline constexpr std::uint8_t kMarkEchoKind = 3;
inline constexpr std::uint8_t kReachKind = 4;
inline constexpr std::uint8_t kCircuitKind = 5;

struct RouteCounters {
    std::uint64_t relayedPackets = 0;
    std::uint64_t relayedBytes = 0;
    std::uint64_t switches = 0;  ///< of the path that a peer's packets take
    std::uint64_t congestionMarks = 0;
    std::uint64_t queueDrops = 0;  ///< for want of room
    std::uint64_t staleDrops = 0;
    std::uint64_t overLimit = 0;  ///< packets beyond what we carry for others
    std::uint64_t refused = 0;    ///< connections over a limit or quota, or with no next hop
    std::uint64_t unknownLabels = 0;
    std::uint64_t badPackets = 0;
    std::uint64_t unknownSkipped = 0;  ///< a neighbour message of a later release
};

}  // namespace sotto
