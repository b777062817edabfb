#include "media/loss_meter.h"

#include <cmath>
#include <utility>

namespace sotto {
namespace {

constexpr double kSteadySeconds = 10;
constexpr double kRecentSeconds = 1;
/// The recent share rests on few packets, so only a clear rise overrules the steady one.
constexpr double kRecentWeight = 0.6;
/// Keeps the first lost packet from looking like a large share.
constexpr double kFewestPackets = 30;
/// The loss is over once this many runs have failed to come, or in any case after the long wait.
constexpr double kRunsMissed = 12;
constexpr double kShortestCleanSeconds = 2;
constexpr double kLongestCleanSeconds = 12;

}  // namespace

void LossMeter::Sums::add(const Sums& more, double kept) {
    packets = packets * kept + more.packets;
    lost = lost * kept + more.lost;
    runs = runs * kept + more.runs;
}

double LossMeter::Sums::share() const {
    return std::min(1.0, lost / std::max(packets, kFewestPackets));
}

void LossMeter::add(TimePoint now, const Feedback& feedback) {
    if (std::exchange(isResumed_, false)) {
        last_ = {};
        cleanAt_ += now - std::exchange(lastAt_, now);
    }
    const Sums more{
        static_cast<double>(static_cast<std::uint16_t>(feedback.settled - last_.settled)),
        static_cast<double>(static_cast<std::uint16_t>(feedback.lost - last_.lost)),
        static_cast<double>(static_cast<std::uint8_t>(feedback.runs - last_.runs))};
    const double elapsed = toSeconds(now - lastAt_);
    steady_.add(more, std::exp(-elapsed / kSteadySeconds));
    recent_.add(more, std::exp(-elapsed / kRecentSeconds));
    last_ = feedback;
    lastAt_ = now;
    steadySeconds_ = steadySeconds_ * std::exp(-elapsed / kSteadySeconds) + std::min(elapsed, 1.0);
    if (more.lost > 0) {
        const double wait = kRunsMissed * steadySeconds_ / std::max(steady_.runs, 1.0);
        cleanAt_ = now + fromSeconds(std::clamp(wait, kShortestCleanSeconds, kLongestCleanSeconds));
    }
    if (now > cleanAt_) steady_.lost = steady_.runs = recent_.lost = 0;
}

double LossMeter::share() const {
    return std::max(steady_.share(), kRecentWeight * recent_.share());
}

double LossMeter::lastingShare() const {
    return steady_.share() * std::min(1.0, steadySeconds_ / (0.8 * kSteadySeconds));
}

double LossMeter::runLength() const {
    return steady_.runs > 0 ? std::max(1.0, steady_.lost / steady_.runs) : 1;
}

}  // namespace sotto
