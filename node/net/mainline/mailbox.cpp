#include "net/mainline/mailbox.h"

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxNotes = 8;
/// Nodes come and go near any key, but a writer goes far wider than we listen.
constexpr Duration kSearchPause = 90min;
constexpr Duration kPauseWithoutHolders = 1s;
/// The caller may have rung again over our answer, and is not kept waiting for another.
constexpr Duration kWatchfulTime = 6s;
constexpr Duration kWatchfulPause = 2s;

}  // namespace

std::vector<ByteView> notesIn(ByteView value) {
    std::vector<ByteView> notes;
    Reader in(value);
    while (in.remaining() > 0 && notes.size() < kMaxNotes) {
        const ByteView note = in.bytes(in.u16());
        if (!note.empty()) notes.push_back(note);
    }
    return notes;
}

Bytes withNotes(ByteView value, std::span<const Bytes> fresh, ByteView replaced) {
    std::vector<ByteView> notes = notesIn(value);
    notes.insert(notes.begin(), fresh.begin(), fresh.end());
    std::array<std::uint8_t, MutableItem::kMaxValueBytes> room{};
    Writer out(room);
    for (const ByteView note : notes) {
        if (out.size() + 2 + note.size() > room.size() || std::ranges::equal(note, replaced))
            continue;
        out.u16(static_cast<std::uint16_t>(note.size()));
        out.bytes(note);
    }
    return {out.written().begin(), out.written().end()};
}

void Mailbox::answer(TimePoint now, std::vector<Bytes> answers) {
    watchfulUntil_ = now + kWatchfulTime;
    slot_.item().overwrite(now, slot_.writing([answers = std::move(answers)](ByteView latest) {
        return withNotes(latest, answers);
    }));
}

void Mailbox::advance(TimePoint now, Duration pause) {
    if (now < nextDeadline(pause)) return;
    const bool isFirst = !polledAt_;
    polledAt_ = now;
    if (now < searchAt_) return poll(now);
    searchAt_ = now + kSearchPause;
    slot_.today().search(
        now, {MutableItem::kReadWidth, isFirst ? Search::Pace::Quick : Search::Pace::Calm});
}

TimePoint Mailbox::nextDeadline(Duration pause) const {
    if (polledAt_ && *polledAt_ < watchfulUntil_) pause = std::min(pause, kWatchfulPause);
    return polledAt_ ? *polledAt_ + (isListening() ? pause : kPauseWithoutHolders) : TimePoint{};
}

}  // namespace sotto
