#include "net/transport/round_trip.h"

#include <algorithm>

namespace sotto {
namespace {

constexpr Duration kBlindRetry = 250ms;
constexpr Duration kShortestRetry = 200ms;
constexpr Duration kLeastMargin = 30ms;
/// Back-off stops here, so that traffic resumes soon after an outage.
constexpr Duration kLongestBackOff = 1s;
/// An echo is the peer's word, and must not switch our retries off.
constexpr Duration kLongestSample = 3s;

}  // namespace

std::uint32_t RoundTrip::stamp(TimePoint now) const {
    return std::max(static_cast<std::uint32_t>((now - origin_) / 1us), 1U);
}

void RoundTrip::addEcho(TimePoint now, std::uint32_t echoed) {
    addSample(std::chrono::microseconds(stamp(now) - echoed));
}

void RoundTrip::addSample(Duration sample) {
    sample = std::min(sample, kLongestSample);
    if (!smoothed_) {
        smoothed_ = sample;
        variation_ = sample / 4;
        return;
    }
    variation_ += (std::chrono::abs(sample - *smoothed_) - variation_) / 4;
    *smoothed_ += (sample - *smoothed_) / 8;
}

Duration RoundTrip::retryDelay(unsigned tries) const {
    Duration delay = kBlindRetry;
    if (smoothed_) {
        delay = std::max(*smoothed_ + std::max(4 * variation_, kLeastMargin), kShortestRetry);
    }
    for (; tries > 1 && delay < kLongestBackOff; --tries) {
        delay = std::min(delay + delay / 4, kLongestBackOff);
    }
    return delay;
}

}  // namespace sotto
