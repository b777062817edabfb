#include <sndfile.h>

#include <csignal>
#include <list>
#include <nlohmann/json.hpp>
#include <random>

#include "e2e/cli.h"
#include "e2e/speech.h"
#include "support/loopback_port.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

Arguments friendsWith(std::initializer_list<const Relay*> relays, Arguments rest = {}) {
    rest.emplace_back("--friends-only");
    for (const Relay* relay : relays) rest.insert(rest.end(), {"--peer", relay->link()});
    return rest;
}

Json statusOf(const Process& node) {
    Cli status({"status", "--json", "--profile", node.home() / ".local/share/sotto"});
    EXPECT_EQ(status.wait(), 0) << status.err();
    return Json::parse(status.out());
}

Json pathOf(const Process& caller) {
    return Json::parse(readFile(caller.home() / "report.json")).at("path");
}

class RelayChain : public testing::TestWithParam<std::size_t> {};

TEST_P(RelayChain, CarriesSpeech) {
    std::list<Relay> relays;
    relays.emplace_back(friendsWith({}));
    while (relays.size() < GetParam()) relays.emplace_back(friendsWith({&relays.back()}));
    const ScratchFolder folder;
    const Sound said = speech(2.5, 48000);
    writeSound(folder / "said.wav", said, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16);

    Callee callee(friendsWith({&relays.back()}, {"--once", "--raw-audio", "--out", "heard.wav"}));
    Cli caller(friendsWith({&relays.front()}, {"call", callee.link(), "--raw-audio", "--in",
                                               folder / "said.wav", "--report", "report.json"}));
    ASSERT_EQ(caller.wait(), 0) << caller.err();
    ASSERT_EQ(callee.wait(), 0) << callee.err();
    EXPECT_EQ(pathOf(caller).at("relays"), GetParam());
    EXPECT_GE(shareHeard(said, readSound(callee.home() / "heard.wav")), kIntact);
    for (const Relay& relay : relays) EXPECT_GT(statusOf(relay).at("relayed_bytes"), 20'000);
}

INSTANTIATE_TEST_SUITE_P(Cli, RelayChain, testing::Values(1, 3));

TEST(Relays, ACallOutlivesTheOneInUse) {
    const Relay one(friendsWith({}));
    const Relay other(friendsWith({}));
    Callee callee(friendsWith({&one, &other}, {"--once", "--echo"}));
    Cli caller(friendsWith({&one, &other}, {"call", callee.link(), "--seconds", "4", "--out",
                                            "heard.wav", "--report", "report.json"}));
    ASSERT_TRUE(caller.waitForOut("connected\n")) << caller.err();
    ASSERT_EQ(caller.wait(1500ms), -1);
    const Json paths = statusOf(caller).at("paths");
    ASSERT_EQ(paths.size(), 2U) << paths;
    const Json& used = paths[paths[0].at("state") == "in use" ? 0 : 1];
    (used.at("relays")[0] == statusOf(one).at("peer") ? one : other).signal(SIGKILL);

    ASSERT_EQ(caller.wait(), 0) << caller.err();
    EXPECT_EQ(callee.wait(), 0) << callee.err();
    EXPECT_EQ(caller.out(), "connected\n");
    // A packet is 10 or 20 ms, so this is at most 400 ms of voice.
    const Json heard = Json::parse(readFile(caller.home() / "report.json")).at("incoming");
    EXPECT_LE(heard.at("packets").at("lost"), 20) << heard;
    EXPECT_GT(heard.at("packets").at("received"), 170) << heard;
}

TEST(Relays, WithNoRouteACallSaysWhichStepFailed) {
    const Relay relay(friendsWith({}));
    const Callee elsewhere({"--echo"});
    Relay dead(friendsWith({}));
    dead.signal(SIGKILL);
    Cli unknown(friendsWith({&relay}, {"call", elsewhere.link(), "--out", "heard.wav"}));
    Cli alone(friendsWith({&dead}, {"call", elsewhere.link(), "--out", "heard.wav"}));
    expectOneSentence(unknown, 1, "none of them could find");
    expectOneSentence(alone, 1, "No relay answered");
}

TEST(Tcp, ACallFallsBackToItWhereUdpGetsNoAnswer) {
    const Callee callee({"--echo", "--transport", "tcp"});
    Cli caller(
        {"call", callee.link(), "--seconds", "1", "--out", "heard.wav", "--report", "report.json"});
    ASSERT_EQ(caller.wait(), 0) << caller.err();
    EXPECT_EQ(pathOf(caller).at("transport"), "tcp");
}

TEST(Status, SaysSoWhenNoNodeRuns) {
    Cli status({"status"});
    EXPECT_EQ(status.wait(), 0);
    EXPECT_EQ(status.out(), "No node is running with this profile.\n");
}

struct Pipes : testing::Test {
    Pipes() {
        std::mt19937 random(7);
        for (char& each : data) each = static_cast<char>(random());
        writeFile(folder / "data", data);
    }
    [[nodiscard]] std::string linkOf(const Process& receiver) const {
        Cli address({"address", "--peer-only", "--profile", receiver.home() / ".local/share/sotto"},
                    listen);
        EXPECT_EQ(address.wait(), 0) << address.err();
        return linesOf(address.out()).at(0);
    }
    static Process sending(const std::filesystem::path& file, const Arguments& arguments) {
        return {"sh", Cli::joined({"-c", R"(exec "$@" <"$0")", file, SOTTO_CLI, "--listen",
                                   kAnyPortV4, "pipe"},
                                  arguments)};
    }

    ScratchFolder folder;
    std::string data = std::string(8'000'001, '\0');
    std::string listen = LoopbackPort().address();
};

TEST_F(Pipes, DeliverEveryByteThroughARelayOnEitherTransport) {
    for (const char* transport : {"udp", "tcp"}) {
        const Relay relay(friendsWith({}, {"--transport", transport}));
        Cli receiver(friendsWith({&relay}, {"pipe", "--open", "my files"}), listen);
        ASSERT_TRUE(receiver.waitForErr("ready\n"));
        Process sender =
            sending(folder / "data", friendsWith({&relay}, {linkOf(receiver), "my files"}));
        ASSERT_EQ(sender.wait(), 0) << sender.err();
        ASSERT_EQ(receiver.wait(), 0) << receiver.err();
        EXPECT_TRUE(receiver.out() == data) << transport;
        EXPECT_EQ(sender.err() + receiver.err(), "ready\n");
    }
}

TEST_F(Pipes, AWrongPortAndAStoppedSenderAreErrors) {
    Cli receiver({"pipe", "--open", "right"}, listen);
    ASSERT_TRUE(receiver.waitForErr("ready\n"));
    Process wrong = sending(folder / "data", {linkOf(receiver), "wrong"});
    expectOneSentence(wrong, 1, "Nothing waits on that port");

    Process endless = sending("/dev/urandom", {linkOf(receiver), "right"});
    ASSERT_TRUE(receiver.waitForOut("a"));
    endless.signal(SIGINT);
    EXPECT_EQ(receiver.wait(), 1);
    EXPECT_NE(receiver.err().find("incomplete"), std::string::npos) << receiver.err();
}

}  // namespace
}  // namespace sotto
