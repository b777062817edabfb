#pragma once

#include "api/sound.h"
#include "audio/echo_residue.h"
#include "audio/gain_control.h"
#include "audio/key_clicks.h"
#include "audio/noise_floor.h"
#include "audio/removal_meter.h"
#include "audio/voice_detector.h"

namespace sotto {

/// Echo cancelling, noise suppression and gain control, one tick at a time on one thread.
/// The echo is first subtracted. One spectral gain then lowers what is left of it, steady noise and
/// typing. Gain is applied to the samples: the system's volume is never touched.
class Processor {
public:
    /// How far the output trails the input.
    static constexpr Duration kDelay = kTick;

    Processor();

    /// `aligner` has just been given this tick of the microphone.
    void process(TickSamples& microphone, const EchoAligner& aligner, Processing processing);

    [[nodiscard]] const Removed& removed() const { return meter_.removed(); }
    /// See EchoFilter::lag().
    [[nodiscard]] std::optional<std::int64_t> echoLag() const { return filter_.lag(); }

private:
    /// Takes away a microphone's DC offset.
    void removeOffset(TickSamples& samples);
    Bins powerOf(const Block& block, Spectrum& spectrum);
    /// Returns whether anything stood out from the noise.
    bool suppress(Spectrum& spectrum, const Bins& power, Processing processing);

    Fft fft_;
    Block window_{};
    Tick ticksSinceSilence_ = 0;  ///< of the digital kind
    float lastIn_ = 0;
    float lastOut_ = 0;
    EchoFilter filter_;
    EchoResidue residue_;
    NoiseFloor noise_;
    KeyClicks clicks_;
    VoiceDetector heardVoice_;
    VoiceDetector sentVoice_;
    GainControl gain_;
    RemovalMeter meter_;

    Block left_{};  ///< the microphone's sound, less the filter's echo
    Block echo_{};
    Bins kept_{};  ///< the power that the last tick was left with
    TickSamples overlap_{};
};

}  // namespace sotto
