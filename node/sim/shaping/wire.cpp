#include "sim/shaping/wire.h"

#include <cassert>

namespace sotto {

void Wire::Spells::restart(TimePoint now, Duration newMeanGap, Duration newLength) {
    meanGap = newMeanGap;
    length = newLength;
    begin = end = now;
}

bool Wire::Spells::covers(TimePoint now) {
    if (length == Duration::zero()) return false;
    while (end <= now) {
        begin = end + fromMs(random.exponential(toMs(meanGap)));
        end = begin + (lengthVaries ? fromMs(random.exponential(toMs(length))) : length);
    }
    return begin <= now;
}

Wire::Wire(SeededRandom random, const Conditions& conditions, TimePoint now)
    : loss_(random.fork()),
      jitter_(random.fork()),
      copies_(random.fork()),
      bursts_{.random = random.fork(), .lengthVaries = true},
      stalls_{.random = random.fork()} {
    setConditions(now, conditions);
}

void Wire::setConditions(TimePoint now, const Conditions& conditions) {
    assert(conditions.burstLoss < 1);
    conditions_ = conditions;
    outageBegins_ = now + conditions.outageAt;
    stalls_.restart(now, conditions.stallEvery, conditions.stall);
    if (conditions.burstLoss > 0) {
        const Duration gap = fromMs(toMs(conditions.burstLength) * (1 / conditions.burstLoss - 1));
        bursts_.restart(now, gap, conditions.burstLength);
    } else {
        bursts_.restart(now, {}, {});
    }
}

std::optional<TimePoint> Wire::arrival(TimePoint now, std::size_t size) {
    TimePoint leaves = now;
    if (conditions_.rateKbps > 0) {
        if (queueEmptyAt_ > now + conditions_.queue) return std::nullopt;
        const Duration sending = fromMs(static_cast<double>(size * 8) / conditions_.rateKbps);
        leaves = queueEmptyAt_ = std::max(now, queueEmptyAt_) + sending;
    }
    const bool down = now >= outageBegins_ && now < outageBegins_ + conditions_.outage;
    if (loss_.chance(conditions_.loss) || bursts_.covers(now) || down) return std::nullopt;
    if (stalls_.covers(now)) return std::max(leaves, stalls_.end) + conditions_.delay;

    const Duration flight =
        conditions_.delay + fromMs(jitter_.gaussian(0, toMs(conditions_.jitter)));
    return leaves + std::max(flight, Duration::zero());
}

std::optional<TimePoint> Wire::duplicate(TimePoint original) {
    if (!copies_.chance(conditions_.duplication)) return std::nullopt;
    return original + fromMs(copies_.exponential(toMs(conditions_.jitter + 1ms)));
}

}  // namespace sotto
