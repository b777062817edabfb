#pragma once

#include <functional>
#include <memory>

#include "base/packet.h"
#include "base/random.h"
#include "net/transport/address.h"

namespace sotto {

struct QuicCounters {
    std::uint64_t dropped = 0;  ///< for no connection of ours, and no fit start of one
    std::uint64_t retries = 0;  ///< sent to prove an address
    std::uint64_t refused = 0;
};

/// Carries a node's datagrams inside QUIC connections. It has no socket and no clock. QUIC proves
/// nothing about the peer here: the link's own handshake does, as on any other carrier.
class QuicEndpoint {
public:
    /// The limit applies separately to accepted and to dialled connections.
    static constexpr std::size_t kMaxConnections = 400;
    /// The largest UDP payload that the peer may send.
    static constexpr std::size_t kMaxPacketBytes = 1472;

    enum class Side : std::uint8_t { Listener, Dialler };
    struct Handlers {
        /// Must not call back.
        std::function<void(Side side, const Address& to, ByteView packet)> transmit;
        /// May send.
        std::function<void(const Address& from, Packet& datagram)> deliver;
    };

    static bool isBuiltIn();
    /// Null if it is not built in.
    static std::unique_ptr<QuicEndpoint> make(Random& random, Handlers handlers);
    virtual ~QuicEndpoint() = default;

    /// Dials if need be. A packet with a `flow` goes reliably, on that flow's stream.
    virtual bool send(TimePoint now, const Address& to, const Packet& datagram) = 0;
    virtual void receive(TimePoint now, Side side, const Address& from, ByteView packet) = 0;
    virtual void advance(TimePoint now) = 0;
    [[nodiscard]] virtual TimePoint nextDeadline() const = 0;
    /// Tells every peer, so that each dials afresh.
    virtual void close(TimePoint now) = 0;

    [[nodiscard]] virtual std::size_t connections() const = 0;
    [[nodiscard]] virtual const QuicCounters& counters() const = 0;
};

}  // namespace sotto
