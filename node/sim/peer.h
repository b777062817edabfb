#pragma once

#include "net/overlay/overlay.h"
#include "sim/network.h"

namespace sotto {

/// A node without a phone on simulated time, such as a relay. Call rearm() after using the overlay
/// or one of its channels from outside a handler.
struct SimPeer {
    SimPeer(SimNetwork& network, const PeerSecret& key, const Address& address,
            const MeshSettings& mesh = {})
        : clock(network.scheduler()),
          secret(key),
          random(clock.random().fork()),
          socket(network, address,
                 [this](const Address& from, Packet& packet) {
                     overlay.receive(clock.now(), from, packet);
                     rearm();
                 }),
          overlay(key, mesh, {random, clock, calendar, socket}),
          timer(clock, [this] {
              overlay.advance(clock.now());
              rearm();
          }) {}

    void rearm() { timer.set(overlay.nextDeadline()); }
    [[nodiscard]] const PeerKey& key() const { return secret.publicKey(); }
    [[nodiscard]] OverlayCounters counters() const { return overlay.counters(); }

    void befriend(const SimPeer& other) {
        overlay.addNeighbour(clock.now(), other.key(), std::array{other.socket.address()});
        rearm();
    }

    Scheduler& clock;
    PeerSecret secret;
    SeededRandom random;
    SimCalendar calendar{clock};
    SimSocket socket;
    Overlay overlay;
    SimTimer timer;
};

/// The `number`-th of 16 million addresses in 10.0.0.0/8.
inline Address simAddress(std::size_t number) {
    std::array<std::uint8_t, 4> ip{10};
    Writer(MutableBytes(ip).subspan(1)).u24(static_cast<std::uint32_t>(number + 1));
    return Address::fromIp(ip, 7000).value_or(Address());
}

}  // namespace sotto
