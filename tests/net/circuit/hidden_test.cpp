#include "base/base32.h"
#include "stack/status.h"
#include "support/hidden_world.h"

namespace sotto {
namespace {

struct Hidden : testing::Test, HiddenWorld {};

std::string knowledgeOf(SimPhone& phone) {
    std::string known;
    phone.command([&](TimePoint, Stack& stack) { known = statusAsJson(stack, {}); });
    return known;
}

std::string nameOfDevice(const SimPhone& phone) {
    return base32::encode(phone.snapshot().peer.publicKey().bytes);
}

/// The relays of the circuit that carries the call.
std::vector<PeerKey> circuitInUse(SimPhone& phone) {
    std::vector<PeerKey> relays;
    phone.command([&](TimePoint, Stack& stack) {
        for (const PathStatus& way : stack.overlay().router().paths()) {
            for (const Circuit* circuit : stack.onion().circuits()) {
                if (!way.inUse || circuit->hops().back().relay.peer != way.relays.at(0)) continue;
                for (const auto& hop : circuit->hops()) relays.push_back(hop.relay.peer);
            }
        }
    });
    return relays;
}

TEST(HiddenCall, TakesEachLengthAndShowsTheCalleeNeitherAddressNorDevice) {
    for (std::size_t hops = 1; hops <= 3; ++hops) {
        for (const bool always : {false, true}) {
            SCOPED_TRACE(std::to_string(hops) + (always ? " always" : " once"));
            HiddenWorld world(hops);
            SimPhone& ada = world.add(always ? hops : 0, {0}, {.mesh = {.friendsOnly = true}});
            SimPhone& ben = world.add(0, {});
            ASSERT_TRUE(world.connects(ada, ben.link(), ben, hops));
            world.clock.runFor(6s);

            EXPECT_EQ(world.partnersOf(ada), std::set{world.hostOf(world.relay(0))});
            EXPECT_TRUE(ada.events<CallChanged>().back().isHidden);
            EXPECT_EQ(ben.events<CallChanged>().back().person.id, idOf(ada.snapshot().current));
            EXPECT_FALSE(says(knowledgeOf(ben), nameOfDevice(ada)));
            EXPECT_FALSE(says(knowledgeOf(ben), ada.socket().address().toString()));
            for (std::size_t i = 1; i < world.relays.size(); ++i)
                EXPECT_FALSE(says(knowledgeOf(world.relay(i)), ada.socket().address().toString()));

            const CallReport report = ada.report().value();
            EXPECT_EQ(report.relays, static_cast<int>(hops));
            EXPECT_EQ(report.ways.at(0).circuitHops, static_cast<int>(hops));
            EXPECT_NEAR(report.roundTripMs.value(), 20.0 * static_cast<double>(hops + 1), 1);
            EXPECT_EQ(report.incoming.packets.value().lost, 0U);
        }
    }
}

TEST_F(Hidden, AllPacketsOfACallHaveOneSizeOnTheFirstHop) {
    SimPhone& ada = add(3, {0});
    SimPhone& ben = add(0, {});
    ASSERT_TRUE(connects(ada, ben.link(), ben));
    std::map<std::size_t, int> sizes;
    watch = [&](const SimDatagram& datagram) {
        if (datagram.from == ada.socket().address() || datagram.to == ada.socket().address())
            ++sizes[datagram.bytes.size()];
        return true;
    };
    clock.runFor(12s);
    EXPECT_GT(sizes[kCellBytes + kLinkOverhead + kRouteOverhead], 1000);
    sizes.erase(kCellBytes + kLinkOverhead + kRouteOverhead);
    int others = 0;  // the first hop's own link
    for (const auto& [size, count] : sizes) others += count;
    EXPECT_LE(others, 10);
}

TEST_F(Hidden, TwoWhoAlwaysHideMeetAtTheRelayThatAnInvitationNames) {
    SimPhone& ada = add(3, {0, 1});
    SimPhone& ben = add(3, {2, 3});
    clock.runFor(3s);
    const ContactUri link = parseLink(ben.invitation()).value();
    EXPECT_TRUE(link.addresses.empty());
    EXPECT_NE(link.peer, ben.snapshot().peer.publicKey());
    ASSERT_EQ(link.relays.size(), 1U);
    EXPECT_EQ(link.relays[0].peer, relay(3).snapshot().peer.publicKey());

    ASSERT_TRUE(connects(ada, ben.invitation(), ben));
    clock.runFor(3s);
    EXPECT_GT(ben.report().value().incoming.packets.value().received, 100U);
    EXPECT_EQ(partnersOf(ada), std::set{hostOf(relay(0))});
    EXPECT_EQ(partnersOf(ben), std::set{hostOf(relay(2))});
    for (SimPhone& each : relays) {
        EXPECT_FALSE(says(knowledgeOf(each), nameOfDevice(ada)));
        EXPECT_FALSE(says(knowledgeOf(each), nameOfDevice(ben)));
    }
}

TEST_F(Hidden, ItsRecordIsPublishedAndLookedUpThroughCircuits) {
    SimPhone& ada = add(2, {0, 1});
    SimPhone& ben = add(3, {2, 3});
    SimPhone& cy = add(0, {4});
    SimTown::befriend(ben, "ada", ada);
    SimTown::befriend(ben, "cy", cy);
    clock.runFor(20s);
    for (SimPhone* caller : {&ada, &cy}) {
        ASSERT_TRUE(connects(*caller, idOf(ben.snapshot().current), ben));
        caller->hangUp();
        clock.runFor(2s);
        EXPECT_FALSE(says(knowledgeOf(*caller), nameOfDevice(ben)));
    }
    EXPECT_EQ(partnersOf(ada), std::set{hostOf(relay(0))});
    EXPECT_EQ(partnersOf(ben), std::set{hostOf(relay(2))});
}

TEST(HiddenCall, WithNoCircuitFailsAndSendsNothingDirect) {
    for (const bool always : {false, true}) {
        for (const std::size_t relays : {0U, 1U, 2U}) {
            HiddenWorld world(1, 2);
            SimPhone& ada = world.add(always ? 3 : 0, {0}, {.mesh = {.friendsOnly = true}});
            SimPhone& ben = world.add(0, {});
            const Address first = world.hostOf(world.relay(0));
            while (world.relays.size() > relays) world.relays.pop_back();
            EXPECT_TRUE(says(world.connects(ada, ben.link(), ben, 3).message(), "hidden"));
            world.clock.runFor(1min);
            EXPECT_EQ(world.partnersOf(ada), std::set{first});
            EXPECT_TRUE(world.partnersOf(ben).empty());
        }
    }
}

TEST_F(Hidden, ACallWhoseRelaysAllStopEndsAndSendsNothingDirect) {
    SimPhone& ada = add(0, {0}, {.mesh = {.friendsOnly = true}});
    SimPhone& ben = add(0, {});
    const Address first = hostOf(relay(0));
    ASSERT_TRUE(connects(ada, ben.link(), ben, 3));
    relays.clear();
    EXPECT_TRUE(clock.runUntil([&] { return !ada.state(); }, 2min));
    EXPECT_EQ(partnersOf(ada), std::set{first});
}

TEST(Circuits, KeepTheirFirstHopAndTakeNoSubnetTwice) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        HiddenWorld world(seed, 4);
        std::map<PeerKey, Address> subnets;
        for (const char* twin : {"44.1.0.2:7000", "44.2.0.2:7000", "44.2.0.3:7000"})
            world.addRelay(Address::parse(twin).value());
        for (SimPhone& each : world.relays)
            subnets[each.snapshot().peer.publicKey()] = each.socket().address().subnet();
        SimPhone& ada = world.add(3, {0});
        for (int round = 0; round < 2; ++round) {
            world.clock.runFor(30s);
            const auto circuits = world.circuitsOf(ada);
            ASSERT_GE(circuits.size(), OnionOverlay::kCircuits) << seed;
            const bool share = std::ranges::count(circuits[1], circuits[0][1]) +
                                   std::ranges::count(circuits[1], circuits[0][2]) >
                               0;
            EXPECT_LE(circuits.size(), OnionOverlay::kCircuits + (share || round > 0 ? 1 : 0))
                << seed;
            for (const auto& circuit : circuits) {
                EXPECT_EQ(circuit[0], world.relay(0).snapshot().peer.publicKey());
                const std::set taken{subnets[circuit[0]], subnets[circuit[1]], subnets[circuit[2]]};
                EXPECT_EQ(taken.size(), 3U);
            }
            world.stop(circuits[0][1]);
        }
    }
}

