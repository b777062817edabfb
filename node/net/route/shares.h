#pragma once

#include "base/packet.h"
#include "base/random.h"

/// A packet as additive shares: their XOR is the packet, and any fewer are noise.
namespace sotto::shares {

/// The first byte of each. Then come the packet's number (3), and count and index (4 bits each).
inline constexpr std::uint8_t kType = 0x14;
inline constexpr std::size_t kHeaderBytes = 5;
/// The most shares, which equals the most paths that are kept to a peer.
inline constexpr std::size_t kMost = 3;

/// Fills all of `shares`, which has 2 to kMost empty packets.
void split(const Packet& packet, std::uint32_t number, Random& random, std::span<Packet> shares);

class Joiner {
public:
    /// So many packets may have one share overtake another.
    static constexpr std::size_t kSlots = 64;

    /// If this completes a packet, leaves that in `share` and returns the number of shares; else 0.
    std::size_t add(Packet& share);

private:
    struct Slot {
        std::uint32_t number = 0;
        unsigned count = 0;
        unsigned missing = 0;
        Packet sum;
    };

    std::vector<Slot> slots_;  ///< empty until first needed
};

}  // namespace sotto::shares
