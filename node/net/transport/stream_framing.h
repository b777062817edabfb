#pragma once

#include <functional>
#include <vector>

#include "base/packet.h"

namespace sotto {

/// On a byte stream, each datagram follows its length.
inline constexpr std::size_t kFrameHeaderBytes = 2;

void appendFrame(const Packet& packet, Bytes& stream);

/// Cuts a byte stream back into datagrams.
class FrameReader {
public:
    /// False, now and ever after, if a length is one that no datagram has.
    bool read(ByteView bytes, const std::function<void(Packet&)>& deliver);

private:
    std::array<std::uint8_t, kFrameHeaderBytes + kMaxDatagramBytes> partial_{};
    std::size_t held_ = 0;
    bool broken_ = false;
};

/// Datagrams that wait for a stream. Here, unlike in a socket, voice can still overtake bulk and
/// be dropped once it is stale.
class FrameQueue {
public:
    /// For each class. Beyond it the oldest voice goes, and other packets are refused.
    static constexpr std::array<std::size_t, 3> kLimits{32, 64, 128};

    bool push(const Packet& packet);
    /// The most urgent that is still useful, or null. pop() then removes it.
    const Packet* front(TimePoint now);
    void pop();
    /// Moves that one onto a stream. False if there is none.
    bool popInto(TimePoint now, Bytes& stream);

    [[nodiscard]] bool empty() const;
    /// Voice that went stale or was pushed out.
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    /// A ring that grows to its limit and keeps its storage, so that voice does not allocate.
    struct Lane {
        std::vector<Packet> slots;
        std::size_t first = 0;
        std::size_t count = 0;

        Packet& pop();
    };

    std::array<Lane, 3> lanes_;
    std::uint64_t dropped_ = 0;
};

}  // namespace sotto
