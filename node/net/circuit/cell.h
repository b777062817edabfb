#pragma once

#include "base/packet.h"
#include "base/reassembler.h"
#include "crypto/noise.h"
#include "net/link/replay_window.h"

namespace sotto {

/// Holds a voice packet with its copies, and four fit into a datagram.
inline constexpr std::size_t kCellBytes = 293;
inline constexpr std::size_t kCellsPerPacket = 4;
inline constexpr std::size_t kMaxCircuitHops = 3;
/// The bytes that one layer's counter, kind and tag take.
inline constexpr std::size_t kLayerOverhead = 20;
/// The most bytes of a message that one cell holds. A length byte goes before them.
inline constexpr std::size_t kPieceBytes = kCellBytes - kMaxCircuitHops * kLayerOverhead - 1;

/// The kind of a layer that holds the next one.
inline constexpr std::uint8_t kPassOn = 0;

struct CircuitCounters {
    std::uint64_t badCells = 0;  ///< changed on the way, or malformed
    std::uint64_t replays = 0;
    std::uint64_t badMessages = 0;
    std::uint64_t refused = 0;
};

/// The encryption between a circuit's origin and one of its hops, as either of them holds it.
class OnionLayer {
public:
    struct Opened {
        std::uint8_t kind;
        std::uint64_t counter;
    };

    OnionLayer(const NoiseKeys& keys, NoiseRole role, std::size_t position);

    [[nodiscard]] std::size_t position() const { return position_; }

    /// Both work on a whole cell. Its content is at the front, and what follows is ignored and
    /// replaced by zeros, so that nothing unauthenticated passes a hop.
    void wrap(std::uint8_t kind, MutableBytes cell);
    std::optional<Opened> unwrap(MutableBytes cell, CircuitCounters& counters);

private:
    Locked<SymmetricKey> sending_;
    Locked<SymmetricKey> receiving_;
    std::size_t position_;
    std::uint64_t sent_ = 0;
    std::uint64_t newest_ = 0;
    ReplayWindow seen_;
};

enum class CellContent : std::uint8_t { Datagram, Control };

/// Writes piece `index` of `message` into an unwrapped cell, and returns its kind.
std::uint8_t writePiece(CellContent content, ByteView message, std::size_t index,
                        MutableBytes cell);

/// Cuts `message` into cells, calls `wrap(kind, cell)` for each, and `send(packet)` for each packet
/// of them. Only bulk shares a packet, so all packets of a call have one size.
template <typename Wrap, typename Send>
bool sendInCells(CellContent content, const Packet& message, Wrap wrap, Send send) {
    const std::size_t count = (message.size() + kPieceBytes - 1) / kPieceBytes;
    const std::size_t together = message.messageClass == MessageClass::Bulk ? kCellsPerPacket : 1;
    bool sent = true;
    for (std::size_t index = 0; index < count;) {
        Packet packet;
        packet.messageClass = message.messageClass;
        packet.usefulUntil = message.usefulUntil;
        for (const std::size_t end = std::min(count, index + together); index < end; ++index) {
            const MutableBytes cell = packet.extend(kCellBytes);
            wrap(writePiece(content, message.bytes(), index, cell), cell);
        }
        sent = send(packet) && sent;
    }
    return sent;
}

/// For one direction of a circuit. It holds eight unfinished messages.
using CellReassembler =
    Reassembler<kPieceBytes, (kMaxDatagramBytes + kPieceBytes - 1) / kPieceBytes, 8>;

/// Adds an opened cell's piece. `whole` must be empty, and receives the message once complete.
std::optional<CellContent> readPiece(CellReassembler& pieces, const OnionLayer::Opened& opened,
                                     ByteView cell, Packet& whole, CircuitCounters& counters);

}  // namespace sotto
