#include "audio/time_stretcher.h"

#include <cmath>

namespace sotto {
namespace {

// Every splice risks being heard, so playout rests anywhere in a band around its target. The
// band widens with the jitter, because so does the target's own wandering.
constexpr Duration kRest = 2ms;
constexpr Duration kBand = 3ms;
/// Delay is added this far ahead of need, which leaves drifting clocks time to find a pause.
constexpr Duration kGuard = 700us;
/// Needless delay is removed once it has cost this many millisecond-seconds: 100 ms at once,
/// 10 ms after some seconds in which the target may well come back.
constexpr double kWasteLimit = 60;

/// A pause is 24 dB below the loudest recent speech, or all but silent.
constexpr float kPauseRatio = 0.063F;
constexpr float kSilence = 1e-4F;
constexpr double kLevelDecayPerSecond = 0.9;
/// Shorter lulls are the closures of consonants, whose length matters.
constexpr Duration kPauseLength = 60ms;
/// A large move would be heard in the rhythm of a phrase, so at first it waits for the end of one.
constexpr Duration kLargeMove = 10ms;
constexpr Duration kPhrasePauseLength = 180ms;

/// How long to hope for a pause before splicing speech. A large error waits less.
constexpr Duration kPatience = 4s;
constexpr Duration kUrgentSurplus = 200ms;
constexpr Duration kUrgentPatience = 300ms;
/// A shortfall beyond this provides for the next stall, which is seconds away.
constexpr Duration kPrecaution = 15ms;
constexpr Duration kPrecautionPatience = 1s;

/// An error that grows by this much at once, as after a stall, is waited for afresh.
constexpr Duration kNewWish = 40ms;

constexpr Duration kPauseSpliceGap = 10ms;
constexpr Duration kSpeechSpliceGap = 30ms;
constexpr Duration kUrgentSpliceGap = 20ms;
constexpr float kGoodLikeness = 0.9F;
/// Noise and music never repeat, and must not hold the delay up for ever.
constexpr float kLikenessGivenUpPerSecond = 0.6F;

}  // namespace

std::optional<SyncBuffer::Direction> TimeStretcher::wish(const Standing& standing,
                                                         Duration elapsed) {
    const auto& [surplus, margin, settling] = standing;
    const Duration excess = surplus - kRest;
    wasted_ = excess > kBand + margin / 2 ? wasted_ + toMs(excess) * toSeconds(elapsed) : 0;
    // Once moving, go on to the resting point rather than stop at the band's edge.
    std::optional<SyncBuffer::Direction> direction;
    if (direction_ == SyncBuffer::Direction::Shorter ? excess > kBand / 2
                                                     : wasted_ > (settling ? 0 : kWasteLimit)) {
        direction = SyncBuffer::Direction::Shorter;
    } else if (surplus < kGuard - (direction_ == SyncBuffer::Direction::Longer || settling
                                       ? Duration{}
                                       : margin)) {
        direction = SyncBuffer::Direction::Longer;
    }

    // Too little delay loses sound, so a real shortfall waits for nothing.
    Duration patience = direction == SyncBuffer::Direction::Longer ? kPatience / 2 : kPatience;
    if (excess > kUrgentSurplus || settling) patience = kUrgentPatience;
    if (-surplus > margin + kBand)
        patience = -surplus > kPrecaution ? kPrecautionPatience : Duration{};
    const bool isSameWish =
        direction == direction_ && std::chrono::abs(excess) < distance_ + kNewWish;
    patience_ = isSameWish ? std::min(patience_, patience) : patience;
    waited_ = isSameWish ? waited_ + elapsed : Duration{};
    direction_ = direction;
    distance_ = std::chrono::abs(excess);
    elapsed_ = elapsed;
    sinceSplice_ += elapsed;
    return direction_;
}

void TimeStretcher::listen(const SyncBuffer& buffer) {
    const float level = buffer.level();
    const auto decay = static_cast<float>(std::pow(kLevelDecayPerSecond, toSeconds(elapsed_)));
    speechLevel_ = std::max({level, speechLevel_ * decay, kSilence});
    const bool quiet = level < std::max(kSilence, kPauseRatio * speechLevel_);
    quietFor_ = quiet ? quietFor_ + elapsed_ : Duration{};
}

bool TimeStretcher::act(SyncBuffer& buffer) {
    if (!direction_ || sinceSplice_ < kPauseSpliceGap) return false;
    const SyncBuffer::Direction direction = *direction_;
    const auto wanted = static_cast<std::size_t>(samplesIn(distance_));
    const std::size_t room = buffer.room(direction);
    if (room < SyncBuffer::kShortestSplice) return false;

    const bool impatient = waited_ >= patience_;

    std::size_t samples = 0;
    const bool isChoosy = distance_ > kLargeMove && waited_ < patience_ / 2;
    if (quietFor_ >= (isChoosy ? kPhrasePauseLength : kPauseLength) ||
        (impatient && quietFor_ > Duration{})) {
        samples = std::min(wanted, room);
    } else if (impatient && sinceSplice_ >= (distance_ > kUrgentSurplus / 2 ? kUrgentSpliceGap
                                                                            : kSpeechSpliceGap)) {
        // A deep voice's period may be longer than the way to go. Overshooting is safe only
        // towards more delay.
        const std::size_t longest =
            direction == SyncBuffer::Direction::Longer ? room : std::min(wanted, room);
        const SyncBuffer::Splice splice = buffer.findSplice(direction, longest);
        const auto tried =
            static_cast<float>(toSeconds(std::min(waited_ - patience_, sinceSplice_)));
        if (splice.likeness > kGoodLikeness - kLikenessGivenUpPerSecond * tried) {
            samples = splice.samples;
        }
    }
    if (samples == 0) return false;
    buffer.splice(direction, samples);
    sinceSplice_ = {};
    return true;
}

}  // namespace sotto
