#pragma once

#include <map>

#include "net/transport/address.h"
#include "net/transport/stream_framing.h"
#include "runtime/io/event_loop.h"
#include "runtime/io/uv_handle.h"

namespace sotto {

/// A node's TCP port and connections, which carry datagrams. Lives on its loop's thread, and dies
/// before the loop. Packets wait here until the system has sent all that it was given before.
class TcpSockets {
public:
    using Receiver = std::function<void(const Address& from, Packet& packet)>;

    /// For accepted and dialled connections each. Beyond it, one from the busiest site is evicted.
    static constexpr std::size_t kMaxConnections = 400;

    TcpSockets(EventLoop& loop, Receiver receiver);
    TcpSockets(const TcpSockets&) = delete;
    TcpSockets& operator=(const TcpSockets&) = delete;

    /// Returns libuv's status.
    int listen(const Address& address);
    /// Dials from that address alone.
    void setSource(const Address& address) { source_ = address.withPort(0); }

    /// Dials if need be. Never calls the receiver.
    bool send(const Address& to, const Packet& packet);

    /// Says that TCP is dialled only where another carrier has failed.
    void makeFallback() { isFallback_ = true; }

private:
    struct Connection {
        TcpSockets* owner = nullptr;
        Address address;
        UvHandle<uv_tcp_t> handle{};  ///< null once it has failed
        FrameReader reader{};
        FrameQueue queue{};
        Bytes unwritten{};
        bool connected = false;
        bool answered = false;  ///< by us if we accepted it, by them if we dialled
        TimePoint activeAt{};
        TimePoint blockedSince = kNever;
    };

    Connection& add(const Address& address);
    /// False if the newcomer has no better claim than those who are there.
    bool makeRoomFor(const Address& newcomer);
    void accept(uv_stream_t* listener);
    Connection* dial(const Address& to);
    void start(Connection& connection);
    void read(Connection& connection, ssize_t size);
    void flush(Connection& connection);
    void drop(Connection& connection);
    void tick();
    void tickWithin(Duration wait);
    [[nodiscard]] std::size_t count(bool accepted) const;

    EventLoop& loop_;
    Receiver receiver_;
    std::optional<Address> source_;
    bool isFallback_ = false;
    std::array<UvHandle<uv_tcp_t>, 2> listeners_;  ///< IPv4, IPv6
    UvHandle<uv_timer_t> timer_;
    TimePoint tickAt_ = kNever;
    std::map<Address, Connection> connections_;
    Bytes incoming_;
};

}  // namespace sotto
