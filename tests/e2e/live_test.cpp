#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "e2e/cli.h"

namespace sotto {
namespace {

TEST(Live, ShowsTheBreakdownAndPutsAFreezeDownToTheComputerThatFroze) {
    const Callee callee({"--echo"});
    Cli caller({"call", callee.link(), "--live", "--seconds", "6", "--out", "heard.wav", "--report",
                "report.json"});
    ASSERT_TRUE(caller.waitForOut("connected"));
    std::this_thread::sleep_for(2s);
    caller.signal(SIGSTOP);
    std::this_thread::sleep_for(700ms);
    caller.signal(SIGCONT);
    ASSERT_EQ(caller.wait(), 0);
    EXPECT_EQ(caller.out(), "connected\n");
    for (const char* part : {"Set-up in ms: path ", "Route: > udp ", "\njitter_buffer ",
                             "estimated MOS", "Outlier at "})
        EXPECT_NE(caller.err().find(part), std::string::npos) << caller.err();
    EXPECT_EQ(caller.err().find('\033'), std::string::npos);

    std::set<std::string> causes;
    const auto report = nlohmann::json::parse(readFile(caller.home() / "report.json"));
    for (const auto& outlier : report["outliers"]) {
        if (outlier["extra_ms"] > 500)
            causes.insert(outlier.value("direction", "") + ' ' + outlier.value("stage", ""));
    }
    EXPECT_EQ(causes, (std::set<std::string>{"incoming playback", "outgoing capture"}))
        << report["outliers"];
}

}  // namespace
}  // namespace sotto
