#pragma once

#include "base/packet.h"
#include "net/transport/address.h"

namespace sotto {

/// The first byte of every datagram. 0x04 to 0x0F are ours; other protocols share the socket.
enum class DatagramType : std::uint8_t {
    LinkInitiation = 0x04,
    LinkResponse = 0x05,
    LinkCookie = 0x06,
    LinkData = 0x07,
    LinkControl = 0x08,
    EchoRequest = 0x09,
    EchoReply = 0x0A,
    ConnectivityCheck = 0x0B,
    PortProbe = 0x0C,
    Beacon = 0x0D,
};

struct BoxJob;

/// The bottom of the stack: a socket, or a simulated wire.
class DatagramSender {
public:
    virtual ~DatagramSender() = default;
    /// False if the datagram was dropped at once. Must not call back into the stack.
    virtual bool send(const Address& to, const Packet& packet) = 0;
    /// Sending to a TCP address makes the connection, if there is none.
    [[nodiscard]] virtual bool carries(Carrier carrier) const { return carrier == Carrier::Udp; }

    /// Whether a worker is free right now for sendUnsealed() to that address.
    [[nodiscard]] virtual bool offersToSeal(const Address& /*to*/) const { return false; }
    /// As send(), and in order with it, but the sender does `job` first.
    virtual bool sendUnsealed(const Address& /*to*/, const Packet& /*packet*/,
                              const BoxJob& /*job*/) {
        return false;
    }

    /// From a UDP port that has never been used, and on which nothing is received.
    virtual void sendFromFreshPort(const Address& /*to*/, const Packet& /*packet*/) {}
    /// From the node's own port to every node on the local networks that listens for it.
    virtual void sendToLan(const Packet& /*packet*/) {}
};

}  // namespace sotto
