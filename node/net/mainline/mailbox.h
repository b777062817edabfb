#pragma once

#include "net/mainline/slot.h"

namespace sotto {

/// A mailbox's value is a list of notes, the latest first, each behind two bytes of length.
std::vector<ByteView> notesIn(ByteView value);
/// Puts `fresh` in front, and keeps as many of the others as fit, but not `replaced`.
Bytes withNotes(ByteView value, std::span<const Bytes> fresh, ByteView replaced = {});

/// A mailbox of our own, at which we listen for rings and leave the answers.
class Mailbox {
public:
    Mailbox(Mainline& mainline, const Calendar& calendar, const Hash& seed)
        : slot_(mainline, calendar, seed) {}

    [[nodiscard]] const Hash& seed() const { return slot_.seed(); }
    [[nodiscard]] bool isListening() const { return slot_.item().hasHolders(); }
    std::optional<Bytes> takeNews() { return slot_.item().takeNews(); }
    void answer(TimePoint now, std::vector<Bytes> answers);
    void poll(TimePoint now) { slot_.today().poll(now, Search::Pace::Quick); }

    /// Looks if `pause` has passed since the last look.
    void advance(TimePoint now, Duration pause);
    [[nodiscard]] TimePoint nextDeadline(Duration pause) const;

private:
    Slot slot_;
    std::optional<TimePoint> polledAt_;
    TimePoint searchAt_{};
    TimePoint watchfulUntil_{};
};

}  // namespace sotto
