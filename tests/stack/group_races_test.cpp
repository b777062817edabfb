// Random commands on a bad network must end with members who agree.
#include <gtest/gtest.h>

#include "support/group_world.h"

namespace sotto {
namespace {

constexpr std::size_t kPeople = 6;

struct GroupRaces : testing::TestWithParam<std::uint64_t>, GroupWorld {
    GroupRaces() : GroupWorld(kPeople, GetParam()) {}

    std::size_t anybody() { return random.below(kPeople); }

    void doSomething() {
        const std::size_t who = anybody();
        const std::size_t whom = (who + 1 + random.below(kPeople - 1)) % kPeople;
        const auto calls = callsOf(who);
        const std::uint64_t choice = random.below(12);
        if (calls.empty())
            return choice < 6 ? rejoin(who) : choice < 8 ? ring(who, {whom}) : void();
        if (choice < 4) return add(who, whom, choice == 0);
        if (choice == 4) return toMember(who, whom, &Group::remove);
        if (choice == 5) return leave(who);
        if (choice == 6) return ring(who, {whom});
        if (choice == 7)
            return world.network.setConditions(phones[who]->socket().address(),
                                               phones[whom]->socket().address(), {.loss = 1});
        act(who, [&](TimePoint now, Phone& phone) {
            if (calls.size() == 2)
                return phone.merge(now, calls.begin()->first, calls.rbegin()->first, choice == 8);
            choice < 10 ? phone.hold(now, calls.begin()->first)
                        : phone.resume(now, calls.begin()->first);
        });
    }

    [[nodiscard]] std::set<std::size_t> listOf(std::size_t who, CallId call) const {
        std::set<std::size_t> list{who};
        for (const auto& [index, member] : shownTo(who, call)) list.insert(index);
        return list;
    }

    SeededRandom random{GetParam()};
};

TEST_P(GroupRaces, EndInAgreementAndNobodyHearsUnseen) {
    for (std::size_t one = 1; one < kPeople; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (other == 0 || random.below(2) == 0) befriend(one, other);
        }
    }
    // What was on its way when somebody left does not count, as it follows no pause.
    onVoice = [&](std::size_t listener, std::size_t speaker) {
        const auto shows = [&](const auto& call) {
            return listOf(listener, call.first).contains(speaker);
        };
        EXPECT_TRUE(std::ranges::any_of(callsOf(listener), shows))
            << listener << " hears " << speaker;
    };
    world.network.setConditions({.delay = 20ms, .jitter = 10ms, .loss = 0.1});
    ring(0, {1, 2, 3});
    for (int step = 0; step < 30; ++step) {
        clock.runFor(static_cast<int>(random.below(random.below(2) == 0 ? 60 : 1500)) * 1ms);
        doSomething();
    }
    if (random.below(2) == 0) clock.runFor(40s);
    world.network.setConditions({.delay = 20ms});
    clock.runFor(45s);

    for (std::size_t who = 0; who < kPeople; ++who) {
        for (const auto& [call, state] : callsOf(who)) {
            const auto list = listOf(who, call);
            for (const std::size_t other : list) {
                const auto agrees = [&](const auto& theirs) {
                    return listOf(other, theirs.first) == list;
                };
                EXPECT_TRUE(std::ranges::any_of(callsOf(other), agrees))
                    << who << " has " << testing::PrintToString(list) << ", unlike " << other;
            }
        }
        std::set<std::size_t> due;
        for (const auto& [other, member] : shownTo(who, callOf(who))) {
            const bool isOn = callsOf(who).at(callOf(who)).state != CallState::Held &&
                              callsOf(other).contains(callOf(other)) &&
                              callsOf(other).at(callOf(other)).state != CallState::Held;
            if (isOn && member.state != MemberState::Held &&
                callsOf(who).at(callOf(who)).state != CallState::HeldThere)
                due.insert(other);
        }
        EXPECT_EQ(heardBy(who), due) << who;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, GroupRaces, testing::Range<std::uint64_t>(1, 41));

}  // namespace
}  // namespace sotto
