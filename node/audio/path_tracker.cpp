#include "audio/path_tracker.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sotto {
namespace {

/// Sound cards' clocks differ by up to about 200 ppm, which is a tenth of a sample in a tick.
constexpr double kMostDrift = 0.15;
// For each state: its variance at first, which is also the most, and what a tick adds to that.
constexpr std::array kFirstVariance{1e-3, 0.1, 0.1, 0.1, 1e-3};
constexpr std::array kAddedVariance{1e-6, 1e-5, 1e-5, 1e-5, 1e-9};
/// Neighbouring samples tell nearly the same, so only some are used, and each is trusted less.
constexpr std::size_t kStride = 6;
constexpr double kCaution = 10;

}  // namespace

PathTracker::PathTracker() {
    for (std::size_t each = 0; each < kStates; ++each)
        covariance_[each][each] = kFirstVariance[each];
}

float PathTracker::predict() {
    for (Vector& row : covariance_) row[kDelay] += row[kDrift];
    for (std::size_t each = 0; each < kStates; ++each)
        covariance_[kDelay][each] += covariance_[kDrift][each];
    for (std::size_t each = 0; each < kStates; ++each) {
        covariance_[each][each] += kAddedVariance[each];
        const double scale =
            std::sqrt(std::min(1.0, kFirstVariance[each] / covariance_[each][each]));
        for (Vector& row : covariance_) row[each] *= scale;
        for (double& entry : covariance_[each]) entry *= scale;
    }
    return static_cast<float>(drift_);
}

PathTracker::Correction PathTracker::update(const TickSamples& error, const TickSamples& echo,
                                            const std::array<TickSamples, kBends>& bent) {
    const auto times = [](const Vector& a, const Vector& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double noise = kCaution * dot(error, error) / kTickSamples + kTinyPower;
    Vector change{};
    for (std::size_t at = 1; at + 1 < kTickSamples; at += kStride) {
        const Vector slope{echo[at], bent[0][at], bent[1][at], (echo[at - 1] - echo[at + 1]) / 2,
                           0};
        Vector gain{};
        std::ranges::transform(covariance_, gain.begin(),
                               [&](const Vector& row) { return times(row, slope); });
        const double variance = times(gain, slope) + noise;
        const double surprise = error[at] - times(change, slope);
        for (std::size_t row = 0; row < kStates; ++row) {
            change[row] += gain[row] * surprise / variance;
            for (std::size_t column = 0; column < kStates; ++column)
                covariance_[row][column] -= gain[row] * gain[column] / variance;
        }
    }
    for (std::size_t each = 0; each < kBends; ++each)
        weights_[each] =
            std::clamp(weights_[each] + static_cast<float>(change[kBendA + each]), -2.0F, 2.0F);
    drift_ = std::clamp(drift_ + change[kDrift], -kMostDrift, kMostDrift);
    return {static_cast<float>(1 + change[kGain]), static_cast<float>(change[kDelay])};
}

}  // namespace sotto
