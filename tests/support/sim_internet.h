#pragma once

#include <list>

#include "sim/nat.h"
#include "support/sim_town.h"

namespace sotto {

/// The NATs between a phone and the internet, the outermost first.
struct NatKind {
    const char* name;
    std::vector<SimNat::Behaviour> nats{};
};

namespace nats {

using Tie = SimNat::Tie;
using Ports = SimNat::Ports;

inline const NatKind kOpen{"open"};
inline const NatKind kFullCone{"full cone", {{Tie::None, Tie::None}}};
inline const NatKind kRestricted{"restricted", {{Tie::None, Tie::Ip}}};
inline const NatKind kPortRestricted{"port-restricted", {{Tie::None, Tie::IpAndPort}}};
inline const NatKind kTwoInARow{
    "two in a row",
    {{Tie::None, Tie::IpAndPort, Ports::InOrder}, {Tie::None, Tie::IpAndPort, Ports::Preserved}}};
inline const NatKind kSymmetricInOrder{"symmetric, in order",
                                       {{Tie::IpAndPort, Tie::IpAndPort, Ports::InOrder}}};
inline const NatKind kSymmetricRandom{"symmetric, random", {{Tie::IpAndPort, Tie::IpAndPort}}};

inline const std::vector<NatKind> kAll{kOpen,           kFullCone,  kRestricted,
                                       kPortRestricted, kTwoInARow, kSymmetricInOrder,
                                       kSymmetricRandom};

}  // namespace nats

/// Phones in homes behind NATs, 20 ms from each other and from any server.
struct SimInternet {
    struct Home {
        std::vector<SimNat*> nats;
        Address next;

        /// For one more computer, as the innermost NAT sees it.
        Address take() {
            Bytes ip(next.ip().begin(), next.ip().end());
            ++ip.back();
            return std::exchange(next, Address::fromIp(ip, next.port()).value());
        }
    };

    explicit SimInternet(std::uint64_t seed = 1) : clock(seed) {
        network.setConditions({.delay = 20ms});
    }

    Address numbered(std::uint8_t first) {
        ++made;
        const std::array<std::uint8_t, 4> ip{first, static_cast<std::uint8_t>(made >> 8U),
                                             static_cast<std::uint8_t>(made), 1};
        return Address::fromIp(ip, 7000).value();
    }
    Address newPublicAddress() { return numbered(44); }

    Home& home(const NatKind& kind) {
        Home& home = homes.emplace_back(Home{{}, newPublicAddress()});
        for (const SimNat::Behaviour& behaviour : kind.nats) {
            const Address outside = home.take();
            if (!home.nats.empty()) network.place(outside, *home.nats.back());
            home.nats.push_back(&routers.emplace_back(outside, behaviour, clock.random().fork()));
            home.next = numbered(10);
        }
        return home;
    }

    Address addressIn(Home& home) {
        const Address address = home.take();
        if (!home.nats.empty()) network.place(address, *home.nats.back());
        return address;
    }

    SimPhone& phone(Home& home, SimPhone::Options options = {}) {
        options.names.revocationDifficulty = SimTown::kDifficulty;
        SimPhone& phone = phones.emplace_back(network, addressIn(home), options);
        phone.sound().add({.name = "Built-in", .microphone = TestVoice(made)});
        return phone;
    }
    SimPhone& phone(const NatKind& kind, SimPhone::Options options = {}) {
        return phone(home(kind), std::move(options));
    }

    SimPhone& relay(const RelayLimits& limits = {}) {
        return phone(nats::kOpen,
                     {.mesh = {.relays = true}, .names = {false}, .reach = {.limits = limits}});
    }

    /// Without a word to anyone.
    void unplug(const SimPhone& phone) {
        phones.remove_if([&](const SimPhone& each) { return &each == &phone; });
    }

    static void add(SimPhone& phone, const std::string& link) {
        must(phone.edit([&](ProfileSnapshot& book) {
            const std::string name = "Friend " + std::to_string(book.me().contacts.size());
            return edits::addContact(book.me(), name, parseLink(link).value()).map([](auto) {});
        }));
    }
    static void befriend(SimPhone& one, SimPhone& other) {
        add(one, other.invitation());
        add(other, one.invitation());
    }

    static bool isOnline(const SimPhone& phone, const SimPhone& other) {
        const std::string id = idOf(other.snapshot().current);
        Presence last = Presence::Unknown;
        for (const PresenceChanged& each : phone.events<PresenceChanged>()) {
            if (each.id == id) last = each.presence;
        }
        return last == Presence::Online;
    }

    /// Calls and answers. Returns "connected", or the caller's sentence.
    std::string connect(SimPhone& caller, const std::string& link, SimPhone& callee,
                        Duration limit = 15s) {
        const std::size_t ended = caller.events<CallEnded>().size();
        if (const auto id = caller.call(link); !id) return id.error().text();
        const auto rings = [&] { return callee.state() == CallState::RingingHere; };
        if (!clock.runUntil([&] { return rings() || !caller.state(); }, limit)) return "dialling";
        callee.accept();
        const auto isUp = [&] {
            return caller.state() == CallState::Connected && callee.state() == CallState::Connected;
        };
        if (!clock.runUntil([&] { return isUp() || !caller.state(); }, 15s)) return "connecting";
        return isUp() ? "connected" : caller.events<CallEnded>().at(ended).reason.text();
    }

    static bool isDirect(SimPhone& phone) {
        const auto report = phone.report();
        return report && report->relays == 0 && !report->interrupted;
    }

    /// Runs that long, and returns the longest time in which either phone got no voice.
    Duration longestGap(SimPhone& one, SimPhone& other, Duration length) {
        constexpr Duration kStep = 20ms;
        std::array<std::pair<std::uint64_t, Duration>, 2> last{};
        Duration longest{};
        for (Duration run{}; run < length; run += kStep) {
            clock.runFor(kStep);
            for (const std::size_t side : {0U, 1U}) {
                const auto report = (side == 0 ? one : other).report();
                const std::uint64_t received =
                    report ? report->incoming.packets.value_or(PacketCounts()).received : 0;
                auto& [count, since] = last.at(side);
                if (std::exchange(count, received) < received) since = run;
                longest = std::max(longest, run - since);
            }
        }
        return longest;
    }

    Scheduler clock;
    SimNetwork network{clock};
    unsigned made = 0;
    std::list<SimNat> routers;
    std::list<Home> homes;
    std::list<SimPhone> phones;
};

/// Adds up what one address sends and is sent, with IP and UDP headers.
struct TrafficMeter {
    TrafficMeter(SimNetwork& network, const Address& inside, const Address& outside) {
        network.setTap([=, this](const SimDatagram& datagram) {
            if (datagram.from.hasSameIp(inside) || datagram.to.hasSameIp(outside))
                bytes += datagram.bytes.size() + datagram.to.headerBytes();
            return true;
        });
    }

    std::size_t bytes = 0;
};

}  // namespace sotto
