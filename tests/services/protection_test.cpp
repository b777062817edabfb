// What hybrid tunnels mean for calls and for messages.
#include <gtest/gtest.h>

#include <iostream>

#include "crypto/kem.h"
#include "support/computer_world.h"
#include "support/sim_call.h"

namespace sotto {
namespace {

struct Protected : testing::Test {
    void SetUp() override {
        if (!kem::isBuiltIn()) GTEST_SKIP() << "skipped: this libsodium has no X-Wing";
    }

    static void downgrade(SimPhone& phone) {
        phone.command([](TimePoint, Stack& stack) { stack.overlay().tunnels().stayClassical(); });
    }
};

TEST_F(Protected, TheRingComesOneRoundTripLaterAndTheVoiceNoLater) {
    std::vector<SetupTimes> times;
    for (const bool isHybrid : {false, true}) {
        SimCall call(1, {.delay = 50ms});
        if (!isHybrid) downgrade(call.ben);
        ASSERT_TRUE(call.connect());
        times.push_back(call.ada.report().value().setup);
        EXPECT_EQ(call.ada.events<CallChanged>().back().protection,
                  isHybrid ? Protection::Hybrid : Protection::NotThere);
    }
    EXPECT_NEAR(times[1].connectMs.value() - times[0].connectMs.value(), 100, 1);
    EXPECT_LE(times[1].voiceMs.value(), times[0].voiceMs.value() + 10);
}

TEST_F(Protected, RenewingItLeavesNoGapOnANarrowOrALossyLine) {
    for (const Conditions& line :
         {Conditions{.delay = 20ms, .rateKbps = 32}, {.delay = 20ms, .loss = 0.2}}) {
        std::vector<std::uint32_t> worst;  // ticks that were concealed in any 200 ms
        for (const bool isHybrid : {false, true}) {
            SimCall call(1, line);
            if (!isHybrid) downgrade(call.ben);
            ASSERT_TRUE(call.connect());
            // The first renewal begins after 10 s.
            call.scheduler.runFor(10s);
            const auto both = [&] { return call.ada.pipe()->concealed.load() + call.concealed(); };
            const std::uint32_t first = both();
            worst.push_back(0);
            for (Duration run{}; run < 43s; run += 200ms) {
                const std::uint32_t before = both();
                call.scheduler.runFor(200ms);
                worst.back() = std::max(worst.back(), both() - before);
            }
            EXPECT_EQ(call.ada.counters().tunnel.kemRounds, isHybrid ? 2U : 0U);
            std::cout << "concealed " << both() - first << " ticks, at worst " << worst.back()
                      << "; delay " << call.delayMs() << " ms\n";
        }
        EXPECT_LE(worst[1], worst[0]);
    }
}

TEST_F(Protected, AComputerThatHasLostItIsNotAcceptedSilently) {
    ComputerWorld town;
    auto& ada = town.resident();
    auto& ben = town.resident();
    ComputerWorld::befriend(ada, ben);
    town.start(ada);
    town.start(ben);
    ASSERT_TRUE(town.reaches(ada, town.send(ada, ben, "First"), MessageState::Delivered, 1min));
    town.clock.runFor(1min);
    const auto chainIsHybrid = [&] {
        return ada.me().conversations.at(ben.zone()).readings.back().isHybrid;
    };
    EXPECT_TRUE(chainIsHybrid());

    town.stop(ben);
    town.start(ben);
    downgrade(*ben.phone);
    town.send(ben, ada, "Second");
    ASSERT_TRUE(town.soon([&] { return !ada.texts().empty(); }, 3min)) << "as a note";
    EXPECT_TRUE(chainIsHybrid());
    const auto notices = ada.phone->events<Notice>();
    EXPECT_EQ(std::ranges::count(notices, Code::ProtectionLost,
                                 [](const Notice& each) { return each.message.code; }),
              1);

    for (const Protection shown : {Protection::LostThere, Protection::NotThere}) {
        ASSERT_TRUE(ben.phone->call(idOf(ada.zone())));
        ASSERT_TRUE(town.soon([&] { return ada.phone->state() == CallState::RingingHere; }));
        EXPECT_EQ(ada.phone->events<CallChanged>().back().protection, shown)
            << "before she answers";
        ada.phone->accept();
        town.clock.runFor(1s);
        ada.phone->hangUp();
        town.clock.runFor(1s);
    }
}

TEST_F(Protected, AChainFromAClassicalTunnelIsReplacedInTheFirstHybridOne) {
    ComputerWorld town;
    auto& ada = town.resident();
    auto& ben = town.resident();
    ComputerWorld::befriend(ada, ben);
    ada.options.phone.watchesPresence = true;
    town.start(ada);
    std::vector<Hash> chains;
    for (const bool isHybrid : {false, true}) {
        town.start(ben);
        if (!isHybrid) downgrade(*ben.phone);
        ASSERT_TRUE(town.reaches(ben, town.send(ben, ada, "Hello"), MessageState::Delivered, 1min));
        town.clock.runFor(30s);
        town.stop(ben);
        const auto& readings = ada.me().conversations.at(ben.zone()).readings;
        ASSERT_EQ(readings.size(), 1U);
        EXPECT_EQ(readings[0].isHybrid, isHybrid);
        chains.push_back(readings[0].chain);
    }
    EXPECT_NE(chains[0], chains[1]);
}

}  // namespace
}  // namespace sotto
