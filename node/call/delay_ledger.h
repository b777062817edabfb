#pragma once

#include "audio/voice_pipe.h"
#include "base/packet.h"
#include "call/voice_packet.h"
#include "metrics/call_report.h"
#include "metrics/histogram.h"

namespace sotto {

/// Keeps the time that every frame spent in every stage, and swaps figures with the other end.
///
/// An end sees half of each direction: the first stages of what it says and the last of what it
/// hears. It tells the other end its halves one Figure at a time, inside voice packets, so that the
/// exchange costs no packets of its own.
class DelayLedger {
public:
    static constexpr std::size_t kFigures = kStageCount + 4;

    void sent(const RecordedFrame& recorded, Duration queued, const PacketTimes& times);
    void arrived(int ticks, std::optional<Duration> network, const PacketTimes& times);
    void played(const PlayedFrame& frame);
    void setCounts(const PacketCounts& counts, std::optional<double> driftPpm);

    /// `index` runs up to kFigures.
    [[nodiscard]] Figure figure(std::size_t index) const;
    /// Skips a figure that it does not know.
    void take(const Figure& figure);
    /// The same for every figure at once, as a hang-up carries them.
    [[nodiscard]] Bytes allFigures() const;
    void takeAll(ByteView figures);

    void fill(CallReport& report) const;

private:
    struct Timer {
        Histogram histogram;
        double nowMs = 0;
        Source source = Source::Unknown;

        void add(int ticks, Duration value, Source how);
        [[nodiscard]] DelayFigure figure(double highFraction) const;
    };

    Timer& timer(Stage stage) { return timers_[indexOf(stage)]; }

    std::array<Timer, kStageCount> timers_;
    Timer mouthToEar_;
    PacketCounts counts_;
    std::optional<double> driftPpm_;

    std::array<DelayFigure, kStageCount> theirs_{};
    DelayFigure theirMouthToEar_;
    std::optional<PacketCounts> theirCounts_;
    std::optional<double> theirDriftPpm_;
};

}  // namespace sotto