TEST(Circuits, HoldTwoOfThreeNamedRelaysOrAreNotBuilt) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        HiddenWorld world(seed, 8);
        std::vector<PeerKey> named;
        while (named.size() < 3)
            named.push_back(world.relay(named.size()).snapshot().peer.publicKey());
        SimPhone& ada = world.add(seed % 2 * 3, {0, 1, 2});
        SimPhone& ben = world.add(0, {});
        ASSERT_TRUE(world.connects(ada, ben.link(), ben, 3)) << seed;
        world.clock.runFor(2s);
        const auto isNamed = [&](const PeerKey& peer) {
            return std::ranges::count(named, peer) > 0;
        };
        for (const auto& circuit : world.circuitsOf(ada))
            EXPECT_GE(std::ranges::count_if(circuit, isNamed), 2) << seed;

        world.stop(named[1]);
        world.stop(named[2]);
        world.clock.runFor(1min);
        EXPECT_TRUE(world.circuitsOf(ada).empty()) << seed;
    }
}

TEST_F(Hidden, ASoundTestStaysOnTheAddressThatTheNodeIsBoundTo) {
    const Address here = Address::parse("44.99.0.1:7001").value();
    SimPhone::Options options;
    options.phone.boundTo = here.withPort(7000);
    SimPhone& ada = add(3, {0}, options);
    SimPhone echo(network, here, {.phone = {.autoAnswer = true}});
    ada.command([&](TimePoint now, Stack& stack) {
        stack.phone().dial(now, 1, Target{parseLink(echo.link()).value()}, false, 0);
    });
    clock.runFor(5s);
    EXPECT_EQ(partnersOf(echo), std::set{hostOf(ada)});
}

