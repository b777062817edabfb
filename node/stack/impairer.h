#pragma once

#include <map>

#include "api/events.h"
#include "net/transport/datagram.h"
#include "sim/shaping/wire.h"

namespace sotto {

/// Stands between a node and its sockets, and makes its network worse when asked to. It acts on
/// datagrams, so over TCP a loss is not repaired as one on the wire would be.
class Impairer final : public DatagramSender {
public:
    /// Ten seconds of a call, both ways. More are dropped.
    static constexpr std::size_t kMaxHeld = 2048;

    struct Held {
        Address address;
        Packet packet;
        bool outgoing = false;
    };

    /// A sender is not told the time, so this alone among the layers reads `clock`.
    Impairer(DatagramSender& sockets, Random& random, const Stopwatch& clock)
        : sockets_(sockets), random_(random), clock_(clock) {}

    /// False if that changes nothing.
    bool set(TimePoint now, const Impairment& impairment);

    bool send(const Address& to, const Packet& packet) override;
    [[nodiscard]] bool carries(Carrier carrier) const override { return sockets_.carries(carrier); }
    [[nodiscard]] bool offersToSeal(const Address& to) const override {
        return !wires_ && sockets_.offersToSeal(to);
    }
    bool sendUnsealed(const Address& to, const Packet& packet, const BoxJob& job) override {
        return sockets_.sendUnsealed(to, packet, job);
    }
    /// Whether the datagram may go on at once. Otherwise it is dropped, or comes from release().
    bool admit(const Address& from, const Packet& packet) {
        return !wires_ || !hold(from, packet, false);
    }

    /// Sends what is due, up to the next datagram that is due to be received.
    std::optional<Held> release(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return held_.empty() ? kNever : held_.begin()->first;
    }

private:
    /// False if it is due at once.
    bool hold(const Address& address, const Packet& packet, bool outgoing);

    DatagramSender& sockets_;
    Random& random_;
    const Stopwatch& clock_;
    Impairment impairment_;
    std::optional<std::pair<Wire, Wire>> wires_;  ///< outgoing and incoming
    std::multimap<TimePoint, Held> held_;
};

}  // namespace sotto
