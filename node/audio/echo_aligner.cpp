#include "audio/echo_aligner.h"

#include <cmath>
#include <utility>

namespace sotto {
namespace {

/// The reference leads the echo by two to four ticks: a canceller cannot undo what comes early.
constexpr Tick kLead = 2;
constexpr Tick kLongestLead = 4;
/// The two devices have clocks of their own. The cursor moves only when they have parted this far.
constexpr Tick kCursorSlack = 4;

constexpr float kFloorPower = 1e-7F;  // -70 dB: changes below this are noise
constexpr float kMemory = 0.995F;     // about two seconds of far speech
constexpr float kLeastMatch = 0.35F;
/// Two people who start to talk together do not reach this.
constexpr float kSureMatch = 0.5F;
constexpr int kLeastEvidence = 30;
constexpr int kConfirmations = 15;

}  // namespace

EchoAligner::Change EchoAligner::ChangeMeter::measure(TickView samples) {
    // Differences over a long and a short span make two crude bands, both free of hum.
    constexpr std::array<std::size_t, kBands> kSpans{24, 2};
    Change change{};
    for (std::size_t band = 0; band < kBands; ++band) {
        float power = 0;
        for (std::size_t i = kSpans[band]; i < samples.size(); ++i) {
            const float difference = samples[i] - samples[i - kSpans[band]];
            power += difference * difference;
        }
        const float level = std::log(power / kTickSamples + kFloorPower);
        change[band] = std::clamp(level - levels[band], -1.5F, 1.5F);
        levels[band] = level;
    }
    // The first tick of each side would otherwise look like a match.
    return std::exchange(hasLevels, true) ? change : Change{};
}

void EchoAligner::addPlayed(Tick tick, TickView played) {
    for (written_ = std::max(written_, tick - Tick{kHistory}); written_ < tick; ++written_)
        history_[static_cast<std::size_t>(written_) % kHistory] = silence_;
    Played& slot = history_[static_cast<std::size_t>(written_++) % kHistory];
    std::ranges::copy(played, slot.samples.begin());
    slot.change = playedMeter_.measure(played);
}

const EchoAligner::Played& EchoAligner::playedAt(Tick tick) const {
    return tick < 0 || tick >= written_ ? silence_
                                        : history_[static_cast<std::size_t>(tick) % kHistory];
}

void EchoAligner::addHeard(Tick tick, TickView microphone) {
    cursor_ += tick - std::exchange(heard_, tick);
    if (cursor_ >= written_ + (delay_ > 0 ? std::min(delay_, kCursorSlack) : 0) ||
        cursor_ < written_ - 1 - kCursorSlack) {
        cursor_ = written_ - 1;
    }
    learn(heardMeter_.measure(microphone));
}

bool EchoAligner::hearsEcho() const {
    return confirmations_ == kConfirmations &&
           match_[static_cast<std::size_t>(candidate_)] >
               kSureMatch * std::sqrt(playedPower_ * heardPower_);
}

void EchoAligner::learn(const Change& heard) {
    const auto dot = [](const Change& a, const Change& b) { return a[0] * b[0] + a[1] * b[1]; };
    float activity = 0;
    for (Tick lag = 0; lag <= kLongestDelay; ++lag) {
        const Change& played = playedAt(cursor_ - lag).change;
        activity += dot(played, played) / static_cast<float>(match_.size());
    }
    if (activity < 1e-3F) return;  // the far side is silent, so there is nothing to learn

    for (std::size_t lag = 0; lag < match_.size(); ++lag) {
        const Change& played = playedAt(cursor_ - static_cast<Tick>(lag)).change;
        match_[lag] = kMemory * match_[lag] + dot(played, heard);
    }
    const Change& newest = playedAt(cursor_).change;
    playedPower_ = kMemory * playedPower_ + dot(newest, newest);
    heardPower_ = kMemory * heardPower_ + dot(heard, heard);
    evidence_ = std::min(evidence_ + 1, kLeastEvidence);

    const auto* const best = std::ranges::max_element(match_);
    const Tick lag = best - match_.data();
    const bool clear =
        evidence_ == kLeastEvidence && *best > kLeastMatch * std::sqrt(playedPower_ * heardPower_);
    confirmations_ =
        clear && std::abs(lag - candidate_) <= 1 ? std::min(confirmations_ + 1, kConfirmations) : 0;
    candidate_ = lag;
    // It moves only when the echo has left the filter's first partitions.
    if (confirmations_ == kConfirmations && (lag <= delay_ || lag > delay_ + kLongestLead)) {
        delay_ = std::max<Tick>(0, lag - kLead);
    }
}

}  // namespace sotto
