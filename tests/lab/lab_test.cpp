#include <csignal>
#include <nlohmann/json.hpp>

#include "e2e/cli.h"
#include "lab/gaps.h"
#include "lab/results.h"
#include "lab/spec.h"

namespace sotto::lab {
namespace {

const std::string kPair = "topology: [[a, b]]\n";
const std::string kPing = "measurements:\n  - {type: ping, layer: call, target: b, count: 5}\n";

struct Lab : testing::Test {
    [[nodiscard]] Result<Spec> read(const std::string& text) const {
        writeFile(spec, text);
        return readSpec(spec);
    }
    /// Empty if it ran.
    [[nodiscard]] std::string run(const std::string& text, const std::string& out,
                                  const Arguments& more = {}) const {
        writeFile(spec, text);
        Process lab(SOTTO_LAB, Cli::joined({"run", spec, "--out", folder / out}, more));
        return lab.wait(2min) == 0 ? "" : lab.err();
    }
    [[nodiscard]] std::vector<Outcome> outcomes(const std::string& out) const {
        return readResults(folder / out).value().experiments.at(0).outcomes;
    }

    ScratchFolder folder;
    std::filesystem::path spec = folder / "spec.yaml";
};

TEST_F(Lab, AReportReplacesOnlyAReport) {
    ASSERT_EQ(run(kPair + kPing, "run", {"--simulate"}), "");
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(Process(SOTTO_LAB, {"report", folder / "run"}).wait(), 0);
    const std::string page = "<!doctype html><title>Mine</title>";
    writeFile(folder / "index.html", page);
    Process refused(SOTTO_LAB, {"report", folder / "run", "--out", folder / "index.html"});
    expectOneSentence(refused, 1, "not replaced");
    EXPECT_EQ(readFile(folder / "index.html"), page);
}

TEST_F(Lab, ASpecInAnotherEncodingIsRefusedUntilThatIsNamed) {
    const auto refused = read("name: \xDF\xED\n" + kPair + kPing);
    ASSERT_FALSE(refused);
    EXPECT_NE(refused.error().text().find("--encoding NAME"), std::string::npos);
    EXPECT_EQ(readSpec(spec, "windows-1251").value().name, "Ян");
}

TEST_F(Lab, ReadsTheThesisListing) {
    const auto read = this->read(R"(worker: mw4
topology: [[mw4, mw5]]
shaping:
  - links: [[mw4, mw5], [mw5, mw4]]
    parameters:
      latency_ms: 80
      bandwidth_kbps: 100000
measurements:
  - type: conversation_delay_ping
    target: mw5
    count: 1000
  - type: conversation_delay_call
    target: mw5
    count: 1000
)");
    ASSERT_TRUE(read) << read.error().text();
    EXPECT_EQ(planOf(*read), R"(udp: from mw4, seed 1
  mw4 to mw5: latency_ms=80 bandwidth_kbps=100000
  mw5 to mw4: latency_ms=80 bandwidth_kbps=100000
  ping-call to mw5: 1000 times, 20 ms apart
  call to mw5: 10 s
)");
    EXPECT_EQ(readSpec(SOTTO_RESOURCES "/lab/thesis.yaml").value().experiments.size(), 40U);
}

TEST_F(Lab, NamesTheLineOfEachFault) {
    const std::string shaped = kPair + kPing + "shaping:\n  - parameters:\n";
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {"", "line 1: A spec is a map"},
             {kPair + "measurements: [\n", "not valid YAML"},
             {"{topology: [[a, b]]}\n,\n", "line 2: This is not valid YAML"},
             {kPair, "measurements is missing"},
             {kPair + kPing + "topology: [[c, d]]\n", "line 4: topology is given twice"},
             {"topology: [a, b]\n" + kPing, "line 1: A link is two nodes"},
             {"topology: [[a, c]]\n" + kPing, "line 3: The topology has no node b"},
             {"topology: [[a, c], [b, d]]\n" + kPing, "No links lead from a to b"},
             {shaped + "      latency: 5\n", "line 6: latency has no meaning"},
             {shaped + "      loss_pct: 1,5\n",
              "line 6: loss_pct needs a plain number from 0 to 100"},
             {shaped + "      jitter_ms: .nan\n", "line 6: jitter_ms needs"},
             {shaped + "      jitter_ms: 1\n    links: [[a, z]]\n",
              "line 7: The topology has no link"},
             {kPair + kPing + "---\n" + kPair, "line 5: A spec is one document"},
             {shaped + "\tloss_pct: 1\n", "line 6: YAML is indented with spaces"},
             {"```yaml\rtopology:\u00A0[[a, c]]\r" + kPing + "```",
              "line 4: The topology has no node b"},
             {kPing, "line 2: With no topology"}}) {
        const auto read = this->read(text);
        ASSERT_FALSE(read) << text;
        EXPECT_NE(read.error().text().find(words), std::string::npos) << read.error().text();
    }
}

