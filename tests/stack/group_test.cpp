#include <gtest/gtest.h>

#include "support/group_world.h"
#include "support/hidden_world.h"

namespace sotto {
namespace {

using Voices = std::set<std::size_t>;

/// Only the first knows all the others.
struct Family : testing::Test, GroupWorld {
    Family() : GroupWorld(9) {
        for (std::size_t other = 1; other < phones.size(); ++other) befriend(0, other);
    }

    [[nodiscard]] bool wasTold(std::size_t who, Code code) const {
        return toldTo(who).find(Message{code}.text()) != std::string::npos;
    }
    [[nodiscard]] Member seenBy(std::size_t who, std::size_t whom) const {
        return shownTo(who, callOf(who)).at(whom);
    }
};

TEST_F(Family, StrangersAreCarriedAndExchangeNoPacket) {
    bool haveMet = false;
    world.network.setTap([&](const SimDatagram& datagram) {
        const Address& first = phones[0]->socket().address();
        haveMet = haveMet || !(datagram.from.hasSameIp(first) || datagram.to.hasSameIp(first));
        return true;
    });
    ring(0, {1, 2, 3});
    ASSERT_TRUE(comeTogether({0, 1, 2, 3}));
    clock.runFor(20s);
    EXPECT_FALSE(haveMet);
    EXPECT_TRUE(seenBy(1, 2).isCarried);
    EXPECT_EQ(seenBy(1, 2).broughtBy.id, idOf(phones[0]->snapshot().current));
    EXPECT_EQ(phones[1]->report().value().participants.size(), 3U);
}

TEST_F(Family, TheStarterGoesOnCarryingWithoutHearingAndCanComeBack) {
    ring(0, {1, 2, 3});
    ASSERT_TRUE(comeTogether({0, 1, 2, 3}));
    leave(0);
    EXPECT_TRUE(comeTogether({1, 2, 3}));
    EXPECT_EQ(heardBy(0), Voices());
    EXPECT_TRUE(wasTold(0, Code::StillCarrying));
    rejoin(0);
    EXPECT_TRUE(comeTogether({0, 1, 2, 3})) << toldTo(0);
    clock.runFor(10s);
    EXPECT_TRUE(comeTogether({0, 1, 2, 3})) << toldTo(0);
}

TEST_F(Family, AmongContactsTheStartersDeathCostsNoGap) {
    for (const auto& [one, other] : {std::pair(1U, 2U), {1, 3}, {2, 3}}) befriend(one, other);
    ring(0, {1, 2, 3});
    ASSERT_TRUE(comeTogether({0, 1, 2, 3}));
    clock.runFor(3s);
    phones[0]->suspend(1h);
    for (int step = 0; step < 1000; ++step) {
        clock.runFor(40ms);
        ASSERT_LE(clock.now() - std::min({lastHeard[1][2], lastHeard[2][3], lastHeard[3][1]}),
                  40ms);
    }
    EXPECT_TRUE(comeTogether({1, 2, 3}, 1min));
}

TEST_F(Family, ContactsWhoCannotConnectAreCarried) {
    befriend(1, 2);
    world.network.setConditions(phones[1]->socket().address(), phones[2]->socket().address(),
                                {.loss = 1});
    ring(0, {1, 2});
    EXPECT_TRUE(comeTogether({0, 1, 2}));
}

TEST_F(Family, ANinthIsRefusedWithASentence) {
    ring(0, {1, 2, 3, 4, 5, 6, 7});
    ASSERT_TRUE(comeTogether({0, 1, 2, 3, 4, 5, 6, 7}));
    add(0, 8);
    EXPECT_TRUE(wasTold(0, Code::GroupFull));
}

TEST_F(Family, OnlyWhoBroughtSomebodyOrStartedRemovesThemAndTheyCannotComeBack) {
    befriend(1, 4);
    ring(0, {1});
    ASSERT_TRUE(comeTogether({0, 1}));
    add(0, 2);
    add(1, 4);
    ASSERT_TRUE(comeTogether({0, 1, 2, 4}));
    toMember(2, 4, &Group::remove);
    EXPECT_TRUE(wasTold(2, Code::MayNotRemove));
    toMember(0, 4, &Group::remove);
    EXPECT_TRUE(comeTogether({0, 1, 2}));
    EXPECT_TRUE(wasTold(4, Code::RemovedFromGroup));
    rejoin(4);
    clock.runFor(5s);
    EXPECT_EQ(heardBy(4), Voices());
    toMember(0, 2, &Group::remove);
    EXPECT_TRUE(comeTogether({0, 1}));
}

TEST_F(Family, AMemberLeavesAndComesBack) {
    ring(0, {1, 2});
    ASSERT_TRUE(comeTogether({0, 1, 2}));
    leave(2);
    ASSERT_TRUE(comeTogether({0, 1}));
    EXPECT_TRUE(phones[2]->events<CallEnded>().back().mayRejoin);
    rejoin(2);
    EXPECT_TRUE(comeTogether({0, 1, 2})) << toldTo(2);
}

TEST_F(Family, TwoCallsMergeOrAreHandedOn) {
    for (const bool leaves : {false, true}) {
        ring(0, {1});
        ASSERT_TRUE(comeTogether({0, 1}));
        const CallId first = callOf(0);
        ring(0, {2});
        ASSERT_TRUE(comeTogether({0, 2}));
        act(0, [&](TimePoint now, Phone& phone) { phone.merge(now, first, callOf(0), leaves); });
        EXPECT_TRUE(comeTogether(leaves ? Voices{1, 2} : Voices{0, 1, 2})) << toldTo(0);
        leave(1);
        leave(2);
        clock.runFor(2s);
        EXPECT_EQ(callOf(0), 0U);
    }
}

TEST_F(Family, ACallIsHandedOnOnlyOnceItIsAnswered) {
    ring(0, {1});
    ASSERT_TRUE(comeTogether({0, 1}));
    phones[3]->suspend(1h);
    add(0, 3, true);
    clock.runFor(1min);
    EXPECT_TRUE(comeTogether({0, 1}));
    add(0, 2, true);
    EXPECT_TRUE(comeTogether({1, 2}));
    EXPECT_TRUE(wasTold(0, Code::CallHandedOn));
}

TEST_F(Family, TheRingSaysWhoIsThereAndCarriesNoVoice) {
    SimPhone& late = join({.runsSound = false});
    befriend(0, 9);
    ring(0, {1});
    ASSERT_TRUE(comeTogether({0, 1}));
    add(0, 9);
    clock.runFor(1s);
    EXPECT_EQ(late.state(), CallState::RingingHere);
    EXPECT_EQ(shownTo(9, callOf(9)).size(), 2U);
    add(0, 3);
    clock.runFor(2s);
    EXPECT_EQ(shownTo(9, callOf(9)).size(), 3U);
    EXPECT_EQ(heardBy(9), Voices());
    late.accept();
    EXPECT_TRUE(comeTogether({0, 1, 3, 9}));
}

TEST_F(Family, AGroupThatIsAnsweredLateHoldsTheOtherCall) {
    SimPhone& late = join({.runsSound = false});
    befriend(0, 9);
    ring(0, {1});
    ASSERT_TRUE(comeTogether({0, 1}));
    const CallId first = callOf(0);
    phones[2]->suspend(1h);
    ring(0, {2, 9});
    clock.runFor(1s);
    act(0, [&](TimePoint now, Phone& phone) { phone.resume(now, first); });
    late.accept();
    clock.runFor(2s);
    EXPECT_EQ(heardBy(9), Voices{0});
    EXPECT_EQ(heardBy(1), Voices());
}

TEST_F(Family, TheBlockedAreShownAndNeitherHearNorAreHeard) {
    must(phones[1]->edit([&](ProfileSnapshot& own) {
        own.me().blocked.set(phones[2]->snapshot().current, {});
        return Result<>();
    }));
    ring(0, {1, 2});
    clock.runFor(10s);
    EXPECT_EQ(heardBy(0), (Voices{1, 2}));
    EXPECT_FALSE(lastHeard[1].contains(2) || lastHeard[2].contains(1));
    EXPECT_EQ(seenBy(1, 2).state, MemberState::Blocked);
}

TEST_F(Family, TwoWhoBothOfferBecomeContactsAndConnectDirectly) {
    ring(0, {1, 2});
    ASSERT_TRUE(comeTogether({0, 1, 2}));
    toMember(1, 2, &Group::offerContact);
    clock.runFor(1s);
    EXPECT_EQ(seenBy(2, 1).offer, Member::Offer::Received);
    EXPECT_FALSE(seenBy(1, 2).person.isContact);
    toMember(2, 1, &Group::offerContact);
    clock.runFor(15s);
    EXPECT_TRUE(seenBy(1, 2).person.isContact && seenBy(2, 1).person.isContact);
    EXPECT_FALSE(seenBy(1, 2).isCarried);
}

struct HiddenMember : testing::Test, HiddenWorld {};

TEST_F(HiddenMember, TalksToItsFirstHopsAloneThoughAllAreContacts) {
    SimPhone& ada = add(0, {2});
    SimPhone& ben = add(0, {2});
    SimPhone& cleo = add(2, {0, 1});
    clock.runFor(10s);
    for (const auto& [one, other] : {std::pair(&ada, &ben), {&ada, &cleo}, {&ben, &cleo}})
        SimInternet::befriend(*one, *other);
    ada.command([&](TimePoint now, Stack& stack) {
        stack.phone().dialGroup(
            now, stack.phone().newCallId(),
            {{parseLink(ben.invitation()).value()}, {parseLink(cleo.invitation()).value()}});
    });
    clock.runFor(5s);
    ben.accept();
    cleo.accept();
    clock.runFor(8s);
    const auto members = cleo.events<GroupChanged>().back().members;
    EXPECT_EQ(std::ranges::count(members, MemberState::Connected, &Member::state), 2);
    EXPECT_TRUE(
        std::ranges::includes(std::set{hostOf(relay(0)), hostOf(relay(1))}, partnersOf(cleo)));
}

}  // namespace
}  // namespace sotto
