#include "audio/echo_filter.h"

#include <algorithm>
#include <utility>

namespace sotto {
namespace {

/// The variance of the first taps before anything is known, and its fall with each later partition.
constexpr float kTapVariance = 0.3F;
constexpr float kRoomDecay = 0.8F;
/// The echo begins within so many partitions.
constexpr std::size_t kLeadPartitions = 4;
/// The share of a tap's power by which it may change in a tick.
constexpr float kWander = 1e-4F;
/// The variance always grows by this share of what the error would allow, up to a limit, so that
/// an echo that appears in mid-call is noticed.
constexpr float kLeastGrowth = 1e-5F;
constexpr float kMostGrowth = 1e-7F;
/// Speech repeats itself, so a tick teaches less than the 0.5 that unrelated sound would.
constexpr float kLesson = 0.25F;
/// A misfit beyond this means that the room has changed.
constexpr float kWrongFit = 0.35F;
/// So many partitions in turn are cut back to their length in each tick.
constexpr std::size_t kConstrained = 5;
/// A tap's variance never passes this, which stands for an echo well above what was played.
constexpr float kMostVariance = 3;
/// Once so many ticks have been played, even a late echo has had time to come.
constexpr std::size_t kEchoDueTicks = 50;
/// The filter counts as still learning for so many.
constexpr std::size_t kLearningTicks = 200;
/// Taps whose estimate was this share of the microphone's sound are trusted for so many ticks.
constexpr float kSuccess = 0.7F;
constexpr int kTrustedTicks = 1000;
/// They are put by, every so often, while their estimate is this share.
constexpr float kProof = 0.85F;
constexpr int kTicksBetweenProofs = 25;
constexpr float kLostAgreement = 0.8F;
// The weight of the latest tick in the quick and in the slow measures of the fit.
constexpr float kQuickly = 0.4F;
constexpr float kSlowly = 0.1F;
/// The summed power of a history that holds speech, at about -55 dBFS.
constexpr float kPlayingPower = 10;

float priorOf(std::size_t partition) {
    return std::pow(kRoomDecay,
                    static_cast<float>(partition - std::min(partition, kLeadPartitions)));
}

/// Evens out the spectrum of speech, so that a chance likeness of two low notes counts for less.
TickSamples emphasised(const TickSamples& samples) {
    TickSamples out{};
    for (std::size_t at = 1; at < kTickSamples; ++at)
        out[at] = samples[at] - 0.97F * samples[at - 1];
    return out;
}

/// Moves the items later by `count`, or earlier, and fills the place that is left.
template <typename Item>
void shift(std::vector<Item>& items, std::int64_t count, const Item& fill) {
    count = std::clamp<std::int64_t>(count, -std::ssize(items), std::ssize(items));
    if (count > 0)
        std::fill(items.begin(), std::shift_right(items.begin(), items.end(), count), fill);
    if (count < 0)
        std::fill(std::shift_left(items.begin(), items.end(), -count), items.end(), fill);
}

}  // namespace

EchoFilter::EchoFilter() : response_(kPartitions * kTickSamples) {
    raiseVariance(kTapVariance);
}

void EchoFilter::raiseVariance(float level) {
    for (std::size_t each = 0; each < kPartitions; ++each) {
        const float least = level * priorOf(each);
        for (float& variance : partitions_[each].variance) variance = std::max(variance, least);
    }
}

void EchoFilter::moveTaps(std::int64_t samples) {
    if (movedSinceProven_) *movedSinceProven_ += samples;
    shift(partitions_, samples / Tick{kTickSamples}, {{}, partitions_.back().variance});
    if (samples % Tick{kTickSamples} == 0) return;
    Block block;
    for (std::size_t each = 0; each < kPartitions; ++each) {
        fft_.inverse(partitions_[each].taps, block);
        std::copy_n(block.begin(), kTickSamples, &response_[each * kTickSamples]);
    }
    shift(response_, samples % Tick{kTickSamples}, 0.0F);
    block = {};
    for (std::size_t each = 0; each < kPartitions; ++each) {
        std::copy_n(&response_[each * kTickSamples], kTickSamples, block.begin());
        fft_.forward(block, partitions_[each].taps);
    }
}

void EchoFilter::follow(const EchoAligner& aligner) {
    // The taps move with the history, and so keep what they have learnt.
    moveTaps(played_.advance(aligner, tracker_.weights()));
    // The aligner has found an echo. If the taps have not, they were looking in the wrong place.
    if (std::exchange(delay_, aligner.delay()) != delay_ &&
        (share_ < 1 || ticksPlayed_ < kLearningTicks))
        raiseVariance(kTapVariance / 10);
    hearsEcho_ = aligner.hearsEcho();
}

void EchoFilter::estimate(const PlayedHistory::Spectra& played, TickSamples& echo) {
    Spectrum sum;
    for (std::size_t age = 0; age < played.size(); ++age) {
        const Spectrum& sound = played[age];
        const Spectrum& taps = partitions_[age].taps;
        for (std::size_t bin = 0; bin < kBins; ++bin) {
            sum.real[bin] += taps.real[bin] * sound.real[bin] - taps.imag[bin] * sound.imag[bin];
            sum.imag[bin] += taps.real[bin] * sound.imag[bin] + taps.imag[bin] * sound.real[bin];
        }
    }
    Block block;
    fft_.inverse(sum, block);
    std::copy(block.begin() + kTickSamples, block.end(), echo.begin());
}

void EchoFilter::watchFit(const TickSamples& error) {
    const TickSamples rest = emphasised(error);
    const TickSamples echo = emphasised(echo_);
    const float restPower = dot(rest, rest) + kTinyPower;
    const float echoPower = dot(echo, echo) + kTinyPower;
    const float product = dot(rest, echo);
    const float likeness = product / (std::sqrt(restPower) * std::sqrt(echoPower));
    quickMisfit_ += kQuickly * (likeness - quickMisfit_);
    misfit_ += kSlowly * (likeness - misfit_);
    // A tick counts as far as the estimate stands out in it, so the near voice does not sway this.
    agreement_ += kSlowly * (product + (1 - agreement_) * echoPower) / (restPower + echoPower);
    success_ += kSlowly * (echoPower / (restPower + echoPower) - success_);
    trustedTicks_ =
        success_ > kSuccess && share_ == 1 ? kTrustedTicks : std::max(trustedTicks_ - 1, 0);
}

void EchoFilter::watchForJump(const TickSamples& microphone) {
    if (++ticksSinceProven_ >= kTicksBetweenProofs && trustedTicks_ == kTrustedTicks &&
        success_ > kProof) {
        proven_ = partitions_;
        movedSinceProven_ = 0;
        ticksSinceProven_ = 0;
    }
    if (!movedSinceProven_) return;
    const auto jump = jumps_.find(emphasised(microphone), emphasised(echo_));
    // A steady note matches itself a period later, but then the estimate still takes the echo away.
    if (jump && agreement_ < kLostAgreement) {
        partitions_ = proven_;
        moveTaps(std::exchange(*movedSinceProven_, 0) + *jump);
        quickMisfit_ = misfit_ = 0;
        agreement_ = 1;
        trustedTicks_ = kTrustedTicks - 1;
    }
}

void EchoFilter::constrain(Partition& partition) {
    Block block;
    fft_.inverse(partition.taps, block);
    std::fill(block.begin() + kTickSamples, block.end(), 0.0F);
    fft_.forward(block, partition.taps);
    const auto* peak = std::ranges::max_element(block, {}, [](float tap) { return std::abs(tap); });
    partition.peak = std::abs(*peak);
    partition.peakAt = static_cast<std::size_t>(peak - block.data());
}

std::optional<std::int64_t> EchoFilter::lag() const {
    if (trustedTicks_ < kTrustedTicks) return std::nullopt;
    const auto loudest = std::ranges::max_element(partitions_, {}, &Partition::peak);
    return played_.lag() + (loudest - partitions_.begin()) * Tick{kTickSamples} +
           static_cast<std::int64_t>(loudest->peakAt);
}

void EchoFilter::adapt(const TickSamples& error, float gain) {
    Bins expected{};
    Bins playedPower{};
    for (std::size_t age = 0; age < kPartitions; ++age) {
        const Spectrum& sound = played_.spectra()[age];
        const Bins& variance = partitions_[age].variance;
        const float prior = priorOf(age);
        for (std::size_t bin = 0; bin < kBins; ++bin) {
            expected[bin] += variance[bin] * sound.power(bin);
            playedPower[bin] += prior * sound.power(bin);
        }
    }
    const bool isPlaying = sumOf(playedPower) > kPlayingPower;
    ticksPlayed_ += isPlaying ? 1 : 0;

    Block block{};
    slide(block, error);
    Spectrum step;
    fft_.forward(block, step);
    Bins weight;
    Bins relief;
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        errorPower_[bin] = (errorPower_[bin] + step.power(bin)) / 2 + kTinyPower;
        // The error fills only half of its block, hence the factors of 2.
        doubt_[bin] = expected[bin] / 2;
        weight[bin] = 1 / (expected[bin] + 2 * errorPower_[bin]);
        step.real[bin] *= weight[bin];
        step.imag[bin] *= weight[bin];
        // An error far below the doubt shows that there is little echo, and the doubt falls faster.
        const bool isOverstated =
            !hearsEcho_ && ticksPlayed_ > kEchoDueTicks && doubt_[bin] > 10 * errorPower_[bin];
        relief[bin] = isOverstated ? 0.9F : 1;
    }
    // The first taps would have this variance if all of the error were echo.
    const float unexplained =
        std::min(2 * sumOf(errorPower_) / (sumOf(playedPower) + kTinyPower), 3 * kTapVariance);
    const float growth = isPlaying ? std::min(kLeastGrowth * unexplained, kMostGrowth) : 0;

