#include "support/sim_servers.h"

namespace sotto {
namespace {

struct Rendezvous : testing::Test {
    SimPhone& phone(const NatKind& kind, bool watchesPresence = false,
                    std::optional<ProfileSnapshot> book = {}) {
        SimPhone& made = world.phone(kind, {.phone = {.watchesPresence = watchesPresence},
                                            .snapshot = std::move(book),
                                            .reach = {.consent = {.rendezvous = true}}});
        swarm.serve(made);
        return made;
    }
    bool meet(const SimPhone& one, const SimPhone& other, Duration limit) {
        for (Duration run{}; run < limit; run += 1s) {
            world.clock.runFor(1s);
            if (SimInternet::isOnline(one, other) && SimInternet::isOnline(other, one)) return true;
        }
        return false;
    }

    SimInternet world;
    SimSwarm swarm{world, {600, 0.3}};
};

TEST_F(Rendezvous, OneInvitationIsEnoughEvenIfItsAddressesAreStale) {
    world.network.setConditions({.delay = 60ms, .loss = 0.02});
    SimPhone& inviter = phone(nats::kPortRestricted);
    const std::string invitation = inviter.invitation();
    world.clock.runFor(1min);
    EXPECT_EQ(inviter.reach().level, Reachability::ProbablyAnyone);
    EXPECT_EQ(inviter.reach().addresses.front().source, AddressSource::Rendezvous);

    SimPhone& guest = phone(nats::kTwoInARow);
    EXPECT_EQ(world.connect(guest, invitation, inviter, 30s), "connected");
    EXPECT_TRUE(SimInternet::isDirect(guest));

    EXPECT_EQ(swarm.notReadOnly, 0U);
    ASSERT_FALSE(swarm.values.empty());
    for (const std::string& value : swarm.values) {
        for (const SimPhone* each : {&inviter, &guest})
            EXPECT_EQ(value.find(asText(each->snapshot().peer.publicKey().bytes)),
                      std::string::npos);
        for (const SimNat& nat : world.routers)
            EXPECT_EQ(value.find(asText(nat.outside().ip())), std::string::npos);
    }
}

TEST_F(Rendezvous, ConsentIsGivenAndTakenBackWhileTheNodeRuns) {
    SimPhone& anna = world.phone(nats::kPortRestricted);
    const auto consent = [&](bool given) {
        anna.command([&](TimePoint now, Stack& stack) {
            stack.reach().update(now, {.consent = {.rendezvous = given}});
        });
        swarm.serve(anna);
    };
    consent(true);
    world.clock.runFor(1min);
    EXPECT_TRUE(anna.reach().atRendezvous);

    consent(false);
    std::size_t sent = 0;
    world.network.setFirewall([&](const Address& from, const Address&, Carrier) {
        sent += from == anna.socket().address() ? 1 : 0;
        return true;
    });
    world.clock.runFor(1h);
    EXPECT_FALSE(anna.reach().atRendezvous);
    EXPECT_EQ(sent, 0U);
    consent(true);
    world.clock.runFor(1min);
    EXPECT_GT(sent, 0U);
    EXPECT_TRUE(anna.reach().atRendezvous);
}

TEST_F(Rendezvous, ContactsMeetAgainAfterBothHaveMovedInEitherOrder) {
    SimPhone& anna = phone(nats::kPortRestricted, true);
    SimPhone* ben = &phone(nats::kPortRestricted, true);
    SimInternet::befriend(anna, *ben);
    ASSERT_TRUE(meet(anna, *ben, 30s));

    for (SimPhone* each : {&anna, ben})
        each->moveTo(world.addressIn(world.home(nats::kPortRestricted)));
    world.clock.runFor(30s);
    EXPECT_EQ(world.connect(anna, ben->link(), *ben, 1s), "connected");
    anna.hangUp();

    // A day later the slots have new keys, and the one who waited has long stopped looking.
    const ProfileSnapshot book = ben->snapshot();
    world.unplug(*ben);
    world.clock.runFor(1min);
    world.routers.back().moveTo(world.newPublicAddress());
    std::next(world.routers.rbegin())->moveTo(world.newPublicAddress());
    world.clock.runFor(25h);
    ben = &phone(nats::kRestricted, true, book);
    EXPECT_TRUE(meet(anna, *ben, 30s));
}

TEST_F(Rendezvous, AnInvitationMayBeEnteredWhileItsOwnerIsAway) {
    SimPhone& first = phone(nats::kPortRestricted);
    const ProfileSnapshot book = first.snapshot();
    SimPhone& guest = phone(nats::kPortRestricted, true);
    SimInternet::add(guest, first.invitation());
    world.unplug(first);
    world.clock.runFor(30min);
    SimPhone& inviter = phone(nats::kPortRestricted, true, book);
    world.clock.runFor(30s);
    EXPECT_EQ(inviter.events<ContactRequested>().size(), 1U);
}

TEST_F(Rendezvous, SeveralMayRingAtOnce) {
    SimPhone& inviter = phone(nats::kPortRestricted, true);
    world.clock.runFor(20s);
    for (int i = 0; i < 5; ++i)
        SimInternet::add(phone(nats::kPortRestricted, true), inviter.invitation());
    world.clock.runFor(1min);
    EXPECT_EQ(inviter.events<ContactRequested>().size(), 5U);
}

TEST_F(Rendezvous, ForgedNotesAndAWithdrawnInvitationGetNowhereAndTheCallSaysSo) {
    SimPhone& inviter = phone(nats::kPortRestricted);
    SimPhone& guest = phone(nats::kPortRestricted);
    const std::string invitation = inviter.link();
    swarm.forges = true;
    EXPECT_TRUE(
        says(world.connect(guest, invitation, inviter, 51s), "did not come to the rendezvous"));
    EXPECT_TRUE(says(guest.events<Notice>().at(0).message.text(), "still looking"));

    ContactUri withdrawn = parseLink(invitation).value();
    withdrawn.token.value().bytes[0] ^= 1U;
    swarm.forges = false;
    SimPhone& former = phone(nats::kPortRestricted);
    EXPECT_TRUE(
        says(world.connect(former, formatLink(withdrawn), inviter, 51s), "does not let you ring"));
}

TEST_F(Rendezvous, AContactGetsThroughWithAWithdrawnInvitationAndABlockedOneLearnsNothing) {
    SimPhone& anna = phone(nats::kPortRestricted);
    SimPhone& ben = phone(nats::kPortRestricted);
    SimPhone& carl = phone(nats::kPortRestricted);
    SimInternet::befriend(anna, ben);
    const std::string old = anna.link();
    ASSERT_TRUE(anna.edit([](ProfileSnapshot& book) -> Result<> {
        ++book.me().invitation;
        return {};
    }));
    SimInternet::befriend(anna, carl);
    ASSERT_TRUE(anna.edit([&](ProfileSnapshot& book) -> Result<> {
        book.me().blocked.set(carl.snapshot().me().secret.publicKey(), "Carl");
        return {};
    }));
    world.clock.runFor(1min);

    std::size_t toCarl = 0;
    world.network.setTap([&](const SimDatagram& each) {
        const bool isAnnas = each.from == anna.socket().address() ||
                             each.from.hasSameIp(world.routers.front().outside());
        if (isAnnas && each.to.hasSameIp(world.routers.back().outside())) ++toCarl;
        return true;
    });
    EXPECT_TRUE(says(world.connect(carl, anna.link(), anna, 51s), "did not come"));
    EXPECT_EQ(toCarl, 0U);
    EXPECT_EQ(world.connect(ben, old, anna, 50s), "connected");
}

TEST_F(Rendezvous, AMeteredPhoneIsReachedWheneverTheCallComes) {
    for (int wait = 0; wait < 20; wait += 2) {
        SimPhone& callee = world.phone(
            nats::kPortRestricted, {.reach = {.consent = {.rendezvous = true}, .metered = true}});
        swarm.serve(callee);
        world.clock.runFor(1min + wait * 1s);
        SimPhone& caller = phone(nats::kPortRestricted);
        EXPECT_EQ(world.connect(caller, callee.link(), callee, 50s), "connected") << wait;
        for (SimPhone* each : {&caller, &callee}) world.unplug(*each);
    }
}

TEST_F(Rendezvous, ACallWithNoRelayOutlivesEachKindOfMoveWithAShortGap) {
    SimPhone& anna = phone(nats::kPortRestricted);
    SimPhone& ben = phone(nats::kPortRestricted);
    world.clock.runFor(1min);
    ASSERT_EQ(world.connect(anna, ben.link(), ben, 30s), "connected");
    world.clock.runFor(30s);
    for (SimNat& nat : world.routers) {
        nat.moveTo(world.newPublicAddress());
        EXPECT_LE(world.longestGap(anna, ben, 10s), 1s);
    }
    for (const auto& movers : {std::vector{&anna}, {&ben}, {&anna, &ben}}) {
        for (SimPhone* each : movers)
            each->moveTo(world.addressIn(world.home(nats::kPortRestricted)));
        EXPECT_LE(world.longestGap(anna, ben, 10s), 1s) << movers.size();
    }

    anna.hangUp();
    world.clock.runFor(1min);
    const std::uint64_t before = anna.counters().transport.datagramsSent;
    world.clock.runFor(1min);
    EXPECT_LT(anna.counters().transport.datagramsSent - before, 20U);
}

TEST_F(Rendezvous, ASleeperIsFoundWithinTenSecondsOfWaking) {
    SimPhone& anna = phone(nats::kPortRestricted);
    SimPhone& ben = phone(nats::kPortRestricted);
    world.clock.runFor(1min);
    ben.suspend(8h);
    world.clock.runFor(8h - 5s);
    EXPECT_EQ(world.connect(anna, ben.link(), ben, 15s), "connected");
}

}  // namespace
}  // namespace sotto
