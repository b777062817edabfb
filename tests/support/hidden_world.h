#pragma once

#include <set>

#include "support/sim_town.h"

namespace sotto {

/// Relays that all know each other, and phones, each in a subnet of its own.
struct HiddenWorld {
    explicit HiddenWorld(std::uint64_t seed = 1, std::size_t relayCount = 6) : clock(seed) {
        network.setConditions({.delay = 10ms});
        network.setTap([this](const SimDatagram& datagram) {
            spoken.emplace(datagram.from.withPort(0), datagram.to.withPort(0));
            return !watch || watch(datagram);
        });
        while (relays.size() < relayCount) addRelay(nextAddress());
        clock.runFor(1s);
    }

    Address nextAddress() {
        return Address::parse("44." + std::to_string(++made) + ".0.1:7000").value();
    }
    SimPhone& addRelay(const Address& address) {
        SimPhone& added =
            relays.emplace_back(network, address,
                                SimPhone::Options{.mesh = {.relays = true, .addresses = {address}},
                                                  .names = {false, SimTown::kDifficulty}});
        for (SimPhone& other : relays) {
            if (&other != &added) SimTown::join(added, other);
        }
        return added;
    }
    SimPhone& relay(std::size_t index) {
        return *std::next(relays.begin(), static_cast<std::ptrdiff_t>(index));
    }
    /// It answers by itself, and always hides if `hops` is above 0.
    SimPhone& add(std::size_t hops, std::initializer_list<std::size_t> named,
                  SimPhone::Options options = {}) {
        options.phone.autoAnswer = true;
        options.names = {true, SimTown::kDifficulty};
        options.hiding = {hops, true};
        SimPhone& phone = phones.emplace_back(network, nextAddress(), options);
        phone.sound().add({.name = "Built-in", .microphone = TestVoice(made)});
        for (const std::size_t index : named) SimTown::join(phone, relay(index));
        return phone;
    }
    void stop(const PeerKey& peer) {
        relays.remove_if(
            [&](const SimPhone& each) { return each.snapshot().peer.publicKey() == peer; });
    }

    testing::AssertionResult connects(SimPhone& caller, const std::string& target,
                                      const SimPhone& callee, std::size_t hops = 0) {
        if (const auto id = caller.call(target, hops); !id)
            return testing::AssertionFailure() << id.error().text();
        const auto talks = [&] {
            return caller.state() == CallState::Connected && callee.state() == CallState::Connected;
        };
        clock.runUntil([&] { return talks() || !caller.state(); }, 30s);
        if (talks()) return testing::AssertionSuccess();
        const auto ends = caller.events<CallEnded>();
        return testing::AssertionFailure() << (ends.empty() ? "no end" : ends.back().reason.text());
    }

    /// Whom it has sent anything to, or been sent anything by.
    std::set<Address> partnersOf(SimPhone& phone) const {
        std::set<Address> partners;
        for (const auto& [from, to] : spoken) {
            if (from == hostOf(phone)) partners.insert(to);
            if (to == hostOf(phone)) partners.insert(from);
        }
        return partners;
    }
    static Address hostOf(SimPhone& phone) { return phone.socket().address().withPort(0); }
    static std::vector<std::vector<PeerKey>> circuitsOf(SimPhone& phone) {
        std::vector<std::vector<PeerKey>> all;
        phone.command([&](TimePoint, Stack& stack) {
            for (const Circuit* circuit : stack.onion().circuits()) {
                all.emplace_back();
                for (const auto& hop : circuit->hops()) all.back().push_back(hop.relay.peer);
            }
        });
        return all;
    }

    Scheduler clock;
    SimNetwork network{clock};
    SimNetwork::Tap watch;
    std::set<std::pair<Address, Address>> spoken;
    std::size_t made = 0;
    std::list<SimPhone> relays;
    std::list<SimPhone> phones;
};

}  // namespace sotto
