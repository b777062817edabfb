#include "sim/network.h"

#include "sim/nat.h"

namespace sotto {

void SimNetwork::setConditions(const Conditions& conditions) {
    conditions_ = conditions;
    conditionsSetAt_ = scheduler_.now();
    for (auto& [ends, existing] : wires_) existing.setConditions(scheduler_.now(), conditions);
}

void SimNetwork::setConditions(const Address& a, const Address& b, const Conditions& conditions) {
    setOneWay(a, b, conditions);
    setOneWay(b, a, conditions);
}

void SimNetwork::setOneWay(const Address& from, const Address& to, const Conditions& conditions) {
    wire(from, to).setConditions(scheduler_.now(), conditions);
}

void SimNetwork::setUplink(const Address& from, const Conditions& conditions) {
    uplinks_.insert_or_assign(from, Wire(random_.fork(), conditions, scheduler_.now()));
}

void SimNetwork::setDownlink(const Address& to, const Conditions& conditions) {
    downlinks_.insert_or_assign(to, Wire(random_.fork(), conditions, scheduler_.now()));
}

Wire& SimNetwork::wire(const Address& from, const Address& to) {
    if (const auto found = wires_.find({from, to}); found != wires_.end()) return found->second;
    return wires_.try_emplace({from, to}, random_.fork(), conditions_, conditionsSetAt_)
        .first->second;
}

SimNat* SimNetwork::natOf(const Address& address) const {
    const auto found = behind_.find(address.over(Carrier::Udp).withPort(0));
    return found == behind_.end() ? nullptr : found->second;
}

bool SimNetwork::leave(SimDatagram& datagram) {
    while (natOf(datagram.from) != natOf(datagram.to)) {
        SimNat* nat = natOf(datagram.from);
        if (nat == nullptr || nat->outside().hasSameIp(datagram.to)) return false;
        datagram.from = nat->translate(scheduler_.now(), datagram.from, datagram.to);
    }
    return true;
}

bool SimNetwork::enter(SimDatagram& datagram) {
    while (true) {
        const auto owner = std::ranges::find_if(behind_, [&](const auto& each) {
            return each.second->outside().hasSameIp(datagram.to);
        });
        if (owner == behind_.end()) return true;
        const auto inside = owner->second->admit(scheduler_.now(), datagram.from, datagram.to);
        if (!inside) return false;
        datagram.to = *inside;
    }
}

void SimNetwork::carry(SimDatagram datagram) {
    if (tap_ && !tap_(datagram)) return;
    const Carrier carrier = datagram.to.carrier();
    if (firewall_ &&
        !firewall_(datagram.from.over(Carrier::Udp), datagram.to.over(Carrier::Udp), carrier))
        return;
    if (!leave(datagram)) return;
    if (carrier == Carrier::Tcp) return stream(std::move(datagram));
    const TimePoint now = scheduler_.now();
    Wire& oneWay = wire(datagram.from, datagram.to);
    // QUIC's own headers are among the bytes.
    const std::size_t size = datagram.bytes.size() + datagram.to.over(Carrier::Udp).headerBytes();
    auto arrival = oneWay.arrival(now, size);
    const auto pass = [&](std::map<Address, Wire>& lines, const Address& address) {
        const auto line = lines.find(address);
        if (line == lines.end() || !arrival) return;
        const auto through = line->second.arrival(now, size);
        arrival = through ? std::optional(*arrival + (*through - now)) : std::nullopt;
    };
    pass(uplinks_, datagram.from);
    pass(downlinks_, datagram.to);
    if (!arrival) return;
    if (const auto again = oneWay.duplicate(*arrival)) inject(datagram, *again - now);
    inject(std::move(datagram), *arrival - now);
}

// TCP as its user sees it: in order, with a stall for each loss. It has no window.
void SimNetwork::stream(SimDatagram datagram) {
    constexpr Duration kRetransmission = 200ms;
    constexpr int kTries = 8;
    const TimePoint now = scheduler_.now();
    Wire& oneWay = wire(datagram.from, datagram.to);
    for (int lost = 0; lost < kTries; ++lost) {
        const auto arrival = oneWay.arrival(now, datagram.bytes.size() + datagram.to.headerBytes());
        if (!arrival) continue;
        TimePoint& last = streamedUntil_[{datagram.from, datagram.to}];
        last = std::max(last, *arrival + lost * kRetransmission);
        return inject(std::move(datagram), last - now);
    }
}

void SimNetwork::send(SimDatagram datagram, Duration delay) {
    scheduler_.after(
        delay, [this, datagram = std::move(datagram)]() mutable { carry(std::move(datagram)); });
}

void SimNetwork::inject(SimDatagram datagram, Duration delay) {
    assert(datagram.bytes.size() <= kMaxDatagramBytes || datagram.to.carrier() == Carrier::Quic);
    scheduler_.after(delay, [this, datagram = std::move(datagram)]() mutable {
        if (!enter(datagram)) return;
        const auto found = sockets_.find(datagram.to.over(Carrier::Udp));
        if (found == sockets_.end() && elsewhere_) elsewhere_(datagram);
        if (found == sockets_.end() || !found->second->carries(datagram.to.carrier())) return;
        found->second->receive(datagram);
    });
}

void SimSocket::receive(const SimDatagram& datagram) {
    const TimePoint now = network_.scheduler_.now();
    if (datagram.to.carrier() == Carrier::Quic) {
        quic_->receive(now, QuicEndpoint::Side::Listener, datagram.from, datagram.bytes);
        return quicTimer_.set(quic_->nextDeadline());
    }
    Packet packet(datagram.bytes);
    packet.times.arrived = now;
    receiver_(datagram.from, packet);
}

void SimSocket::setCarriers(bool udp, bool tcp, bool quic) {
    const auto transmit = [this](QuicEndpoint::Side, const Address& to, ByteView bytes) {
        network_.carry(
            {address_.over(Carrier::Quic), to.over(Carrier::Quic), {bytes.begin(), bytes.end()}});
    };
    if (quic && !quic_)
        quic_ =
            QuicEndpoint::make(quicRandom_.emplace(network_.random_.fork()), {transmit, receiver_});
    carriers_ = {udp, tcp, quic && quic_};
}

SimSocket::SimSocket(SimNetwork& network, const Address& address, Receiver receiver)
    : network_(network),
      address_(address),
      receiver_(std::move(receiver)),
      quicTimer_(network.scheduler_, [this] {
          quic_->advance(network_.scheduler_.now());
          quicTimer_.set(quic_->nextDeadline());
      }) {
    assert(!network_.sockets_.contains(address));
    network_.sockets_[address] = this;
}

SimSocket::~SimSocket() {
    network_.sockets_.erase(address_);
}

void SimSocket::moveTo(const Address& address) {
    network_.sockets_.erase(address_);
    assert(!network_.sockets_.contains(address));
    address_ = address;
    network_.sockets_[address] = this;
}

void SimSocket::sendFromFreshPort(const Address& to, const Packet& packet) {
    // Far apart, as a system picks them.
    const auto port = static_cast<std::uint16_t>(32768 + ++freshPorts_ * 7919 % 28000);
    network_.carry({address_.withPort(port), to, {packet.bytes().begin(), packet.bytes().end()}});
}

void SimSocket::sendToLan(const Packet& packet) {
    for (const auto& [to, socket] : network_.sockets_) {
        if (network_.multicast_ && socket != this && !to.isPublic() &&
            network_.natOf(to) == network_.natOf(address_)) {
            send(to, packet);
        }
    }
}

bool SimSocket::send(const Address& to, const Packet& packet) {
    if (network_.scheduler_.now() > packet.usefulUntil || !carries(to.carrier())) return false;
    if (to.carrier() == Carrier::Quic) {
        const bool sent = quic_->send(network_.scheduler_.now(), to, packet);
        quicTimer_.set(quic_->nextDeadline());
        return sent;
    }
    network_.carry(
        {address_.over(to.carrier()), to, Bytes(packet.bytes().begin(), packet.bytes().end())});
    return true;
}

}  // namespace sotto
