#pragma once

#include <cassert>

#include "base/bytes.h"
#include "base/time.h"

namespace sotto {

/// No datagram is larger, so none needs IP fragmentation.
inline constexpr std::size_t kMaxDatagramBytes = 1200;

/// What a message needs from every layer down to the socket.
enum class MessageClass : std::uint8_t { Voice, Control, Bulk };

/// Filled in by each layer as a packet passes it.
struct PacketTimes {
    Duration tunnelSeal{};
    Duration linkSeal{};
    Duration linkOpen{};
    Duration tunnelOpen{};
    TimePoint arrived{};  ///< when it was read from the socket
};

/// One datagram on its way down or up the stack. Lives on the caller's stack: layers add and
/// strip their headers and tags in place, and nobody keeps a reference after returning.
class Packet {
public:
    /// Room for the headers of all layers.
    static constexpr std::size_t kHeadroom = 128;

    // NOLINTNEXTLINE(modernize-use-equals-default): leaves the storage unwritten
    Packet() {}
    explicit Packet(ByteView content) { append(content); }

    [[nodiscard]] MutableBytes bytes() { return {storage_.data() + begin_, size()}; }
    [[nodiscard]] ByteView bytes() const { return {storage_.data() + begin_, size()}; }
    [[nodiscard]] std::size_t size() const { return end_ - begin_; }

    /// Grows at the front and returns the new bytes.
    MutableBytes prepend(std::size_t count) {
        assert(count <= begin_);
        begin_ -= count;
        return bytes().first(count);
    }
    /// The unused space at the back; write there, then call extend().
    [[nodiscard]] MutableBytes tail() { return MutableBytes(storage_).subspan(end_); }
    /// Grows at the back and returns the new bytes.
    MutableBytes extend(std::size_t count) {
        assert(count <= storage_.size() - end_);
        end_ += count;
        return bytes().last(count);
    }
    void append(ByteView content) {
        std::copy(content.begin(), content.end(), extend(content.size()).begin());
    }
    void dropFront(std::size_t count) {
        assert(count <= size());
        begin_ += count;
    }
    void dropBack(std::size_t count) {
        assert(count <= size());
        end_ -= count;
    }

    MessageClass messageClass = MessageClass::Control;
    bool congested = false;  ///< bulk that has waited in a queue: its sender should slow down
    /// Unless zero, a carrier with streams sends it reliably, on one that it keeps for this number.
    std::uint16_t flow = 0;
    TimePoint usefulUntil = kNever;  ///< any queue drops the packet after this
    PacketTimes times;
    /// Unless zero, the link's box has been opened in place already, with this session's key.
    std::uint64_t openedFor = 0;

private:
    std::array<std::uint8_t, kHeadroom + kMaxDatagramBytes> storage_;
    std::size_t begin_ = kHeadroom;
    std::size_t end_ = kHeadroom;
};

}  // namespace sotto
