#include "net/mainline/slot.h"
#include "stack/status.h"
#include "support/call_trials.h"

namespace sotto {
namespace {

TEST(RealDht, CallsRingSoonAndNoNodeIsCrowded) {
    for (const auto start : {CallTrials::Start::Running, CallTrials::Start::Second}) {
        const CallTrials trials(SimSwarm::real(), start, 25);
        EXPECT_GE(trials.shareWithin(10s), 0.5);
        EXPECT_EQ(trials.shareWithin(25s), 1);
        EXPECT_LT(trials.shareSeemingOff(), 0.05);
        EXPECT_EQ(trials.mostInASecond, 2U);
    }
}

struct OnRealDht : testing::Test {
    SimPhone& phone(const NatKind& kind = nats::kPortRestricted) {
        SimPhone& made = world.phone(kind, {.reach = {.consent = {.rendezvous = true}}});
        swarm.serve(made);
        return made;
    }
    static Code lastNotice(const SimPhone& phone) {
        const auto notices = phone.events<Notice>();
        return notices.empty() ? Code::None : notices.back().message.code;
    }
    /// As in "dns passed", for each step.
    static std::string check(SimPhone& phone) {
        std::string text;
        phone.command([&](TimePoint, Stack& stack) {
            for (const ConnectionStep& step : statusOf(stack, {}).check)
                text += std::string(nameOf(step.kind)) + ' ' + nameOf(step.state) + ", ";
        });
        return text;
    }

    SimInternet world;
    SimSwarm swarm{world, SimSwarm::real()};
};

TEST_F(OnRealDht, APhoneThatIsOffSeemsSoWithinTwentySecondsAndIsStillReachedIfItWakes) {
    SimPhone& ada = phone();
    SimPhone& ben = phone();
    world.clock.runFor(1min);
    ben.suspend(25s);
    must(ada.call(ben.link()));
    world.clock.runFor(20s);
    EXPECT_EQ(lastNotice(ada), Code::PhoneSeemsOff);
    EXPECT_TRUE(world.clock.runUntil([&] { return ben.state() == CallState::RingingHere; }, 25s));
    world.clock.runFor(2s);
    EXPECT_FALSE(ada.events<Notice>().back().trouble);
}

TEST_F(OnRealDht, BeingOfflineIsNotBlamedOnTheOtherPhoneAndEndsByItself) {
    SimPhone& ada = phone();
    SimPhone& ben = phone();
    world.clock.runFor(1min);
    EXPECT_EQ(check(ada), "dns passed, dht passed, mapping skipped, nat passed, ");
    world.network.setFirewall([&](const Address& from, const Address&, Carrier) {
        return from != ada.socket().address();
    });
    must(ada.call(ben.link()));
    world.clock.runFor(12s);
    EXPECT_EQ(lastNotice(ada), Code::YouAreOffline);
    EXPECT_EQ(ada.reach().level, Reachability::Offline);
    EXPECT_TRUE(says(check(ada), "dns passed, dht failed"));
    world.clock.runFor(1h);
    EXPECT_EQ(ada.events<CallEnded>().at(0).reason.code, Code::YouAreOffline);

    world.network.setFirewall({});
    swarm.isEntryDown = true;
    world.clock.runFor(90s);
    EXPECT_EQ(ada.reach().level, Reachability::ProbablyAnyone);
    EXPECT_EQ(world.connect(ben, ada.link(), ada, 25s), "connected");
}

TEST_F(OnRealDht, TwoStrictRoutersAreNamedAsTheCause) {
    SimPhone& ada = phone(nats::kSymmetricRandom);
    SimPhone& ben = phone(nats::kSymmetricRandom);
    world.clock.runFor(1min);
    EXPECT_TRUE(says(check(ada), "dht passed, mapping skipped, nat failed"));
    EXPECT_TRUE(says(world.connect(ada, ben.link(), ben, 55s), "The other phone is on"));
}

TEST_F(OnRealDht, HostsThatCannotBeLookedUpAreNamedAsTheCause) {
    SimPhone& ada =
        world.phone(nats::kPortRestricted, {.reach = {.consent = {.rendezvous = true}}});
    world.clock.runFor(1s);
    EXPECT_TRUE(says(check(ada), "dns pending"));
    world.clock.runFor(15s);
    ada.command([](TimePoint now, Stack& stack) { stack.advance(now); });
    EXPECT_TRUE(says(check(ada), "dns failed"));
    EXPECT_EQ(ada.reach().level, Reachability::Offline);
}

TEST_F(OnRealDht, AContactGetsThroughThoughEveryMailboxThatALinkShowsIsJammed) {
    SimPhone& ada = phone();
    SimPhone& ben = phone();
    SimInternet::befriend(ada, ben);
    world.clock.runFor(20s);
    ASSERT_EQ(world.connect(ada, "Friend 0", ben, 25s), "connected");
    ada.hangUp();
    world.clock.runFor(10min);
    for (SimNat& nat : world.routers) nat.moveTo(world.newPublicAddress());
    world.clock.runFor(10min);

    const PeerHints shown = hintsOf(parseLink(ben.invitation()).value());
    ben.command([&](TimePoint, Stack& stack) {
        for (const Hash& seed : {shown.invitation.value().mailbox, shown.openMailbox.value()})
            swarm.jam(Slot(*stack.reach().mainline(), ben.calendar(), seed).item().target());
    });
    EXPECT_TRUE(says(world.connect(phone(), ben.invitation(), ben, 55s), "did not come"));
    EXPECT_EQ(world.connect(ada, "Friend 0", ben, 40s), "connected");

    const Hash bell = ben.snapshot().me().contactBell();
    SimTown::change(ben, [&](Identity& me) { edits::removeContact(me, ada.snapshot().current); });
    EXPECT_NE(ben.snapshot().me().contactBell(), bell);
}

}  // namespace
}  // namespace sotto