    for (std::size_t age = 0; age < kPartitions; ++age) {
        const Spectrum& sound = played_.spectra()[age];
        Spectrum& taps = partitions_[age].taps;
        Bins& variance = partitions_[age].variance;
        const float added = growth * priorOf(age) + kTinyPower;
        for (std::size_t bin = 0; bin < kBins; ++bin) {
            const float real = sound.real[bin] * step.real[bin] + sound.imag[bin] * step.imag[bin];
            const float imag = sound.real[bin] * step.imag[bin] - sound.imag[bin] * step.real[bin];
            taps.real[bin] = gain * taps.real[bin] + variance[bin] * real;
            taps.imag[bin] = gain * taps.imag[bin] + variance[bin] * imag;
            const float kept =
                relief[bin] * (1 - kLesson * variance[bin] * sound.power(bin) * weight[bin]);
            const float next = kept * variance[bin] + kWander * taps.power(bin) + added;
            variance[bin] = std::min(next, kMostVariance);
        }
    }
    ++turn_;
    for (std::size_t each = 0; each < kConstrained; ++each)
        constrain(partitions_[(turn_ * kConstrained + each) % kPartitions]);
    constrain(partitions_[turn_ % (kLeadPartitions + 1)]);

    // The aligner hears an echo that the taps neither take away nor expect.
    const bool isSurprised =
        hearsEcho_ && trustedTicks_ == 0 && isPlaying && sumOf(errorPower_) > 10 * sumOf(doubt_);
    // Taps that never worked are noise, and disagree with the microphone for that reason alone.
    if (isSurprised || misfit_ > kWrongFit || (misfit_ < -kWrongFit && trustedTicks_ > 0))
        raiseVariance(unexplained);
}

