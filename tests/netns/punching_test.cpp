#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>

#include "netns/internet.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

class Homes : public Internet {
protected:
    /// The callee has a relay, of which the caller knows only by the invitation.
    void connect(const Host& from, const Host& to) {
        const ScratchFolder folder;
        writeFile(folder / "relay.conf", "listen = " + server() + ":7000\nmax-kbit = 5000\n");
        relay.emplace(servers(), Arguments{"relay", "--config", folder / "relay.conf"});
        callee.emplace(to, Arguments{"answer", "--once", "--echo", "--peer", relay->link()});
        const std::string link = callee->link();
        ASSERT_TRUE(soon([&] {
            return callee->status().at("reach").at("level") == "anyone-confirmed";
        })) << callee->status();
        caller.emplace(from, Arguments{"call", link, "--seconds", "60", "--out", "heard.wav",
                                       "--report", "report.json"});
        ASSERT_TRUE(caller->waitForOut("connected\n")) << caller->err();
    }

    /// Waits until another second of voice has come back.
    [[nodiscard]] bool isHeard() const {
        const auto received = [&] { return caller->status().at("received_bytes").get<int>(); };
        const int before = received();
        return soon([&] { return received() > before + 8'000; });
    }

    Json hangUp() {
        caller->signal(SIGINT);
        EXPECT_EQ(caller->wait(), 0) << caller->err();
        EXPECT_EQ(callee->wait(), 0) << callee->err();
        return Json::parse(readFile(caller->home() / "report.json"));
    }

    std::optional<Sotto> relay;
    std::optional<Sotto> callee;
    std::optional<Sotto> caller;
};

TEST_F(Homes, PunchThroughAndNeedTheRelayNoLonger) {
    ASSERT_NO_FATAL_FAILURE(
        connect(home(Nat::KeepsPorts).computer, home(Nat::KeepsPorts).computer));
    ASSERT_TRUE(soon([&] { return caller->relaysInUse() == 0 && callee->relaysInUse() == 0; }))
        << caller->status();
    relay.reset();
    EXPECT_TRUE(isHeard());
    const Json path = hangUp().at("path");
    EXPECT_EQ(path.at("relays"), 0);
    EXPECT_EQ(path.at("transport"), "udp");
}

TEST_F(Homes, WithRandomPortsStayOnTheRelay) {
    ASSERT_NO_FATAL_FAILURE(
        connect(home(Nat::RandomPorts).computer, home(Nat::RandomPorts).computer));
    EXPECT_TRUE(isHeard());
    EXPECT_EQ(hangUp().at("path").at("relays"), 1);
    EXPECT_GT(relay->status().at("relayed_bytes"), 10'000);
}

TEST_F(Homes, WithUdpBlockedUseTcp) {
    ASSERT_NO_FATAL_FAILURE(connect(home(Nat::BlocksUdp).computer, home(Nat::BlocksUdp).computer));
    EXPECT_TRUE(isHeard());
    const Json path = hangUp().at("path");
    EXPECT_EQ(path.at("relays"), 1);
    EXPECT_EQ(path.at("transport"), "tcp");
}

TEST_F(Homes, ACallFollowsItsComputerToAnotherNetworkAndItsRouterToAnotherAddress) {
    Home& first = home(Nat::KeepsPorts);
    Home& far = home(Nat::KeepsPorts);
    const Home& second = home(Nat::KeepsPorts);
    ASSERT_NO_FATAL_FAILURE(connect(first.computer, far.computer));
    const auto isLinked = [](const Sotto& phone, const Home& to) {
        return soon([&] {
            return phone.status().at("peers").dump().find(to.outside() + ":") !=
                       std::string::npos &&
                   phone.relaysInUse() == 0;
        });
    };
    ASSERT_TRUE(isLinked(*callee, first) && isHeard());
    move(first.computer, second);
    ASSERT_TRUE(isLinked(*callee, second) && isHeard()) << callee->status();
    renumber(far);
    ASSERT_TRUE(isLinked(*caller, far) && isHeard()) << caller->status();
    hangUp();
    EXPECT_EQ(caller->out(), "connected\n");
}

TEST_F(Homes, OnOneNetworkBeaconsMakeUpForAStaleInvitation) {
    const Home& house = home(Nat::KeepsPorts);
    house.router.run("ip link del wan");
    const ScratchFolder profile;
    Program address(house.computer, {SOTTO_CLI, "address", "--profile", profile.path()});
    ASSERT_EQ(address.wait(), 0) << address.err();
    house.computer.run("ip link set eth down");

    Sotto ben(guest(house), {"answer", "--once", "--echo", "--lan"}, profile.path());
    ASSERT_TRUE(ben.waitForOut("ready\n")) << ben.err();
    const Host& other = guest(house);
    other.run("ip route del default");
    Sotto ada(other, {"call", address.out(), "--lan", "--seconds", "0.2", "--out", "heard.wav"});
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    EXPECT_EQ(ada.out(), "connected\n");
}

TEST_F(Homes, ANewProfileSendsNothingAtAll) {
    const Home& house = home(Nat::KeepsPorts);
    // Without IPv6 the kernel has nothing to say either.
    house.computer.run("echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6");
    house.computer.run(R"(nft 'add table inet seen; add counter inet seen sent;
        add chain inet seen out { type filter hook output priority 0; counter name sent; }')");
    const auto sendsWithin = [&](Arguments arguments, Duration time) {
        arguments.insert(arguments.end(), {"answer", "--echo"});
        Sotto phone(house.computer, arguments);
        EXPECT_TRUE(phone.waitForOut("ready\n")) << phone.err();
        house.computer.run("ip addr add " + house.inside(99 + static_cast<int>(arguments.size())) +
                           "/24 dev eth");
        EXPECT_EQ(phone.wait(time), -1);
        phone.signal(SIGINT);
        phone.wait();
        return house.computer.run("nft list counters").find("packets 0 ") == std::string::npos;
    };
    EXPECT_FALSE(sendsWithin({}, 3s));
    EXPECT_TRUE(sendsWithin({"--lan"}, 200ms));
}

}  // namespace
}  // namespace sotto