TEST(Circuits, AreForgottenByTheirRelaysOnceTheirOriginIsGone) {
    HiddenWorld world;
    SimPhone& ada = world.add(3, {0, 1});
    const auto transits = [&] {
        std::size_t count = 0;
        for (SimPhone& each : world.relays)
            each.command([&](TimePoint, Stack& stack) { count += stack.outer().transits(); });
        return count;
    };
    world.clock.runFor(5min);
    ASSERT_GE(world.circuitsOf(ada).size(), OnionOverlay::kCircuits);
    EXPECT_EQ(transits(), 3 * world.circuitsOf(ada).size());
    world.phones.clear();
    world.clock.runFor(1min);
    EXPECT_EQ(transits(), 0U);
}

TEST(HiddenCall, IsHeardInTimeOnSlowLossyLinks) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        HiddenWorld world(seed);
        world.network.setConditions({.delay = 25ms, .loss = 0.01});
        SimPhone& ada = world.add(3, {0});
        SimPhone& ben = world.add(0, {});
        ASSERT_TRUE(world.connects(ada, ben.link(), ben));
        world.clock.runFor(40s);
        for (SimPhone* listener : {&ada, &ben}) {
            const DirectionReport heard = listener->report().value().incoming;
            EXPECT_LE(heard.mouthToEar.worstMs.value(), 250) << seed;
            EXPECT_LE(heard.concealedShare.value(), 0.01) << seed;
        }
    }
}

/// The speech that the worse off of the two misses when that hop of the circuit in use stops.
Duration costOfLosing(std::size_t hop, std::size_t relays, std::uint64_t seed) {
    HiddenWorld world(seed, relays);
    world.network.setConditions({.delay = 25ms, .loss = 0.01});
    SimPhone& ada = world.add(3, {0, 1, 2, 3});
    SimPhone& ben = world.add(0, {});
    EXPECT_TRUE(world.connects(ada, ben.link(), ben));
    world.clock.runFor(5s + 130ms * seed);
    const std::array before{ada.pipe()->concealed.load(), ben.pipe()->concealed.load()};
    world.stop(circuitInUse(ada).at(hop));
    world.clock.runFor(relays > 4 ? 5s : 15s);
    return 10ms * std::max(ada.pipe()->concealed.load() - before[0],
                           ben.pipe()->concealed.load() - before[1]);
}

TEST(HiddenCall, LosesLittleWithAnyOfItsRelays) {
    for (const std::size_t relays : {5U, 8U}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            EXPECT_LE(costOfLosing(seed % 3, relays, seed) / 1ms, 500) << relays << ", " << seed;
    }
}

TEST(HiddenCall, GoesOnAfterLosingARelayThatAllItsCircuitsNeed) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed)
        EXPECT_LE(costOfLosing(seed, 4, seed) / 1ms, 10'000) << seed;
}

}  // namespace
}  // namespace sotto
