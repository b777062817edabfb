#include <nlohmann/json.hpp>

#include "base/base32.h"
#include "e2e/cli.h"
#include "support/loopback_port.h"

namespace sotto {
namespace {

std::string transportOfCall(const Callee& callee, const Arguments& options) {
    Cli caller(Cli::joined({"call", callee.link(), "--seconds", "0.5", "--out", "heard.wav",
                            "--report", "report.json"},
                           options));
    EXPECT_EQ(caller.wait(), 0) << caller.err();
    const auto report = nlohmann::json::parse(readFile(caller.home() / "report.json"));
    EXPECT_GT(report.at("incoming").at("packets").at("received"), 10);
    return report.at("path").at("transport");
}

std::string freePort() {
    const std::string address = LoopbackPort().address();
    return address.substr(address.find(':') + 1);
}

TEST(Quic, CarriesACallAndFallsBackToTcp) {
    const Callee callee({"--echo", "--transport", "quic"});
    EXPECT_EQ(transportOfCall(callee, {"--transport", "quic"}), "quic");
    EXPECT_EQ(transportOfCall(callee, {"--transport", "tcp"}), "tcp");
    EXPECT_EQ(transportOfCall(Callee({"--echo"}), {"--transport", "quic"}), "tcp");
}

TEST(Quic, HasAPortOfItsOwnThatTheLinkAdvertises) {
    const Callee callee({"--echo", "--quic-port", freePort()});
    EXPECT_EQ(transportOfCall(callee, {"--transport", "quic"}), "quic");
    EXPECT_EQ(transportOfCall(callee, {}), "udp");
}

TEST(Quic, AioquicExchangesADatagramAndGetsNoTicket) {
    const char* python = std::getenv("SOTTO_AIOQUIC_PYTHON");  // NOLINT(concurrency-mt-unsafe)
    if (python == nullptr) GTEST_SKIP() << "skipped: ./dev test provides aioquic";
    const std::string port = freePort();
    const Relay relay({"--quic-port", port});
    Cli status({"status", "--json", "--profile", relay.home() / ".local/share/sotto"});
    ASSERT_EQ(status.wait(), 0) << status.err();
    const auto peer =
        base32::decode(nlohmann::json::parse(status.out()).at("peer").get<std::string>());

    Process client(python, {SOTTO_QUIC_CLIENT, port, toHex(peer.value())});
    EXPECT_EQ(client.wait(), 0) << client.err();
    EXPECT_EQ(client.out(), "handshake sotto/1\necho\n");
}

}  // namespace
}  // namespace sotto
