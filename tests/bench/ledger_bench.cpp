// What the delay breakdown costs a frame, beside what encoding it does.

#include <cstdio>

#include "audio/codec.h"
#include "bench/benchmarks.h"
#include "media/delay_stats.h"
#include "runtime/platform/system_clock.h"
#include "support/test_voice.h"

namespace sotto {

int benchLedger() {
    constexpr int kFrames = 200'000;
    constexpr int kFramesPerFigure = 10;
    constexpr int kFramesPerReport = 20;
    const SystemClock system;
    const Stopwatch& clock = system;
    const auto microsecondsEach = [&](int count, const auto& work) {
        const TimePoint began = clock.now();
        for (int i = 0; i < count; ++i) work(i);
        return 1e3 * toMs(clock.now() - began) / count;
    };

    CallTrace trace;
    const auto stats = std::make_unique<DelayStats>(trace);
    const double frameUs = microsecondsEach(kFrames, [&](int i) {
        // Each stage reads the clock twice, which is more than the real ones need.
        std::array<Duration, kStageCount> times{};
        for (std::size_t stage = 0; stage < kStageCount; ++stage) {
            const TimePoint began = clock.now();
            times[stage] =
                clock.now() - began + (i * 7919 % 5000) * 1us * (stage % 3 == 0 ? 10 : 0);
        }
        const TimePoint now = TimePoint() + i * kTick;
        const PacketTimes packet{times[4], times[5], times[8], times[9]};
        stats->sent(now, {{.ticks = 1}, {times[0], Source::Driver}, times[1], times[3]}, times[6],
                    packet);
        stats->arrived(now, 1, times[7], packet);
        stats->played(
            now,
            {1, times[2], times[10], times[11], {times[12], Source::Driver}, {}, {}, Duration{}});
        if (i % kFramesPerFigure == 0) stats->take(now, stats->nextStageReport(now, false));
        if (i % kFramesPerReport != 0) return;
        CallReport report;
        stats->fill(report);
    });

    Encoder encoder;
    TestVoice voice(1);
    std::array<float, kTickSamples> sound{};
    voice(sound);
    VoiceFrame frame;
    const double encodeUs = microsecondsEach(5000, [&](int) { encoder.encode(sound, {}, frame); });
    const double stageUs = frameUs / kStageCount;
    std::printf("ledger: %.2f us a stage (target: 1), with its clock reads, figures and reports\n",
                stageUs);
    std::printf("  all %zu stages take %.2f of the time of encoding the frame\n", kStageCount,
                frameUs / encodeUs);
    return stageUs < 1 ? 0 : 1;
}

}  // namespace sotto
