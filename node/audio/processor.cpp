#include "audio/processor.h"

#include <algorithm>
#include <numbers>

namespace sotto {
namespace {

/// Noise is lowered to this share of its amplitude. Some is left, so that the line sounds alive.
constexpr float kNoiseLeft = 0.065F;
/// The weight of the last tick in judging how much of a bin is speech (Ephraim and Malah, 1984).
/// Echo and clicks come and go faster than steady noise does.
constexpr float kMemoryInNoise = 0.92F;
constexpr float kMemoryInEcho = 0.5F;
/// Within so many ticks of a voiced one, somebody is taken to be speaking.
constexpr int kSpeakingTicks = 50;
/// Speech is so much louder than the steady noise, and than this power of about -80 dBFS.
constexpr float kAudibleRatio = 4;
constexpr float kAudiblePower = 1e-3F;

}  // namespace

Processor::Processor() {
    for (std::size_t at = 0; at < kBlockSamples; ++at)
        window_[at] =
            std::sin(std::numbers::pi_v<float> * (static_cast<float>(at) + 0.5F) / kBlockSamples);
}

void Processor::removeOffset(TickSamples& samples) {
    constexpr float kPoleAt20Hz = 0.9974F;
    for (float& sample : samples) {
        lastOut_ = kPoleAt20Hz * lastOut_ + (sample - std::exchange(lastIn_, sample)) + kTinyPower;
        sample = lastOut_;
    }
}

Bins Processor::powerOf(const Block& block, Spectrum& spectrum) {
    Block windowed;
    std::ranges::transform(block, window_, windowed.begin(), std::multiplies());
    fft_.forward(windowed, spectrum);
    Bins power;
    for (std::size_t bin = 0; bin < kBins; ++bin) power[bin] = spectrum.power(bin) + kTinyPower;
    return power;
}

bool Processor::suppress(Spectrum& spectrum, const Bins& power, Processing processing) {
    static constexpr Bins kNone{};
    // A microphone that is switched off tells nothing about the room.
    if (ticksSinceSilence_ > 2) noise_.update(power, sentVoice_.ticksSinceVoice() < kSpeakingTicks);
    const Bins& noise = noise_.noise();
    Spectrum echo;
    const Bins& residue = processing.echoCancelling
                              ? residue_.estimate(filter_, power, powerOf(echo_, echo), noise)
                              : kNone;
    const Bins& clicks = processing.noiseSuppression
                             ? clicks_.estimate(left_, power, heardVoice_.ticksSinceVoice())
                             : kNone;
    const float noiseLeft = processing.noiseSuppression ? kNoiseLeft : 1;
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        const float passing = residue[bin] + clicks[bin];
        const float unwanted =
            passing + (processing.noiseSuppression ? noise[bin] : 0) + kTinyPower;
        const float memory = kMemoryInNoise + (kMemoryInEcho - kMemoryInNoise) * passing / unwanted;
        const float speech =
            memory * kept_[bin] + (1 - memory) * std::max(power[bin] - unwanted, 0.0F);
        const float wiener = speech / (speech + unwanted);
        kept_[bin] = wiener * wiener * power[bin] + kTinyPower;
        // Echo and clicks are brought down to the level that the noise is left at, and no further.
        const float least =
            noiseLeft * std::sqrt((noise[bin] + kTinyPower) /
                                  (noise[bin] + kTinyPower + std::min(passing, power[bin])));
        spectrum.real[bin] *= std::max(wiener, least);
        spectrum.imag[bin] *= std::max(wiener, least);
    }
    const auto inSpeechBand = [](const Bins& bins) {
        return sumOf(std::span(bins).first(binAt(4000)));
    };
    return inSpeechBand(kept_) >
           std::max(kAudibleRatio * inSpeechBand(noise_.steady()), kAudiblePower);
}

void Processor::process(TickSamples& microphone, const EchoAligner& aligner,
                        Processing processing) {
    ticksSinceSilence_ = dot(microphone, microphone) == 0 ? 0 : ticksSinceSilence_ + 1;
    removeOffset(microphone);
    meter_.heard(microphone);
    if (processing.echoCancelling) {
        filter_.cancel(microphone, aligner);
        meter_.estimated(filter_.echo());
    }
    slide(left_, microphone);
    slide(echo_, filter_.echo());
    heardVoice_.add(microphone, true);

    Spectrum spectrum;
    const bool isAudible = suppress(spectrum, powerOf(left_, spectrum), processing);
    Block block;
    fft_.inverse(spectrum, block);
    for (std::size_t at = 0; at < kTickSamples; ++at) {
        microphone[at] = overlap_[at] + window_[at] * block[at];
        overlap_[at] = window_[kTickSamples + at] * block[kTickSamples + at];
    }
    sentVoice_.add(microphone, isAudible);
    meter_.sent(microphone, sentVoice_.ticksSinceVoice() < kSpeakingTicks);
    // Echo is voiced only before the suppression, and what is left of a click only after it.
    const bool isVoiced = sentVoice_.ticksSinceVoice() == 0 && heardVoice_.ticksSinceVoice() < 3;
    if (processing.gainControl) gain_.apply(microphone, isVoiced);
}

}  // namespace sotto
