#include "support/sim_call.h"

#include <gtest/gtest.h>

namespace sotto {
namespace {

struct OverQuic : testing::Test, SimCall {
    OverQuic() : SimCall(1, {.delay = 20ms}, {.advertisesQuic = true}) {
        for (SimPhone* phone : {&ada, &ben}) phone->socket().setCarriers(true, true, true);
        network.setFirewall([this](const Address&, const Address&, Carrier carrier) {
            return std::ranges::count(blocked, carrier) == 0;
        });
        scheduler.runFor(1s);
    }

    std::string transportOfACall() {
        if (!ada.call(ben.invitation()) || !scheduler.runUntil([this] { return connected(); }, 15s))
            return "none";
        scheduler.runFor(3s);
        EXPECT_EQ(heard().packets.value().lost, 0U);
        return ada.report().value().transport;
    }

    std::vector<Carrier> blocked;
};

TEST_F(OverQuic, PlainUdpComesFirst) {
    EXPECT_EQ(transportOfACall(), "udp");
}

TEST_F(OverQuic, TheAdvertisedPortIsTakenWhereUdpIsBlocked) {
    blocked = {Carrier::Udp};
    EXPECT_EQ(transportOfACall(), "quic");
    EXPECT_NEAR(ada.report().value().roundTripMs.value(), 40, 1);
}

TEST_F(OverQuic, TcpIsTakenWhereQuicIsBlockedToo) {
    blocked = {Carrier::Udp, Carrier::Quic};
    ada.socket().setCarriers(false, true, true);
    EXPECT_EQ(transportOfACall(), "tcp");
}

TEST_F(OverQuic, ANodeWithoutItCallsOneWithIt) {
    ada.socket().setCarriers(true, true, false);
    ben.socket().setCarriers(false, true, true);
    EXPECT_EQ(transportOfACall(), "tcp");
}

TEST_F(OverQuic, ACallMovesOnAsEachCarrierIsBlocked) {
    ASSERT_EQ(transportOfACall(), "udp");
    for (const auto& [carrier, next] : {std::pair(Carrier::Udp, "quic"), {Carrier::Quic, "tcp"}}) {
        blocked.push_back(carrier);
        const std::uint32_t before = concealed();
        scheduler.runFor(10s);
        EXPECT_EQ(ben.report().value().transport, next);
        EXPECT_LE(concealed() - before, 150U);
    }
}

}  // namespace
}  // namespace sotto