void EchoFilter::cancel(TickSamples& microphone, const EchoAligner& aligner) {
    follow(aligner);
    played_.slip(tracker_.predict());
    if (played_.isSilent()) {
        echo_ = {};
        doubt_ = {};
        quickMisfit_ = misfit_ = 0;
        return;
    }
    estimate(played_.spectra(), echo_);
    std::array<TickSamples, PathTracker::kBends> bent;
    for (std::size_t term = 0; term < bent.size(); ++term) estimate(played_.bent(term), bent[term]);
    TickSamples error;
    std::ranges::transform(microphone, echo_, error.begin(), std::minus());
    watchFit(error);
    const PathTracker::Correction correction = tracker_.update(error, echo_, bent);
    played_.slip(correction.delay);
    adapt(error, correction.gain);
    watchForJump(microphone);

    // With a headset the taps hold only noise, so the filter steps aside.
    const float wanted = std::clamp((agreement_ - 0.3F) / 0.3F, 0.0F, 1.0F);
    for (std::size_t at = 0; at < kTickSamples; ++at) {
        echo_[at] *= share_ + (wanted - share_) * static_cast<float>(at) / kTickSamples;
        microphone[at] -= echo_[at];
    }
    share_ = wanted;
    if (share_ == 0) trustedTicks_ = 0;
}

}  // namespace sotto
