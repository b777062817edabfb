#include "crypto/kem.h"
#include "metrics/verdict.h"
#include "support/sim_call.h"
#include "support/sim_town.h"

namespace sotto {
namespace {

using Step = SetupStep::Kind;

std::ptrdiff_t marksOf(const CallReport& report, Mark::Kind kind) {
    return std::ranges::count(report.marks, kind, &Mark::kind);
}

std::string verdictAt(SimPhone& phone) {
    return verdictOf(phone.report().value()).sentence.text();
}

TEST(Diagnostics, WallClocksADayApartChangeNothing) {
    const auto reportWith = [](WallTime offset) {
        SimCall call(3, {.delay = 30ms, .jitter = 5ms, .loss = 0.02});
        call.ben.calendar().offset = offset;
        EXPECT_TRUE(call.connect());
        call.scheduler.runFor(8s);
        return toJson(call.ada.report().value());
    };
    EXPECT_EQ(reportWith(24h), reportWith({}));
}

TEST(Diagnostics, AnImpairmentShowsInTheNetworkWithItsMarksAndGoesAgain) {
    SimCall call(1, {.delay = 10ms});
    ASSERT_TRUE(call.connect());
    const auto impair = [&](const Impairment& impairment) {
        call.ada.command(
            [&](TimePoint now, Stack& stack) { stack.setImpairment(now, impairment); });
        call.scheduler.runFor(12s);
        return call.ada.report().value();
    };
    EXPECT_TRUE(impair({}).outliers.empty());
    EXPECT_TRUE(says(verdictAt(call.ada), "Nothing is wrong"));

    CallReport report = impair({.delay = 200ms});
    for (const DirectionReport& direction : {report.incoming, report.outgoing})
        EXPECT_NEAR(direction.stages[indexOf(Stage::Network)].nowMs, 210, 3);
    EXPECT_TRUE(says(verdictAt(call.ben), "in the network between you"));
    EXPECT_TRUE(report.impaired);
    EXPECT_FALSE(call.ben.report()->impaired);

    report = impair({.loss = 0.1, .rateKbps = 48});
    EXPECT_GT(report.outgoing.packets->lost, 20U);
    EXPECT_LT(report.incoming.kbitPerSecond.value(), 52);
    EXPECT_GT(marksOf(report, Mark::Kind::Rate), 0);
    EXPECT_EQ(marksOf(report, Mark::Kind::Impairment), 2);
    EXPECT_NEAR(marksOf(report, Mark::Kind::Rekey), 7, 2);
    EXPECT_LT(report.incoming.rating.value().r, 148);
    EXPECT_NEAR(impair({}).incoming.stages[indexOf(Stage::Network)].nowMs, 10, 3);
}

TEST(Diagnostics, ADeviceThatReturnsIsMarked) {
    SimCall call(1);
    ASSERT_TRUE(call.connect());
    for (const bool present : {true, false, true}) {
        EXPECT_EQ(marksOf(call.ada.report().value(), Mark::Kind::Device), 0);
        call.adaCard.present = present;
        call.scheduler.runFor(2s);
    }
    EXPECT_GE(marksOf(call.ada.report().value(), Mark::Kind::Device), 1);
}

TEST(Diagnostics, BothEndsKnowEachHopAndMarkAChangeOfPath) {
    SimTown town(1, 2);
    SimPhone& ada = town.add();
    SimPhone& ben = town.add({.autoAnswer = true});
    town.clock.runFor(3s);
    ada.call(ben.link()).value();
    town.clock.runFor(3s);
    for (SimPhone* end : {&ada, &ben}) {
        const WayReport way = end->report().value().ways.at(0);
        ASSERT_EQ(way.hops.size(), 3U);
        EXPECT_NEAR(way.roundTripMs.value(), 60, 2);
        for (const HopReport& hop : way.hops) {
            EXPECT_EQ(hop.transport, "udp");
            EXPECT_NEAR(hop.roundTripMs.value(), 20, 1);
        }
    }
    SimTown::join(ada, town.relays.front());  // which is Ben's
    town.clock.runFor(15s);
    const CallReport report = ada.report().value();
    EXPECT_EQ(report.ways.at(0).hops.size(), 2U);
    EXPECT_EQ(marksOf(report, Mark::Kind::Path), 1);
}

TEST(Diagnostics, SetUpIsKeptByStepAlsoWhenItFails) {
    SimCall call(1, {.delay = 25ms});
    ASSERT_TRUE(call.connect());
    const SetupTimes times = call.ada.report().value().setup;
    double sum = 0;
    for (const SetupStep& step : times.steps) sum += step.ms;
    EXPECT_NEAR(sum, times.totalMs.value(), 1e-6);
    ASSERT_EQ(times.steps.at(1).kind, Step::Tunnel);
    EXPECT_NEAR(times.steps[0].ms, 50, 1);
    EXPECT_NEAR(times.steps[1].ms, kem::isBuiltIn() ? 100 : 50, 1);

    SimCall cut(1, {.loss = 1});
    EXPECT_FALSE(cut.connect());
    const CallReport failed = cut.ada.events<CallEnded>().at(0).report;
    ASSERT_EQ(failed.setup.steps.size(), 1U);
    EXPECT_EQ(failed.setup.steps[0].kind, Step::Path);
    EXPECT_FALSE(failed.setup.steps[0].finished);
    EXPECT_GT(failed.node.sentBytes, 0U);
    EXPECT_TRUE(says(verdictOf(failed).sentence.text(), "No way to the other phone"));
}

}  // namespace
}  // namespace sotto
