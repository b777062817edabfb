#include "media/silence_meter.h"

#include <algorithm>
#include <utility>

namespace sotto {
namespace {

/// Playout neither waits for nor conceals a gap of this length, so it is heard as a break.
constexpr Duration kShortestSilence = 500ms;
/// A listener who hears nothing makes no reports. If more were made than these few at the edges of
/// a gap in the feedback, they were lost on the way, and our voice was not.
constexpr std::uint8_t kMostReportsInSilence = 3;

}  // namespace

void SilenceMeter::Past::add(TimePoint now, Duration length) {
    tally = {tally.total + length, length};
    endedAt = now;
}

void SilenceMeter::expect(TimePoint now) {
    if (!heardAt_) heardAt_ = now;
}

void SilenceMeter::heard(TimePoint now, std::optional<std::uint8_t> feedbackSerial) {
    now_ = now;
    const Duration gap = now - std::exchange(heardAt_, now).value_or(now);
    // Their devices take a moment to start.
    if (gap >= (std::exchange(hasHeard_, true) ? kShortestSilence : kNoticedAfter)) {
        incoming_.add(now, gap);
    } else if (serial_) {
        unconfirmed_ += gap;
    }
    if (!feedbackSerial) return;
    const auto reports = static_cast<std::uint8_t>(
        *feedbackSerial - std::exchange(serial_, feedbackSerial).value_or(0));
    if (unconfirmed_ >= kNoticedAfter && reports <= kMostReportsInSilence)
        inferred_.add(now, unconfirmed_);
    unconfirmed_ = {};
}

void SilenceMeter::told(const Tally& tally, bool isFinal) {
    if (tally.total > told_.tally.total) told_ = {tally, now_};
    isToldAll_ = isToldAll_ || isFinal;
}

Duration SilenceMeter::lastingIncoming() const {
    const Duration gap = now_ - heardAt_.value_or(now_);
    return gap >= kNoticedAfter ? gap : Duration{};
}

Duration SilenceMeter::lastingOutgoing() const {
    return unconfirmed_ >= kNoticedAfter ? unconfirmed_ : Duration{};
}

Silence SilenceMeter::describe(const Past& past, Duration lasting) const {
    if (lasting > Duration{})
        return {toSeconds(past.tally.total + lasting), toSeconds(lasting), 0, true};
    return {toSeconds(past.tally.total), toSeconds(past.tally.latest),
            toSeconds(now_ - past.endedAt)};
}

std::optional<Silence> SilenceMeter::incoming() const {
    return heardAt_ ? std::optional(describe(incoming_, lastingIncoming())) : std::nullopt;
}

std::optional<Silence> SilenceMeter::outgoing() const {
    if (isToldAll_) {
        Silence silence = describe(told_, {});
        silence.lasts = lastingOutgoing() > Duration{};
        return silence;
    }
    const Silence silence =
        describe(told_.tally.total > inferred_.tally.total ? told_ : inferred_, lastingOutgoing());
    // With no word from them, we cannot tell that all is well there.
    const bool hasWord = serial_ && lastingIncoming() == Duration{};
    return hasWord || silence.totalSeconds > 0 ? std::optional(silence) : std::nullopt;
}

SilenceMeter::Tally SilenceMeter::tally(bool all) const {
    const Duration lasting = all ? lastingIncoming() : Duration{};
    return lasting > Duration{} ? Tally{incoming_.tally.total + lasting, lasting} : incoming_.tally;
}

}  // namespace sotto
