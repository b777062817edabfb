#pragma once

#include "audio/codec.h"
#include "audio/delay_estimator.h"
#include "audio/time_stretcher.h"
#include "audio/voice_pipe.h"

namespace sotto {

/// The jitter buffer: takes frames from the pipe as they come, and gives sound when asked.
///
/// It belongs to whichever thread feeds the speaker and is paced by that alone. It decodes at the
/// last moment, and neither locks nor allocates.
class Playout {
public:
    Playout(VoicePipe& pipe, const Stopwatch& stopwatch) : pipe_(pipe), stopwatch_(stopwatch) {}

    /// Fills all of `out`, which may have any length.
    void render(TimePoint now, std::span<float> out, DeviceDelay device);
    void setNeuralConcealment(bool on) { decoder_.setNeuralConcealment(on); }

private:
    struct Stored : ArrivedFrame {
        bool fec = false;  ///< the data is the following frame's, which can stand in for this one
    };
    /// Frames are kept from 1.28 s before the one being played until 1.28 s after it.
    static constexpr Tick kStoreTicks = 256;

    void takeArrivals(TimePoint now);
    void store(const Stored& arrival);
    [[nodiscard]] Stored& slotOf(Tick tick);
    [[nodiscard]] const Stored* frameCovering(Tick tick);

    /// The delay of playout above the estimator's target.
    [[nodiscard]] Duration surplus();
    /// The tick that would be next if playout were at its target.
    [[nodiscard]] Tick tickAtTarget();
    void steer(Duration elapsed);
    void produce();
    bool resumeEarlier();
    void resumeAt(Tick tick);
    void conceal();
    std::span<float> decode(const Stored& stored);
    std::span<float> decodeFrom(const Stored& stored, Tick tick);

    VoicePipe& pipe_;
    const Stopwatch& stopwatch_;
    Decoder decoder_;
    DelayEstimator estimator_;
    DriftMeter drift_;
    TimeStretcher stretcher_;
    SyncBuffer buffer_;
    std::array<Stored, kStoreTicks> frames_{};
    std::array<float, kMaxFrameSamples> scratch_{};

    std::int64_t clock_ = 0;  ///< samples given so far
    Duration request_{};      ///< the length of the request being served, or else of the last
    TimePoint requested_{};   ///< and when it was made
    DeviceDelay device_;
    Duration deviceGap_{};
    Duration intake_{};

    bool started_ = false;
    Tick next_ = 0;  ///< the first tick that is not yet in the buffer
    Tick newest_ = 0;
    Tick settledAt_ = 0;
    int newestTicks_ = 0;
    /// Where the present concealment began. The decoder has saved its state from there.
    std::optional<Tick> gapStart_;
};

}  // namespace sotto
