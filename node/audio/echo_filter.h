#pragma once

#include "audio/jump_finder.h"
#include "audio/played_history.h"

namespace sotto {

/// Subtracts the echo, with a partitioned frequency-domain Kalman filter (Kuech, Mabande and
/// Enzner, 2014). It weighs how unsure it is of each tap against how loud the rest of the
/// microphone's sound is, so it keeps its taps while both people talk. It adds no delay.
class EchoFilter {
public:
    EchoFilter();

    /// `aligner` has just been given this tick of the microphone.
    void cancel(TickSamples& microphone, const EchoAligner& aligner);

    /// What was subtracted from the last tick.
    [[nodiscard]] const TickSamples& echo() const { return echo_; }
    /// The power of the echo that may be left in that tick, since the taps are uncertain.
    [[nodiscard]] const Bins& doubt() const { return doubt_; }
    /// From -1 to 1: how alike the estimate and the rest were just now. It is near 0 while the taps
    /// are right, whoever talks.
    [[nodiscard]] float misfit() const { return trustedTicks_ > 0 ? quickMisfit_ : 0; }

    /// The number of a microphone's sample, less that of the played sample whose direct echo it
    /// holds. Nothing unless the taps have lately taken an echo away.
    [[nodiscard]] std::optional<std::int64_t> lag() const;

private:
    static constexpr std::size_t kPartitions = PlayedHistory::kTicks;

    struct Partition {
        Spectrum taps;
        Bins variance{};
        float peak = 0;  ///< the largest tap when they were last constrained
        std::size_t peakAt = 0;
    };

    void follow(const EchoAligner& aligner);
    void moveTaps(std::int64_t samples);
    void watchForJump(const TickSamples& microphone);
    void estimate(const PlayedHistory::Spectra& played, TickSamples& echo);
    void watchFit(const TickSamples& error);
    void adapt(const TickSamples& error, float gain);
    void constrain(Partition& partition);
    void raiseVariance(float level);

    Fft fft_;
    PathTracker tracker_;
    PlayedHistory played_;
    std::vector<Partition> partitions_{kPartitions};
    std::vector<float> response_;  ///< room to move the taps in
    JumpFinder jumps_;
    /// The taps as they were when they last worked. After a jump they are right again, once moved.
    std::vector<Partition> proven_{kPartitions};
    std::optional<std::int64_t> movedSinceProven_;
    int ticksSinceProven_ = 0;
    Tick delay_ = 0;
    std::size_t ticksPlayed_ = 0;
    std::size_t turn_ = 0;
    bool hearsEcho_ = false;  ///< as the aligner says

    TickSamples echo_{};
    Bins errorPower_{};
    Bins doubt_{};
    float quickMisfit_ = 0;
    float misfit_ = 0;
    float agreement_ = 0;   ///< 1 if the microphone holds the estimate, and 0 if nothing like it
    float share_ = 0;       ///< of the estimate, that is subtracted
    float success_ = 0;     ///< the estimate's share of the microphone's sound, lately
    int trustedTicks_ = 0;  ///< above 0 for a while after the taps have taken most of that away
};

}  // namespace sotto
