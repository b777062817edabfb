#include "support/sim_call.h"
#include "support/sim_town.h"

namespace sotto {
namespace {

using Tones = std::vector<Tone>;

Tones tonesOf(const SimPhone& phone) {
    ToneChoice choice;
    Tones tones;
    for (const Event& event : phone.allEvents()) {
        if (const auto tone = choice.follow(event)) tones.push_back(*tone);
    }
    return tones;
}

struct CallTones : testing::Test, SimTown {
    using enum Tone;

    CallTones() : SimTown(1, 0) {}
    void dial(SimPhone& caller) {
        caller.call(ben.link()).value();
        clock.runFor(1s);
    }

    SimPhone& ada = add();
    SimPhone& ben = add({.callWaiting = true});
};

TEST_F(CallTones, ItRingsForAMinute) {
    dial(ada);
    clock.runFor(58s);
    EXPECT_EQ(tonesOf(ben), Tones{Ring});
    clock.runFor(3s);
    EXPECT_EQ(tonesOf(ben), (Tones{Ring, None}));
    EXPECT_EQ(tonesOf(ada), (Tones{Searching, RingBack, Ended}));
}

TEST_F(CallTones, ACutNetworkGivesOneCueForReconnectingAndAnotherForTheEnd) {
    dial(ada);
    ben.accept();
    clock.runFor(1s);
    network.setConditions({.loss = 1});
    clock.runFor(50s);
    EXPECT_EQ(tonesOf(ada), (Tones{Searching, RingBack, None, Reconnecting, Ended}));
    EXPECT_TRUE(says(Message(ada.snapshot().me().calls.begin()->second.reason).text(), "was lost"));
}

TEST_F(CallTones, ASecondCallKnocksAndADeclinedOneIsBusy) {
    dial(ada);
    ben.accept();
    SimPhone& cy = add();
    dial(cy);
    ben.hangUp();
    clock.runFor(1s);
    EXPECT_EQ(tonesOf(ben), (Tones{Ring, None, Waiting, None}));
    EXPECT_EQ(tonesOf(cy), (Tones{Searching, RingBack, Busy}));
}

TEST_F(CallTones, SilencedCallersMakeNoSound) {
    befriend(ben, "Ada", ada);
    const ZoneKey zone = ada.snapshot().current;
    change(ben, [&](Identity& me) { edits::setFlag(me, zone, &Contact::muted, true); });
    dial(ada);
    change(ben, [&](Identity& me) { me.blocked.set(zone); });
    dial(ada);
    const std::string withdrawn = ben.link();
    change(ben, [](Identity& me) { ++me.invitation; });
    ring(add(), withdrawn, ben);
    ben.command([](TimePoint, Stack& stack) { stack.phone().setDoNotDisturb(true); });
    dial(add());
    EXPECT_EQ(tonesOf(ben), Tones{});
    EXPECT_EQ(ben.snapshot().me().calls.size(), 2U);
}

TEST(Mixing, TheVolumeScalesWhatIsPlayedButNotTheMeter) {
    const auto peaksAt = [](float volume) {
        SimCall call(1);
        float played = 0;
        call.benCard.speaker = [&](std::span<const float> samples, SoundFormat) {
            played = std::max(played, std::ranges::max(samples));
        };
        call.ben.mixer().volume = volume;
        EXPECT_TRUE(call.connect());
        call.scheduler.runFor(2s);
        EXPECT_GT(call.ada.mixer().microphonePeak, 0.05);
        return std::pair(played, call.ben.mixer().speakerPeak.load());
    };
    const auto [full, fullMeter] = peaksAt(1);
    const auto [half, halfMeter] = peaksAt(0.5);
    EXPECT_GT(full, 0.05);
    EXPECT_FLOAT_EQ(half, full / 2);
    EXPECT_EQ(halfMeter, fullMeter);
}

}  // namespace
}  // namespace sotto
