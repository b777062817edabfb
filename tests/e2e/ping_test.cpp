#include <gtest/gtest.h>

#include <csignal>

#include "e2e/cli.h"

namespace sotto {
namespace {

TEST(CliPing, EveryLayerAnswers) {
    const Callee callee({"--echo"});
    for (const char* layer : {"transport", "link", "tunnel", "call"}) {
        Cli ping({"ping", callee.link(), "--layer", layer, "-n", "50", "-i", "0", "--csv"});
        ASSERT_EQ(ping.wait(), 0) << layer << ": " << ping.err();
        const auto lines = linesOf(ping.out());
        ASSERT_EQ(lines.size(), 50U) << layer;
        for (const std::string& line : lines) {
            EXPECT_EQ(line, std::to_string(std::stoi(line))) << layer;
            EXPECT_GT(std::stoi(line), 0) << layer;
        }
    }
}

TEST(CliPing, KeepsAFractionalIntervalAndSumsUp) {
    const Callee callee({"--echo"});
    const auto start = std::chrono::steady_clock::now();
    Cli ping({"ping", callee.link(), "--layer", "link", "-n", "4", "-i", "0.1", "-w", "7.5"});
    ASSERT_EQ(ping.wait(), 0) << ping.err();
    EXPECT_GE(std::chrono::steady_clock::now() - start, 300ms);
    const auto lines = linesOf(ping.out());
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_TRUE(lines.back().starts_with("link: 4 sent, 0 lost; least ")) << lines.back();
}

TEST(CliPing, CountsLossesAndStopsOnASignal) {
    Callee callee({"--echo"});
    Cli ping({"ping", callee.link(), "-n", "9999", "-i", "0.02", "-w", "0.2", "--csv"});
    ASSERT_TRUE(ping.waitForOut("\n")) << ping.err();
    callee.signal(SIGSTOP);
    EXPECT_TRUE(ping.waitForOut("-1\n"));
    ping.signal(SIGINT);
    EXPECT_EQ(ping.wait(), 0);
}

}  // namespace
}  // namespace sotto
