// Sotto against other people's servers: coturn, miniupnpd and libtorrent.

#include <csignal>
#include <nlohmann/json.hpp>

#include "netns/internet.h"

namespace sotto {
namespace {

using Services = Internet;

bool listensOn(const Host& host, const std::string& port) {
    return soon([&] { return !host.run("ss -Hlnu sport = :" + port).empty(); });
}

TEST_F(Services, CoturnTellsBothTheirAddressesAndAReplyCodeJoinsThem) {
    const std::string stun = server();
    const Program coturn(servers(), {"turnserver", "-n", "--stun-only", "--no-cli", "--no-tls",
                                     "--no-dtls", "--listening-ip", stun, "--log-file", "stdout",
                                     "--pidfile", "pid", "--userdb", "db"});
    const Home& adas = home(Nat::KeepsPorts);
    const Home& bens = home(Nat::KeepsPorts);
    ASSERT_TRUE(listensOn(servers(), "3478"));

    const ScratchFolder profile;
    std::optional<Sotto> ben(std::in_place, bens.computer,
                             Arguments{"answer", "--echo", "--stun", stun}, profile.path());
    const std::string invitation = ben->link();
    EXPECT_EQ(ben->sourceOf(bens.outside()), "stun");
    Sotto ada(adas.computer, {"call", invitation, "--reply-code", "--stun", "stun:" + stun,
                              "--seconds", "0.2", "--out", "heard.wav"});
    const std::string reply = ada.link();
    EXPECT_EQ(ada.sourceOf(adas.outside()), "stun");
    EXPECT_EQ(ada.wait(500ms), -1);
    EXPECT_EQ(ada.out(), "");

    ben.emplace(bens.computer, Arguments{"answer", "--echo", "--stun", stun, "--reply", reply},
                profile.path());
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    EXPECT_EQ(ada.out(), "connected\n");
}

class Miniupnpd : public Internet, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(By, Miniupnpd, testing::Values("pcp", "nat-pmp", "upnp"),
                         [](const auto& each) { return each.index == 1 ? "natpmp" : each.param; });

TEST_P(Miniupnpd, MapsAPortThatACallerUsesAndThatIsGoneAfterExit) {
    const Home& bens = home(Nat::RandomPorts);
    const ScratchFolder folder;
    const bool isUpnp = GetParam() == "upnp";
    writeFile(folder / "conf",
              std::string("ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\n") +
                  (isUpnp ? "enable_natpmp=no\n" : "enable_natpmp=yes\nenable_upnp=no\n") +
                  "upnp_table_name=filter\nupnp_nat_table_name=filter\n"
                  "uuid=5fd1c5a4-0a43-4bd0-9c0e-1f7a3b6a2c11\n"
                  "allow 1024-65535 192.168.0.0/16 1024-65535\n");
    // An older router, which does not answer version 2.
    if (GetParam() == "nat-pmp")
        bens.router.run("nft add rule inet filter input udp dport 5351 @th,64,8 2 drop");
    const Program daemon(bens.router, {"miniupnpd", "-d", "-f", folder / "conf", "-P", "pid"});
    ASSERT_TRUE(listensOn(bens.router, isUpnp ? "1900" : "5351")) << daemon.err();
    const auto mappings = [&] {
        return bens.router.run(
            "nft list chain inet filter prerouting_miniupnpd | grep -c dnat || :");
    };

    Sotto ben(bens.computer, {"answer", "--echo", "--map-port"});
    const std::string invitation = ben.link();
    ASSERT_EQ(ben.sourceOf(bens.outside()), GetParam()) << ben.err() << daemon.err();
    EXPECT_EQ(ben.status().at("reach").at("level"), "probably-anyone");
    EXPECT_TRUE(soon([&] { return mappings() == "2\n"; })) << "one for UDP, one for TCP";

    Sotto ada(home(Nat::RandomPorts).computer,
              {"call", invitation, "--seconds", "1", "--out", "heard.wav"});
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    EXPECT_EQ(ben.status().at("reach").at("level"), "anyone-confirmed");

    ben.signal(SIGINT);
    EXPECT_EQ(ben.wait(), 0) << ben.err();
    EXPECT_TRUE(soon([&] { return mappings() == "0\n"; })) << daemon.err();
}

TEST_F(Services, TwoMeetThroughLibtorrentNodesAndAgainAfterBothHaveMoved) {
    Arguments command{"/usr/bin/python3", SOTTO_SWARM};
    while (command.size() < 2 + 16) command.push_back(server());
    Program swarm(servers(), command);
    Home& adas = home(Nat::KeepsPorts);
    Home& bens = home(Nat::KeepsPorts);
    ASSERT_TRUE(swarm.waitForOut("ready\n")) << swarm.err();
    const ScratchFolder folder;
    writeFile(folder / "hosts.txt", command.at(2) + "\n" + command.at(3) + ":6881\n");

    Sotto ben(bens.computer,
              {"answer", "--echo", "--rendezvous", "--rendezvous-hosts", folder / "hosts.txt"});
    const std::string invitation = ben.link();
    EXPECT_EQ(ben.sourceOf(bens.outside()), "rendezvous") << ben.err();
    const auto call = [&] {
        const auto began = std::chrono::steady_clock::now();
        Sotto ada(adas.computer,
                  {"call", invitation, "--rendezvous", "--rendezvous-hosts", folder / "hosts.txt",
                   "--seconds", "0.2", "--out", "heard.wav"},
                  folder / "ada");
        EXPECT_EQ(ada.wait(30s), 0) << ada.err() << ben.status();
        EXPECT_EQ(ada.out(), "connected\n");
        std::cout << "met after " << (std::chrono::steady_clock::now() - began) / 1ms << " ms\n";
    };
    call();
    renumber(adas);
    renumber(bens);
    call();
    EXPECT_NE(ben.sourceOf(bens.outside()), "");
}

}  // namespace
}  // namespace sotto
