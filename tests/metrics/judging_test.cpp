#include <nlohmann/json.hpp>

#include "metrics/call_log.h"
#include "metrics/emodel.h"
#include "metrics/verdict.h"
#include "support/shared_data.h"

namespace sotto {
namespace {

using EModel = WithSharedData;

TEST_F(EModel, GivesThePublishedValues) {
    const auto vectors = nlohmann::json::parse(readFile(sharedVectors() / "emodel.json"));
    const auto& checks = vectors.at("checks_computed");
    for (const auto& each : checks.at("idd"))
        EXPECT_NEAR(emodel::delayImpairment(each.at("ta_ms")), each.at("idd"), 1e-3);
    for (const auto& each : vectors.at("opus_fullband_daga2021"))
        EXPECT_NEAR(emodel::opusAt(each.at("kbit_s")).impairment, each.at("ie"), 1e-9);
    int fullband = 0;
    for (const auto& each : checks.at("calls")) {
        if (each.at("scale") != "fb") continue;
        const Rating rating =
            emodel::rate({each.at("ie"), each.at("bpl")}, each.at("ta_ms"), each.at("ppl"));
        EXPECT_NEAR(rating.r, each.at("r"), 1e-3);
        EXPECT_NEAR(rating.mos, each.at("mos"), 1e-3);
        ++fullband;
    }
    EXPECT_GT(fullband, 0);
}

struct Verdicts : testing::Test {
    Verdicts() {
        report.seconds = 60;
        report.setup.totalMs = 100;
        for (DirectionReport* each : {&report.incoming, &report.outgoing})
            each->mouthToEar = {Source::Estimated, 40, 40};
    }
    [[nodiscard]] testing::AssertionResult is(Verdict::Grade grade,
                                              const std::string& words) const {
        const Verdict verdict = verdictOf(report);
        return testing::AssertionResult(verdict.grade == grade &&
                                        verdict.sentence.text().find(words) != std::string::npos)
               << verdict.sentence.text();
    }

    CallReport report;
};

TEST_F(Verdicts, NameTheSideOfASlowDevice) {
    EXPECT_TRUE(is(Verdict::Grade::Good, "Nothing is wrong"));
    report.outgoing.mouthToEar.nowMs = 260;
    report.outgoing.stages[indexOf(Stage::Playback)] = {Source::Driver, 220};
    EXPECT_TRUE(is(Verdict::Grade::Fair, "260 ms, 220 of them in their sound device"));
    report.outgoing.mouthToEar.nowMs = 560;
    report.outgoing.stages[indexOf(Stage::Capture)] = {Source::Driver, 300};
    EXPECT_TRUE(is(Verdict::Grade::Poor, "in your sound device"));
    report.outcome = CallOutcome::Completed;
    EXPECT_TRUE(is(Verdict::Grade::Good, "40 ms"));
}

TEST_F(Verdicts, TellAStallingComputerFromALosingNetwork) {
    report.incoming.concealedNow = 0.04;
    EXPECT_TRUE(is(Verdict::Grade::Fair, "network from them to you"));
    report.outliers = {{20, true, Stage::Encode, 300}};
    EXPECT_TRUE(is(Verdict::Grade::Fair, "network from them to you"));
    report.outliers[0].atSeconds = 58;
    EXPECT_TRUE(is(Verdict::Grade::Fair, "Their computer stalls"));
    report.outliers[0].stage = Stage::Playback;
    report.incoming.concealedNow = 0.1;
    EXPECT_TRUE(is(Verdict::Grade::Poor, "Your computer stalls, so 10 %"));
}

TEST_F(Verdicts, JudgeGapsWithoutAWholeDelayAndBlameNobodyForSilence) {
    report.incoming.mouthToEar = report.outgoing.mouthToEar = {};
    EXPECT_TRUE(is(Verdict::Grade::Unknown, "not known"));
    report.outgoing.concealedNow = 0.2;
    EXPECT_TRUE(is(Verdict::Grade::Poor, "20 % of your voice"));
    report.interrupted = true;
    EXPECT_TRUE(is(Verdict::Grade::Poor, "or their computer is stuck"));
}

TEST(CallLogs, AreBoundedAndLeaveUnknownFiguresEmpty) {
    CallLog log;
    CallReport report;
    report.setup.totalMs = 1;
    report.incoming.stages[0] = {Source::Driver, 5.5, 5};
    while ((report.seconds += 0.5) < 4000) log.add(report);
    EXPECT_EQ(log.moments().size(), CallLog::kMaxMoments);
    const std::string csv = log.toCsv();
    EXPECT_NE(csv.find("\ntimeline,3999.5,incoming,capture,now,5.5,\ntimeline,3999.5,incoming,"
                       "processing,now,,\n"),
              std::string::npos);
    EXPECT_TRUE(nlohmann::json::parse(log.toJson())["timeline"][0]["incoming_ms"][1].is_null());
}

}  // namespace
}  // namespace sotto
