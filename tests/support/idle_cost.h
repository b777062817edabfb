#pragma once

#include "support/sim_servers.h"

namespace sotto {

struct IdleScene {
    std::size_t online = 0;
    std::size_t away = 0;
    bool areRelayed = false;  ///< no direct link to the contacts can be made
    bool isMetered = false;
};

/// What a phone behind a NAT sends and receives in an idle hour, IP headers included, with a relay,
/// a STUN server and the rendezvous all in use. The hour begins when it has run for two.
inline double idleBytesPerSecond(const IdleScene& scene) {
    SimInternet world;
    SimSwarm swarm(world, SimSwarm::real());
    SimStunServer stun(world);
    SimPhone& relay = world.relay();
    const NatKind& kind = scene.areRelayed ? nats::kSymmetricRandom : nats::kPortRestricted;
    SimPhone& phone = world.phone(kind, {.phone = {.watchesPresence = true},
                                         .mesh = {.findsRelays = !scene.isMetered},
                                         .reach = {.consent = {.lan = true, .rendezvous = true},
                                                   .metered = scene.isMetered}});
    const Address outside = world.routers.back().outside();
    SimTown::join(phone, relay);
    swarm.serve(phone);
    stun.serve(phone);

    std::vector<SimPhone*> contacts;
    while (contacts.size() < scene.online + scene.away) {
        contacts.push_back(&world.phone(kind, {.phone = {.watchesPresence = true}}));
        SimTown::join(*contacts.back(), relay);
    }
    world.clock.runFor(2s);
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        SimInternet::add(phone, contacts[i]->invitation());
        if (i < scene.online) SimInternet::add(*contacts[i], phone.invitation());
        if (i >= scene.online) world.unplug(*contacts[i]);
    }
    world.clock.runFor(2h);

    const TrafficMeter meter(world.network, phone.socket().address(), outside);
    world.clock.runFor(1h);
    for (std::size_t i = 0; i < scene.online; ++i) {
        if (SimInternet::isOnline(phone, *contacts[i]) == scene.isMetered)
            throw std::runtime_error("presence is not as it should be");
    }
    return static_cast<double>(meter.bytes) / 3600;
}

}  // namespace sotto
