#include "services/messages/note_writer.h"

#include <algorithm>

#include "services/messages/note_edits.h"
#include "services/messages/sealing.h"

namespace sotto {
namespace {

constexpr std::ptrdiff_t kWritesAtOnce = 4;
constexpr Duration kPauseWithoutDht = 1s;

WallTime refreshPauseOf(const Conversation::Note& note, bool isMetered) {
    return note.isReceipt || isMetered ? 6h : 1h;
}

}  // namespace

const Conversation::Note* NoteWriter::noteOf(const Jobs::key_type& key) const {
    const Conversation* conversation = context_.me().conversations.find(key.first);
    if (conversation == nullptr || !context_.admits(key.first) ||
        context_.date() - conversation->lastWrittenAt >= Conversation::kNoteLife)
        return nullptr;
    const auto note = std::ranges::find(conversation->notes, key.second, &Conversation::Note::tag);
    return note == conversation->notes.end() ? nullptr : &*note;
}

void NoteWriter::update(TimePoint now, const Computer& other) {
    const Conversation* conversation = context_.me().conversations.find(other);
    if (!jobs_.empty()) deadline_ = now;
    if (conversation == nullptr || context_.mainline() == nullptr) return;
    for (const Conversation::Note& note : conversation->notes) {
        const Duration left =
            context_.leftOf(refreshPauseOf(note, context_.reach.isMetered()), note.inDhtAt);
        jobs_.try_emplace({other, note.tag}, Job{now + left, {}, note.inDhtAt == WallTime()});
        deadline_ = now;
    }
}

bool NoteWriter::isLeaving(TimePoint now, const ZoneKey& zone) const {
    if (context_.mainline() == nullptr || context_.mainline()->isSilent()) return false;
    return std::ranges::any_of(jobs_, [&](const auto& each) {
        const Job& job = each.second;
        return each.first.first.zone == zone && job.retryPause == Duration() &&
               (job.item || (job.isFirst && now >= job.dueAt));
    });
}

void NoteWriter::begin(TimePoint now, const Conversation::Note& note, Job& job) {
    const PeerSecret key = sealing::dhtKeyAt(note.place);
    job.item = std::make_unique<MutableItem>(*context_.mainline(), key.publicKey(),
                                             [this](TimePoint then) { deadline_ = then; });
    job.item->write(now, {kNoteReplicas, job.isFirst ? Search::Pace::Quick : Search::Pace::Calm},
                    {[sealed = note.sealed](const auto& /*latest*/) {
                         return std::optional(krpc::Item{1, sealed});
                     },
                     [key](ByteView message) { return key.sign(message); }});
}

void NoteWriter::finish(TimePoint now, const Jobs::key_type& key, Job& job) {
    if (!std::exchange(job.item, nullptr)->isStored()) {
        job.retryPause = std::clamp<Duration>(4 * job.retryPause, 5s, 1h);
        job.dueAt = now + job.retryPause;
        return;
    }
    job = {now + refreshPauseOf(*noteOf(key), context_.reach.isMetered()), {}, false};
    context_.change(key.first.zone, [key, date = context_.date()](Identity& me) {
        edits::changeConversation(me, key.first, [&](Conversation& conversation) {
            for (Conversation::Note& note : conversation.notes) {
                if (note.tag == key.second) note.inDhtAt = date;
            }
        });
    });
}

void NoteWriter::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    std::erase_if(jobs_, [&](const auto& each) {
        return context_.mainline() == nullptr || noteOf(each.first) == nullptr;
    });
    std::vector<Jobs::value_type*> idle;
    for (auto& each : jobs_) {
        if (each.second.item && !each.second.item->isBusy()) finish(now, each.first, each.second);
        if (!each.second.item) idle.push_back(&each);
    }
    std::ranges::sort(idle, {}, [](const auto* each) {
        return std::pair(!each->second.isFirst, each->second.dueAt);
    });
    auto running = std::ssize(jobs_) - std::ssize(idle);
    for (auto* each : idle) {
        if (running == kWritesAtOnce) break;  // the end of one wakes us
        Job& job = each->second;
        TokenBucket& budget = job.isFirst ? firstWrites_ : laterWrites_;
        const TimePoint due = std::max(
            {job.dueAt, budget.nextAt(), context_.maySearch() ? now : now + kPauseWithoutDht});
        if (now >= due && budget.take(now)) {
            begin(now, *noteOf(each->first), job);
            ++running;
        } else {
            deadline_ = std::min(deadline_, due);
        }
    }
}

}  // namespace sotto
