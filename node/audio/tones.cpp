#include "audio/tones.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace sotto {
namespace {

struct Note {
    Duration start{};
    Duration length{};
    double hertz = 0;
};

struct Score {
    Duration length{};
    double level = 0;
    bool struck = false;  ///< its notes die away like a bell's
    std::array<Note, 6> notes{};
};

/// Long enough that a note starts and stops without a click.
constexpr Duration kEdge = 8ms;

/// Ring-back, busy and waiting have the pitch and rhythm that most telephone networks use.
const Score& scoreOf(Tone tone) {
    static constexpr std::array<Score, 8> kScores{{
        {},
        {3s,
         0.3,
         true,
         {{{0ms, 600ms, 659},
           {160ms, 600ms, 831},
           {320ms, 600ms, 988},
           {900ms, 600ms, 659},
           {1060ms, 600ms, 831},
           {1220ms, 900ms, 1319}}}},
        {5s, 0.08, false, {{{0ms, 200ms, 425}, {400ms, 200ms, 425}}}},
        {5s, 0.12, false, {{{0ms, 1s, 425}}}},
        {2500ms, 0.12, true, {{{0ms, 160ms, 880}, {200ms, 160ms, 880}, {400ms, 160ms, 880}}}},
        {2600ms, 0.12, false, {{{0ms, 500ms, 425}, {1s, 500ms, 425}, {2s, 500ms, 425}}}},
        {700ms, 0.18, true, {{{0ms, 300ms, 659}, {180ms, 420ms, 440}}}},
        // It begins late, since most calls are through before then.
        {2s, 0.07, true, {{{800ms, 140ms, 523}, {1s, 140ms, 587}}}},
    }};
    return kScores[static_cast<std::size_t>(tone)];
}

double sampleOf(const Score& score, Duration time) {
    double sum = 0;
    for (const Note& note : score.notes) {
        const Duration age = time - note.start;
        if (age < Duration{} || age >= note.length) continue;
        double level = toSeconds(std::min({age, note.length - age, kEdge})) / toSeconds(kEdge);
        if (score.struck) level *= std::exp(-3 * toSeconds(age) / toSeconds(note.length));
        sum += level * std::sin(2 * std::numbers::pi * note.hertz * toSeconds(age));
    }
    return score.level * sum;
}

}  // namespace

Duration lengthOf(Tone tone) {
    return scoreOf(tone).length;
}

bool repeats(Tone tone) {
    return tone != Tone::None && tone != Tone::Busy && tone != Tone::Ended;
}

void TonePlayer::addTo(std::span<float> samples) {
    const Order order = order_.load(std::memory_order_relaxed);
    if (std::exchange(playing_, order.serial) != order.serial) position_ = 0;
    const Score& score = scoreOf(order.tone);
    const std::int64_t end = samplesIn(score.length);
    for (float& sample : samples) {
        if (position_ >= end) {
            if (!repeats(order.tone)) return;
            position_ = 0;
        }
        const auto tone = static_cast<float>(sampleOf(score, durationOfSamples(position_++)));
        sample = std::clamp(sample + tone, -1.0F, 1.0F);
    }
}

void TonePlayer::render(TimePoint /*now*/, std::span<float> samples, DeviceDelay /*device*/) {
    std::ranges::fill(samples, 0.0F);
    addTo(samples);
}

Tone ToneChoice::lasting() const {
    const auto any = [&](CallState state) {
        return std::ranges::any_of(calls_, [&](const auto& call) { return call.second == state; });
    };
    if (any(CallState::RingingHere)) return calls_.size() > 1 ? Tone::Waiting : Tone::Ring;
    if (any(CallState::Reconnecting)) return Tone::Reconnecting;
    if (any(CallState::RingingThere)) return Tone::RingBack;
    return any(CallState::Dialling) ? Tone::Searching : Tone::None;
}

std::optional<Tone> ToneChoice::follow(const Event& event) {
    Tone cue = Tone::None;
    if (const auto* change = std::get_if<CallChanged>(&event)) {
        calls_[change->call] = change->state;
    } else if (const auto* ended = std::get_if<CallEnded>(&event)) {
        const auto call = calls_.extract(ended->call);
        const CallOutcome outcome = ended->report.outcome;
        if (call && call.mapped() != CallState::RingingHere && outcome != CallOutcome::Cancelled) {
            const bool turnedAway =
                outcome == CallOutcome::Busy || outcome == CallOutcome::Declined;
            cue = turnedAway ? Tone::Busy : Tone::Ended;
        }
    } else {
        return std::nullopt;
    }
    const Tone before = std::exchange(lasting_, lasting());
    if (lasting_ == Tone::None && cue != Tone::None) return cue;
    return lasting_ != before ? std::optional(lasting_) : std::nullopt;
}

}  // namespace sotto
