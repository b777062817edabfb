#include "fuzz/play.h"
#include "fuzz/targets.h"
#include "support/sim_servers.h"

namespace sotto::fuzz {

void call(ByteView input) {
    const std::uint8_t setting = Reader(input).u8();
    SimInternet world;
    SimPhone& vera = world.phone(
        nats::kOpen, {.phone = {.autoAnswer = (setting & 1U) == 0}, .runsSound = !isBrief});
    SimPhone& mallory = world.phone(nats::kOpen, {.runsSound = !isBrief});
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

void paths(ByteView input) {
    Reader settings(input);
    const std::uint8_t setting = settings.u8();
    const std::size_t veras = setting & 3U;
    const std::size_t mallorys = setting >> 2U & 3U;
    const std::size_t shares = (setting & 16U) != 0 && mallorys == 0 ? 2 : 1;
    const bool usesQuic = (setting & 32U) != 0;
    SimInternet world;
    std::vector<SimPhone*> relays;
    for (const char* at : {"45.1.0.1:7000", "45.2.0.1:7000", "45.3.0.1:7000"}) {
        const Address address = Address::parse(at).value();
        relays.push_back(&world.phones.emplace_back(
            world.network, address,
            SimPhone::Options{.mesh = {.relays = true, .addresses = {address}}}));
    }
    SimPhone& vera = world.phone(nats::kOpen, {.runsSound = false, .hiding = {veras, true}});
    SimPhone& mallory = world.phone(
        nats::kOpen, {.runsSound = false, .mesh = {.split = shares}, .hiding = {mallorys, true}});
    for (SimPhone& each : world.phones) each.socket().setCarriers(!usesQuic, true, usesQuic);
    for (std::size_t i = 0; i < relays.size(); ++i) {
        SimTown::join(vera, *relays[i]);
        SimTown::join(mallory, *relays[relays.size() - 1 - i]);
    }
    Play play(world, vera, mallory, relays);
    play.budget = 60s;
    play.run(settings.rest());
}

void reach(ByteView input) {
    Reader settings(input);
    const std::uint8_t means = settings.u8();
    const std::uint8_t homes = settings.u8();
    const auto has = [&](unsigned bit) { return (means >> bit & 1U) != 0; };
    SimInternet world;
    SimStunServer stun(world);
    SimSwarm swarm(world, {has(0) ? 10U : 1U});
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
