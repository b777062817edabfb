#pragma once

#include "crypto/keys.h"
#include "net/quic/endpoint.h"
#include "runtime/io/event_loop.h"
#include "runtime/io/uv_handle.h"

namespace sotto {

/// A node's QUIC port, if it listens, and the sockets from which it dials. Lives on its loop's
/// thread, and dies before the loop.
class QuicSockets {
public:
    using Receiver = std::function<void(const Address& from, Packet& packet)>;

    QuicSockets(EventLoop& loop, Receiver receiver);
    QuicSockets(const QuicSockets&) = delete;
    QuicSockets& operator=(const QuicSockets&) = delete;
    ~QuicSockets();

    /// As Sockets::bind().
    Result<Address> listen(const Address& address, bool everywhere);
    /// Dials from that address alone.
    void setSource(const Address& address) { source_ = address.withPort(0); }

    /// Dials if need be. Never calls the receiver.
    bool send(const Address& to, const Packet& packet);
    [[nodiscard]] QuicCounters counters() const {
        return endpoint_ ? endpoint_->counters() : QuicCounters();
    }

private:
    using Side = QuicEndpoint::Side;
    struct Socket {
        QuicSockets* owner = nullptr;
        Side side = Side::Listener;
        UvHandle<uv_udp_t> handle{};
    };

    Socket& socketFor(Side side, const Address& address);
    /// Returns libuv's status.
    int open(Side side, const Address& address);
    /// Made when first needed.
    QuicEndpoint& endpoint();
    void transmit(Side side, const Address& to, ByteView packet);
    void arm();

    EventLoop& loop_;
    Receiver receiver_;
    SystemRandom random_;
    std::optional<Address> source_;
    std::array<Socket, 4> sockets_;
    UvHandle<uv_timer_t> timer_;
    TimePoint armedFor_ = kNever;
    std::unique_ptr<QuicEndpoint> endpoint_;
    std::array<std::uint8_t, QuicEndpoint::kMaxPacketBytes> incoming_{};
};

}  // namespace sotto
