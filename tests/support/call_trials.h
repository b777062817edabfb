#pragma once

#include "support/sim_swarm.h"

namespace sotto {

/// Calls between two contacts in different homes, with only the Mainline DHT to meet at.
struct CallTrials {
    enum class Start : std::uint8_t {
        Running,  ///< both have run for some minutes
        Second,   ///< both start anew with no entry host, and half of the nodes are others by then
    };

    /// Each call has a swarm of its own. One that never rings counts as a minute.
    CallTrials(const SimSwarm::Shape& shape, Start start, std::uint64_t calls) {
        for (std::uint64_t seed = 1; seed <= calls; ++seed) run(shape, start, seed);
        std::ranges::sort(times);
    }

    [[nodiscard]] double shareWithin(Duration limit) const {
        const auto count = std::ranges::upper_bound(times, limit) - times.begin();
        return static_cast<double>(count) / static_cast<double>(times.size());
    }
    [[nodiscard]] double shareSeemingOff() const {
        return static_cast<double>(seemedOff) / static_cast<double>(times.size());
    }

    std::vector<Duration> times;  ///< until it rang, the shortest first
    std::size_t seemedOff = 0;
    std::size_t mostInASecond = 0;

private:
    void run(const SimSwarm::Shape& shape, Start start, std::uint64_t seed) {
        SimInternet world(seed);
        SimSwarm swarm(world, shape);
        const auto open = [&](std::optional<ProfileSnapshot> book) {
            SimPhone& phone =
                world.phone(nats::kPortRestricted, {.runsSound = false,
                                                    .snapshot = std::move(book),
                                                    .reach = {.consent = {.rendezvous = true}}});
            swarm.serve(phone);
            return &phone;
        };
        std::array phones{open({}), open({})};
        SimInternet::befriend(*phones[0], *phones[1]);
        world.clock.runFor(20s);
        if (start == Start::Second) {
            swarm.churn();
            swarm.isEntryDown = true;
            for (SimPhone*& phone : phones) {
                const ProfileSnapshot book = phone->snapshot();
                world.unplug(*phone);
                phone = open(book);
            }
        } else {
            world.clock.runFor(1min + 1ms * static_cast<int>(world.clock.random().below(60'000)));
        }

        const auto [caller, callee] = phones;
        const TimePoint began = world.clock.now();
        must(caller->call("Friend 0"));
        const auto rings = [callee = callee] { return callee->state() == CallState::RingingHere; };
        times.push_back(world.clock.runUntil(rings, 50s) ? world.clock.now() - began : 1min);
        for (const Notice& notice : caller->events<Notice>())
            seemedOff += notice.message.code == Code::PhoneSeemsOff ? 1 : 0;
        mostInASecond = std::max(mostInASecond, swarm.mostInASecond);
    }
};

}  // namespace sotto
