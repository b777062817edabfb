#include "services/messages/note_reader.h"

#include <algorithm>

#include "services/messages/note_edits.h"
#include "services/messages/sealing.h"

namespace sotto {
namespace {

constexpr std::size_t kSearchesAtOnce = 12;
constexpr Duration kRoundPause = 1h;
constexpr Duration kPauseWhileBusy = 500ms;
constexpr unsigned kMaxMisses = 3;

}  // namespace

NoteReader::NoteReader(TimePoint now, DeliveryContext& context)
    : context_(context), roundAt_(now + kRoundPause) {}

void NoteReader::look(TimePoint at, const Computer& other, bool isUrgent) {
    if (context_.mainline() == nullptr) return;
    const auto known = std::ranges::find(due_, other, &Due::other);
    if (known != due_.end()) {
        known->at = at = std::min(known->at, at);
        if (isUrgent) due_.erase(known);
    } else if (!isUrgent && due_.size() < kMaxDue) {
        due_.push_back({other, at});
    }
    if (isUrgent) due_.push_front({other, at});
    if (due_.size() > kMaxDue) due_.pop_back();
    deadline_ = std::min(deadline_, at);
}

void NoteReader::lookAgain(TimePoint now, const Computer& other, Duration pause) {
    const auto last = lookedAt_.find(other);
    look(last == lookedAt_.end() ? now : std::max(now, last->second + pause), other, false);
}

bool NoteReader::isLooking(const ZoneKey& zone) const {
    return std::ranges::any_of(running_,
                               [&](const Running& each) { return each.due.other.zone == zone; });
}

void NoteReader::begin(TimePoint now, const Due& due) {
    const auto conversation = edits::conversationWith(context_.me(), due.other);
    if (!conversation || !context_.admits(due.other)) return;
    if (lookedAt_.size() >= kMaxDue) lookedAt_.erase(lookedAt_.begin());
    lookedAt_[due.other] = now;
    for (const Conversation::Reading& reading : conversation->readings) {
        const PeerKey key = sealing::dhtKeyAt(sealing::placeOf(reading.chain)).publicKey();
        running_.push_back({due, std::make_unique<MutableItem>(*context_.mainline(), key)});
        running_.back().item->search(now, {kNoteReadWidth, Search::Pace::Quick});
    }
}

void NoteReader::finish(TimePoint now, const Running& running) {
    const Computer& other = running.due.other;
    if (const auto& note = running.item->latest()) {
        // The change of the chain brings the look for the next.
        context_.change(other.zone, [other, sealed = note->value, date = context_.date(),
                                     dropped = context_.dropped](Identity& me) {
            *dropped += edits::takeNote(me, other, sealed, date) ? 0 : 1;
        });
    } else if (!running.item->hasHolders() && running.due.misses < kMaxMisses) {
        due_.push_back({other, now + Mainline::kTimeout, running.due.misses + 1});
    }
}

std::optional<ZoneKey> NoteReader::nextInRound() {
    const auto& contacts = context_.me().contacts;
    if (contacts.empty() || context_.reach.isMetered()) return std::nullopt;
    // A computer that runs for a few hours a day must not always begin with the same people.
    auto next =
        contacts.lowerBound(lastInRound_ ? *lastInRound_ : ZoneKey{context_.entropy().bytes});
    if (next != contacts.end() && next->first == lastInRound_) ++next;
    return lastInRound_ = (next == contacts.end() ? contacts.begin() : next)->first;
}

void NoteReader::advance(TimePoint now) {
    if (now < nextDeadline()) return;
    if (now >= roundAt_) {
        roundAt_ = now + kRoundPause;
        if (const auto zone = nextInRound()) {
            for (const Computer& other : context_.me().computersOf(*zone)) look(now, other, false);
        }
    }
    std::erase_if(running_, [&](const Running& each) {
        if (each.isOver()) finish(now, each);
        return each.isOver();
    });
    if (context_.mainline() == nullptr) due_.clear();
    deadline_ = kNever;
    for (auto each = due_.begin(); each != due_.end() && running_.size() < kSearchesAtOnce;) {
        if (now < each->at || !context_.maySearch() ||
            (context_.admits(each->other) && !context_.isCleared(now, each->other))) {
            deadline_ = std::min(deadline_, std::max(each++->at, now + kPauseWhileBusy));
            continue;
        }
        begin(now, *each);
        each = due_.erase(each);
    }
}

TimePoint NoteReader::nextDeadline() const {
    return std::ranges::any_of(running_, &Running::isOver) ? TimePoint{}
                                                           : std::min(deadline_, roundAt_);
}

}  // namespace sotto
