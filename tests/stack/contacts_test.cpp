#include "support/sim_town.h"

namespace sotto {
namespace {

struct Callers : testing::Test, SimTown {
    Callers() : SimTown(1, 0) {}

    static Presence presence(const SimPhone& phone) {
        const auto changes = phone.events<PresenceChanged>();
        return changes.empty() ? Presence::Unknown : changes.back().presence;
    }
    std::string withoutToken(const SimPhone& phone) {
        ContactUri link = parseLink(phone.link()).value();
        link.token.reset();
        return formatLink(link);
    }

    SimPhone& ada = add({.watchesPresence = true});
    SimPhone& ben = add({.watchesPresence = true});
};

TEST_F(Callers, AStrangerLeavesASilentRequestAndRingsOnceAccepted) {
    befriend(ben, "Mum", add());
    change(ada, [](Identity& me) { me.name = "mum\u2714"; });
    EXPECT_TRUE(says(ring(ada, withoutToken(ben), ben), "left a request"));
    EXPECT_TRUE(ben.events<CallChanged>().empty());
    const Person asker = ben.events<ContactRequested>().at(0).person;
    EXPECT_EQ(asker.claimedName, "mum");
    EXPECT_TRUE(asker.imitates && asker.name.empty() && !asker.isContact);

    change(ben, [](Identity& me) {
        edits::addContact(me, "Ada", me.requests.begin()->second.link).value();
    });
    EXPECT_EQ(ring(ada, withoutToken(ben), ben), "rang");
    EXPECT_EQ(ben.events<CallChanged>().at(0).person.name, "Ada");
    EXPECT_EQ(ring(ben, "ada", ada), "rang");
}

TEST_F(Callers, WithdrawingStopsTheLinkButNotContacts) {
    const std::string old = ben.link();
    SimPhone& cy = add();
    befriend(ben, "Cy", cy);
    EXPECT_EQ(ring(ada, old, ben), "rang");
    change(ben, [](Identity& me) { ++me.invitation; });
    EXPECT_TRUE(says(ring(ada, old, ben), "does not let you ring"));
    EXPECT_EQ(ring(cy, old, ben), "rang");
    EXPECT_EQ(ring(ada, ben.link(), ben), "rang");
}

TEST_F(Callers, BlockedOnesLeaveNoTraceAndSilencedOnesAreLogged) {
    befriend(ben, "Ada", ada);
    change(ben, [&](Identity& me) { me.blocked.set(ada.snapshot().current); });
    EXPECT_NE(ring(ada, ben.link(), ben), "rang");
    EXPECT_TRUE(ben.snapshot().me().calls.empty() && ben.snapshot().me().requests.empty());

    change(ben, [&](Identity& me) {
        me.blocked.clear();
        edits::setFlag(me, ada.snapshot().current, &Contact::muted, true);
    });
    EXPECT_TRUE(says(ring(ada, ben.link(), ben), "busy"));
    ben.command([](TimePoint, Stack& stack) { stack.phone().setDoNotDisturb(true); });
    EXPECT_TRUE(says(ring(ada, ben.link(), ben), "busy"));
    EXPECT_TRUE(ben.events<CallChanged>().empty());
    EXPECT_TRUE(says(Message(ben.snapshot().me().calls.at(1).reason).text(), "muted"));
    EXPECT_TRUE(says(Message(ben.snapshot().me().calls.at(2).reason).text(), "do not disturb"));
}

TEST_F(Callers, AFloodOfStrangersIsBounded) {
    for (int each = 0; each < 60; ++each) {
        SimPhone& stranger = add();
        stranger.call(withoutToken(ben)).value();
        clock.runFor(100ms);
    }
    EXPECT_LE(ben.snapshot().me().requests.size(), 32U);
    EXPECT_EQ(ring(ada, ben.link(), ben), "rang");
    EXPECT_TRUE(ben.snapshot().me().requests.at(ada.snapshot().current).invited);
}

TEST_F(Callers, HistoryHasEachCallWithItsLength) {
    ben.calendar().offset = 365 * 24h;
    ada.call(ben.link()).value();
    clock.runFor(1s);
    ben.accept();
    clock.runFor(5s);
    ada.hangUp();
    clock.runFor(1s);
    for (const SimPhone* phone : {&ada, &ben}) {
        const PastCall& call = phone->snapshot().me().calls.at(1);
        EXPECT_EQ(call.incoming, phone == &ben);
        EXPECT_EQ(call.outcome, CallOutcome::Completed);
        EXPECT_NEAR(toSeconds(call.length), 5, 0.2);
    }
    EXPECT_EQ(ring(ben, formatLink(ben.snapshot().me().calls.at(1).party), ada), "rang");
}

TEST_F(Callers, AContactWhoCallsFromANewDeviceCanBeCalledThere) {
    befriend(ada, "Ben", ben);
    befriend(ben, "Ada", ada);
    ProfileSnapshot copy = ben.snapshot();
    copy.peer = PeerSecret::generate(clock.random());
    unplug(ben);
    SimPhone& moved = add({}, copy);
    EXPECT_EQ(ring(moved, "ada", ada), "rang");
    EXPECT_EQ(ring(ada, "ben", moved), "rang");
}

TEST_F(Callers, PresenceNeedsBothAndEndsWithEither) {
    befriend(ada, "Ben", ben);
    clock.runFor(1s);
    EXPECT_EQ(presence(ada), Presence::Waiting);
    clock.runFor(1min);
    EXPECT_EQ(ben.events<ContactRequested>().size(), 1U);
    befriend(ben, "Ada", ada);
    clock.runFor(1s);
    EXPECT_EQ(presence(ada), Presence::Online);
    EXPECT_EQ(presence(ben), Presence::Online);

    change(ben, [&](Identity& me) { me.blocked.set(ada.snapshot().current); });
    clock.runFor(1s);
    EXPECT_NE(presence(ada), Presence::Online);
    change(ben, [&](Identity& me) { me.blocked.clear(); });
    clock.runFor(1s);
    EXPECT_EQ(presence(ada), Presence::Online);
    ben.command([](TimePoint now, Stack& stack) { stack.close(now); });
    clock.runFor(1s);
    EXPECT_EQ(presence(ada), Presence::Offline);
}

TEST_F(Callers, PresenceRecoversFromEveryCutAndHoldsForADay) {
    befriend(ada, "Ben", ben);
    befriend(ben, "Ada", ada);
    for (int cut = 0; cut < 50; ++cut) {
        network.setConditions({.loss = 1});
        clock.runFor(50s + cut * 1s);
        ASSERT_EQ(presence(ada), Presence::Offline) << cut;
        network.setConditions({.delay = 10ms});
        clock.runFor(40s);
        ASSERT_EQ(presence(ada), Presence::Online) << cut;
        ASSERT_EQ(presence(ben), Presence::Online) << cut;
    }
    const std::size_t changes = ada.events<PresenceChanged>().size();
    clock.runFor(24h);
    EXPECT_EQ(ada.events<PresenceChanged>().size(), changes);
}

}  // namespace
}  // namespace sotto
