#include "lab/gaps.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

#include "audio/frame.h"

namespace sotto::lab {
namespace {

constexpr Duration kStep = 5ms;
constexpr std::size_t kStepSamples = 240;
constexpr std::array<double, 8> kBandsHz{200, 350, 550, 850, 1300, 1900, 2800, 4200};
// In steps.
constexpr std::size_t kWindow = 80;
constexpr std::size_t kStride = 20;
constexpr std::size_t kMostLag = 600;
constexpr std::size_t kMostLead = 40;
constexpr std::size_t kShortestGap = 3;
constexpr double kLeastLikeness = 0.7;
constexpr double kSpeechDb = -15;   ///< against the mean level
constexpr double kMissingDb = -20;  ///< against what was said

std::vector<double> levelsOf(const Sound& sound) {
    std::vector<double> levels(sound.size() / kStepSamples);
    for (std::size_t step = 0; step < levels.size(); ++step) {
        const auto piece = std::span(sound).subspan(step * kStepSamples, kStepSamples);
        levels[step] =
            10 * std::log10(std::inner_product(piece.begin(), piece.end(), piece.begin(), 0.0) /
                                kStepSamples +
                            1e-12);
    }
    return levels;
}

/// Each step's loudness in each band. Unlike the waveform, it survives coding and stretching.
std::vector<float> contourOf(const Sound& sound) {
    const std::size_t steps = sound.size() / kStepSamples;
    std::vector<float> contour(steps * kBandsHz.size());
    for (std::size_t band = 0; band < kBandsHz.size(); ++band) {
        // A state-variable band-pass filter.
        const double tuning = 2 * std::sin(std::numbers::pi * kBandsHz[band] / kSampleRate);
        double low = 0;
        double passed = 0;
        double power = 0;
        for (std::size_t step = 0; step < steps; ++step) {
            power /= 2;
            for (const float sample : std::span(sound).subspan(step * kStepSamples, kStepSamples)) {
                low += tuning * passed;
                passed += tuning * (sample + 1e-9 - low - 0.35 * passed);
                power += passed * passed;
            }
            contour[step * kBandsHz.size() + band] = static_cast<float>(std::pow(power, 0.2));
        }
    }
    return contour;
}

/// The correlation of two windows, with each band's mean taken out.
double likeness(const float* ours, const float* theirs) {
    using Sums = std::array<float, kBandsHz.size()>;
    Sums a{}, b{}, aa{}, bb{}, ab{};
    for (std::size_t step = 0; step < kWindow; ++step, ours += a.size(), theirs += a.size()) {
        for (std::size_t band = 0; band < a.size(); ++band) {
            a[band] += ours[band];
            b[band] += theirs[band];
            aa[band] += ours[band] * ours[band];
            bb[band] += theirs[band] * theirs[band];
            ab[band] += ours[band] * theirs[band];
        }
    }
    const auto spread = [](const Sums& products, const Sums& x, const Sums& y) {
        return std::accumulate(products.begin(), products.end(), 0.0) -
               std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / kWindow;
    };
    const double own = spread(aa, a, a);
    return own > 0 ? spread(ab, a, b) / std::sqrt(own * std::max(spread(bb, b, b), own / 100)) : 0;
}

struct Match {
    std::size_t centre = 0;
    std::ptrdiff_t lag = 0;
};

/// Where each window of speech is found again.
std::vector<Match> matchesOf(const Sound& said, const Sound& heard,
                             const std::vector<bool>& speaking) {
    const std::vector<float> ours = contourOf(said);
    const std::vector<float> theirs = contourOf(heard);
    const std::size_t heardSteps = theirs.size() / kBandsHz.size();
    std::vector<Match> found;
    for (std::size_t at = 0; at + kWindow <= speaking.size(); at += kStride) {
        const auto window = speaking.begin() + static_cast<std::ptrdiff_t>(at);
        if (std::count(window, window + kWindow, true) < static_cast<std::ptrdiff_t>(kWindow / 8))
            continue;
        std::optional<Match> match;
        double best = kLeastLikeness;
        for (std::size_t there = at - std::min(at, kMostLead);
             there <= at + kMostLag && there + kWindow <= heardSteps; ++there) {
            const double here =
                likeness(&ours[at * kBandsHz.size()], &theirs[there * kBandsHz.size()]);
            if (here <= best) continue;
            best = here;
            match = {at + kWindow / 2, static_cast<std::ptrdiff_t>(there - at)};
        }
        if (match) found.push_back(*match);
    }
    // One that disagrees with those around it has found a similar syllable.
    std::vector<Match> steady;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const auto around = std::span(found).subspan(i - std::min<std::size_t>(i, 5));
        const auto near = around.first(std::min<std::size_t>(around.size(), 11));
        const auto agreeing = std::ranges::count_if(near, [&](const Match& other) {
            return std::abs(other.lag - found[i].lag) * kStep < 200ms;
        });
        if (2 * agreeing > std::ssize(near)) steady.push_back(found[i]);
    }
    return steady;
}

double nearlyLoudest(std::vector<double> levels) {
    std::ranges::sort(levels);
    return levels[levels.size() * 99 / 100];
}

}  // namespace