TEST_F(Lab, ReadsEverySpecThatItComesWith) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(SOTTO_RESOURCES "/lab")) {
        if (file.is_directory() ||
            (file.path().parent_path().filename() == "quic" && !Node::hasQuic()))
            continue;
        const auto read = readSpec(file.path());
        EXPECT_TRUE(read) << read.error().text();
    }
}

TEST_F(Lab, TimesTransfersThroughCircuitsThatShareALink) {
    ASSERT_EQ(run(R"(topology: [[a, r], [r, s], [s, b]]
hops: 2
shaping:
  - links: [[r, s], [s, r]]
    parameters: {latency_ms: 25, bandwidth_kbps: 8000}
measurements:
  - {type: transfer, target: b, kib: 500, parallel: 3, count: 2}
)",
                  "out", {"--simulate"}),
              "");
    const Outcome outcome = outcomes("out").at(0);
    ASSERT_EQ(outcome.samples.sorted.size(), 6U);
    EXPECT_GE(outcome.firstBytes.sorted.front(), 75);
    EXPECT_GE(outcome.samples.sorted.back(), 3 * 500 * 1.024);
    EXPECT_GE(outcome.fairness.value(), 0.95);
    EXPECT_LE(outcome.voice.quantile(0.5), 150);
}

TEST(Gaps, AreFoundThroughAChangingDelayAndClassed) {
    const Sound said = repeated(readSound(SOTTO_RESOURCES "/demo-speech.wav").value(), 12s);
    Sound heard(4800);
    for (const float sample : said) heard.push_back(sample / 2);
    heard.insert(heard.begin() + 48 * 5000, 48 * 30, 0);
    const std::size_t clean = findGaps(said, heard).value().size();
    EXPECT_LE(clean, 1U);  // the jump itself

    const auto loudest = std::max_element(heard.begin() + 48'000, heard.begin() + 96'000);
    std::fill_n(loudest - 48 * 20, 48 * 40, 0);
    std::fill_n(heard.begin() + 48 * 7000, 48 * 1800, 0);
    const auto gaps = findGaps(said, heard).value();
    ASSERT_EQ(gaps.size(), clean + 2);
    EXPECT_NEAR(toMs(gaps.front().length), 40, 10);
    EXPECT_NEAR(toMs(gaps.back().length), 1800, 500);
    EXPECT_EQ(classOf(gaps, 60s), 3);
    EXPECT_EQ(classOf(std::vector(5, gaps.front()), 60s), 1);
    EXPECT_EQ(classOf(std::vector(5, gaps.front()), 30s), 2);
    EXPECT_EQ(classOf(std::vector(21, gaps.front()), 60s), 4);
    EXPECT_FALSE(findGaps(said, Sound(said.size())));
}

const std::string kRelayed = R"(name: <script>x</script>
topology: [[a, r], [r, b]]
shaping: {parameters: {latency_ms: 15}}
measurements:
  - {type: ping, layer: tunnel, target: b, count: 20}
  - {type: recording, target: b, seconds: 2}
)";

