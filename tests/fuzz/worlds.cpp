#include "fuzz/play.h"
#include "fuzz/targets.h"
#include "support/sim_servers.h"

namespace sotto::fuzz {

void call(ByteView input) {
    const std::uint8_t setting = Reader(input).u8();
    SimInternet world;
    SimPhone& vera = world.phone(nats::kOpen, {.phone = {.autoAnswer = (setting & 1U) == 0}});
    SimPhone& mallory = world.phone(nats::kOpen);
    for (SimPhone* phone : {&vera, &mallory})
        phone->socket().setCarriers(true, (setting & 2U) != 0);
    if ((setting & 4U) != 0) SimInternet::befriend(vera, mallory);
    if ((setting & 8U) != 0) world.network.setConditions({.delay = 20ms, .loss = 0.1});
    Play play(world, vera, mallory);
    play.budget = 160s;
    std::ignore = mallory.call(vera.invitation());
    play.run(input.subspan(input.empty() ? 0 : 1));
}

void mesh(ByteView input) {
    const std::uint8_t setting = Reader(input).u8();
    SimInternet world;
    SimPhone& near = world.relay();
    SimPhone& far = world.relay();
    const SimPhone::Options options{.phone = {.watchesPresence = true},
                                    .runsSound = false,
                                    .mesh = {.friendsOnly = (setting & 1U) == 0}};
    SimPhone& vera = world.phone(nats::kOpen, options);
    SimPhone& mallory = world.phone(nats::kOpen, options);
    SimTown::join(near, far);
    SimTown::join(vera, far);
    SimTown::join(mallory, near);
    if ((setting & 2U) != 0) SimTown::join(mallory, far);
    if ((setting & 4U) != 0) SimInternet::befriend(vera, mallory);
    Play play(world, vera, mallory, {&near, &far});
    play.budget = 100s;
    play.run(input.subspan(input.empty() ? 0 : 1));
}

void reach(ByteView input) {
    Reader settings(input);
    const std::uint8_t means = settings.u8();
    const std::uint8_t homes = settings.u8();
    const auto has = [&](unsigned bit) { return (means >> bit & 1U) != 0; };
    SimInternet world;
    SimStunServer stun(world);
    SimSwarm swarm(world, has(0) ? 10 : 1);
    const SimPhone::Options options{.phone = {.watchesPresence = true},
                                    .runsSound = false,
                                    .reach = {.consent = {has(1), has(2), has(0), has(3)}}};
    SimInternet::Home& home = world.home(nats::kAll[homes % nats::kAll.size()]);
    const Address gateway = world.addressIn(home).withPort(5351);
    SimPhone& vera = world.phone(home, options);
    SimPhone& mallory =
        world.phone(has(4) ? home : world.home(nats::kAll[homes / 8 % nats::kAll.size()]), options);
    std::vector<SimPhone*> relays;
    if (has(5)) relays.push_back(&world.relay());

    // It sends each request back marked as an answer, for the script to make more of.
    SimSocket router(world.network, gateway, [&](const Address& from, Packet& packet) {
        if (packet.size() < 2) return;
        packet.bytes()[1] |= 0x80U;
        router.send(from, packet);
    });
    Play play(world, vera, mallory, relays);
    play.budget = 100s;
    play.sources.push_back(gateway);
    for (SimPhone* phone : {&vera, &mallory}) {
        if (has(0)) swarm.serve(*phone);
        if (has(5)) SimTown::join(*phone, *relays[0]);
        if (has(6)) stun.serve(*phone);
    }
    vera.command([&](TimePoint now, Stack& stack) {
        const Address inside = vera.socket().address();
        stack.reach().setLocalNetwork(now, {{inside}, gateway, inside});
    });
    if (has(7)) SimInternet::befriend(vera, mallory);
    play.run(settings.rest());
}

}  // namespace sotto::fuzz
