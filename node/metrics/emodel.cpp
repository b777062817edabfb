#include "metrics/emodel.h"

#include <algorithm>
#include <cmath>

namespace sotto::emodel {
namespace {

constexpr double kBest = 148;
constexpr double kScale = 1.48;
constexpr double kLossCeiling = 132;

}  // namespace

Codec opusAt(double kbitPerSecond) {
    constexpr double kRobustness = 11;
    constexpr std::array<std::pair<double, double>, 5> kImpairments{
        {{13, 37.85}, {16, 21.96}, {24, 9.82}, {32, 2.58}, {48, 0}}};
    const double rate =
        std::clamp(kbitPerSecond, kImpairments.front().first, kImpairments.back().first);
    std::size_t above = 1;
    while (kImpairments[above].first < rate) ++above;
    const auto& low = kImpairments[above - 1];
    const auto& high = kImpairments[above];
    return {std::lerp(low.second, high.second, (rate - low.first) / (high.first - low.first)),
            kRobustness};
}

double delayImpairment(double mouthToEarMs) {
    if (mouthToEarMs <= 100) return 0;
    const auto knee = [](double x) { return std::pow(1 + std::pow(x, 6), 1.0 / 6); };
    const double doublings = std::log2(mouthToEarMs / 100);
    return 25 * (knee(doublings) - 3 * knee(doublings / 3) + 2);
}

double mosOf(double r) {
    const double x = std::clamp(r / kScale, 0.0, 100.0);
    return 1 + 0.035 * x + x * (x - 60) * (100 - x) * 7e-6;
}

Rating rate(const Codec& codec, double mouthToEarMs, double lossPercent) {
    const double equipment = codec.impairment + (kLossCeiling - codec.impairment) * lossPercent /
                                                    (lossPercent + codec.robustness);
    const double r = kBest - kScale * delayImpairment(mouthToEarMs) - equipment;
    return {r, std::max(1.0, mosOf(r))};
}

}  // namespace sotto::emodel
