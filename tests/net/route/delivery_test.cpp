// Paths are judged by whether the traffic on them arrives.

#include "support/mesh_world.h"

namespace sotto::test {
namespace {

/// Returns whether 20 messages of the largest size arrive within five seconds.
bool transfers(MeshWorld& world, Peer& from, Peer& to, const std::vector<Address>& hints) {
    constexpr std::size_t kMessages = 20;
    to.takesBulk = true;
    Talker& sender = from.open(to.key(), hints);
    sender.channel->makeBulk();
    for (std::size_t i = 0; i < kMessages; ++i)
        sender.channel->sendReliable(world.now(), Bytes(4000));
    return world.runUntil(
        [&] { return !to.accepted.empty() && to.accepted.back().reliable.size() == kMessages; },
        5s);
}

TEST(Delivery, BulkTakesTcpWhereLargeDatagramsVanish) {
    for (const std::size_t limit : {300U, 576U, 850U}) {
        MeshWorld world(limit);
        Peer& ada = world.add({});
        Peer& ben = world.add({});
        for (Peer* peer : {&ada, &ben}) peer->socket.setCarriers(true, true);
        world.network.setTap([&](const SimDatagram& datagram) {
            return datagram.bytes.size() <= limit || datagram.to.carrier() == Carrier::Tcp;
        });
        EXPECT_TRUE(transfers(world, ada, ben, {ben.socket.address()})) << limit;
    }
}

TEST(Delivery, BulkTakesAnotherRelayWhereLargeDatagramsVanish) {
    for (const std::size_t limit : {300U, 576U, 850U}) {
        MeshWorld world(limit);
        Peer& ada = world.add(kFriend);
        Peer& ben = world.add(kFriend);
        const Address narrow = world.chain(ada, ben, 1).front()->socket.address();
        world.chain(ada, ben, 2);
        world.run(3s);
        world.network.setTap([&](const SimDatagram& datagram) {
            return datagram.bytes.size() <= limit || datagram.from != narrow;
        });
        EXPECT_TRUE(transfers(world, ada, ben, {})) << limit;
    }
}

TEST(Delivery, ALinkIsRekeyedWhereOnlyItsHandshakeIsTooLarge) {
    MeshWorld world;
    Peer& ada = world.add({});
    Peer& ben = world.add({});
    for (Peer* peer : {&ada, &ben}) peer->socket.setCarriers(true, true);
    const auto call = world.call(ada, ben, {ben.socket.address()});
    world.network.setTap([&](const SimDatagram& datagram) {
        return datagram.bytes.size() <= 160 || datagram.to.carrier() == Carrier::Tcp;
    });
    EXPECT_LE(world.talk(call, 200s), 30ms);
}

TEST(Delivery, ARelayThatPassesEveryProbeAndNoVoiceIsLeftUntilItMends) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        MeshWorld world(seed);
        Peer& ada = world.add(kFriend);
        Peer& ben = world.add(kFriend);
        const Peer& near = *world.chain(ada, ben, 1).front();
        world.chain(ada, ben, 2);
        const auto call = world.call(ada, ben);
        world.talk(call, 6s + 130ms * seed);
        ASSERT_EQ(relaysInUse(ada), PeerPath{near.key()});

        // Probes leave on timers, so this takes voice alone, whatever its size.
        bool isSpeaking = false;
        world.network.setTap([&](const SimDatagram& datagram) {
            return !isSpeaking || datagram.to != near.socket.address();
        });
        const auto missedIn = [&](Duration time) {
            const std::size_t before = call.caller.spoken - call.callee.numbers.size();
            for (const TimePoint end = world.now() + time; world.now() < end; world.run(10ms)) {
                isSpeaking = true;
                call.caller.speak(world.now());
                isSpeaking = false;
                call.callee.speak(world.now());
            }
            return call.caller.spoken - call.callee.numbers.size() - before;
        };
        missedIn(2s);
        EXPECT_EQ(missedIn(30s), 0U) << seed;
        EXPECT_EQ(relaysInUse(ada).size(), 2U);

        world.network.setTap({});
        EXPECT_LE(world.talk(call, 10s), 30ms);
        EXPECT_EQ(relaysInUse(ada), PeerPath{near.key()});
    }
}

}  // namespace
}  // namespace sotto::test
