#include <gtest/gtest.h>

#include <deque>
#include "audio/sync_buffer.h"
#include "support/sim_call.h"

namespace sotto {
namespace {

using Topic = Notice::Topic;

/// The last half second that a speaker played on one channel.
struct Ear {
    std::size_t channel = 0;
    std::vector<float> sound{};
    int rate = kSampleRate;

    void attach(SimCard& card) {
        card.speaker = [this](std::span<const float> played, SoundFormat format) {
            rate = format.rate;
            for (std::size_t i = channel; i < played.size(); i += format.channels)
                sound.push_back(played[i]);
            if (std::ssize(sound) > rate / 2) sound.erase(sound.begin(), sound.end() - rate / 2);
        };
    }
    [[nodiscard]] bool hears(double hz) const {
        return std::ssize(sound) == rate / 2 && rootMeanSquare(sound) > 0.15 &&
               std::abs(pitchOf(sound, rate) - hz) < 0.02 * hz;
    }
};

/// Ada's devices are the ones under test. She says 500 Hz, and Ben 300.
class Devices : public testing::Test, protected SimCall {
protected:
    Devices() : SimCall(1, {.delay = 10ms}) {
        adaCard.microphone = TestTone{.hz = 500};
        benCard.microphone = TestTone{.hz = 300};
        adaEar.attach(adaCard);
        benEar.attach(benCard);
    }

    SimCard& addHeadset(SoundFormat input = {}, SoundFormat output = {}) {
        SimCard& card = ada.sound().add({"USB Headset", input, output});
        card.microphone = TestTone{.hz = 700, .rate = input.rate};
        headsetEar.attach(card);
        return card;
    }
    /// The last thing that Ada was told about it.
    [[nodiscard]] Notice told(Topic topic) const {
        Notice last{topic, {}, false};
        for (const Notice& notice : ada.events<Notice>()) {
            if (notice.topic == topic) last = notice;
        }
        return last;
    }
    [[nodiscard]] bool warned(Topic topic, std::string_view words) const {
        return told(topic).trouble && told(topic).message.text().find(words) != std::string::npos;
    }

