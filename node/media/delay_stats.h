#pragma once

#include <bitset>

#include "audio/voice_pipe.h"
#include "base/packet.h"
#include "media/silence_meter.h"
#include "media/stalls.h"
#include "media/voice_packet.h"
#include "metrics/histogram.h"

namespace sotto {

/// How often a path in use was found to drop the voice, and when that last was.
struct Blockings {
    unsigned count = 0;
    TimePoint at{};
};

/// What a DelayStats writes for the whole call, which a hold does not begin again.
struct CallTrace {
    bool sharesClock = false;  ///< with the other end, so that the network's share is no estimate
    StallList stalls;
    bool hasHeard = false;  ///< some stream has had voice, so a later one is expected to
    double silentIncomingSeconds = 0;
    double silentOutgoingSeconds = 0;
    Blockings ownBlockings;
    Blockings theirBlockings;
    std::vector<RawTime> rawTimes;  ///< takes no more than its capacity, which is usually none
};

/// Records the time that each frame spends in each stage, and exchanges it with the other end.
///
/// An end sees half of each direction: the first stages of what it says and the last of what it
/// hears. It sends its halves one StageReport at a time inside voice packets, so the exchange needs
/// no extra packets. After a silence, a reported value is unknown until it is reported again.
class DelayStats {
public:
    /// The number of reports that make up a breakdown. The others are sent more rarely.
    static constexpr std::size_t kStageReports = kStageCount + 5;

    explicit DelayStats(CallTrace& trace);

    /// The stream is running at this time.
    void advance(TimePoint now);
    /// Call this for each of their packets, before its stage report is taken.
    void heard(TimePoint now, const std::optional<Feedback>& feedback);

    void sent(TimePoint now, const RecordedFrame& recorded, Duration queued,
              const PacketTimes& times);
    void arrived(TimePoint now, int ticks, std::optional<Duration> network,
                 const PacketTimes& times);
    void played(TimePoint now, const PlayedFrame& frame);
    void setCounts(const PacketCounts& counts, std::optional<double> driftPpm, Duration jitter);
    /// What a packet usually spends between its stamp and the socket, at our end or at theirs.
    [[nodiscard]] Duration ownSealing() const;
    [[nodiscard]] Duration theirSealing() const;

    /// Returns the next report in turn. With `eager`, only those of the breakdown take turns.
    StageReport nextStageReport(TimePoint now, bool eager);
    /// `sent` is when the report left, by our clock. An unknown kind of report is skipped.
    void take(TimePoint sent, const StageReport& report);
    /// Returns all stage reports at once, as a hang-up carries them.
    [[nodiscard]] Bytes allStageReports() const;
    void takeAll(ByteView reports);

    void fill(CallReport& report) const;

private:
    struct Timer {
        Histogram histogram;
        StallWatch watch;
        double nowMs = 0;
        Duration worst{};
        Source source = Source::Unknown;

        void add(int ticks, Duration value, Source how);
    };
    struct Untold {
        Stall stall;
        int sends = 0;
    };

    /// `gap` is a further sign of a stall, which `value` may not show.
    void note(TimePoint now, Stage stage, int ticks, Duration value, Source how, Duration gap = {});
    void watch(TimePoint now, Stage stage, Duration value);
    void keepRaw(std::optional<Stage> stage, Duration value);
    /// Our own measurement of a stage, or with kStageCount of the delay from mouth to ear.
    [[nodiscard]] DelayFigure own(std::size_t index) const;
    [[nodiscard]] StageReport makeReport(std::size_t number) const;
    StageReport tellStall(TimePoint now);
    void takeStall(TimePoint sent, Reader& in);
    void takeCounts(std::size_t number, Reader& in);
    [[nodiscard]] StageReport silenceReport(bool isFinal) const;
    [[nodiscard]] StageReport blockingsReport() const;
    void takeReport(TimePoint sent, const StageReport& report, bool isFinal);
    /// Marks the other end's reports as unknown, from number `first` on.
    void expireTheirs(std::size_t first);
    [[nodiscard]] DelayFigure theirs(std::size_t index) const;
    [[nodiscard]] DirectionReport whatTheyHear() const;

    CallTrace& trace_;
    std::array<Timer, kStageCount + 1> timers_;
    /// What we hear, without its delays.
    DirectionReport heard_;
    Removed removed_;
    std::uint32_t sentTicks_ = 0;
    std::uint32_t playedTicks_ = 0;
    std::uint32_t countedTicks_ = 0;

    std::array<DelayFigure, kStageCount + 1> theirs_{};
    DirectionReport theyHear_;
    std::bitset<kStageReports> isFresh_;  ///< by number
    std::optional<TimePoint> reportAt_;

    SilenceMeter silence_;
    /// The incoming time of the call's earlier streams.
    const double earlierIncomingSeconds_;
    const double earlierOutgoingSeconds_;
    bool wasUnheard_ = false;
    int silenceSends_ = 0;
    unsigned blockingsTold_ = 0;
    int blockingsSends_ = 0;

    std::size_t slots_ = 0;
    std::size_t frequent_ = 0;
    std::size_t rare_ = 0;
    Ring<Stall, 8> untold_;
    Untold telling_;
    std::uint8_t stallSerial_ = 0;
    std::optional<std::uint8_t> theirStallSerial_;
};

}  // namespace sotto
