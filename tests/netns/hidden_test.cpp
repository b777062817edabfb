// Hidden calls between real programs, with a capture on every host.

#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "netns/capture.h"
#include "netns/internet.h"

namespace sotto {
namespace {

struct Hiding : Internet {
    struct Station {
        Station(const Host& on, std::string at) : host(on), address(std::move(at)), capture(on) {}

        const Host& host;
        std::string address;
        Capture capture;
        std::optional<Sotto> program;
    };

    Station& station() {
        const auto [host, address] = exposed();
        return stations.emplace_back(*host, address);
    }
    /// Three relays in a row; only the first is named to the caller.
    void startRelays() {
        addRelay({"relay", "--friends-only"});
        addRelay({"relay", "--friends-only", "--peer", relays[0]->program->link()});
        addRelay({"relay", "--peer", relays[1]->program->link()});  // it must dial the callee
    }
    void addRelay(const Arguments& arguments) {
        Station& added = *relays.emplace_back(&station());
        added.program.emplace(added.host, arguments);
    }

    std::list<Station> stations;
    std::vector<Station*> relays;
};

TEST_F(Hiding, OnlyTheFirstOfThreeHopsSeesTheCallerAndNothingEverGoesDirect) {
    startRelays();
    Station& ben = station();
    Station& ada = station();
    const std::string invitation =
        ben.program.emplace(ben.host, Arguments{"answer", "--echo"}).link();
    const ScratchFolder profile;
    const Arguments call{
        "call",  invitation,  "--hops",   "3",          "--peer", relays[0]->program->link(),
        "--out", "heard.wav", "--report", "report.json"};
    const std::string device =
        Sotto(ada.host, {"relay", "--listen", "127.0.0.1:0"}, profile.path()).peer();

    ada.program.emplace(ada.host, call, profile.path());
    ASSERT_TRUE(ada.program->waitForOut("connected\n")) << ada.program->err();
    ASSERT_EQ(ada.program->wait(1s), -1);
    EXPECT_EQ(ada.program->status().at("circuits").at(0).at("relays").size(), 3U);
    for (const Station* each : {relays[0], relays[1], relays[2], &ben}) {
        const std::string state = each->program->status().dump();
        EXPECT_EQ(state.find(ada.address) != std::string::npos, each == relays[0]) << state;
        EXPECT_EQ(state.find(device), std::string::npos) << state;
    }
    EXPECT_GT(relays[1]->program->status().at("relayed_bytes"), 20'000);

    for (const Station* relay : relays) relay->program->signal(SIGKILL);
    ASSERT_EQ(ada.program->wait(3s), -1);
    ada.program.emplace(ada.host, call, profile.path());
    EXPECT_NE(ada.program->wait(), 0);
    EXPECT_NE(ada.program->err().find("hidden"), std::string::npos) << ada.program->err();

    EXPECT_EQ(ada.capture.hosts(), (std::set{ada.address, relays[0]->address}));
    EXPECT_EQ(ben.capture.hosts(), (std::set{ben.address, relays[2]->address}));
    for (const Station* relay : relays)
        EXPECT_EQ(relay->capture.hosts().contains(ada.address), relay == relays[0]);
}

}  // namespace
}  // namespace sotto