    Ear adaEar, benEar, headsetEar;
};

TEST_F(Devices, AnUnpluggedHeadsetIsReportedAndTakenUpAgain) {
    SimCard& headset = addHeadset();
    ada.setDevices({"headset", "headset"});
    ASSERT_TRUE(connect());
    for (const Duration away : {1s, 60s}) {
        scheduler.runFor(2s);
        const double delay = delayMs();
        headset.present = false;
        scheduler.runFor(away);
        EXPECT_TRUE(connected());
        EXPECT_TRUE(warned(Topic::Microphone, "\"USB Headset\" has gone"));
        EXPECT_TRUE(warned(Topic::Speaker, "\"USB Headset\" has gone"));
        EXPECT_EQ(adaCard.speakersOpen + adaCard.microphonesOpen, 0);

        headset.present = true;
        headsetEar.sound.clear();
        scheduler.runFor(2s);
        EXPECT_TRUE(headsetEar.hears(300));
        EXPECT_TRUE(benEar.hears(700));
        EXPECT_FALSE(told(Topic::Microphone).trouble || told(Topic::Speaker).trouble);
        EXPECT_NEAR(delayMs(), delay, 25);
    }
    EXPECT_TRUE(adaEar.sound.empty());
}

TEST_F(Devices, ADefaultHeadsetThatGoesIsNotReplacedByTheLoudspeaker) {
    addHeadset().name = "Built-in 2";  // stands second, so the other card is the default
    ASSERT_TRUE(connect());
    scheduler.runFor(1s);
    adaCard.present = false;
    scheduler.runFor(5s);
    EXPECT_TRUE(headsetEar.sound.empty());

    ada.setDevices({"Built-in 2", "Built-in 2"});
    scheduler.runFor(1500ms);
    EXPECT_TRUE(headsetEar.hears(300));
}

TEST_F(Devices, OneButtonMovesACallWhoseHeadsetHasGoneAndTheOtherEndKnowsWhyItIsQuiet) {
    SimCard& headset = addHeadset();
    ada.sound().makeDefault(headset);
    ASSERT_TRUE(connect());
    scheduler.runFor(1s);
    EXPECT_EQ(ada.events<DevicesChanged>().back().speaker.name, "USB Headset");
    headset.present = false;
    scheduler.runFor(5s);
    EXPECT_EQ(adaCard.speakersOpen + adaCard.microphonesOpen, 0);
    EXPECT_EQ(ada.events<DevicesChanged>().back().speaker,
              (DevicesChanged::Use{"", true, "Built-in"}));
    EXPECT_EQ(ben.events<Notice>().back().message.code, Code::TheirDevicesGone);

    ada.useDefaultDevices();
    scheduler.runFor(1500ms);
    EXPECT_TRUE(adaEar.hears(300) && benEar.hears(500));
    EXPECT_EQ(ben.events<Notice>().back().message.code, Code::TheirDevicesBack);
    headset.present = true;
    scheduler.runFor(2s);
    EXPECT_TRUE(benEar.hears(700));
    EXPECT_EQ(adaCard.speakersOpen, 0);
}

TEST_F(Devices, WithNoChoiceAHeadsetThatBecomesTheDefaultIsTakenUp) {
    ASSERT_TRUE(connect());
    scheduler.runFor(1s);
    ada.sound().makeDefault(addHeadset());
    scheduler.runFor(2500ms);
    EXPECT_TRUE(headsetEar.hears(300) && benEar.hears(700));
    EXPECT_TRUE(ada.events<Notice>().empty());
}

TEST_F(Devices, HeadphonesPulledFromTheJackDoNotLeaveTheCallOnTheSameCardsLoudspeaker) {
    ASSERT_TRUE(connect());
    scheduler.runFor(1s);
    adaCard.jack = "Headphones";
    scheduler.runFor(2s);
    adaCard.jack.clear();
    adaEar.sound.clear();
    scheduler.runFor(3s);
    EXPECT_TRUE(adaEar.sound.empty());
    EXPECT_TRUE(warned(Topic::Speaker, "\"Headphones\" has gone"));
    ada.useDefaultDevices();
    scheduler.runFor(1s);
    EXPECT_TRUE(adaEar.hears(300));
}

TEST(DevicePort, TakesALateCallbackForAGlitchWhereTheDriverReportsNone) {
    TonePlayer engine;
    const auto port =
        std::make_unique<DevicePort>(engine, DevicePort::Role::Speaker, SoundFormat{}, 0);
    port->setLongestPause(25ms);
    std::array<float, 240> sound{};
    for (const Duration at : {1000ms, 1020ms, 1020ms, 1050ms, 1055ms})
        port->render(TimePoint(at), sound, {});
    EXPECT_EQ(port->glitches(), 1U);
}

TEST(DeviceDelay, IsCorrectedByTheEchoAndWhatWasRemovedIsShown) {
    for (const Duration hidden : {30ms, 213ms}) {
        SimCall call(2, {}, {.processing = Processing{}});
        std::deque<float> air(static_cast<std::size_t>(samplesIn(hidden)));
        SeededRandom hiss(1);
        call.adaCard.speaker = [&](std::span<const float> sound, SoundFormat) {
            air.insert(air.end(), sound.begin(), sound.end());
        };
        call.adaCard.microphone = [&](std::span<float> sound) {
            for (float& sample : sound) {
                sample = air.front() / 2 + static_cast<float>(hiss.gaussian(0, 1e-4));
                air.pop_front();
            }
        };
        ASSERT_TRUE(call.connect());
        call.scheduler.runFor(8s);
        const CallReport report = call.ada.report().value();
        const DelayFigure playback = report.incoming.stages[indexOf(Stage::Playback)];
        EXPECT_EQ(playback.source, Source::Measured);
        // The two streams begin within a period of each other, and a tick is a period old when it
        // comes.
        EXPECT_NEAR(playback.nowMs, toMs(hidden - SimSoundSystem::kPeriod), 5);
        EXPECT_GT(report.outgoing.echoRemovedDb, 35);
        EXPECT_GT(report.outgoing.noiseRemovedDb, 10);
        EXPECT_EQ(call.heard().stages[indexOf(Stage::Playback)].source, Source::Driver);
    }
}

TEST_F(Devices, WithNoMicrophoneOneCanListen) {
    adaCard.input.channels = 0;
    ASSERT_TRUE(connect());
    scheduler.runFor(1s);
    EXPECT_TRUE(adaEar.hears(300));
    EXPECT_TRUE(warned(Topic::Microphone, "You cannot be heard"));
}

TEST_F(Devices, AMicrophoneThatNeverStartsLeavesOneListening) {
    adaCard.microphoneDead = true;
    ASSERT_TRUE(connect());
    scheduler.runFor(20s);
    EXPECT_TRUE(connected() && adaEar.hears(300));
    EXPECT_TRUE(warned(Topic::Microphone, "does not respond"));
}

TEST_F(Devices, WithNoDevicesTheCallConnectsAndTakesUpOneThatAppears) {
    adaCard.present = false;
    ASSERT_TRUE(connect());
    scheduler.runFor(3s);
    EXPECT_TRUE(warned(Topic::Speaker, "No sound device"));
    adaCard.present = true;
    scheduler.runFor(2s);
    EXPECT_TRUE(adaEar.hears(300));
    EXPECT_TRUE(benEar.hears(500));
}

TEST_F(Devices, ASavedDeviceThatIsMissingStaysChosenAndIsUsedOncePluggedIn) {
    SimPhone carol(network, *Address::parse("192.0.2.3:7000"), {.devices = {"headset", "headset"}});
    SimCard& loudspeaker = carol.sound().add({"Built-in"});
    ASSERT_TRUE(ada.call(carol.link()));
    ASSERT_TRUE(scheduler.runUntil([&] { return carol.state() == CallState::RingingHere; }, 1s));
    headsetEar.attach(carol.sound().add({"USB Headset"}));
    carol.accept();
    scheduler.runFor(1500ms);
    EXPECT_TRUE(headsetEar.hears(500));
    EXPECT_EQ(loudspeaker.speakersOpen, 0);
}

TEST_F(Devices, TheDefaultStandsInForAChosenDeviceThatIsAbsentAtTheStart) {
    ada.setDevices({"headset", "headset", 2});
    ASSERT_TRUE(connect());
    scheduler.runFor(1500ms);
    EXPECT_TRUE(adaEar.hears(300));
    EXPECT_TRUE(benEar.hears(500));
    const auto notices = ada.events<Notice>();
    ASSERT_EQ(notices.size(), 2U);
    for (const Notice& notice : notices) EXPECT_EQ(notice.message.code, Code::DefaultStandsIn);

    addHeadset({kSampleRate, 2}).microphone = TestTone{.hz = 700};
    scheduler.runFor(3s);
    EXPECT_TRUE(headsetEar.hears(300));
    EXPECT_EQ(adaCard.microphonesOpen + adaCard.speakersOpen, 0);
    EXPECT_FALSE(told(Topic::Speaker).trouble);
}

TEST_F(Devices, ABluetoothHeadsetKeepsThePitchWhenItsMicrophoneNarrowsIt) {
    for (const int rate : {16000, 8000}) {
        SimCard& headset = addHeadset({rate, 1}, {44100, 2});
        headset.name = "Buds " + std::to_string(rate);
        headset.outputWhileRecording = {rate, 1};
        ada.setDevices({headset.name, headset.name});
        ASSERT_TRUE(connect());
        scheduler.runFor(2s);
        EXPECT_EQ(headsetEar.rate, rate);
        EXPECT_TRUE(headsetEar.hears(300));
        EXPECT_TRUE(benEar.hears(700));
        EXPECT_TRUE(warned(Topic::Microphone, "Bluetooth"));

        ada.setDevices({"Built-in", headset.name});
        scheduler.runFor(2s);
        EXPECT_EQ(headset.microphonesOpen, 0);
        EXPECT_EQ(headsetEar.rate, 44100);
        EXPECT_TRUE(headsetEar.hears(300));
        ada.hangUp();
        scheduler.runFor(1s);
    }
}

TEST_F(Devices, OneInputChannelCanBeChosenAndOutputGoesToOnePair) {
    adaCard.input = {96000, 4};
    adaCard.output = {96000, 10};
    adaCard.microphone = [tone = TestTone{500, 96000, 4, 1}](std::span<float> out) mutable {
        tone(out);
        for (std::size_t i = 0; i < 40; i += 4) out[i] = 1;
    };
    std::array<double, 10> energy{};
    adaCard.speaker = [&](std::span<const float> played, SoundFormat) {
        for (std::size_t i = 0; i < played.size(); ++i) energy[i % 10] += played[i] * played[i];
    };
    ada.setDevices({.inputChannel = 2});
    ASSERT_TRUE(connect());
    scheduler.runFor(1500ms);
    EXPECT_TRUE(benEar.hears(500));
    EXPECT_LT(*std::ranges::max_element(benEar.sound), 0.35);
    EXPECT_GT(energy[0], 1000);
    EXPECT_EQ(energy[0], energy[1]);
    EXPECT_EQ(*std::max_element(energy.begin() + 2, energy.end()), 0);
}

TEST_F(Devices, ABufferStartsSmallAndGrowsUntilItHolds) {
    adaCard.smallestBuffer = 25ms;
    ASSERT_TRUE(connect());
    EXPECT_EQ(adaCard.buffer, 10ms);
    scheduler.runFor(15s);
    EXPECT_EQ(adaCard.buffer, 30ms);
    EXPECT_EQ(benCard.buffer, 10ms);
    EXPECT_TRUE(adaEar.hears(300));
    EXPECT_TRUE(ada.events<Notice>().empty());
}

TEST_F(Devices, ADeniedOrSilentMicrophoneIsNamedAndNotTakenForTheNetwork) {
    adaCard.microphone = nullptr;
    benCard.microphoneDenied = true;
    ASSERT_TRUE(connect());
    scheduler.runFor(4900ms);
    for (const SimPhone* phone : {&ada, &ben}) {
        auto notices = phone->events<Notice>();
        std::erase_if(notices,
                      [](const Notice& each) { return each.topic == Topic::TheirDevices; });
        ASSERT_EQ(notices.size(), 1U);
        EXPECT_EQ(notices[0].topic, Topic::Microphone);
        EXPECT_NE(notices[0].message.text().find("privacy settings"), std::string::npos);
    }
    EXPECT_TRUE(connected());
}

TEST_F(Devices, AreOpenOnlyDuringACall) {
    SimPhone carol(network, *Address::parse("192.0.2.3:7000"), {});
    SimCard& card = carol.sound().add({"Built-in"});
    const auto open = [&] {
        return card.microphonesOpen + card.speakersOpen + adaCard.microphonesOpen;
    };
    ASSERT_TRUE(ada.call(carol.link()));
    scheduler.runFor(5s);
    EXPECT_EQ(open(), 0);
    carol.accept();
    scheduler.runFor(1s);
    EXPECT_EQ(open(), 3);
    ada.hangUp();
    scheduler.runFor(100ms);
    EXPECT_EQ(open(), 0);
}

TEST_F(Devices, ProcessingIsSwitchedInMidCall) {
    ASSERT_TRUE(connect());
    const auto processingMs = [&] {
        scheduler.runFor(3s);
        return ada.report().value().outgoing.stages[indexOf(Stage::Processing)].nowMs;
    };
    ada.setProcessing({false, true, false});
    EXPECT_GT(processingMs(), 1);
    EXPECT_LT(rootMeanSquare(benEar.sound), 0.15);  // a steady tone is noise
    ada.setProcessing(Processing::none());
    EXPECT_LT(processingMs(), 0.1);
    EXPECT_TRUE(benEar.hears(500));
}

TEST(DeviceNames, MatchWholeOrByAPartThatOnlyOneHas) {
    const std::vector<SoundDevice> devices{{"USB", 1, 2}, {"USB Two", 1, 2}, {"HDMI", 0, 8}};
    const auto speaker = [&](const std::string& name) {
        return findDevice(devices, DevicePort::Role::Speaker, name);
    };
    EXPECT_EQ(speaker("USB").value().name, "USB");
    EXPECT_EQ(speaker("two").value().name, "USB Two");
    EXPECT_NE(speaker("usb").error().text().find("More than one"), std::string::npos);
    EXPECT_FALSE(findDevice(devices, DevicePort::Role::Microphone, "HDMI"));
}

}  // namespace
}  // namespace sotto
