#include "net/tunnel/stream.h"

#include <cassert>
#include <utility>

namespace sotto {
namespace {

constexpr Duration kAskInterval = 500ms;

}  // namespace

void SendStream::makeBulk() {
    if (first_ == 0 && waitingSince() == kNever) flow_ = std::make_unique<BulkFlow>();
}

void SendStream::push(StreamSegment segment, bool tunnelBound) {
    bytes_ += segment.data.size();
    entries_.push_back({std::move(segment), tunnelBound});
}

void SendStream::rewind() {
    assert(first_ == 0);
    bytes_ = 0;
    for (Entry& entry : std::exchange(entries_, {})) {
        if (!entry.tunnelBound) push(std::move(entry.segment));
    }
    if (isBulk()) makeBulk();
}

std::optional<SendStream::Due> SendStream::due(TimePoint now) {
    const auto dueAt = [&](std::size_t i) {
        return Due{first_ + i, &entries_[i].segment, entries_[i].tries > 0};
    };
    if (flow_) {
        const auto sequence = flow_->due(now, sendableEnd());
        if (sequence) return dueAt(static_cast<std::size_t>(*sequence - first_));
        return std::nullopt;
    }
    for (std::size_t i = 0; i < inWindow(); ++i) {
        if (entries_[i].dueAt <= now) return dueAt(i);
    }
    return std::nullopt;
}

void SendStream::markSent(TimePoint now, std::uint64_t sequence, const RoundTrip& roundTrip) {
    Entry& entry = entries_[static_cast<std::size_t>(sequence - first_)];
    entry.firstSent = std::min(entry.firstSent, now);
    entry.dueAt = now + roundTrip.retryDelay(++entry.tries);
    if (flow_) flow_->sent(now, sequence);
}

void SendStream::acknowledge(TimePoint now, const StreamAck& ack) {
    while (first_ < ack.next && !entries_.empty() && entries_.front().tries > 0) {
        bytes_ -= entries_.front().segment.data.size();
        entries_.pop_front();
        ++first_;
    }
    heardAt_ = now;
    limit_ = std::max(limit_, ack.limit != 0 ? std::min(ack.limit, first_ + kBulkWindow)
                                             : std::min(ack.next, first_) + kStreamWindow);
    if (flow_) return flow_->acknowledge(now, ack);
    // The first would contradict `next`, and leave the stream with nothing to retry.
    for (std::size_t i = 1; i < inWindow(); ++i) {
        const bool arrived = std::ranges::any_of(ack.runs, [&](const StreamAck::Run& run) {
            return run.begin <= first_ + i && first_ + i < run.end;
        });
        if (arrived && entries_[i].tries > 0) entries_[i].dueAt = kNever;
    }
}

TimePoint SendStream::askAt() const {
    const bool blocked = flow_ && flow_->isIdle() && !entries_.empty() && first_ >= limit_;
    return blocked ? heardAt_ + kAskInterval : kNever;
}

bool SendStream::takeAsk(TimePoint now) {
    if (now < askAt()) return false;
    heardAt_ = now;
    return true;
}

TimePoint SendStream::nextDue() const {
    if (flow_) return std::min(flow_->nextDue(sendableEnd()), askAt());
    TimePoint next = kNever;
    for (std::size_t i = 0; i < inWindow(); ++i) next = std::min(next, entries_[i].dueAt);
    return next;
}

TimePoint SendStream::waitingSince() const {
    return entries_.empty() ? kNever : entries_.front().firstSent;
}

void ReceiveStream::add(std::uint64_t sequence, StreamSegment segment, bool congested) {
    if (congested) ++congested_;
    if (sequence < next_ || sequence - popped_ >= window_) return;
    const auto index = static_cast<std::size_t>(sequence - popped_);
    if (index >= held_.size()) held_.resize(index + 1);
    if (held_[index]) return;
    held_[index] = std::move(segment);

    std::uint64_t end = sequence + 1;
    if (const auto above = runs_.extract(end)) end = above.mapped();
    const auto after = runs_.lower_bound(sequence);
    if (sequence == next_) {
        next_ = end;
    } else if (after != runs_.begin() && std::prev(after)->second == sequence) {
        std::prev(after)->second = end;
    } else {
        runs_[sequence] = end;
    }
}

std::optional<StreamSegment> ReceiveStream::pop() {
    if (popped_ == next_) return std::nullopt;
    StreamSegment segment = std::move(held_.front()).value_or(StreamSegment());
    held_.pop_front();
    ++popped_;
    return segment;
}

bool ReceiveStream::isComplete() const {
    if (popped_ == next_) return false;
    const auto& last = held_[static_cast<std::size_t>(next_ - popped_ - 1)];
    return last && last->kind == StreamSegment::Kind::Close;
}

StreamAck ReceiveStream::ack() const {
    StreamAck ack{next_, {}, isBulk() ? popped_ + window_ : 0, congested_};
    // The latest runs are the news; earlier acknowledgements told of the others.
    auto run = runs_.end();
    std::advance(run, -static_cast<std::ptrdiff_t>(std::min(runs_.size(), StreamAck::kMaxRuns)));
    for (; run != runs_.end(); ++run) ack.runs.push_back({run->first, run->second});
    return ack;
}

}  // namespace sotto