std::optional<std::vector<Gap>> findGaps(const Sound& said, const Sound& heard) {
    const std::vector<double> ours = levelsOf(said);
    const std::vector<double> theirs = levelsOf(heard);
    if (ours.empty() || theirs.empty()) return std::nullopt;
    const double meanDb =
        10 * std::log10(std::inner_product(said.begin(), said.end(), said.begin(), 1e-12) /
                        static_cast<double>(said.size()));
    // The quietest within 10 ms, so that a small error in the lag is no gap.
    std::vector<double> floor(ours.size());
    std::vector<bool> speaking(ours.size());
    for (std::size_t step = 0; step < ours.size(); ++step) {
        const std::size_t first = step - std::min<std::size_t>(step, 2);
        floor[step] = std::ranges::min(
            std::span(ours).subspan(first, std::min(step + 3, ours.size()) - first));
        speaking[step] = floor[step] > meanDb + kSpeechDb;
    }
    const std::vector<Match> matches = matchesOf(said, heard, speaking);
    if (matches.size() <
        1 + static_cast<std::size_t>(std::ranges::count(speaking, true)) / kStride / 10)
        return std::nullopt;

    const double gain = nearlyLoudest(theirs) - nearlyLoudest(ours);
    std::vector<Gap> gaps;
    std::vector<std::size_t> missing;
    const auto endGap = [&] {
        if (missing.size() >= kShortestGap)
            gaps.push_back({static_cast<int>(missing.front()) * kStep,
                            static_cast<int>(missing.back() - missing.front() + 1) * kStep});
        missing.clear();
    };
    auto nearest = matches.begin();
    for (std::size_t step = 0; step < ours.size(); ++step) {
        while (nearest + 1 != matches.end() && nearest->centre + nearest[1].centre < 2 * step)
            ++nearest;
        if (!speaking[step]) continue;
        const std::size_t there = step + static_cast<std::size_t>(nearest->lag);
        there >= theirs.size() || theirs[there] - gain - floor[step] < kMissingDb
            ? missing.push_back(step)
            : endGap();
    }
    endGap();
    return gaps;
}

int classOf(const std::vector<Gap>& gaps, Duration length) {
    const double perMinute = static_cast<double>(gaps.size()) * 60 / toSeconds(length);
    const Duration longest =
        gaps.empty() ? Duration{} : std::ranges::max(gaps, {}, &Gap::length).length;
    if (longest < 1s && perMinute <= 20) return perMinute <= 5 ? 1 : 2;
    return longest < 5s && perMinute <= 5 ? 3 : 4;
}

std::string_view meaningOfClass(int number) {
    constexpr std::array kMeanings{
        "up to 5 gaps a minute, each under 1 s", "up to 20 gaps a minute, each under 1 s",
        "up to 5 gaps a minute, each under 5 s", "more gaps, or longer ones"};
    return kMeanings[static_cast<std::size_t>(std::clamp(number, 1, 4) - 1)];
}

}  // namespace sotto::lab
