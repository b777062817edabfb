#include <gtest/gtest.h>

#include "crypto/kem.h"
#include "support/sim_call.h"

namespace sotto {
namespace {

std::optional<CallOutcome> outcomeAt(const SimPhone& phone) {
    const auto ended = phone.events<CallEnded>();
    return ended.empty() ? std::nullopt : std::optional(ended.back().report.outcome);
}

/// Carol's phone rings and waits.
class Signalling : public testing::Test, protected SimCall {
protected:
    Signalling() : SimCall(1, {.delay = 30ms}) {}

    void ringCarol() {
        ASSERT_TRUE(ada.call(carol.link()));
        scheduler.runFor(1s);
        ASSERT_EQ(ada.state(), CallState::RingingThere);
        ASSERT_EQ(carol.state(), CallState::RingingHere);
    }
    void expectEnd(CallOutcome atAda, std::optional<CallOutcome> atCarol, Duration within = 1s) {
        scheduler.runFor(within);
        EXPECT_EQ(outcomeAt(ada), atAda);
        EXPECT_EQ(outcomeAt(carol), atCarol);
        EXPECT_FALSE(ada.state() || carol.state());
    }
    void callCarolWith(const std::function<void(ContactUri&)>& change) {
        ContactUri link = parseLink(carol.link()).value();
        change(link);
        ASSERT_TRUE(ada.call(formatLink(link)));
    }

