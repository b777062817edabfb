#include "stack/impairer.h"

#include <utility>

namespace sotto {

bool Impairer::set(TimePoint now, const Impairment& impairment) {
    if (std::exchange(impairment_, impairment) == impairment) return false;
    wires_.reset();
    if (impairment == Impairment()) return true;
    const Conditions conditions{.delay = impairment.delay,
                                .jitter = impairment.jitter,
                                .loss = impairment.loss,
                                .rateKbps = impairment.rateKbps};
    SeededRandom random(random_.next());
    wires_.emplace(Wire(random.fork(), conditions, now), Wire(random.fork(), conditions, now));
    return true;
}

bool Impairer::send(const Address& to, const Packet& packet) {
    return (wires_ && hold(to, packet, true)) || sockets_.send(to, packet);
}

bool Impairer::hold(const Address& address, const Packet& packet, bool outgoing) {
    const TimePoint now = clock_.now();
    const auto due = (outgoing ? wires_->first : wires_->second)
                         .arrival(now, packet.size() + address.headerBytes());
    if (due == now) return false;
    if (due && held_.size() < kMaxHeld) held_.emplace(*due, Held{address, packet, outgoing});
    return true;
}

std::optional<Impairer::Held> Impairer::release(TimePoint now) {
    while (nextDeadline() <= now) {
        Held held = held_.extract(held_.begin()).mapped();
        held.packet.usefulUntil = kNever;
        held.packet.times.arrived = now;
        if (!held.outgoing) return held;
        sockets_.send(held.address, held.packet);
    }
    return std::nullopt;
}

}  // namespace sotto
