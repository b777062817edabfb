#include "net/route/router.h"

#include <gtest/gtest.h>

#include "sim/network.h"

namespace sotto {
namespace {

struct Routing : testing::Test, PathUser {
    Routing() { router.setUser(*this); }

    void onPathUp(TimePoint, const PeerKey&) override { ADD_FAILURE(); }
    void onPathLost(TimePoint, const PeerKey&, PathLoss) override { ADD_FAILURE(); }
    void onPathPacket(TimePoint, const PeerKey&, const PeerKey&, Packet& packet) override {
        delivered.emplace_back(packet.messageClass, toHex(packet.bytes()));
    }
    void receive(std::string_view hex) {
        Packet packet(fromHex(hex).value());
        router.receive(clock.now(), PeerKey{}, packet);
    }

    Scheduler clock{1};
    SimNetwork network{clock};
    SimSocket socket{network, Address(), {}};
    PeerSecret secret = PeerSecret::generate(clock.random());
    Transport transport{secret.publicKey(), socket};
    LinkLayer links{secret, clock.random(), clock, transport};
    Router router{secret, {}, clock.random(), clock, links};
    std::vector<std::pair<MessageClass, std::string>> delivered;
};

TEST_F(Routing, DeliversTheDirectLabelWithItsClassAndCountsTheRest) {
    for (const char* hex : {"0001aa", "4001bb", "c001cc", "4000dd", "0002ee", "00"}) receive(hex);
    EXPECT_EQ(delivered, (decltype(delivered){{MessageClass::Voice, "aa"},
                                              {MessageClass::Control, "bb"},
                                              {MessageClass::Bulk, "cc"}}));
    EXPECT_EQ(router.counters().unknownSkipped, 1U);
    EXPECT_EQ(router.counters().unknownLabels, 1U);
    EXPECT_EQ(router.counters().badPackets, 1U);
}

TEST_F(Routing, APathWithNoLinkIsDownAndDropsPackets) {
    const auto path = router.pathTo(clock.now(), PeerKey{});
    Packet packet;
    EXPECT_FALSE(path->isUp());
    EXPECT_FALSE(path->send(clock.now(), packet));
    EXPECT_EQ(transport.counters().datagramsSent, 0U);
}

}  // namespace
}  // namespace sotto
