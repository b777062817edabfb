#include <set>

#include "support/mesh_world.h"

namespace sotto::test {
namespace {

struct Mesh : testing::Test, MeshWorld {
    std::optional<CloseReason> failureOf(Peer& from, const PeerKey& to) {
        Talker& caller = from.open(to, {});
        runUntil([&] { return caller.closed.has_value(); }, 15s);
        return caller.closed;
    }
    static bool hasLink(const Peer& one, const Peer& other) {
        return one.overlay.isUp(other.key(), OverlayLayer::Link);
    }

    Peer& ada = add(kFriend);
    Peer& ben = add(kFriend);
};

TEST(Chain, CarriesEveryPacketWhateverItsLength) {
    for (const std::size_t length : {1U, 2U, 3U, 8U}) {
        MeshWorld world(length);
        Peer& ada = world.add(kFriend);
        Peer& ben = world.add(kFriend);
        world.chain(ada, ben, length);
        const auto call = world.call(ada, ben);
        world.talk(call, 40s);
        world.run(1s);
        EXPECT_EQ(call.callee.numbers.size(), call.caller.spoken);
        EXPECT_EQ(call.callee.slowest, 10ms * (length + 1));
        EXPECT_EQ(call.caller.channel->pathKind().value().relays, length);
    }
}

TEST(Failover, LeavesAShortGapAndKeepsTheChannel) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        MeshWorld world(seed);
        world.network.setConditions({.delay = 5ms + 2ms * seed, .jitter = 1ms, .loss = 0.01});
        Peer& ada = world.add(kFriend);
        Peer& ben = world.add(kFriend);
        for (int side = 0; side < 3; ++side) world.chain(ada, ben, 1 + seed % 2);
        const auto call = world.call(ada, ben);
        for (int round = 0; round < 2; ++round) {
            world.talk(call, 8s + 70ms * seed);
            world.kill(relaysInUse(ada).back());
            EXPECT_LE(world.talk(call, 3s), 400ms) << seed;
        }
        EXPECT_EQ(ben.accepted.size(), 1U);
        EXPECT_FALSE(call.caller.closed);
        EXPECT_FALSE(hasRepeats(call.callee.numbers));
    }
}

TEST_F(Mesh, KeepsUpToThreeConnectionsThatShareNoRelay) {
    for (int side = 0; side < 5; ++side) chain(ada, ben, 2);
    talk(call(ada, ben), 10s);
    std::set<PeerKey> relays;
    const auto ways = ada.overlay.router().paths();
    for (const PathStatus& way : ways) relays.insert(way.relays.begin(), way.relays.end());
    EXPECT_EQ(ways.size(), 3U);
    EXPECT_EQ(relays.size(), 6U);
}

TEST_F(Mesh, PrefersTheQuickerRelay) {
    const Peer& slow = *chain(ada, ben, 1).front();
    const Peer& quick = *chain(ada, ben, 1).front();
    const auto talking = call(ada, ben);
    network.setConditions(slow.socket.address(), ben.socket.address(), {.delay = 60ms});
    talk(talking, 15s);
    EXPECT_EQ(relaysInUse(ada), PeerPath{quick.key()});
    EXPECT_EQ(relaysInUse(ben), PeerPath{quick.key()});
}

TEST_F(Mesh, MovesToADirectLinkWithoutLosingAPacket) {
    Peer& cy = add({});
    chain(cy, ben, 2);
    bool blocked = true;
    network.setFirewall([&](const Address& from, const Address& to, Carrier) {
        return !blocked || from != cy.socket.address() || to != ben.socket.address();
    });
    const auto talking = call(cy, ben, {ben.socket.address()});
    talk(talking, 12s);
    EXPECT_EQ(relaysInUse(cy).size(), 2U);
    blocked = false;
    EXPECT_LE(talk(talking, 30s), 30ms);
    run(1s);
    EXPECT_TRUE(relaysInUse(cy).empty());
    EXPECT_TRUE(relaysInUse(ben).empty());
    EXPECT_EQ(talking.callee.numbers.size(), talking.caller.spoken);
    EXPECT_EQ(talking.caller.numbers.size(), talking.callee.spoken);
}

TEST_F(Mesh, FallsBackToARelayWhenTheDirectLinkDies) {
    Peer& cy = add({});
    chain(cy, ben, 1);
    const auto talking = call(cy, ben, {ben.socket.address()});
    talk(talking, 5s);
    EXPECT_TRUE(relaysInUse(cy).empty());
    network.setConditions(cy.socket.address(), ben.socket.address(), {.loss = 1});
    EXPECT_LE(talk(talking, 5s), 1500ms);
    EXPECT_EQ(relaysInUse(cy).size(), 1U);
}

TEST_F(Mesh, AFailureNamesItsStep) {
    EXPECT_EQ(failureOf(ada, ben.key()), CloseReason::NoRelay);

    const auto relays = chain(ada, ben, 3);
    run(3s);
    EXPECT_EQ(failureOf(ada, PeerSecret::generate(clock.random()).publicKey()),
              CloseReason::NotFound);

    const PeerKey gone = ben.key();
    kill(gone);
    EXPECT_EQ(failureOf(ada, gone), CloseReason::NoRoute);

    kill(PeerKey(relays.front()->key()));
    EXPECT_EQ(failureOf(ada, gone), CloseReason::NoRelay);
}