    SimPhone carol{network, *Address::parse("[2001:db8::3]:7000"), {}};
};

TEST_F(Signalling, RingsIsAcceptedAndHangsUp) {
    ringCarol();
    carol.accept();
    scheduler.runFor(1s);
    EXPECT_EQ(ada.state(), CallState::Connected);
    EXPECT_EQ(carol.state(), CallState::Connected);
    carol.hangUp();
    expectEnd(CallOutcome::Completed, CallOutcome::Completed);
    const SetupTimes setup = ada.events<CallEnded>().at(0).report.setup;
    EXPECT_LE(setup.connectMs.value(), (kem::isBuiltIn() ? 4 : 3) * 60);
    EXPECT_NEAR(*setup.connectMs + setup.ringMs.value() + setup.voiceMs.value(),
                setup.totalMs.value(), 0.01);
}

TEST_F(Signalling, CallersWhoAreNoContactsShareALimitOnRinging) {
    for (int rung = 0; rung < Phone::kRings.burst; ++rung) {
        ringCarol();
        ada.hangUp();
        scheduler.runFor(1s);
    }
    ASSERT_TRUE(ben.call(carol.link()));
    scheduler.runFor(1s);
    EXPECT_EQ(outcomeAt(ben), CallOutcome::Busy);
    scheduler.runFor(Phone::kRings.gap);
    ringCarol();
}

TEST_F(Signalling, IsDeclined) {
    ringCarol();
    carol.hangUp();
    expectEnd(CallOutcome::Declined, CallOutcome::Declined);
}

TEST_F(Signalling, IsCancelled) {
    ringCarol();
    ada.hangUp();
    expectEnd(CallOutcome::Cancelled, CallOutcome::Cancelled);
}

TEST_F(Signalling, RingsForAMinuteAndThenGivesUp) {
    ringCarol();
    scheduler.runFor(58s);
    EXPECT_EQ(carol.state(), CallState::RingingHere);
    expectEnd(CallOutcome::NoAnswer, CallOutcome::NoAnswer, 2s);
}

TEST_F(Signalling, ABusyPhoneSaysSoAndKeepsItsCall) {
    ASSERT_TRUE(connect());
    ASSERT_TRUE(carol.call(ben.link()));
    scheduler.runFor(1s);
    EXPECT_EQ(outcomeAt(carol), CallOutcome::Busy);
    EXPECT_TRUE(connected());
}

TEST_F(Signalling, AnAbsentCalleeFailsWithinFifteenSeconds) {
    callCarolWith([](ContactUri& link) { link.addresses[0] = link.addresses[0].withPort(1); });
    expectEnd(CallOutcome::Unreachable, std::nullopt, 14s);
}

TEST_F(Signalling, AWrongTokenOrLineNeverRings) {
    callCarolWith([](ContactUri& link) { link.token->bytes[3] ^= 1U; });
    expectEnd(CallOutcome::Refused, std::nullopt);
    callCarolWith([](ContactUri& link) { link.token.reset(); });
    expectEnd(CallOutcome::Refused, std::nullopt);
    callCarolWith([](ContactUri& link) { link.line->bytes[3] ^= 1U; });
    expectEnd(CallOutcome::Refused, std::nullopt);
    EXPECT_TRUE(carol.events<CallChanged>().empty());
}

TEST_F(Signalling, TheMicrophoneStaysShutIfSomebodyElseAnswers) {
    callCarolWith([&](ContactUri& link) { link.zone = ben.snapshot().current; });
    scheduler.runFor(1s);
    bool opened = false;
    adaCard.microphone = [&](std::span<float>) { opened = true; };
    carol.accept();
    expectEnd(CallOutcome::Refused, CallOutcome::Completed);
    EXPECT_FALSE(opened);
}

TEST_F(Signalling, OwnAndPeerOnlyLinksCannotBeCalled) {
    EXPECT_NE(ada.call(ada.link()).error().text().find("your own link"), std::string::npos);
    EXPECT_FALSE(ada.call(formatLink(ben.snapshot().peerLink({ben.socket().address()}))));
}

TEST_F(Signalling, OneWayLossIsNamedAtBothEnds) {
    ASSERT_TRUE(connect());
    network.setOneWay(ada.socket().address(), ben.socket().address(), {.loss = 1});
    scheduler.runFor(3s);
    EXPECT_NE(ada.events<Notice>().at(0).message.text().find("your voice is not reaching them"),
              std::string::npos);
    EXPECT_NE(ben.events<Notice>().at(0).message.text().find("not reaching you"),
              std::string::npos);
}

TEST_F(Signalling, ACallOutlastsThirtySecondsOfOutageButNotAMinute) {
    ASSERT_TRUE(connect());
    network.setConditions({.delay = 30ms, .outage = 30s});
    scheduler.runFor(29s);
    EXPECT_EQ(ada.state(), CallState::Reconnecting);
    scheduler.runFor(2s);
    EXPECT_TRUE(connected());
    const std::uint32_t before = concealed();
    scheduler.runFor(10s);
    EXPECT_EQ(concealed(), before);

    network.setConditions({.loss = 1});
    scheduler.runFor(1min);
    EXPECT_EQ(outcomeAt(ada), CallOutcome::Lost);
    EXPECT_EQ(outcomeAt(ben), CallOutcome::Lost);
}

TEST_F(Signalling, TheTwentiethCallWorksLikeTheFirst) {
    network.setConditions({.delay = 30ms, .jitter = 10ms, .loss = 0.1});
    for (int i = 0; i < 20; ++i) {
        ASSERT_TRUE(connect()) << i;
        (i % 2 == 0 ? ada : ben).hangUp();
        ASSERT_TRUE(scheduler.runUntil([&] { return !ada.state() && !ben.state(); }, 5s));
    }
    EXPECT_EQ(ben.events<CallEnded>().size(), 20U);
}

TEST_F(Signalling, BothReportsTellTheSameStoryAndTheStagesAddUp) {
    ASSERT_TRUE(connect());
    scheduler.runFor(8s);
    ada.hangUp();
    scheduler.runFor(1s);
    const DirectionReport spoken = ada.events<CallEnded>().at(0).report.outgoing;
    const DirectionReport heard = ben.events<CallEnded>().at(0).report.incoming;
    double sum = 0;
    for (std::size_t i = 0; i < kStageCount; ++i) {
        EXPECT_TRUE(heard.stages[i].known()) << i;
        EXPECT_NEAR(spoken.stages[i].medianMs, heard.stages[i].medianMs, 0.2) << i;
        sum += heard.stages[i].medianMs;
    }
    EXPECT_NEAR(heard.stages[indexOf(Stage::Network)].medianMs, 30, 0.5);
    EXPECT_NEAR(heard.mouthToEar.medianMs, sum, 1);
}

TEST_F(Signalling, TheReportedDelayIsThatOfAClick) {
    ASSERT_TRUE(connect());
    adaCard.microphone = nullptr;
    scheduler.runFor(5s);
    std::optional<TimePoint> said;
    std::optional<TimePoint> heardAt;
    adaCard.microphone = [&](std::span<float> sound) {
        if (said) return;
        said = scheduler.now() - durationOfSamples(sound.size());
        sound[0] = 1;
    };
    benCard.speaker = [&](std::span<const float> sound, SoundFormat) {
        const auto peak = std::ranges::max_element(sound);
        if (*peak > 0.2 && !heardAt)
            heardAt = scheduler.now() + durationOfSamples(peak - sound.begin());
    };
    scheduler.runFor(1s);
    EXPECT_NEAR(toMs(heardAt.value() - said.value()), delayMs(), 0.5);
}

TEST_F(Signalling, PingsHaveOneSizeAtEveryLayerAndCountWhatIsLost) {
    const Target target = Target::parse(ben.link(), ada.snapshot(), true).value();
    for (const PingLayer layer :
         {PingLayer::Transport, PingLayer::Link, PingLayer::Tunnel, PingLayer::Call}) {
        const std::size_t earlier = ada.events<PingResult>().size();
        int pings = 0;
        network.setTap([&](const SimDatagram& datagram) {
            return datagram.bytes.size() != Pinger::kDatagramBytes || ++pings != 3;
        });
        ada.command([&](TimePoint now, Stack& stack) {
            stack.ping(now, target, {layer, 4, 100ms, 500ms});
        });
        scheduler.runFor(2s);
        const auto results = ada.events<PingResult>();
        ASSERT_EQ(results.size(), earlier + 4);
        EXPECT_EQ(pings, 7);
        for (std::uint32_t i = 0; i < 4; ++i) {
            EXPECT_EQ(results[earlier + i].sequence, i);
            EXPECT_EQ(results[earlier + i].roundTrip,
                      i == 1 ? std::nullopt : std::optional<Duration>(60ms));
        }
        EXPECT_FALSE(ada.events<PingEnded>().back().error);
    }
    EXPECT_TRUE(ben.events<CallChanged>().empty());
}

TEST_F(Signalling, PingsFarApartOutlastAnIdleTunnel) {
    const Target target = Target::parse(ben.link(), ada.snapshot(), true).value();
    for (const PingLayer layer :
         {PingLayer::Transport, PingLayer::Link, PingLayer::Tunnel, PingLayer::Call}) {
        ada.command([&](TimePoint now, Stack& stack) {
            stack.ping(now, target, {layer, 3, 100s});
        });
        scheduler.runFor(210s);
    }
    ASSERT_EQ(ada.events<PingResult>().size(), 12U);
    for (const PingResult& result : ada.events<PingResult>()) EXPECT_EQ(result.roundTrip, 60ms);
}

TEST(CrossedCalls, LeaveNoRingBehindWhenOneIsCancelled) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        SimCall call(seed, {.delay = 60ms, .jitter = 10ms});
        SimPhone carol(call.network, *Address::parse("192.0.2.3:7000"), {});
        const auto pause = [&] {
            call.scheduler.runFor(fromMs(500 * call.scheduler.random().uniform()));
        };
        ASSERT_TRUE(call.ada.call(carol.link()));
        pause();
        ASSERT_TRUE(carol.call(call.ada.link()));
        pause();
        call.ada.hangUp();
        call.scheduler.runFor(2s);
        const bool ringing =
            carol.state() == CallState::RingingThere && call.ada.state() == CallState::RingingHere;
        EXPECT_TRUE(ringing || (!carol.state() && !call.ada.state())) << seed;
    }
}

TEST(CrossedCalls, BecomeExactlyOne) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Scheduler scheduler(seed);
        SimNetwork network(scheduler);
        network.setConditions({.delay = 60ms, .jitter = 10ms, .loss = seed % 2 == 0 ? 0 : 0.1});
        SimPhone ada(network, *Address::parse("192.0.2.1:7000"), {});
        SimPhone ben(network, *Address::parse("192.0.2.2:7000"), {});
        ASSERT_TRUE(ada.call(ben.link()));
        scheduler.runFor(Duration(scheduler.random().below(Duration(200ms).count())));
        ASSERT_TRUE(ben.call(ada.link()));
        EXPECT_TRUE(scheduler.runUntil(
            [&] {
                return ada.state() == CallState::Connected && ben.state() == CallState::Connected;
            },
            10s))
            << seed;
        EXPECT_FALSE(outcomeAt(ada) || outcomeAt(ben)) << seed;
    }
}

}  // namespace
}  // namespace sotto
