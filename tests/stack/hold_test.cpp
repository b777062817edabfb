#include <deque>

#include "support/sim_town.h"

namespace sotto {
namespace {

using enum CallState;
using Command = void (Phone::*)(TimePoint, CallId);

/// Nothing once that call has ended, or before it has begun.
std::optional<CallState> stateOf(const SimPhone& phone, CallId call) {
    if (std::ranges::count(phone.events<CallEnded>(), call, &CallEnded::call) > 0)
        return std::nullopt;
    std::optional<CallState> state;
    for (const CallChanged& change : phone.events<CallChanged>()) {
        if (change.call == call) state = change.state;
    }
    return state;
}

void order(SimPhone& phone, Command command, CallId call) {
    phone.command([&](TimePoint now, Stack& stack) { (stack.phone().*command)(now, call); });
}

struct TwoLines : SimTown {
    explicit TwoLines(std::uint64_t seed = 1) : SimTown(seed, 0) {
        ada.call(ben.link()).value();
        clock.runFor(200ms);
    }
    void then(SimPhone& phone, Command command, CallId call, Duration pause = 500ms) {
        order(phone, command, call);
        clock.runFor(pause);
    }

    SimPhone& ada = add({.callWaiting = true});
    SimPhone& ben = add({.callWaiting = true});
};

struct Holding : testing::Test, TwoLines {
    Holding() { then(ben, &Phone::accept, 1); }
};

TEST_F(Holding, ClosesTheSoundForAsLongAsItTakesAndKeepsMute) {
    ada.command([](TimePoint, Stack& stack) { stack.phone().setMuted(true); });
    then(ada, &Phone::hold, 1, 20min);
    EXPECT_EQ(ada.state(), Held);
    EXPECT_EQ(ben.state(), HeldThere);
    EXPECT_FALSE(ada.pipe() || ben.pipe());
    then(ben, &Phone::resume, 1);
    EXPECT_EQ(ben.state(), HeldThere);
    then(ada, &Phone::resume, 1, 3s);
    EXPECT_EQ(ben.state(), Connected);
    EXPECT_TRUE(ada.mixer().muted);
    EXPECT_EQ(ben.pipe()->concealed, 0U);
    EXPECT_LT(ben.report().value().incoming.mouthToEar.nowMs, 50);
}

TEST_F(Holding, ASecondCallWaitsIsTakenAndSwapped) {
    SimPhone& cy = add();
    cy.call(ada.link()).value();
    clock.runFor(1s);
    EXPECT_EQ(stateOf(ada, 1), Connected);
    EXPECT_EQ(stateOf(ada, 2), RingingHere);
    SimPhone& di = add();
    EXPECT_TRUE(says(ring(di, ada.link(), di), "busy"));

    then(ada, &Phone::accept, 2);
    EXPECT_EQ(ben.state(), HeldThere);
    EXPECT_EQ(cy.state(), Connected);
    then(ada, &Phone::resume, 1);
    EXPECT_EQ(ben.state(), Connected);
    EXPECT_EQ(cy.state(), HeldThere);
    then(cy, &Phone::hangUp, 1, 3s);
    EXPECT_EQ(stateOf(ada, 1), Connected);
}

TEST_F(Holding, AShortOneKeepsTheDevicesAndALongOneClosesTheMicrophone) {
    SimPhone& cy = add();
    SimCard& card = cy.sound().add({.name = "Headset", .microphone = TestVoice(3)});
    cy.setDevices({"Headset", "Headset"});
    SimPhone& di = add({.autoAnswer = true});
    cy.call(di.link()).value();
    clock.runFor(2s);
    then(cy, &Phone::hold, 1, 200ms);
    EXPECT_EQ(card.microphonesOpen + card.speakersOpen, 2);
    clock.runFor(3s);
    EXPECT_EQ(card.microphonesOpen, 0);
    EXPECT_EQ(card.speakersOpen, 1);

    cy.mixer().speakerPeak = di.mixer().speakerPeak = 0;
    then(cy, &Phone::resume, 1, 100ms);
    EXPECT_GT(cy.mixer().speakerPeak, 0);
    EXPECT_GT(di.mixer().speakerPeak, 0);
    then(cy, &Phone::hangUp, 1);
    EXPECT_EQ(card.microphonesOpen + card.speakersOpen, 0);
}

TEST_F(Holding, KeepsTheRateThatANarrowLineHasTaught) {
    network.setConditions({.delay = 10ms, .rateKbps = 40});
    clock.runFor(20s);
    const int learnt = ada.pipe()->setting.load().ticks;
    ASSERT_GT(learnt, 1);
    then(ada, &Phone::hold, 1, 3s);
    then(ada, &Phone::resume, 1, 50ms);
    EXPECT_EQ(ada.pipe()->setting.load().ticks, learnt);
}

TEST_F(Holding, KeepsWhatTheEchoCancellerHasLearnt) {
    SimPhone& cy = add();
    std::deque<float> air(samplesIn(60ms));
    cy.sound().add({.name = "Laptop",
                    .microphone =
                        [&](std::span<float> out) {
                            for (float& sample : out) {
                                sample = air.empty() ? 0 : air.front() / 2;
                                if (!air.empty()) air.pop_front();
                            }
                        },
                    .speaker =
                        [&](std::span<const float> in, SoundFormat) {
                            air.insert(air.end(), in.begin(), in.end());
                            while (std::ssize(air) > samplesIn(65ms)) air.pop_front();
                        }});
    cy.setDevices({"Laptop", "Laptop"});
    SimPhone& di = add({.autoAnswer = true});
    cy.call(di.link()).value();
    clock.runFor(200ms);
    cy.setProcessing({true, false, false});
    const auto echoInNextSecond = [&] {
        di.mixer().speakerPeak = 0;
        clock.runFor(1s);
        return di.mixer().speakerPeak.load();
    };
    const float untrained = echoInNextSecond();
    clock.runFor(6s);
    then(cy, &Phone::hold, 1, 5s);
    then(cy, &Phone::resume, 1, 0s);
    EXPECT_LT(echoInNextSecond(), untrained / 4);
}

TEST(Races, OfAnyTwoCommandsLeaveBothEndsAgreeing) {
    const std::array<Command, 4> commands{&Phone::accept, &Phone::hangUp, &Phone::hold,
                                          &Phone::resume};
    std::uint64_t seed = 0;
    for (int start = 0; start < 4; ++start) {
        for (std::size_t pair = 0; pair < 32; ++pair) {
            TwoLines town(++seed);
            if (start > 0) town.then(town.ben, &Phone::accept, 1, 100ms);
            if (start > 1) town.then(town.ada, &Phone::hold, 1, 100ms);
            if (start > 2) town.then(town.ben, &Phone::hold, 1, 100ms);
            town.network.setConditions({.delay = 40ms, .jitter = 15ms, .loss = 0.05});
            const auto pause = fromMs(80 * town.clock.random().uniform());
            town.then(pair < 16 ? town.ada : town.ben, commands[pair % 4], 1, pause);
            town.then(town.ben, commands[pair / 4 % 4], 1, 1200ms);

            const std::set<std::pair<std::optional<CallState>, std::optional<CallState>>> agreed{
                {std::nullopt, std::nullopt},
                {RingingThere, RingingHere},
                {Connected, Connected},
                {Held, HeldThere},
                {HeldThere, Held},
                {Held, Held}};
            EXPECT_TRUE(agreed.contains({town.ada.state(), town.ben.state()}))
                << start << ' ' << pair;
        }
    }
}

}  // namespace
}  // namespace sotto
