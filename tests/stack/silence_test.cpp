// What reports say when no voice arrives.

#include <nlohmann/json.hpp>

#include "metrics/call_log.h"
#include "metrics/verdict.h"
#include "support/sim_call.h"
#include "support/sim_town.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

struct SilentCall : testing::Test, SimCall {
    SilentCall() : SimCall(1, {.delay = 20ms}) {}
    void SetUp() override {
        ASSERT_TRUE(connect());
        scheduler.runFor(2s);
    }

    void drop(bool fromAda, bool fromBen, Duration time) {
        network.setTap([=, this](const SimDatagram& datagram) {
            return !(datagram.from == ada.socket().address() ? fromAda : fromBen);
        });
        scheduler.runFor(time);
    }
    void mend(Duration time) { drop(false, false, time); }

    static Json live(SimPhone& phone) { return Json::parse(toJson(phone.report().value())); }
    static Json last(const SimPhone& phone) {
        return Json::parse(toJson(phone.events<CallEnded>().at(0).report));
    }
    static testing::AssertionResult judges(const Json& report, const std::string& words) {
        const auto verdict = report.at("verdict").get<std::string>();
        return testing::AssertionResult(verdict.find(words) != std::string::npos) << verdict;
    }
    static double figure(const Json& report, const char* direction, const char* key) {
        return report.at(direction).at(key).get<double>();
    }
};

TEST_F(SilentCall, IsNamedAtBothEndsWhileItLasts) {
    drop(true, false, 10s);
    EXPECT_TRUE(judges(live(ada), "Your voice has not reached them for 10 s"));
    EXPECT_TRUE(judges(live(ben), "Their voice has not reached you for 10 s"));
    EXPECT_EQ(live(ada)["outgoing"]["silent_now"], true);
    EXPECT_EQ(live(ada)["incoming"]["silent_s"], 0);
    EXPECT_EQ(live(ben)["incoming"]["silent_now"], true);
    for (SimPhone* end : {&ada, &ben})
        EXPECT_EQ(verdictOf(end->report().value()).grade, Verdict::Grade::Poor);
}

TEST_F(SilentCall, LeavesNoStaleFigure) {
    drop(true, false, 10s);
    Json bens = live(ben);
    for (const char* key : {"kbit_per_s", "jitter_ms", "buffer_target_ms"})
        EXPECT_TRUE(bens["incoming"][key].is_null()) << key;
    for (const char* key : {"concealed_share", "e_model", "jitter_ms", "silent_s"})
        EXPECT_TRUE(bens["outgoing"][key].is_null()) << key;
    EXPECT_TRUE(bens["outgoing"]["packets"]["lost"].is_null());
    EXPECT_TRUE(bens["path"]["round_trip_ms"].is_null());
    EXPECT_TRUE(bens["path"]["ways"][0]["round_trip_ms"].is_null());

    for (const auto& [end, direction] : {std::pair(&ada, "outgoing_ms"), {&ben, "incoming_ms"}}) {
        CallLog log;
        log.add(end->report().value());
        Json stages = Json::parse(log.toJson())["timeline"][0][direction];
        EXPECT_TRUE(stages[indexOf(Stage::Network)].is_null()) << direction;
    }
}

TEST_F(SilentCall, IsInBothFinalReportsIfItLastsToTheEnd) {
    drop(true, false, 18s);
    ada.hangUp();
    mend(2s);
    EXPECT_TRUE(judges(last(ada), "For 18 s your voice did not reach them"));
    EXPECT_TRUE(judges(last(ben), "For 18 s their voice did not reach you"));
    EXPECT_GT(figure(last(ada), "outgoing", "concealed_share"), 0.8);
    EXPECT_GT(figure(last(ben), "incoming", "concealed_share"), 0.8);
    EXPECT_LT(last(ada)["outgoing"]["e_model"]["mos"].get<double>(), 2);
}

TEST_F(SilentCall, IsInBothFinalReportsOnceItIsOver) {
    drop(true, false, 6s);
    mend(3s);
    EXPECT_TRUE(judges(live(ada), "For 6 s your voice did not reach them"));
    EXPECT_TRUE(judges(live(ben), "For 6 s their voice did not reach you"));
    mend(25s);
    for (SimPhone* end : {&ada, &ben}) EXPECT_TRUE(judges(live(*end), "Nothing is wrong"));
    ben.hangUp();
    mend(1s);
    EXPECT_TRUE(judges(last(ada), "For 6 s your voice did not reach them"));
    EXPECT_TRUE(judges(last(ben), "For 6 s their voice did not reach you"));
    EXPECT_NEAR(figure(last(ada), "outgoing", "silent_s"), 6, 0.1);
    EXPECT_EQ(figure(last(ben), "outgoing", "silent_s"), 0);
}

TEST_F(SilentCall, InBothDirectionsIsCountedInBoth) {
    drop(true, true, 5s);
    mend(3s);
    for (SimPhone* end : {&ada, &ben}) {
        for (const char* direction : {"incoming", "outgoing"})
            EXPECT_NEAR(figure(live(*end), direction, "silent_s"), 5, 0.1) << direction;
    }
}

TEST_F(SilentCall, IsNamedWhenItEndsTheCall) {
    drop(true, false, 50s);
    EXPECT_TRUE(judges(last(ada), "in which your voice did not reach them"));
    EXPECT_TRUE(judges(last(ben), "in which their voice did not reach you"));
}

TEST_F(SilentCall, OutlastsAHoldWhichIsNoSilence) {
    drop(true, false, 4s);
    mend(2s);
    const CallId id = ada.report().value().call;
    ada.command([&](TimePoint now, Stack& stack) { stack.phone().hold(now, id); });
    mend(5s);
    ada.command([&](TimePoint now, Stack& stack) { stack.phone().resume(now, id); });
    mend(5s);
    EXPECT_NEAR(figure(live(ben), "incoming", "silent_s"), 4, 0.1);
    EXPECT_NEAR(figure(live(ada), "outgoing", "silent_s"), 4, 0.2);
    EXPECT_EQ(figure(live(ada), "incoming", "silent_s"), 0);
}

TEST_F(SilentCall, IsNotSeenInMuteOrInRandomLoss) {
    ada.mixer().muted.store(true);
    network.setConditions({.delay = 20ms, .loss = 0.4});
    scheduler.runFor(30s);
    for (SimPhone* end : {&ada, &ben}) {
        for (const char* direction : {"incoming", "outgoing"})
            EXPECT_EQ(figure(live(*end), direction, "silent_s"), 0) << direction;
    }
}

}  // namespace
}  // namespace sotto
