#include "net/tunnel/cubic.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sotto {
namespace {

// RFC 9438
constexpr double kC = 0.4;
constexpr double kBeta = 0.7;
constexpr double kAlpha = 3 * (1 - kBeta) / (1 + kBeta);
constexpr double kNarrowest = 2;

/// RFC 8511: a mark comes while the queue is still short, so less need be given up.
constexpr double kMarkBeta = 0.85;

// RFC 9406
constexpr unsigned kSamples = 8;
constexpr Duration kLeastRise = 4ms;
constexpr Duration kMostRise = 16ms;
constexpr int kRiseDivisor = 8;
constexpr double kGrowthDivisor = 4;
constexpr unsigned kConservativeRounds = 5;

}  // namespace

void Cubic::sampled(Duration roundTrip, bool endsRound) {
    if (!firstStart_) return;
    const bool conservative = baseline_ != Duration::max();
    if (endsRound) {
        lastRound_ = std::exchange(thisRound_, Duration::max());
        samples_ = 0;
        if (conservative && ++conservativeRounds_ >= kConservativeRounds) {
            firstStart_ = false;
            threshold_ = prior_ = window_;
        }
    }
    thisRound_ = std::min(thisRound_, roundTrip);
    if (++samples_ < kSamples || lastRound_ == Duration::max()) return;
    if (conservative) {
        if (thisRound_ < baseline_) baseline_ = Duration::max();  // the rise was jitter
    } else if (thisRound_ >=
               lastRound_ + std::clamp(lastRound_ / kRiseDivisor, kLeastRise, kMostRise)) {
        baseline_ = thisRound_;
        conservativeRounds_ = 0;
    }
}

void Cubic::acknowledged(TimePoint now, std::size_t segments, Duration smoothed, bool limited) {
    const Duration sinceLast = now - std::exchange(acknowledgedAt_, now);
    const auto count = static_cast<double>(segments);
    if (!limited) {
        if (epoch_ != kNever) epoch_ = std::min(epoch_ + sinceLast, now);
    } else if (inSlowStart()) {
        const bool conservative = firstStart_ && baseline_ != Duration::max();
        window_ = std::min(window_ + (conservative ? count / kGrowthDivisor : count), threshold_);
    } else {
        avoidCongestion(now, count, smoothed);
    }
    window_ = std::min(window_, widest_);
}

void Cubic::avoidCongestion(TimePoint now, double segments, Duration smoothed) {
    if (epoch_ == kNever) {
        epoch_ = now;
        reno_ = window_;
        peak_ = std::max(peak_, window_);
        plateauSeconds_ = std::cbrt((peak_ - window_) / kC);
    }
    const auto curve = [&](Duration time) {
        return kC * std::pow(toSeconds(time) - plateauSeconds_, 3) + peak_;
    };
    reno_ += (reno_ >= prior_ ? 1 : kAlpha) * segments / window_;
    if (curve(now - epoch_) < reno_) {
        window_ = std::max(window_, reno_);
    } else {
        const double target = std::clamp(curve(now - epoch_ + smoothed), window_, 1.5 * window_);
        window_ += (target - window_) * std::min(segments / window_, 1.0);
    }
}

void Cubic::congested(Sign sign) {
    const double beta = sign == Sign::Mark && !inSlowStart() ? kMarkBeta : kBeta;
    // A window that peaks lower than the last is making room for another flow, so it yields more.
    peak_ = window_ < peak_ ? window_ * (1 + beta) / 2 : window_;
    prior_ = window_;
    threshold_ = window_ = std::max(window_ * beta, kNarrowest);
    epoch_ = kNever;
    firstStart_ = false;
}

void Cubic::timedOut() {
    if (window_ > 1) congested(Sign::Loss);
    peak_ = 0;
    window_ = 1;
}

}  // namespace sotto
