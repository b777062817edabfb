// The parts of a call's voice path, joined through delay lines that stand in each stage in turn.

#include <gtest/gtest.h>

#include "audio/frame_encoder.h"
#include "audio/playout.h"
#include "media/media_stream.h"
#include "sim/scheduler.h"

namespace sotto {
namespace {

constexpr Duration kBeat = 5ms;
/// No multiple of the beat, so that no packet arrives at the very moment of a request.
constexpr Duration kWire = 15500us;
using Block = std::array<float, 240>;

/// How long a stage holds what enters it now.
using Lag = std::function<Duration(Stage)>;

struct End : VoicePath {
    End(Scheduler& time, Lag lags) : clock(time), lag(std::move(lags)) {}

    void sendVoice(TimePoint /*now*/, Packet& packet) override {
        packet.times.tunnelSeal = lag(Stage::TunnelSeal);
        packet.times.linkSeal = lag(Stage::LinkSeal);
        clock.after(packet.times.tunnelSeal + packet.times.linkSeal + kWire + lag(Stage::Network),
                    [this, copy = packet] { other->receive(copy); });
    }
    [[nodiscard]] std::size_t overheadBytes() const override { return 74; }
    [[nodiscard]] std::size_t room() const override { return 1100; }

    void receive(Packet packet) {
        packet.times.linkOpen = lag(Stage::LinkOpen);
        packet.times.tunnelOpen = lag(Stage::TunnelOpen);
        clock.after(packet.times.linkOpen + packet.times.tunnelOpen, [this, packet,
                                                                      arrived = clock.now()] {
            stream.receive(arrived, packet);
            for (ArrivedFrame frame; net.arrived.pop(frame);)
                clock.after(lag(Stage::JitterBuffer), [this, frame] { sound.arrived.push(frame); });
        });
    }

    void record(const Block& block) {
        const Duration device = lag(Stage::Capture);
        clock.after(device + lag(Stage::Processing), [=, this, captured = clock.now() + device] {
            sound.setting = framing();
            capture.captured(captured, block, {device, Source::Driver});
            for (CapturedTick tick; capture.next(tick);) encoder.add(tick, {}, true);
            for (RecordedFrame frame; sound.recorded.pop(frame);) {
                frame.encode += lag(Stage::Encode);
                frame.finished += lag(Stage::Encode);
                clock.at(frame.finished + lag(Stage::SendQueue), [this, frame] {
                    net.recorded.push(frame);
                    stream.pump(clock.now());
                });
            }
        });
    }

    /// Frames of 20 ms, or with a delay line of 60.
    [[nodiscard]] CodecSetting framing() const {
        const auto ticks = static_cast<std::uint8_t>(lag(Stage::Framing) > 0s ? 6 : 2);
        return {ticks, static_cast<std::uint8_t>(40 * ticks)};
    }

    void play() {
        Block block{};
        playout.render(clock.now(), block, {lag(Stage::Playback), Source::Driver});
        for (PlayedFrame frame; sound.played.pop(frame); net.played.push(frame))
            frame.decode += lag(Stage::Decode);
        const auto* loud =
            std::ranges::find_if(block, [](float sample) { return std::abs(sample) > 0.1; });
        if (loud != block.end() && !heardAt)
            heardAt = clock.now() + durationOfSamples(loud - block.begin()) + lag(Stage::Decode) +
                      lag(Stage::Playback);
    }

    CallReport report() {
        CallReport made;
        stream.fill(made);
        made.outliers = trace.stalls.causes({});
        return made;
    }

    Scheduler& clock;
    Lag lag;
    End* other = nullptr;
    VoicePipe sound;
    VoicePipe net;
    CallTrace trace;
    CaptureChain capture{Processing::none()};
    FrameEncoder encoder{sound, clock};
    Playout playout{sound, clock};
    MediaStream stream{*this, net, clock, trace, false};
    std::optional<TimePoint> heardAt;
};

/// Only Ada's voice on its way to Ben is held up.
struct Stages : testing::TestWithParam<int> {
    Stages() {
        ada->other = ben.get();
        ben->other = ada.get();
        run(4s);
    }

    void run(Duration time, float sample = 0) {
        for (const TimePoint end = clock.now() + time; clock.now() < end;) {
            Block block{};
            for (std::size_t i = 0; i < block.size(); ++i)
                block[i] = i / 20 % 2 == 0 ? sample : -sample;
            clock.runFor(kBeat);
            ada->record(block);
            ben->record({});
            for (End* each : {ada.get(), ben.get()}) each->play();
        }
    }

    Lag lagAt(bool speaker) {
        return [this, speaker](Stage each) {
            const bool applies = each == stage && (each <= Stage::Network) == speaker;
            return applies ? std::max(line, stallEnds - clock.now()) : Duration{};
        };
    }

    Stage stage = static_cast<Stage>(GetParam());
    Scheduler clock{1};
    Duration line{};
    TimePoint stallEnds{};
    std::unique_ptr<End> ada = std::make_unique<End>(clock, lagAt(true));
    std::unique_ptr<End> ben = std::make_unique<End>(clock, lagAt(false));
};

INSTANTIATE_TEST_SUITE_P(Each, Stages, testing::Range(0, static_cast<int>(kStageCount)),
                         [](const auto& each) {
                             return std::string(nameOf(static_cast<Stage>(each.param)));
                         });

TEST_P(Stages, ADelayLineRaisesItAloneAndTheTotalIsThatOfAClick) {
    const CallReport before = ben->report();
    line = 40ms;
    run(15s);
    for (const DirectionReport& after : {ben->report().incoming, ada->report().outgoing}) {
        for (std::size_t i = 0; i < kStageCount; ++i) {
            const auto each = static_cast<Stage>(i);
            if (each == Stage::JitterBuffer && stage != each) continue;
            EXPECT_NEAR(after.stages[i].nowMs - before.incoming.stages[i].nowMs,
                        each == stage ? 40 : 0, 4)
                << nameOf(each);
        }
    }
    EXPECT_NEAR(ben->report().outgoing.mouthToEar.nowMs, before.outgoing.mouthToEar.nowMs, 4);

    const TimePoint said = clock.now();
    run(20ms, 0.5);
    run(500ms);
    EXPECT_NEAR(toMs(ben->heardAt.value() - said), ben->report().incoming.mouthToEar.nowMs, 4);
}

TEST_P(Stages, AStallIsPinnedOnItAtBothEnds) {
    const TimePoint began = clock.now();
    stallEnds = began + 150ms;
    run(8s);
    for (End* end : {ada.get(), ben.get()}) {
        const std::vector<Outlier> outliers = end->report().outliers;
        ASSERT_EQ(outliers.size(), 1U) << toJson(end->report());
        EXPECT_EQ(nameOf(outliers[0].stage), nameOf(stage));
        EXPECT_EQ(outliers[0].incoming, end == ben.get());
        EXPECT_NEAR(outliers[0].extraMs, stage == Stage::Framing ? 40 : 140, 25);
        EXPECT_NEAR(outliers[0].atSeconds, toSeconds(began.time_since_epoch()), 0.4);
    }
}

}  // namespace
}  // namespace sotto