TEST_F(Mesh, APhoneForwardsForNobody) {
    Peer& between = add({});
    ada.befriend(between);
    ben.befriend(between);
    run(3s);
    EXPECT_TRUE(failureOf(ada, ben.key()));
    EXPECT_EQ(between.counters().route.relayedPackets, 0U);
    EXPECT_EQ(between.overlay.router().mesh().dht().storedBlocks(), 0U);
}

TEST_F(Mesh, FreePeersFindMoreRelaysAndFriendsOnlyPeersDialNobody) {
    std::vector<Peer*> relays;
    while (relays.size() < 10) {
        Peer& relay = add({.relays = true, .addresses = {nextAddress()}});
        if (!relays.empty()) relay.befriend(*relays.back());
        relays.push_back(&relay);
    }
    Peer& free = add({});
    free.befriend(*relays.front());
    ada.befriend(*relays.front());
    std::set<Address> dialled;
    network.setTap([&](const SimDatagram& datagram) {
        if (datagram.from == ada.socket.address()) dialled.insert(datagram.to);
        return true;
    });
    run(2min);
    talk(call(ada, free, {free.socket.address()}), 1s);
    talk(call(ada, *relays.back()), 1s);
    EXPECT_EQ(dialled, std::set{relays.front()->socket.address()});
    EXPECT_EQ(free.overlay.links().peers().size(), 4U);
    for (const Peer* relay : relays) EXPECT_GE(relay->overlay.links().peers().size(), 5U);
}

TEST_F(Mesh, ARelayHasNoTunnelAndForgetsAnIdleConnection) {
    const Peer& relay = *chain(ada, ben, 1).front();
    const auto talking = call(ada, ben);
    talk(talking, 2s);
    EXPECT_EQ(relay.overlay.router().connections().relayed(), 1U);
    EXPECT_TRUE(relay.overlay.tunnels().summaries().empty());
    EXPECT_FALSE(hasLink(ada, ben));
    talking.caller.channel->close(now());
    run(2min);
    EXPECT_EQ(relay.overlay.router().connections().size(), 0U);
    EXPECT_TRUE(hasLink(ada, relay));
}

TEST_F(Mesh, ARestartedRelayIsTakenBackInMidCall) {
    const Peer& relay = *chain(ada, ben, 1).front();
    const auto talking = call(ada, ben);
    talk(talking, 3s);
    const PeerSecret secret = relay.secret;
    const Address address = relay.socket.address();
    kill(secret.publicKey());
    talk(talking, 4s);
    peers.push_back(std::make_unique<Peer>(network, secret, address, kFriendlyRelay));
    talk(talking, 5s);
    EXPECT_LE(talk(talking, 2s), 20ms);
    EXPECT_EQ(ben.accepted.size(), 1U);
}

TEST(Redial, WorksAtOnceAfterARestart) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        MeshWorld world(seed);
        Peer& ada = world.add(kFriend);
        Peer& ben = world.add(kFriend);
        const Peer& relay = *world.chain(ada, ben, 1).front();
        const auto first = world.call(ada, ben);
        world.talk(first, 1s);
        const PeerSecret secret = ada.secret;
        world.kill(secret.publicKey());
        for (std::uint64_t tick = 0; tick < 4 * seed; ++tick, world.run(10ms)) {
            first.callee.speak(world.now());
        }
        world.peers[0] = std::make_unique<Peer>(world.network, secret, simAddress(0), kFriend);
        world.peers[0]->befriend(relay);
        const TimePoint began = world.now();
        world.call(*world.peers[0], ben);
        EXPECT_LT(world.now() - began, 2s) << seed;
    }
}

TEST_F(Mesh, ClocksThatAreYearsApartStillFindEachOther) {
    chain(ada, ben, 2);
    ben.calendar.offset = -std::chrono::years(2);
    EXPECT_LE(talk(call(ada, ben), 1s), 50ms);
}

TEST_F(Mesh, APausedReaderHoldsTheSenderBackAndBlocksNoOtherChannel) {
    chain(ada, ben, 1);
    ben.takesBulk = true;
    Talker& sender = ada.open(ben.key(), {});
    sender.channel->makeBulk();
    ASSERT_TRUE(runUntil([&] { return sender.established > 0; }, 5s));
    Talker& reader = ben.accepted.back();
    reader.channel->setPaused(true);
    std::size_t sent = 0;
    for (int second = 0; second < 60; ++second, run(1s)) {
        while (sender.channel->sendReliable(now(), Bytes(kMaxReliableBytes))) ++sent;
    }
    EXPECT_TRUE(reader.reliable.empty());
    EXPECT_LT(sent * kMaxReliableBytes, 6'000'000U);

    ben.takesBulk = false;
    const auto other = call(ada, ben);
    other.caller.channel->sendReliable(now(), asBytes("past it"));
    run(100ms);
    EXPECT_EQ(other.callee.reliable, std::vector<std::string>{"past it"});

    reader.channel->setPaused(false);
    EXPECT_TRUE(runUntil([&] { return reader.reliable.size() == sent; }, 10s));
}

}  // namespace
}  // namespace sotto::test
