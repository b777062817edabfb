#include "audio/echo_residue.h"

#include <algorithm>

namespace sotto {
namespace {

constexpr std::array<std::size_t, 9> kBandEdges{0,           binAt(400),  binAt(800),
                                                binAt(1400), binAt(2200), binAt(3400),
                                                binAt(5000), binAt(8000), kBins};

/// The share of the echo's power that is taken to ring on into the next tick.
constexpr float kRinging = 0.7F;
/// Distortion spreads about this share of a band's echo over all its bins.
constexpr float kSpread = 0.2F;
/// A misfit beyond this means that what is left is echo, however loud it is.
constexpr float kWrongEcho = 0.35F;

// The steps by which the logarithm of a band's leak follows what is heard. It rises quickly if the
// taps are wrong, and hardly at all while the near voice may be the cause.
constexpr float kLeakFall = 0.05F;
constexpr float kLeakRise = 0.1F;
constexpr float kLeakRiseIfWrong = 0.3F;
constexpr float kLeakRiseIfNear = 0.005F;
/// Only an echo that is so far above the noise shows how much of it leaks.
constexpr float kClearEcho = 30;

// The near person talks if two bands, and the whole, are so much louder than echo and noise
// explain.
constexpr float kNearInBand = 8;
constexpr float kNearInAll = 5;
/// Each tick of their voice counts for up to so many more, as far as the length of a pause between
/// words.
constexpr int kTicksEarned = 8;
constexpr int kLongestPause = 25;
/// While they are silent, the estimate triples with each tick up to this factor.
constexpr float kWidestMargin = 100;

}  // namespace

const Bins& EchoResidue::estimate(const EchoFilter& filter, const Bins& left, const Bins& echo,
                                  const Bins& noise) {
    for (std::size_t bin = 0; bin < kBins; ++bin)
        ringing_[bin] = std::max(echo[bin], kRinging * ringing_[bin]);
    const bool isWrong = std::abs(filter.misfit()) > kWrongEcho;
    const float rise = isWrong ? kLeakRiseIfWrong : nearTicks_ > 0 ? kLeakRiseIfNear : kLeakRise;

    float allHeard = 0;
    float allExplained = 0;
    int loudBands = 0;
    for (std::size_t band = 0; band < kBands; ++band) {
        const std::size_t first = kBandEdges[band];
        const std::size_t width = kBandEdges[band + 1] - first;
        const auto inBand = [&](const Bins& bins) {
            return sumOf(std::span(bins).subspan(first, width));
        };
        const float heard = inBand(left);
        const float ringing = inBand(ringing_);
        float& logLeak = logLeaks_[band];
        if (ringing > kClearEcho * inBand(noise))
            logLeak =
                std::min(logLeak + (std::log(heard / ringing) > logLeak ? rise : -kLeakFall), 0.0F);
        const float leak = std::exp(logLeak);
        const float spread = kSpread * ringing / static_cast<float>(width);
        for (std::size_t bin = first; bin < first + width; ++bin)
            residue_[bin] = std::max(filter.doubt()[bin], leak * (ringing_[bin] + spread));

        if (band + 1 == kBands) break;  // speech has little power up there
        const float explained = inBand(residue_) + inBand(noise);
        loudBands += heard > kNearInBand * explained ? 1 : 0;
        allHeard += heard;
        allExplained += explained;
    }
    const bool isNear = !isWrong && loudBands >= 2 && allHeard > kNearInAll * allExplained;
    nearTicks_ = std::clamp(nearTicks_ + (isNear ? std::min(nearTicks_ + 1, kTicksEarned) : -1), 0,
                            kLongestPause);
    margin_ = nearTicks_ > 0 && !isWrong ? std::max(margin_ / 10, 1.0F)
                                         : std::min(3 * margin_, kWidestMargin);
    for (float& power : residue_) power *= margin_;
    return residue_;
}

}  // namespace sotto
