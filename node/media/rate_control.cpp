#include "media/rate_control.h"

#include <limits>
#include <utility>

namespace sotto {
namespace {

/// The rest of the capacity lets the queue empty again after a control message.
constexpr double kUsableShare = 0.96;
constexpr double kLowestCapacity = 16;
/// Above all that a call would send.
constexpr double kAmpleCapacity = 220;

constexpr Duration kBaselinePeriod = 10s;
/// Delay counts as a queue from this much, plus a multiple of the jitter.
constexpr Duration kLeastQueue = 15ms;
constexpr double kJitterMultiple = 2.5;
constexpr std::size_t kReportsToAgree = 3;
constexpr double kClearShortfall = 0.9;
constexpr double kGrossShortfall = 0.6;

constexpr Duration kDrainTime = 450ms;
constexpr double kDeepestThrottle = 0.5;
/// How long a cut may take to show in the feedback.
constexpr Duration kCutTakes = 1200ms;
/// Losses are reported a little after the delay that came with them.
constexpr Duration kLossLag = 600ms;

/// A policer drops without queueing, so loss this heavy earns a cut on trial.
constexpr double kHeavyLoss = 0.33;
constexpr Duration kLossTrial = 2s;
constexpr Duration kLossTrialPause = 30s;

constexpr Duration kQuickestProbing = 500ms;
constexpr Duration kFirstProbe = 2s;
constexpr Duration kSlowestProbing = 8s;
constexpr Duration kProbingAfterMistake = 20s;
constexpr double kWorthRaising = 1.15;
/// Jitter can squeeze a pair together, so it takes so many in a row: on a calm path, and on
/// another.
constexpr int kProbesToAgree = 2;
constexpr int kJitteryProbesToAgree = 5;

}  // namespace

const RateControl::Sample& RateControl::back(std::size_t age) const {
    return samples_[(count_ - 1 - age) % samples_.size()];
}

/// The transit less the time that the packet itself takes to pass the bottleneck.
Duration RateControl::waitOf(const Sample& sample) const {
    const double bits = 8 * static_cast<double>(sample.sending.packetBytes);
    return sample.transit - (capacity_ ? fromMs(bits / (*capacity_ * sharers_)) : Duration{});
}

Duration RateControl::queueAt(std::size_t age) const {
    return waitOf(back(age)) - std::min(waitOf(baselines_[0]), waitOf(baselines_[1]));
}

double RateControl::arriving() const {
    std::array rates{back(0).arriving, back(1).arriving, back(2).arriving};
    std::ranges::sort(rates);
    return rates[1];
}

void RateControl::trackBaseline(TimePoint now) {
    if (count_ == 1) baselines_.fill(back(0));
    if (now >= baselineEnds_) {
        baselines_ = {back(0), baselines_[0]};
        baselineEnds_ = now + kBaselinePeriod;
    }
    if (waitOf(back(0)) < waitOf(baselines_[0])) baselines_[0] = back(0);
}

void RateControl::add(TimePoint now, const Feedback& feedback, const Sending& sending) {
    const Duration transit =
        fromStamp(feedback.transit, count_ > 0 ? baselines_[0].transit + 1s : Duration{});

    samples_[count_++ % samples_.size()] = {now, transit, feedback.rate / 10.0, sending};
    trackBaseline(now);
    threshold_ = kLeastQueue + fromMs(kJitterMultiple * feedback.jitterMs);
    loss_.add(now, feedback);
    if (feedback.probe > 0)
        lastProbe_ = feedback.probe < UINT8_MAX ? 2.0 * feedback.probe
                                                : std::numeric_limits<double>::infinity();
    if (count_ < kReportsToAgree) return;

    if (draining_) {
        drain(now);
    } else if (overloaded()) {
        cut(now);
        draining_ = true;
    } else {
        watchLoss(now);
        if (feedback.probe > 0) useProbe(now, lastProbe_ / sharers_);
    }
    if (draining_) blameQueueUntil_ = now + kLossLag;
    if (now < blameQueueUntil_) loss_.forget();
}

void RateControl::resume() {
    count_ = 0;
    draining_ = false;
    heavyLossSince_.reset();
    loss_.resume();
}

bool RateControl::overloaded() const {
    if (arriving() <= 0) return false;
    const auto fallsShort = [this](std::size_t reports, double share) {
        for (std::size_t age = 0; age < reports; ++age) {
            const Sample& sample = back(age);
            if (queueAt(age) <= threshold_ || sample.arriving >= share * sample.sending.rate)
                return false;
        }
        return true;
    };
    // The grosser the excess, the faster the queue grows while we make sure.
    if (fallsShort(kReportsToAgree, kClearShortfall) ||
        (fallsShort(1, kGrossShortfall) && queueAt(0) > 2 * threshold_ &&
         queueAt(1) > threshold_ / 2)) {
        return true;
    }
    if (queueAt(0) <= threshold_) return false;
    // A slight excess shows only as steady growth. A longer route is a single step instead.
    const std::size_t oldest = std::min(count_, samples_.size()) - 1;
    const Duration rise = (threshold_ - kLeastQueue) / 2 + 2ms;
    return oldest > kReportsToAgree && queueAt(0) > queueAt(oldest / 2) + rise &&
           queueAt(oldest / 2) > queueAt(oldest) + rise && queueAt(oldest) > threshold_ / 2;
}

void RateControl::cut(TimePoint now) {
    if (!draining_) capacityBefore_ = capacity_;
    capacity_ = std::max(kLowestCapacity, arriving());
    cutAt_ = now;
    queueAtCut_ = queueAt(0);
    const bool probeMisled = raisedAt_ && now - *raisedAt_ < kSlowestProbing;
    probeInterval_ = probeMisled ? kProbingAfterMistake : kFirstProbe;
    probeAt_ = now + probeInterval_;
    goodProbes_ = 0;
}

void RateControl::drain(TimePoint now) {
    // Draining is itself a change in delay, which the threshold takes for jitter.
    if (queueAt(0) <= (queueAt(0) < queueAt(1) ? kLeastQueue : threshold_)) {
        draining_ = false;
        return;
    }
    // The bottleneck is busy for as long as its queue stands, so each report measures it anew.
    const bool settled = back(kReportsToAgree - 1).at > cutAt_;
    if (settled) capacity_ = std::max(capacity_.value_or(0), arriving());
    if (now - cutAt_ < kCutTakes || queueAt(0) < queueAtCut_ - threshold_) return;

    if (queueAt(0) > queueAtCut_ + threshold_ ||
        arriving() < (1 - kHeavyLoss) * back(0).sending.rate) {
        cut(now);
    } else {
        // Sending less changed nothing, so this delay is not ours: the route has become longer.
        baselines_.fill(back(0));
        capacity_ = capacityBefore_;
        draining_ = false;
    }
}

void RateControl::watchLoss(TimePoint now) {
    if (lossAtCut_ && now - cutAt_ > kLossLag + kLossTrial) {
        if (loss_.recentShare() > *lossAtCut_ / 2) {
            capacity_ = capacityBefore_;
            noLossCutUntil_ = now + kLossTrialPause;
        }
        lossAtCut_.reset();
    }
    if (lossAtCut_ || now < noLossCutUntil_ || loss_.recentShare() < kHeavyLoss) {
        heavyLossSince_.reset();
    } else if (!heavyLossSince_) {
        heavyLossSince_ = now;
    } else if (now - *heavyLossSince_ > kCutTakes && arriving() > 0) {
        lossAtCut_ = loss_.recentShare();
        cut(now);
        blameQueueUntil_ = now + kLossLag;
    }
}

void RateControl::useProbe(TimePoint now, double rate) {
    if (!capacity_ || lossAtCut_) return;
    slowestProbe_ = goodProbes_ > 0 ? std::min(slowestProbe_, rate) : rate;
    goodProbes_ = rate > kWorthRaising * *capacity_ ? goodProbes_ + 1 : 0;
    if (goodProbes_ == 0) return;
    probeInterval_ = kQuickestProbing;
    probeAt_ = now + probeInterval_;
    if (goodProbes_ < (threshold_ > kLeastQueue + 5ms ? kJitteryProbesToAgree : kProbesToAgree))
        return;
    capacity_ = std::min(std::exchange(slowestProbe_, rate), 2 * *capacity_);
    raisedAt_ = now;
    if (*capacity_ >= kAmpleCapacity) capacity_.reset();
}

bool RateControl::takeProbe(TimePoint now) {
    if ((!capacity_ && !probesAlways_) || draining_ || now < probeAt_) return false;
    probeInterval_ = std::clamp(2 * probeInterval_, kQuickestProbing, kSlowestProbing);
    probeAt_ = now + probeInterval_;
    return true;
}

std::optional<RateControl::Reading> RateControl::reading(TimePoint now) const {
    if (count_ < kReportsToAgree || now - back(0).at > kCutTakes || arriving() <= 0)
        return std::nullopt;
    return Reading{back(0).sending.rate, arriving(), std::min(queueAt(0), queueAt(1)) > threshold_,
                   lastProbe_};
}

std::optional<double> RateControl::limit() const {
    return capacity_ ? std::optional(kUsableShare * *capacity_) : std::nullopt;
}

double RateControl::throttle() const {
    return draining_ ? std::clamp(1 - toMs(queueAt(0)) / toMs(kDrainTime), kDeepestThrottle, 1.0)
                     : 1;
}

}  // namespace sotto
