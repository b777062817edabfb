// A computer with public IPv6 on its physical interface, and a VPN beside it.

#include <nlohmann/json.hpp>

#include "netns/internet.h"

namespace sotto {
namespace {

constexpr const char* kPhysicalV6 = "2001:db8:1::2";
constexpr const char* kTunnelV6 = "2001:db8:2::2";

// The ways in which VPN clients take the default route.
constexpr const char* kLowerMetric = "ip route add default via 10.8.0.1 metric 1";
constexpr const char* kTwoHalves =
    "ip route add 0.0.0.0/1 via 10.8.0.1; ip route add 128.0.0.0/1 via 10.8.0.1";
constexpr const char* kPolicy =
    "ip link set vpn arp off; ip route add default dev vpn table 51820;"
    "ip rule add not fwmark 51820 table 51820; ip rule add table main suppress_prefixlength 0";
constexpr const char* kPolicyV6 =
    "ip addr add 2001:db8:2::2/64 dev vpn nodad; ip -6 route add default dev vpn table 51820;"
    "ip -6 rule add not fwmark 51820 table 51820; ip -6 rule add table main suppress_prefixlength "
    "0";
constexpr const char* kKillSwitch = "ip route add blackhole default metric 1";

/// The router and the VPN's server are one host. It counts what comes by the physical interface.
class Vpn : public Internet {
protected:
    void SetUp() override {
        Internet::SetUp();
        if (IsSkipped()) return;
        computer.emplace(&servers());
        servers().run("id=" + computer->id() + R"(
            ip link add lan type veth peer name eth netns $id
            ip link add vpn address 02:00:00:00:00:01 type veth peer name vpn \
                address 02:00:00:00:00:01 netns $id
            ip addr add 192.168.1.1/24 dev lan; ip addr add 2001:db8:1::1/64 dev lan nodad
            ip addr add 10.8.0.1/24 dev vpn; ip addr add 2001:db8:9::1/128 dev lo
            ip link set lan up; ip link set vpn up
            nft 'add table inet seen; add chain inet seen in { type filter hook input priority 0; }
                 add rule inet seen in iifname lan meta l4proto { tcp, udp } counter')");
        computer->run(R"(
            ip addr add 192.168.1.2/24 dev eth; ip addr add 2001:db8:1::2/64 dev eth nodad
            ip addr add 10.8.0.2/24 dev vpn; ip link set eth up; ip link set vpn up
            ip route add default via 192.168.1.1 metric 100
            ip -6 route add default via 2001:db8:1::1)");
        ASSERT_TRUE(soon([&] { return computer->run("ip link").find("NO-CARRIER") == npos; }));
    }

    static bool lists(Sotto& node, const std::string& ip) {
        EXPECT_FALSE(node.peer().empty());
        return !node.sourceOf(ip.find(':') == npos ? ip : '[' + ip + ']').empty();
    }
    [[nodiscard]] std::string link() const {
        Sotto printed(*computer, {"address"}, profile.path());
        EXPECT_EQ(printed.wait(), 0) << printed.err();
        return printed.out();
    }
    [[nodiscard]] bool physicalIsUnused() const {
        return servers().run("nft list table inet seen").find("packets 0 ") != npos;
    }

    static constexpr std::size_t npos = std::string::npos;
    std::optional<Host> computer;
    ScratchFolder profile;
};

TEST_F(Vpn, AnOrdinaryHomeKeepsItsAddressesAndCallsOverIpv6) {
    Sotto ben(servers(), {"answer", "--echo", "--listen", "[2001:db8:9::1]:7000"});
    Sotto ada(*computer, {"call", ben.link(), "--seconds", "0.2", "--out", "heard.wav"});
    EXPECT_EQ(ada.wait(), 0) << ada.err();

    Sotto node(*computer, {"answer", "--echo"});
    EXPECT_TRUE(lists(node, kPhysicalV6));
    EXPECT_TRUE(lists(node, "192.168.1.2"));
}

TEST_F(Vpn, ASecondInterfaceToTheSameRouterIsNone) {
    computer->run(
        "ip addr add 192.168.1.3/24 dev vpn; ip route add default via 192.168.1.1 dev vpn metric "
        "1");
    Sotto node(*computer, {"answer", "--echo"});
    EXPECT_TRUE(lists(node, kPhysicalV6));
}

TEST_F(Vpn, ThatCarriesBothFamiliesLeavesOnlyItsOwnIpv6Address) {
    computer->run(std::string(kPolicy) + ";" + kPolicyV6);
    Sotto node(*computer, {"answer", "--echo"});
    EXPECT_FALSE(lists(node, kPhysicalV6));
    EXPECT_TRUE(lists(node, kTunnelV6));
}

TEST_F(Vpn, IsFollowedAsItComesAndGoes) {
    Sotto node(*computer, {"answer", "--echo"});
    ASSERT_TRUE(lists(node, kPhysicalV6));
    computer->run(kPolicy);
    EXPECT_TRUE(soon([&] { return !lists(node, kPhysicalV6); }));
    computer->run("ip route flush table 51820");
    EXPECT_TRUE(soon([&] { return lists(node, kPhysicalV6); }));
}

class VpnForIpv4 : public Vpn, public testing::WithParamInterface<const char*> {};

constexpr std::array kRouteNames{"metric", "halves", "policy", "blackhole"};
INSTANTIATE_TEST_SUITE_P(By, VpnForIpv4,
                         testing::Values(kLowerMetric, kTwoHalves, kPolicy, kKillSwitch),
                         [](const auto& each) { return kRouteNames.at(each.index); });

TEST_P(VpnForIpv4, KeepsThePhysicalInterfacesPublicAddressesOutOfTheLink) {
    computer->run(GetParam());
    const std::string without = link();
    computer->run("ip addr add 2001:db8:1::3/64 dev eth nodad; ip addr add 44.1.0.2/24 dev eth");
    EXPECT_EQ(link(), without);

    Sotto node(*computer, {"answer", "--echo"});
    EXPECT_FALSE(lists(node, kPhysicalV6));
    EXPECT_FALSE(lists(node, "44.1.0.2"));
    EXPECT_TRUE(lists(node, "192.168.1.2"));
}

TEST_P(VpnForIpv4, IsNotBypassedToCallOrToMapAPort) {
    computer->run(GetParam());
    Sotto ben(servers(), {"answer", "--echo", "--listen", "[2001:db8:9::1]:7000"});
    Sotto ada(*computer, {"call", ben.link(), "--map-port", "--stun", "[2001:db8:9::1]:3478",
                          "--out", "heard.wav"});
    // Long enough for UDP, TCP and all three ways of mapping a port.
    EXPECT_EQ(ada.wait(3s), -1) << ada.err();
    EXPECT_EQ(ada.out(), "");
    EXPECT_TRUE(physicalIsUnused());
}

}  // namespace
}  // namespace sotto
