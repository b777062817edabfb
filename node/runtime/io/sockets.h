#pragma once

#include "net/transport/datagram.h"
#include "runtime/io/quic_sockets.h"
#include "runtime/io/tcp_sockets.h"
#include "runtime/io/udp_sockets.h"

namespace sotto {

/// A node's port, on UDP and TCP, and its QUIC.
class Sockets final : public DatagramSender {
public:
    /// With `only`, the other carriers neither send nor receive; but QUIC keeps TCP to fall back
    /// on, and has the UDP port to itself unless it is given another.
    Sockets(EventLoop& loop, std::optional<Carrier> only, std::size_t workers,
            const Pipeline::Handlers& handlers);

    /// Binds `address` alone, or with `everywhere` its port on every address of both families.
    /// Returns it with the port that it got. If it has a QUIC port, QUIC listens there.
    Result<Address> bind(const Address& address, bool everywhere);
    /// False if another program has the port on TCP. We can still dial, and listen on UDP.
    [[nodiscard]] bool acceptsTcp() const { return acceptsTcp_; }
    /// See LocalNetwork::avoidsPublicV6. bind() sets it for the network of that moment.
    void setAvoidsPublicV6(bool avoids) { avoidsPublicV6_ = avoids; }
    /// See Pipeline.
    void answerFrom(std::span<const Address> secondary) { udp_.answerFrom(secondary); }

    bool send(const Address& to, const Packet& packet) override;
    [[nodiscard]] bool offersToSeal(const Address& to) const override {
        return to.carrier() == Carrier::Udp && carries(Carrier::Udp) && udp_.offersToSeal();
    }
    bool sendUnsealed(const Address& to, const Packet& packet, const BoxJob& job) override {
        return !avoids(to) && udp_.send(to, packet, &job);
    }
    /// Call this before the loop sleeps.
    void flush() { udp_.flush(); }
    [[nodiscard]] PipelineCounters counters() const;

    void sendFromFreshPort(const Address& to, const Packet& packet) override {
        if (carries(Carrier::Udp) && !avoids(to)) udp_.sendFromFreshPort(to, packet);
    }
    void joinLan(std::span<const Address> interfaces) { udp_.joinLan(interfaces); }
    void sendToLan(const Packet& packet) override {
        if (carries(Carrier::Udp)) udp_.sendToLan(packet);
    }
    [[nodiscard]] bool carries(Carrier carrier) const override {
        return carried_[static_cast<std::size_t>(carrier)];
    }

private:
    [[nodiscard]] bool avoids(const Address& to) const {
        return avoidsPublicV6_ && to.isV6() && to.isPublic();
    }
    Result<Address> bindUdpPorts(const Address& address, bool everywhere);

    std::array<bool, kCarriers.size()> carried_{};
    std::optional<Carrier> only_;
    UdpSockets udp_;
    TcpSockets tcp_;
    QuicSockets quic_;
    bool acceptsTcp_ = false;
    bool avoidsPublicV6_ = false;
};

}  // namespace sotto
