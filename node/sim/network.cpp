#include "sim/network.h"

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

Wire& SimNetwork::wire(const Address& from, const Address& to) {
    if (const auto found = wires_.find({from, to}); found != wires_.end()) return found->second;
    return wires_.try_emplace({from, to}, random_.fork(), conditions_, conditionsSetAt_)
        .first->second;
}

void SimNetwork::carry(SimDatagram datagram) {
    if (tap_ && !tap_(datagram)) return;
    const TimePoint now = scheduler_.now();
    Wire& way = wire(datagram.from, datagram.to);
    const auto arrival = way.arrival(now, datagram.bytes.size() + datagram.to.headerBytes());
    if (!arrival) return;
    if (const auto again = way.duplicate(*arrival)) inject(datagram, *again - now);
    inject(std::move(datagram), *arrival - now);
}

void SimNetwork::inject(SimDatagram datagram, Duration delay) {
    assert(datagram.bytes.size() <= kMaxDatagramBytes);
    scheduler_.after(delay, [this, datagram = std::move(datagram)] {
        const auto found = sockets_.find(datagram.to);
        if (found == sockets_.end()) return;
        Packet packet(datagram.bytes);
        packet.times.arrived = scheduler_.now();
        found->second->receiver_(datagram.from, packet);
    });
}

SimSocket::SimSocket(SimNetwork& network, const Address& address, Receiver receiver)
    : network_(network), address_(address), receiver_(std::move(receiver)) {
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

bool SimSocket::send(const Address& to, const Packet& packet) {
    if (network_.scheduler_.now() > packet.usefulUntil) return false;
    network_.carry({address_, to, Bytes(packet.bytes().begin(), packet.bytes().end())});
    return true;
}

}  // namespace sotto