TEST_F(Lab, SimulatesTheSameTwiceAndReportsTwoRunsOnOnePage) {
    const std::string text =
        kRelayed +
        "  - {type: setup, target: b, count: 2}\nvary: {parameter: loss_pct, values: [0, 20]}\n";
    ASSERT_EQ(run(text, "one", {"--simulate", "--jobs", "2"}), "");
    ASSERT_EQ(run(text, "two", {"--simulate"}), "");
    const std::string lossy = readFile(folder / "one/udp-loss_pct-20/ping-tunnel.csv");
    EXPECT_NE(lossy.find("\n-1\n"), std::string::npos);
    EXPECT_EQ(lossy, readFile(folder / "two/udp-loss_pct-20/ping-tunnel.csv"));
    const auto clean = outcomes("one");
    EXPECT_EQ(clean[0].samples.quantile(0.5), 60);
    EXPECT_NEAR(clean[1].stages[indexOf(Stage::Network)].quantile(0.5), 30, 0.5);
    EXPECT_EQ(clean[1].gaps, 0U);
    EXPECT_EQ(clean[2].samples.sorted.size(), 2U);
    EXPECT_NE(run(text, "one", {"--simulate"}).find("is not empty"), std::string::npos);

    ASSERT_EQ(Process(SOTTO_LAB, {"report", folder / "one", folder / "two"}).wait(), 0);
    const std::string page = readFile(folder / "one/report.html");
    for (const char* part : {"Delay by layer", "loss_pct, udp", "Box plots",
                             "data:audio/ogg;base64,T2dnUw", "&#60;script"})
        EXPECT_NE(page.find(part), std::string::npos) << part;
    EXPECT_EQ(page.find("<script"), std::string::npos);
    EXPECT_EQ(page.find("http:"), std::string::npos);
}

TEST_F(Lab, MeasuresEachWayOfALongUnevenPathAndFailsWhatCannotConnect) {
    const std::string text = kPair + R"(shaping: {links: [[a, b]], parameters: {latency_ms: 2200}}
measurements:
  - {type: recording, target: b, seconds: 3}
  - {type: ping, layer: link, target: b, count: 5}
)";
    ASSERT_EQ(run(text, "long", {"--simulate"}), "");
    const auto results = outcomes("long");
    EXPECT_NEAR(results[0].stages[indexOf(Stage::Network)].quantile(0.5), 2200, 1);
    EXPECT_EQ(results[0].gaps, 0U);
    EXPECT_EQ(results[1].samples.lost, 0U);

    const std::string cut =
        kPair +
        "shaping: {parameters: {loss_pct: 100}}\nmeasurements: {type: setup, target: b, count: 2}";
    EXPECT_NE(run(cut, "cut", {"--simulate"}).find("setup failed. Nobody answered"),
              std::string::npos);
}

TEST_F(Lab, ShapesRealSocketsInNamespaces) {
    const std::string error = run(kRelayed + "transport: tcp\n", "real");
    if (error.find("or use --simulate") != std::string::npos) GTEST_SKIP() << "skipped: " << error;
    ASSERT_EQ(error, "");
    const auto real = outcomes("real");
    EXPECT_GT(real[0].samples.quantile(0), 60);
    EXPECT_GT(real[1].stages[indexOf(Stage::TunnelSeal)].quantile(0.5), 0);
    EXPECT_TRUE(real[1].gaps.has_value());
    const auto path = nlohmann::json::parse(
        readFile(folder / "real/run.json"))["experiments"][0]["measurements"][1]["report"]["path"];
    EXPECT_EQ(path["transport"], "tcp");
    EXPECT_EQ(path["relays"], 1);
}

TEST_F(Lab, MeasuresARemoteLinkAndCleansUpAfterCtrlC) {
    const Callee callee({"--echo"});
    const std::string target = "target: '" + callee.link() + "'";
    writeFile(spec,
              "vary: {parameter: latency_ms, values: [25, 3000]}\nmeasurements: {type: ping, "
              "layer: link, count: 5, " +
                  target + "}\n");
    Process lab(SOTTO_LAB, {"run", spec, "--out", folder / "far"});
    ASSERT_TRUE(lab.waitForErr("[2/2]")) << lab.err();
    lab.signal(SIGINT);
    EXPECT_EQ(lab.wait(), 1);
    EXPECT_NE(lab.err().find("1 of 2 experiments finished"), std::string::npos) << lab.err();
    EXPECT_GT(outcomes("far")[0].samples.quantile(0), 49);
    EXPECT_FALSE(std::filesystem::exists(folder / "far/udp-latency_ms-3000"));
    for (const auto& left : std::filesystem::directory_iterator(lab.home().path()))
        EXPECT_FALSE(left.is_directory()) << left;
}

}  // namespace
}  // namespace sotto::lab
