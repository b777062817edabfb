#include "net/tunnel/bulk_flow.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kBlindProbe = 300ms;
/// For the timers and scheduling of both ends.
constexpr Duration kProbeSlack = 8ms;
constexpr Duration kLongestProbeWait = 1s;
constexpr unsigned kProbesUntilTimeout = 3;
constexpr Duration kLeastReordering = 1ms;
constexpr Duration kMostReordering = 500ms;
/// Between segments, at about 100 Mbit/s.
constexpr Duration kFastGap = 70us;

}  // namespace

BulkFlow::Segment* BulkFlow::find(std::uint64_t sequence) {
    const bool held = sequence >= first_ && sequence - first_ < segments_.size();
    return held ? &segments_[static_cast<std::size_t>(sequence - first_)] : nullptr;
}

std::optional<std::uint64_t> BulkFlow::due(TimePoint now, std::uint64_t end) {
    if (now >= lossAt_) detectLoss(now);
    if (now >= probeAt()) probe(now);
    if (!probing_ && (!hasRoom() || now < pacer_.nextAt())) return std::nullopt;
    if (!lost_.empty()) return *lost_.begin();
    const std::uint64_t next = first_ + segments_.size();
    return next < end ? std::optional(next) : std::nullopt;
}

TimePoint BulkFlow::nextDue(std::uint64_t end) const {
    const bool waits = !lost_.empty() || first_ + segments_.size() < end;
    return std::min({lossAt_, probeAt(), waits && hasRoom() ? pacer_.nextAt() : kNever});
}

bool BulkFlow::isFast() const {
    const auto smoothed = roundTrip_.smoothed();
    return first_ > 0 && smoothed && scaled(*smoothed, 1 / cubic_.window()) < kFastGap;
}

void BulkFlow::sent(TimePoint now, std::uint64_t sequence) {
    const bool repeated = lost_.erase(sequence) != 0;
    if (!repeated) segments_.emplace_back();
    *find(sequence) = {State::InFlight, repeated, now, ++serial_};
    sendings_.emplace_back(sequence, serial_);
    ++inFlight_;
    activeAt_ = now;
    probing_ = false;
    if (const auto smoothed = roundTrip_.smoothed()) {
        pacer_.sent(now,
                    scaled(*smoothed, 1 / (cubic_.window() * (cubic_.inSlowStart() ? 2 : 1.2))));
    }
}

void BulkFlow::arrive(TimePoint now, std::uint64_t sequence, std::optional<Segment>& newest) {
    Segment& segment = *find(sequence);
    if (segment.state == State::InFlight) --inFlight_;
    if (segment.state == State::Lost) lost_.erase(sequence);
    segment.state = State::Arrived;
    const Duration took = now - segment.sentAt;
    if (segment.repeated && quickest_ != Duration::max() && took < quickest_ * 3 / 4) {
        // Too soon to answer the repeat: the first copy was only overtaken.
        reordering_ = std::min(std::max(reordering_, quickest_ / 4) * 5 / 4, 2 * newestTook_);
        return;
    }
    if (!segment.repeated && segment.serial < newestArrived_) {
        reordering_ = std::max(reordering_, (took - newestTook_) * 5 / 4);
    }
    if (!newest || segment.serial > newest->serial) newest = segment;
}

void BulkFlow::acknowledge(TimePoint now, const StreamAck& ack) {
    const std::size_t before = inFlight_;
    const std::uint64_t sentEnd = first_ + segments_.size();
    std::optional<Segment> newest;
    const auto take = [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t at = std::max(begin, first_); at < std::min(end, sentEnd); ++at) {
            if (find(at)->state != State::Arrived) arrive(now, at, newest);
        }
    };
    take(first_, ack.next);
    for (; first_ < std::min(ack.next, sentEnd); ++first_) segments_.pop_front();
    // The first segment cannot have arrived, or `next` would be past it; it must stay to be
    // retried.
    for (const StreamAck::Run& run : ack.runs) take(std::max(run.begin, first_ + 1), run.end);
    if (!newest) return;

    probes_ = 0;
    activeAt_ = now;
    const Duration took = now - newest->sentAt;
    if (!newest->repeated) {
        quickest_ = std::min(quickest_, took);
        roundTrip_.addSample(took);
        const bool endsRound = newest->serial > roundEnds_;
        if (endsRound) {
            roundEnds_ = serial_;
            reordering_ -= reordering_ / 64;
        }
        cubic_.sampled(took, endsRound);
    }
    if (newest->serial > newestArrived_) {
        newestArrived_ = newest->serial;
        newestTook_ = took;
    }
    if (static_cast<std::int32_t>(ack.congested - congested_) > 0) {
        congested_ = ack.congested;
        congestedAt(newest->serial, Cubic::Sign::Mark);
    }
    if (newest->serial > recoveryEnds_) {
        const bool limited = static_cast<double>(before) >= cubic_.window() / 2;
        cubic_.acknowledged(now, before - inFlight_, roundTrip_.smoothed().value_or(took), limited);
    }
    detectLoss(now);
}

void BulkFlow::lose(std::uint64_t sequence) {
    find(sequence)->state = State::Lost;
    --inFlight_;
    lost_.insert(sequence);
}

void BulkFlow::detectLoss(TimePoint now) {
    const Duration reorderWindow =
        std::clamp(std::max(reordering_, roundTrip_.smoothed().value_or(Duration{}) / 8),
                   kLeastReordering, kMostReordering);
    lossAt_ = kNever;
    for (; !sendings_.empty(); sendings_.pop_front()) {
        const auto [sequence, serial] = sendings_.front();
        const Segment* segment = find(sequence);
        if (segment == nullptr || segment->serial != serial || segment->state != State::InFlight)
            continue;
        if (serial >= newestArrived_) return;
        if (const TimePoint overdue = segment->sentAt + newestTook_ + reorderWindow;
            now < overdue) {
            lossAt_ = overdue;
            return;
        }
        lose(sequence);
        congestedAt(serial, Cubic::Sign::Loss);
    }
}

void BulkFlow::congestedAt(std::uint64_t serial, Cubic::Sign sign) {
    if (serial <= recoveryEnds_) return;
    recoveryEnds_ = serial_;
    cubic_.congested(sign);
}

TimePoint BulkFlow::probeAt() const {
    if (inFlight_ == 0) return kNever;
    const auto smoothed = roundTrip_.smoothed();
    const Duration wait =
        smoothed ? *smoothed + 4 * roundTrip_.variation() + kProbeSlack : kBlindProbe;
    return activeAt_ +
           std::max(wait, std::min(wait * (1U << std::min(probes_, 8U)), kLongestProbeWait));
}

void BulkFlow::probe(TimePoint now) {
    activeAt_ = now;
    probing_ = true;
    const bool timedOut = ++probes_ >= kProbesUntilTimeout;
    for (std::uint64_t at = first_; find(at) != nullptr; ++at) {
        if (find(at)->state != State::InFlight) continue;
        lose(at);
        if (!timedOut) return;
    }
    sendings_.clear();
    lossAt_ = kNever;
    recoveryEnds_ = serial_;
    cubic_.timedOut();
}

}  // namespace sotto
