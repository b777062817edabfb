#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "e2e/cli.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

void expectShape(const Json& direction) {
    const std::set<std::string> knownSources{"measured", "driver", "estimated"};
    std::string names;
    for (const Json& stage : direction.at("stages")) {
        names += stage.at("name").get<std::string>() + " ";
        if (knownSources.contains(stage.at("source"))) {
            EXPECT_GE(stage.at("median_ms").get<double>(), 0) << stage;
            EXPECT_GE(stage.at("p99_ms").get<double>(), stage.at("median_ms").get<double>());
        } else {
            EXPECT_EQ(stage.at("source"), "unknown");
            EXPECT_TRUE(stage.at("median_ms").is_null()) << stage;
        }
    }
    EXPECT_EQ(names,
              "capture processing framing encode tunnel_seal link_seal send_queue network "
              "link_open tunnel_open jitter_buffer decode playback ");
    for (const char* count : {"received", "lost", "late", "repaired"}) {
        EXPECT_TRUE(direction.at("packets").contains(count)) << count;
    }
}

TEST(CliJson, BothEndsReportACallInTheAgreedShape) {
    Callee callee({"--echo", "--once", "--report", "report.json"});
    Cli caller({"--json", "call", callee.link(), "--seconds", "2.5", "--out", "heard.wav",
                "--report", "report.json"});
    ASSERT_EQ(caller.wait(), 0) << caller.err();
    ASSERT_EQ(callee.wait(), 0) << callee.err();

    for (const Cli* end : std::initializer_list<const Cli*>{&caller, &callee}) {
        const Json report = Json::parse(readFile(end->home() / "report.json"));
        EXPECT_EQ(report.at("outcome"), "completed");
        EXPECT_EQ(report.at("path").at("transport"), "udp");
        EXPECT_EQ(report.at("path").at("relays"), 0);
        EXPECT_GT(report.at("setup_ms").at("total").get<double>(), 0);
        for (const Json& direction : {report.at("incoming"), report.at("outgoing")}) {
            expectShape(direction);
            EXPECT_GT(direction.at("mouth_to_ear_ms").at("median").get<double>(), 5);
            EXPECT_GT(direction.at("mouth_to_ear_ms").at("p95").get<double>(), 5);
            EXPECT_GT(direction.at("packets").at("received").get<int>(), 10);
        }
    }
    const auto lines = linesOf(caller.out());
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0], "connected");
    EXPECT_EQ(Json::parse(lines[1]).at("outcome"), "completed");
}

TEST(CliJson, ACallThatNeverBeganReplacesAnOldReportWithUnknowns) {
    const ScratchFolder folder;
    writeFile(folder / "report.json", R"({"outcome": "completed"})");
    Cli caller({"call", "sotto:", "--report", folder / "report.json"});
    ASSERT_EQ(caller.wait(), 1);

    const Json report = Json::parse(readFile(folder / "report.json"));
    EXPECT_EQ(report.at("outcome"), "unreachable");
    expectShape(report.at("incoming"));
    EXPECT_TRUE(report.at("incoming").at("mouth_to_ear_ms").at("median").is_null());
}

TEST(CliJson, OtherCommandsPrintOneValue) {
    const auto resultOf = [](const Arguments& arguments) {
        Cli cli(Cli::joined(arguments, {"--json"}),
                arguments[0] == "address" ? "127.0.0.1:20000" : kAnyPortV4);
        EXPECT_EQ(cli.wait(), 0) << cli.err();
        return Json::parse(cli.out());
    };
    EXPECT_TRUE(resultOf({"address"}).at("link").get<std::string>().starts_with("sotto:"));
    EXPECT_TRUE(resultOf({"devices"}).is_array());

    const Callee callee({"--echo"});
    const Json pings = resultOf({"ping", callee.link(), "-n", "3", "-i", "0"});
    EXPECT_EQ(pings.at("layer"), "call");
    EXPECT_EQ(pings.at("lost"), 0);
    auto each = pings.at("round_trips_us").get<std::vector<double>>();
    ASSERT_EQ(each.size(), 3U);
    std::sort(each.begin(), each.end());
    EXPECT_EQ(pings.at("median_us"), each[1]);
}

}  // namespace
}  // namespace sotto
