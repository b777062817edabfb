// Computers that have more addresses than one.

#include <nlohmann/json.hpp>

#include "identity/contacts/contact_uri.h"
#include "netns/internet.h"

namespace sotto {
namespace {

using Addresses = Internet;

std::vector<std::string> offeredBy(Sotto& node) {
    EXPECT_FALSE(node.peer().empty());
    std::vector<std::string> ips;
    const nlohmann::json status = node.status();
    for (const auto& each : status.at("reach").at("addresses")) {
        const std::string address = each.at("address");
        ips.push_back(address.substr(0, address.rfind(':')));
    }
    return ips;
}

TEST_F(Addresses, ASecondOneIsAnsweredFromItself) {
    const auto [host, first] = exposed();
    const std::string second = first + "0";
    host->run("ip addr add " + second +
              "/24 dev eth; nft 'add table inet guard;"
              "add chain inet guard in { type filter hook input priority 0; };"
              "add rule inet guard in ip daddr " +
              first + " drop'");
    Sotto ben(*host, {"answer", "--echo"});
    Sotto ada(home(Nat::KeepsPorts).computer,
              {"call", ben.link(), "--transport", "udp", "--seconds", "0.2", "--out", "heard.wav"});
    EXPECT_EQ(ada.wait(), 0) << ada.err();
}

TEST_F(Addresses, BridgesOfContainersCrowdOutNeitherAVpnNorAPublicOne) {
    const Host& computer = home(Nat::KeepsPorts).computer;
    computer.run(R"(
        for n in $(seq 17 26); do
            ip link add br$n type veth peer name end$n; ip addr add 172.$n.0.1/16 dev br$n
            ip link set br$n up; ip link set end$n up
        done
        ip link add vpn type veth peer name far; ip link set vpn arp off up; ip link set far up
        ip addr add 100.64.0.7/32 dev vpn; ip addr add 45.99.0.2/32 dev eth)");
    ASSERT_TRUE(
        soon([&] { return computer.run("ip link").find("NO-CARRIER") == std::string::npos; }));
    Sotto ada(computer, {"answer", "--echo"});
    std::vector<std::string> offered = offeredBy(ada);
    offered.resize(3);
    EXPECT_EQ(offered, (std::vector<std::string>{"192.168.1.2", "45.99.0.2", "100.64.0.7"}));
}

TEST_F(Addresses, TheIpv6OneThatWeSendFromIsOfferedAndALastingOneIsInTheInvitation) {
    const Host& computer = home(Nat::KeepsPorts).computer;
    computer.run(R"(
        cd /proc/sys/net/ipv6/conf/eth; echo 0 > accept_dad; echo 2 > use_tempaddr
        ip addr add 2001:db8:1::2/64 dev eth mngtmpaddr nodad
        ip -6 route add default via 2001:db8:1::1)");
    std::string source;
    ASSERT_TRUE(soon([&] {
        source =
            computer.run(R"(ip -6 route get 2001:db8:9::1 | sed -E 's/.* src ([^ ]+) .*/\1/')");
        source.pop_back();
        return source != "2001:db8:1::2";
    }));
    Sotto ada(computer, {"answer", "--echo"});
    EXPECT_EQ(offeredBy(ada).at(1), '[' + source + ']');
    const ContactUri invitation = parseLink(ada.link()).value();
    ASSERT_EQ(invitation.addresses.size(), 2U);
    EXPECT_TRUE(invitation.addresses.back().toString().starts_with("[2001:db8:1::2]"));
}

}  // namespace
}  // namespace sotto
