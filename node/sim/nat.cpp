#include "sim/nat.h"

namespace sotto {
namespace {

constexpr unsigned kLowestPort = 1024;
constexpr unsigned kPortCount = 0x10000 - kLowestPort;

/// Connections are never shared between far ends, whatever is done with datagrams.
Address tied(const Address& far, SimNat::Tie tie) {
    if (tie == SimNat::Tie::IpAndPort || far.carrier() == Carrier::Tcp) return far;
    return tie == SimNat::Tie::Ip ? far.withPort(0) : Address();
}

}  // namespace

SimNat::SimNat(const Address& outside, const Behaviour& behaviour, SeededRandom random)
    : outside_(outside),
      behaviour_(behaviour),
      random_(std::move(random)),
      counter_(static_cast<unsigned>(random_.below(kPortCount / 2))) {}

void SimNat::moveTo(const Address& outside) {
    outside_ = outside;
    ports_.clear();
    mappings_.clear();
}

std::uint16_t SimNat::choosePort(TimePoint now, std::uint16_t inside) {
    for (bool isFirst = true;; isFirst = false) {
        const bool counts = behaviour_.ports == Ports::InOrder;
        if (counts) counter_ += behaviour_.step;
        auto port = static_cast<std::uint16_t>(
            kLowestPort + (counts ? counter_ % kPortCount : random_.below(kPortCount)));
        if (behaviour_.ports == Ports::Preserved && isFirst && inside != 0) port = inside;
        const auto taken = mappings_.find(port);
        if (forwarded_.contains(port)) continue;
        if (taken == mappings_.end()) return port;
        if (now < taken->second.until) continue;
        ports_.erase(taken->second.flow);
        mappings_.erase(taken);
        return port;
    }
}

Address SimNat::translate(TimePoint now, const Address& from, const Address& to) {
    const auto at = [&](std::uint16_t port) { return outside_.withPort(port).over(to.carrier()); };
    for (const auto& [port, inside] : forwarded_) {
        if (inside == from.over(Carrier::Udp)) return at(port);
    }
    const Flow flow{from, tied(to, behaviour_.mapping)};
    if (const auto known = ports_.find(flow);
        known != ports_.end() && now >= mappings_.at(known->second).until) {
        mappings_.erase(known->second);
        ports_.erase(known);
    }
    if (!ports_.contains(flow)) {
        const std::uint16_t port = choosePort(now, to.carrier() == Carrier::Udp ? from.port() : 0);
        ports_[flow] = port;
        mappings_[port] = {flow};
    }
    const std::uint16_t port = ports_.at(flow);
    Mapping& mapping = mappings_.at(port);
    mapping.until = mapping.holes[tied(to, behaviour_.filtering)] = now + behaviour_.timeout;
    return at(port);
}

std::optional<Address> SimNat::admit(TimePoint now, const Address& from, const Address& to) {
    if (const auto open = forwarded_.find(to.port()); open != forwarded_.end())
        return open->second.over(to.carrier());
    const auto mapping = mappings_.find(to.port());
    if (mapping == mappings_.end()) return std::nullopt;
    const auto& [flow, until, holes] = mapping->second;
    const auto hole = holes.find(tied(from, behaviour_.filtering));
    if (hole == holes.end() || now >= hole->second || flow.first.carrier() != to.carrier())
        return std::nullopt;
    return flow.first;
}

}  // namespace sotto
