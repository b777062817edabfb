#pragma once

#include "net/quic/endpoint.h"
#include "net/transport/datagram.h"
#include "sim/scheduler.h"
#include "sim/shaping/wire.h"

namespace sotto {

struct SimDatagram {
    Address from;
    Address to;
    Bytes bytes;
};

class SimNat;
class SimSocket;

/// Carries datagrams between SimSockets, over one Wire for each direction of each pair of
/// addresses. Must outlive its sockets and any further run of the scheduler.
class SimNetwork {
public:
    /// Sees each datagram as it is sent, before the wire does. Returning false drops it.
    using Tap = std::function<bool(const SimDatagram&)>;

    explicit SimNetwork(Scheduler& scheduler)
        : scheduler_(scheduler), random_(scheduler.random().fork()) {}
    SimNetwork(const SimNetwork&) = delete;
    SimNetwork& operator=(const SimNetwork&) = delete;

    [[nodiscard]] Scheduler& scheduler() { return scheduler_; }

    /// Every wire, present and future.
    void setConditions(const Conditions& conditions);
    /// Both directions between two addresses.
    void setConditions(const Address& a, const Address& b, const Conditions& conditions);
    void setOneWay(const Address& from, const Address& to, const Conditions& conditions);

    /// One line that all UDP from, or to, that address shares, besides its wires.
    void setUplink(const Address& from, const Conditions& conditions);
    void setDownlink(const Address& to, const Conditions& conditions);

    void setTap(Tap tap) { tap_ = std::move(tap); }
    /// Whether datagrams of that carrier can pass from one socket to another; by default all can.
    /// Unlike a tap it sees the sockets' own addresses.
    using Firewall = std::function<bool(const Address& from, const Address& to, Carrier carrier)>;
    void setFirewall(Firewall firewall) { firewall_ = std::move(firewall); }
    /// Puts that IP address, be it a socket's or another NAT's, behind a NAT.
    void place(const Address& inside, SimNat& nat) { behind_[inside.withPort(0)] = &nat; }
    /// Whether beacons get to the sockets behind the same NAT, or to all private ones behind none.
    void setMulticast(bool works) { multicast_ = works; }
    /// Gets what is sent to an address that has no socket, for a crowd of hosts too large for that.
    void setElsewhere(std::function<void(const SimDatagram&)> receiver) {
        elsewhere_ = std::move(receiver);
    }
    /// For such a host: sends a datagram after `delay`.
    void send(SimDatagram datagram, Duration delay);
    /// Delivers a datagram after `delay`, past the tap and the wires.
    void inject(SimDatagram datagram, Duration delay = {});

private:
    friend class SimSocket;

    Wire& wire(const Address& from, const Address& to);
    [[nodiscard]] SimNat* natOf(const Address& address) const;
    /// Each is false if a NAT has dropped it.
    bool leave(SimDatagram& datagram);
    bool enter(SimDatagram& datagram);
    void carry(SimDatagram datagram);
    void stream(SimDatagram datagram);

    Scheduler& scheduler_;
    SeededRandom random_;
    Conditions conditions_;
    TimePoint conditionsSetAt_ = scheduler_.now();
    Tap tap_;
    Firewall firewall_;
    std::function<void(const SimDatagram&)> elsewhere_;
    /// When the last datagram of each TCP stream arrives.
    std::map<std::pair<Address, Address>, TimePoint> streamedUntil_;
    std::map<std::pair<Address, Address>, Wire> wires_;
    std::map<Address, Wire> uplinks_;
    std::map<Address, Wire> downlinks_;
    std::map<Address, SimSocket*> sockets_;
    std::map<Address, SimNat*> behind_;
    bool multicast_ = true;
};

/// A node's port on a SimNetwork, with UDP alone unless told otherwise.
/// What is sent to an address with no socket vanishes.
class SimSocket : public DatagramSender {
public:
    /// `packet.times.arrived` is set.
    using Receiver = std::function<void(const Address& from, Packet& packet)>;

    SimSocket(SimNetwork& network, const Address& address, Receiver receiver);
    SimSocket(const SimSocket&) = delete;
    SimSocket& operator=(const SimSocket&) = delete;
    ~SimSocket() override;

    [[nodiscard]] const Address& address() const { return address_; }
    /// As when a laptop changes networks: the old address goes dead.
    void moveTo(const Address& address);

    /// QUIC is the real one, if it is built in, and listens on the same port.
    void setCarriers(bool udp, bool tcp, bool quic = false);

    bool send(const Address& to, const Packet& packet) override;
    void sendFromFreshPort(const Address& to, const Packet& packet) override;
    void sendToLan(const Packet& packet) override;
    [[nodiscard]] bool carries(Carrier carrier) const override {
        return carriers_[static_cast<std::size_t>(carrier)];
    }

private:
    friend class SimNetwork;

    void receive(const SimDatagram& datagram);

    SimNetwork& network_;
    Address address_;
    Receiver receiver_;
    std::array<bool, kCarriers.size()> carriers_{true};
    std::optional<SeededRandom> quicRandom_;
    std::unique_ptr<QuicEndpoint> quic_;
    SimTimer quicTimer_;
    std::uint16_t freshPorts_ = 0;
};

}  // namespace sotto
