// A path on which large packets vanish, with no ICMP to say so.

#include <nlohmann/json.hpp>

#include "netns/internet.h"

namespace sotto {
namespace {

using BlackHole = Internet;

void dropOver(const Host& router, const std::string& which, int bytes) {
    router.run(
        "nft 'add table inet hole; add chain inet hole on { type filter hook forward "
        "priority -1; }; add rule inet hole on " +
        which + " meta length > " + std::to_string(bytes) + " drop'");
}

TEST_F(BlackHole, APipeDeliversThoughTcpsOwnLargeSegmentsVanishToo) {
    const Home& adas = home(Nat::KeepsPorts);
    dropOver(adas.router, "", 700);
    // The filter must see packets as a wire would, and not in batches.
    adas.computer.run("ip link set eth gso_max_segs 1");
    const ScratchFolder folder;
    const std::string data(300'000, 'x');
    writeFile(folder / "data", data);

    const Host& bens = *exposed().first;
    Sotto address(bens, {"address"}, folder / "ben");
    ASSERT_EQ(address.wait(), 0) << address.err();
    Sotto ben(bens, {"pipe", "--open", "port"}, folder / "ben");
    ASSERT_TRUE(ben.waitForErr("ready\n")) << ben.err();
    Program ada(adas.computer, {"sh", "-c", R"(exec "$0" pipe "$1" port < "$2")", SOTTO_CLI,
                                linesOf(address.out()).at(0), folder / "data"});
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    ASSERT_EQ(ben.wait(), 0) << ben.err();
    EXPECT_TRUE(ben.out() == data);
}

TEST_F(BlackHole, ACallerBehindANatOpensTcpForACalleeWhoseVoiceVanishes) {
    const Home& adas = home(Nat::KeepsPorts);
    Sotto ben(*exposed().first, {"answer", "--echo"});
    Sotto ada(adas.computer,
              {"call", ben.link(), "--seconds", "6", "--out", "heard.wav", "--report", "report"});
    ASSERT_TRUE(ada.waitForOut("connected\n")) << ada.err();
    dropOver(adas.router, "iifname wan meta l4proto udp", 120);
    ASSERT_EQ(ada.wait(), 0) << ada.err();
    const auto heard = nlohmann::json::parse(readFile(ada.home() / "report")).at("incoming");
    EXPECT_LT(heard.at("concealed_share").get<double>(), 2.0 / 6) << heard;
}

TEST_F(BlackHole, ACallerBehindANatLeavesUdpThatPassesOnlyTowardsIt) {
    const Home& adas = home(Nat::KeepsPorts);
    Sotto ben(*exposed().first, {"answer", "--echo"});
    Sotto ada(adas.computer,
              {"call", ben.link(), "--seconds", "6", "--out", "heard.wav", "--report", "report"});
    ASSERT_TRUE(ada.waitForOut("connected\n")) << ada.err();
    dropOver(adas.router, "iifname lan meta l4proto udp", 0);
    ASSERT_EQ(ada.wait(), 0) << ada.err();
    const auto report = nlohmann::json::parse(readFile(ada.home() / "report"));
    EXPECT_EQ(report.at("path").at("transport"), "tcp");
    EXPECT_LT(report.at("outgoing").value("silent_s", 6.0), 2);
}

}  // namespace
}  // namespace sotto
