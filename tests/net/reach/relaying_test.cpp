#include "support/sim_servers.h"

namespace sotto {
namespace {

/// Anna is behind a hopeless NAT, and her contact Carl has an open address.
struct ForContacts : testing::Test {
    void start(bool agrees, const RelayLimits& limits = {}) {
        carl = &world.phone(nats::kOpen,
                            {.phone = {.watchesPresence = true},
                             .reach = {.consent = {.relayForContacts = agrees}, .limits = limits}});
        SimInternet::befriend(anna, *carl);
        world.clock.runFor(5s);
    }

    SimInternet world;
    SimPhone& anna = world.phone(nats::kSymmetricRandom, {.phone = {.watchesPresence = true}});
    SimPhone& guest = world.phone(nats::kSymmetricRandom);
    SimPhone* carl = nullptr;
};

TEST_F(ForContacts, TheInvitationNamesTheHelperWhoCarriesAndCounts) {
    start(true);
    EXPECT_EQ(anna.reach().level, Reachability::ProbablyAnyone);
    ASSERT_EQ(parseLink(anna.invitation()).value().relays.size(), 1U);
    ASSERT_EQ(world.connect(guest, anna.invitation(), anna), "connected");
    EXPECT_LE(world.longestGap(guest, anna, 3s), 40ms);
    EXPECT_EQ(carl->reach().relaying, 1U);
    EXPECT_GT(carl->reach().relayedToday, 10'000U);

    guest.hangUp();
    world.clock.runFor(5min);
    const TrafficMeter meter(world.network, guest.socket().address(), Address());
    world.clock.runFor(10min);
    EXPECT_EQ(meter.bytes, 0U) << "a borrowed relay is let go";
}

TEST_F(ForContacts, NothingIsCarriedWithoutConsent) {
    start(false);
    ContactUri link = parseLink(anna.invitation()).value();
    EXPECT_TRUE(link.relays.empty());
    link.relays = {{carl->snapshot().peer.publicKey(), {carl->socket().address()}}};
    EXPECT_NE(world.connect(guest, formatLink(link), anna), "connected");
    EXPECT_EQ(carl->counters().route.relayedPackets, 0U);
}

TEST_F(ForContacts, NothingIsCarriedBetweenStrangers) {
    start(true);
    SimPhone& other = world.phone(nats::kSymmetricRandom);
    for (SimPhone* each : {&guest, &other}) SimTown::join(*each, *carl);
    world.clock.runFor(2s);
    EXPECT_NE(world.connect(guest, other.invitation(), other), "connected");
    EXPECT_EQ(carl->counters().route.relayedPackets, 0U);
}

TEST_F(ForContacts, TheDaysCapHoldsAndTheNextDayIsFree) {
    start(true, {.bytesPerDay = 30'000});
    const std::string invitation = anna.invitation();
    ASSERT_EQ(world.connect(guest, invitation, anna), "connected");
    world.clock.runFor(1min);
    EXPECT_LT(carl->counters().route.relayedBytes, 31'200U);
    EXPECT_FALSE(guest.state());
    EXPECT_NE(world.connect(guest, invitation, anna), "connected");
    world.clock.runFor(24h);
    EXPECT_EQ(world.connect(guest, invitation, anna), "connected");
}

/// Four phones that can reach each other only through one relay.
std::vector<SimPhone*> dependentsOf(SimInternet& world, SimPhone& relay) {
    std::vector<SimPhone*> phones;
    for (int i = 0; i < 4; ++i)
        SimTown::join(*phones.emplace_back(&world.phone(nats::kSymmetricRandom)), relay);
    world.clock.runFor(3s);
    return phones;
}

TEST(ForAnyone, ConnectionsAreLimited) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        SimInternet world(seed);
        const auto phones = dependentsOf(world, world.relay({.connections = 1}));
        ASSERT_EQ(world.connect(*phones[0], phones[1]->invitation(), *phones[1]), "connected");
        EXPECT_NE(world.connect(*phones[2], phones[3]->invitation(), *phones[3]), "connected");
        EXPECT_EQ(phones[0]->state(), CallState::Connected);
    }
}

TEST(ForAnyone, TheRateIsLimited) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        SimInternet world(seed);
        SimPhone& relay = world.relay({.bytesPerSecond = 4000});
        const auto phones = dependentsOf(world, relay);
        ASSERT_EQ(world.connect(*phones[0], phones[1]->invitation(), *phones[1]), "connected");
        const std::uint64_t before = relay.counters().route.relayedBytes;
        world.clock.runFor(15s);
        EXPECT_GT(relay.counters().route.overLimit, 0U);
        EXPECT_LT(relay.counters().route.relayedBytes - before, 4000U * (15 + 2));
    }
}

TEST(ForAnyone, AnInvitationsRelayServesAGuestWhoHasNone) {
    SimInternet world;
    SimPhone& relay = world.relay();
    SimPhone& inviter = world.phone(nats::kSymmetricRandom);
    EXPECT_EQ(inviter.reach().level, Reachability::ThisNetwork);
    SimTown::join(inviter, relay);
    world.clock.runFor(10s);
    EXPECT_EQ(inviter.reach().level, Reachability::Confirmed);
    EXPECT_EQ(world.connect(world.phone(nats::kPortRestricted), inviter.invitation(), inviter, 2s),
              "connected");

    world.unplug(relay);
    world.clock.runFor(15s);
    EXPECT_EQ(inviter.reach().level, Reachability::ThisNetwork);
}

TEST(ForAnyone, ARelayThatDiscardsWhatIsPublishedConfirmsNothingAndAnotherIsUsed) {
    SimInternet world;
    SimPhone& careless = world.relay();
    SimPhone& phone = world.phone(nats::kPortRestricted);
    SimTown::join(phone, careless);
    world.clock.runFor(10s);
    ASSERT_EQ(phone.reach().level, Reachability::Confirmed);

    // To a relay whose date is far ahead, every block has expired; it goes on answering.
    careless.calendar().offset = 30 * 24h;
    SimTown::befriend(phone, "Somebody", careless, true);
    world.clock.runFor(1min);
    EXPECT_EQ(phone.reach().level, Reachability::ProbablyAnyone);

    SimTown::join(phone, world.relay());
    world.clock.runFor(1min);
    EXPECT_EQ(phone.reach().level, Reachability::Confirmed);
}

}  // namespace
}  // namespace sotto
