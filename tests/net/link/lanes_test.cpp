#include "support/mesh_world.h"

namespace sotto::test {
namespace {

struct Carriers : testing::Test, MeshWorld {
    Carriers() {
        for (Peer* peer : {&ada, &ben}) peer->socket.setCarriers(true, true);
        network.setFirewall([this](const Address&, const Address&, Carrier carrier) {
            if (carrier == Carrier::Tcp) ++overTcp;
            return carrier == Carrier::Tcp || !udpBlocked;
        });
    }
    World::Call dial() { return call(ada, ben, {ben.socket.address()}); }
    static Carrier carrierOf(const Talker& end) { return end.channel->pathKind().value().carrier; }

    Peer& ada = add({});
    Peer& ben = add({});
    bool udpBlocked = false;
    std::size_t overTcp = 0;
};

TEST_F(Carriers, TcpIsNotTouchedWhileUdpWorks) {
    network.setConditions({.delay = 30ms, .jitter = 5ms, .loss = 0.05});
    const auto talking = dial();
    overTcp = 0;
    talk(talking, 30s);
    EXPECT_EQ(overTcp, 0U);
}

TEST_F(Carriers, ADialGetsThroughBlockedUdpWithinASecond) {
    udpBlocked = true;
    const TimePoint began = now();
    const auto talking = dial();
    EXPECT_LT(now() - began, 1s);
    EXPECT_LE(talk(talking, 3min), 30ms);
    EXPECT_EQ(carrierOf(talking.callee), Carrier::Tcp);
}

TEST_F(Carriers, ACallMovesToTcpAndBack) {
    const auto talking = dial();
    talk(talking, 2s);
    udpBlocked = true;
    EXPECT_LE(talk(talking, 5s), 1500ms);
    EXPECT_EQ(carrierOf(talking.caller), Carrier::Tcp);
    EXPECT_EQ(carrierOf(talking.callee), Carrier::Tcp);
    udpBlocked = false;
    EXPECT_LE(talk(talking, 10s), 30ms);
    EXPECT_EQ(carrierOf(talking.caller), Carrier::Udp);
    EXPECT_EQ(carrierOf(talking.callee), Carrier::Udp);
    EXPECT_EQ(ben.accepted.size(), 1U);
}

TEST_F(Carriers, APinnedEndUsesItsOwnAlone) {
    ben.socket.setCarriers(false, true);
    EXPECT_EQ(carrierOf(dial().caller), Carrier::Tcp);

    Peer& udpOnly = add({});
    Talker& caller = udpOnly.open(ben);
    runUntil([&] { return caller.closed.has_value(); }, 15s);
    EXPECT_EQ(caller.closed, CloseReason::NoLink);
}

}  // namespace
}  // namespace sotto::test
