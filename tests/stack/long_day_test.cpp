#include <malloc.h>

#include "support/sim_town.h"

namespace sotto {
namespace {

/// Two relays and four regulars who stay up, while visitors call, restart and vanish.
struct Day : SimTown {
    static constexpr std::size_t kAddresses = 14;

    Day() {
        // The simulator keeps each wire for good, so all are laid before anything is measured.
        for (std::size_t from = 0; from < kAddresses; ++from) {
            for (std::size_t to = 0; to < kAddresses; ++to)
                network.setOneWay(simAddress(from), simAddress(to), {.delay = 10ms});
        }
        while (phones.size() < 4) regulars.push_back(&join({}));
        befriend(*regulars[0], "One", *regulars[1]);
        befriend(*regulars[1], "Zero", *regulars[0]);
        clock.runFor(5s);
    }

    SimPhone& join(std::optional<ProfileSnapshot> book) {
        const bool isRegular = regulars.size() < 4;
        SimPhone& phone = phones.emplace_back(
            network, simAddress(isRegular ? made : kAddresses - 1 - made % 8),
            SimPhone::Options{.phone = {.autoAnswer = true, .watchesPresence = true},
                              .runsSound = false,
                              .snapshot = std::move(book),
                              .mesh = {.friendsOnly = made % 3 != 0},
                              .names = {isRegular, kDifficulty}});
        SimTown::join(phone, ++made % 2 == 0 ? relays.front() : relays.back());
        return phone;
    }
    void call(SimPhone& caller, SimPhone& callee) {
        ASSERT_TRUE(caller.call(callee.link()));
        calls += clock.runUntil([&] { return caller.pipe() != nullptr; }, 15s) ? 1 : 0;
        clock.runFor(3s);
    }
    void passHour() {
        for (const TimePoint end = clock.now() + 55min; clock.now() < end; clock.runFor(9min)) {
            SimPhone& host = *regulars[clock.random().below(regulars.size())];
            SimPhone* visitor = &join({});
            call(*visitor, host);
            const ProfileSnapshot book = visitor->snapshot();
            unplug(*visitor);
            clock.runFor(50s);
            visitor = &join(book);
            call(*visitor, host);
            host.hangUp();
            clock.runFor(1s);
            unplug(*visitor);
            call(*regulars[2], *regulars[3]);
            regulars[2]->hangUp();
        }
    }
    /// Without what is meant to be kept: history, contact requests, and the test's own events.
    std::size_t bytesInUse() {
        for (SimPhone* phone : regulars) {
            change(*phone, [](Identity& me) {
                me.calls.clear();
                me.requests.clear();
            });
        }
        for (auto* all : {&relays, &phones}) {
            for (SimPhone& phone : *all) phone.forgetEvents();
        }
        return mallinfo2().uordblks + mallinfo2().hblkhd;
    }

    std::vector<SimPhone*> regulars;
    int calls = 0;
};

TEST(LongDay, EndsWithTheMemoryThatItHadAfterTheFirstHour) {
    Day day;
    day.passHour();
    const std::size_t first = day.bytesInUse();
    for (int hour = 2; hour <= 24; ++hour) day.passHour();
    EXPECT_EQ(day.calls, 24 * 6 * 3);
    EXPECT_LE(day.bytesInUse(), first + first / 50);
}

}  // namespace
}  // namespace sotto
