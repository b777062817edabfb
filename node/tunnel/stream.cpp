#include "tunnel/stream.h"

#include <cassert>
#include <utility>

namespace sotto {

void SendStream::push(StreamSegment segment, bool tunnelBound) {
    entries_.push_back({std::move(segment), tunnelBound});
}

void SendStream::rewind() {
    assert(first_ == 0);
    std::erase_if(entries_, [](const Entry& entry) { return entry.tunnelBound; });
    for (Entry& entry : entries_) entry = Entry{std::move(entry.segment)};
}

std::optional<SendStream::Due> SendStream::due(TimePoint now) const {
    for (std::size_t i = 0; i < inWindow(); ++i) {
        const Entry& entry = entries_[i];
        if (entry.dueAt <= now) return Due{first_ + i, &entry.segment, entry.tries > 0};
    }
    return std::nullopt;
}

void SendStream::markSent(TimePoint now, std::uint64_t sequence, const RoundTrip& roundTrip) {
    Entry& entry = entries_[static_cast<std::size_t>(sequence - first_)];
    entry.firstSent = std::min(entry.firstSent, now);
    entry.dueAt = now + roundTrip.retryDelay(++entry.tries);
}

void SendStream::acknowledge(const StreamAck& ack) {
    while (first_ < ack.next && !entries_.empty() && entries_.front().tries > 0) {
        entries_.pop_front();
        ++first_;
    }
    if (ack.next != first_) return;
    // Bit 0 would contradict `next`, and leave the stream with nothing to retry.
    for (std::size_t i = 1; i < inWindow(); ++i) {
        if ((ack.ahead >> i & 1U) != 0 && entries_[i].tries > 0) entries_[i].dueAt = kNever;
    }
}

TimePoint SendStream::nextDue() const {
    TimePoint next = kNever;
    for (std::size_t i = 0; i < inWindow(); ++i) next = std::min(next, entries_[i].dueAt);
    return next;
}

TimePoint SendStream::waitingSince() const {
    return entries_.empty() ? kNever : entries_.front().firstSent;
}

void ReceiveStream::add(std::uint64_t sequence, StreamSegment segment) {
    if (sequence >= next_ && sequence - next_ < kStreamWindow) {
        held_[sequence % kStreamWindow] = std::move(segment);
    }
}

std::optional<StreamSegment> ReceiveStream::pop() {
    auto segment = std::exchange(held_[next_ % kStreamWindow], std::nullopt);
    if (segment) ++next_;
    return segment;
}

StreamAck ReceiveStream::ack() const {
    StreamAck ack{next_};
    for (std::size_t i = 0; i < kStreamWindow; ++i) {
        if (held_[(next_ + i) % kStreamWindow]) ack.ahead |= 1U << i;
    }
    return ack;
}

}  // namespace sotto
