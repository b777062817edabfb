#include "services/messages/courier.h"

#include <algorithm>
#include <iterator>

#include "services/messages/note_edits.h"

namespace sotto {
namespace {

/// The direct way gets so long before a note is sealed.
constexpr Duration kDirectGrace = 2s;
constexpr Duration kTendPause = 250ms;
/// Whoever has rung and not got through has left their note by then.
constexpr Duration kNoteFollowsRing = 20s;
/// Between looks for everybody's notes, however often the node moves or wakes.
constexpr Duration kShortestLookPause = 10min;
constexpr Duration kFetchPause = 1h;
constexpr Duration kShortestFetchPause = 5s;

bool readsAlike(const Conversation& one, const Conversation& other) {
    return one.readings.back().chain == other.readings.back().chain &&
           one.readings.front().chain == other.readings.front().chain;
}

}  // namespace

Courier::Courier(TimePoint now, DeliveryContext context, Duties duties)
    : context_(std::move(context)),
      duties_(duties),
      direct_(context_, [this](TimePoint then, const ZoneKey& zone) { watch(then, zone); }),
      reader_(now, context_),
      startAt_(now) {
    requestWriter_.setAnnounces(duties.announces);
}

void Courier::setDuties(TimePoint now, Duties duties) {
    if (duties.announces != duties_.announces) startAt_ = now;
    duties_ = duties;
    requestWriter_.setAnnounces(duties.announces);
}

void Courier::watch(TimePoint now, const ZoneKey& zone, Duration grace) {
    tended_.try_emplace(zone, Tended{now + grace});
    tendAt_ = now;
    for (const Computer& other : context_.me().computersOf(zone)) {
        writer_.update(now, other);
        relays_.update(now, other);
    }
    requestWriter_.consider(now, zone);
}

void Courier::start(TimePoint now) {
    startAt_ = kNever;
    const Identity& me = context_.me();
    for (const auto& [key, isOpen] : me.messages.open())
        onMessage(now, key.first, me.messages.entries().at(key), nullptr);
    for (const auto& [other, conversation] : me.conversations) {
        if (!conversation.notes.empty() || conversation.owesReceipt) watch(now, other.zone);
    }
    const std::size_t most = context_.reach.isMetered() ? kMaxLookedFor / 10 : kMaxLookedFor;
    for (const ZoneKey& zone : context_.mainline() != nullptr ? edits::recentContacts(me, most)
                                                              : std::vector<ZoneKey>()) {
        for (const Computer& other : me.computersOf(zone)) {
            if (duties_.collects || !me.messages.waiting(zone, false).empty())
                reader_.lookAgain(now, other, kShortestLookPause);
        }
        if (duties_.collects) requestWriter_.consider(now, zone);
    }
    if (duties_.collects || !tended_.empty()) {
        requestReader_.look(now);
        fetchAt_ = std::max(now, fetchedAt_ + kShortestFetchPause);
    }
}

void Courier::onMessage(TimePoint now, const ZoneKey& zone, const StoredMessage& message,
                        const StoredMessage* before) {
    if (!message.waits()) return;
    if (!message.incoming)
        watch(now, zone, message.kind == MessageKind::MissedCall ? 0s : kDirectGrace);
    if (before != nullptr) return;
    // A call has just been tried, and in every way that a message could take.
    const bool isAwaited =
        message.incoming || (!message.isTried && message.kind != MessageKind::MissedCall);
    for (const Computer& other : context_.me().computersOf(zone))
        direct_.seek(now, other, isAwaited ? Reach::Urgency::Waiting : Reach::Urgency::Background);
}

void Courier::look(TimePoint now, const ZoneKey& zone) {
    for (const Computer& other : context_.me().computersOf(zone)) lookAt(now, other);
}

void Courier::lookAt(TimePoint now, const Computer& other) {
    reader_.look(now, other, true);
    relays_.look(now, {other});
}

void Courier::onProfileChanged(TimePoint now, const Identity& before) {
    const Identity& me = context_.me();
    for (auto& [zone, tended] : tended_) tended.awaitsDisk = false;
    me.messages.entries().visitChanges(
        before.messages.entries(), [&](const auto& entry, bool isRemoved) {
            const auto& [key, message] = entry;
            const StoredMessage* earlier = before.messages.entries().find(key);
            if (!isRemoved) onMessage(now, key.first, message, earlier);
            if (earlier == nullptr || !earlier->parcelKey || (!isRemoved && message.parcelKey))
                return;
            // Its parcel is no longer needed.
            if (message.incoming) return relays_.look(now, {key.first});
            for (const Computer& other : me.computersOf(key.first)) relays_.update(now, other);
        });
    me.conversations.visitChanges(before.conversations, [&](const auto& entry, bool /*isRemoved*/) {
        const auto& [other, conversation] = entry;
        watch(now, other.zone, kDirectGrace);
        const Conversation* earlier = before.conversations.find(other);
        const bool hasMoved =
            earlier != nullptr ? !readsAlike(*earlier, conversation) : conversation.knowsUs;
        if (!hasMoved || direct_.isConnected(other.zone)) return;
        lookAt(now, other);
        // If they are on, they learn at once that it has arrived.
        if (conversation.owesReceipt) direct_.seek(now, other, Reach::Urgency::Background);
    });
    std::size_t added = 0;
    me.contacts.visitChanges(before.contacts, [&](const auto& entry, bool isRemoved) {
        const ZoneKey& zone = entry.first;
        const Contact* earlier = before.contact(zone);
        if (!me.messages.waiting(zone, false).empty()) watch(now, zone);
        if (isRemoved) return;
        if (earlier != nullptr && earlier->link.peer != entry.second.link.peer)
            direct_.onReachable(now, zone);
        for (const Computer& other : me.computersOf(zone)) {
            if (earlier == nullptr || before.knows(other)) continue;
            if (duties_.collects) lookAt(now, other);
            if (!me.messages.waiting(zone, false).empty())
                direct_.seek(now, other, Reach::Urgency::Waiting);
        }
        if (earlier != nullptr || !duties_.collects || ++added > kMaxLookedFor / 10) return;
        requestWriter_.consider(now, zone);
        look(now, zone);
        if (before.requests.contains(zone)) requestReader_.look(now);
    });
    me.blocked.visitChanges(
        before.blocked, [&](const auto& entry, bool /*isRemoved*/) { watch(now, entry.first); });
    direct_.onProfileChanged(now);
}

void Courier::onReachable(TimePoint now, const Computer& other) {
    direct_.onReachable(now, other);
}

void Courier::onOnline(TimePoint now, const Computer& other) {
    const Identity& me = context_.me();
    const Conversation* conversation = me.conversations.find(other);
    const bool canBeHybrid =
        me.knows(other) && me.hybridPeers.contains(me.linkTo(other).peer.value_or(PeerKey()));
    const bool isSettled = conversation != nullptr && conversation->readings.size() == 1 &&
                           conversation->readings.front().isFresh &&
                           (conversation->readings.front().isHybrid || !canBeHybrid) &&
                           conversation->notes.empty() && !conversation->owesReceipt;
    isSettled ? direct_.onReachable(now, other)
              : direct_.seek(now, other, Reach::Urgency::Background);
    sought_.erase(other.zone);
}

void Courier::onSought(TimePoint now, const ZoneKey& zone) {
    auto& [at, isSecond] = sought_.try_emplace(zone, kNever, false).first->second;
    at = std::min(at, now + kNoteFollowsRing);
    isSecond = false;
    tendAt_ = now;
}

bool Courier::followRing(TimePoint now, const ZoneKey& zone, TimePoint& at, bool& isSecond) {
    const Contact* contact = context_.me().contact(zone);
    if (contact == nullptr ||
        context_.overlay.isUp(contact->link.peer.value_or(PeerKey()), OverlayLayer::Tunnel))
        return false;
    if (now < at) return true;
    look(now, zone);
    at = now + 2 * kNoteFollowsRing;
    return !std::exchange(isSecond, true) && !context_.me().messages.waiting(zone, false).empty();
}

void Courier::failWaiting(const ZoneKey& zone) {
    const Code barrier = edits::barrierTo(context_.directory.snapshot(), zone);
    context_.directory.change(context_.me().zone(), [zone, barrier](Identity& me) {
        for (const auto& key : me.messages.waiting(zone, false)) edits::giveUp(me, key, barrier);
    });
}

bool Courier::seal(TimePoint now, const ZoneKey& zone, Tended& tended) {
    const Identity& me = context_.me();
    const bool hasDht = context_.mainline() != nullptr && !context_.mainline()->isSilent();
    // What is sealed cannot be deleted, so nothing is while it could not be stored.
    std::vector<Computer> due = me.computersOf(zone);
    std::erase_if(due, [&](const Computer& each) {
        return (!hasDht && relays_.relaysOf(each).empty()) || !context_.admits(each) ||
               !edits::wantsNote(me, each);
    });
    if (due.empty()) return false;
    std::erase_if(due, [&](const Computer& each) { return !context_.isCleared(now, each); });
    // One receipt serves for all the notes of a row.
    if (me.messages.waiting(zone, false).empty() && reader_.isLooking(zone)) return true;
    if (due.empty() || now < tended.sealAt || std::exchange(tended.awaitsDisk, true)) return true;
    for (const Computer& other : due) {
        context_.change(
            zone, [other, entropy = context_.entropy(), date = context_.date()](Identity& own) {
                if (own.knows(other)) edits::sealNote(own, other, entropy, date);
            });
    }
    return true;
}

bool Courier::isLeaving(TimePoint now, const ZoneKey& zone) const {
    return writer_.isLeaving(now, zone) || requestWriter_.isLeaving(zone) ||
           std::ranges::any_of(context_.me().computersOf(zone),
                               [&](const Computer& each) { return relays_.isLeaving(now, each); });
}

bool Courier::tend(TimePoint now, const ZoneKey& zone, Tended& tended) {
    const Identity& me = context_.me();
    const auto waiting = me.messages.waiting(zone, false);
    if (!context_.admits(zone)) {
        if (!waiting.empty()) failWaiting(zone);
        return false;
    }
    if (direct_.isConnected(zone)) return false;  // its end brings us back
    if (seal(now, zone, tended)) return true;

    std::set<MessageId> untried;
    bool isCallsAlone = true;
    for (const MessageLog::Key& key : waiting) {
        const StoredMessage& message = me.messages.entries().at(key);
        if (message.isTried) continue;
        untried.insert(message.id);
        isCallsAlone = isCallsAlone && message.kind == MessageKind::MissedCall;
    }
    const bool awaitsDht = context_.mainline() != nullptr &&
                           std::ranges::any_of(me.computersOf(zone), [&](const Computer& each) {
                               return edits::wantsNote(me, each);
                           });
    if (untried.empty()) return awaitsDht;
    if ((!isCallsAlone && direct_.isTrying(now, zone)) || isLeaving(now, zone)) return true;
    context_.change(zone, [zone, untried](Identity& own) {
        edits::changeWaiting(own, zone, [&](StoredMessage& message) {
            message.isTried = message.isTried || untried.contains(message.id);
        });
    });
    return awaitsDht;
}

void Courier::advance(TimePoint now) {
    if (now >= startAt_) start(now);
    if (now >= fetchAt_) {
        fetchedAt_ = now;
        fetchAt_ = now + kFetchPause;
        std::vector<Computer> others;
        for (const ZoneKey& zone : edits::recentContacts(
                 context_.me(), context_.reach.relays().empty() ? 0 : kMaxLookedFor))
            std::ranges::copy(context_.me().computersOf(zone), std::back_inserter(others));
        relays_.look(now, others);
    }
    direct_.advance(now);
    for (const Computer& other : std::exchange(context_.expectedNotes, {})) {
        reader_.look(now + kNoteFollowsRing, other, false);
        fetchAt_ = std::min(fetchAt_, now + kNoteFollowsRing);
    }
    writer_.advance(now);
    requestWriter_.advance(now);
    requestReader_.advance(now);
    reader_.advance(now);
    relays_.advance(now);
    if (now < tendAt_) return;
    for (auto each = tended_.begin(); each != tended_.end();)
        each = tend(now, each->first, each->second) ? std::next(each) : tended_.erase(each);
    for (auto each = sought_.begin(); each != sought_.end();) {
        auto& [at, isSecond] = each->second;
        each = followRing(now, each->first, at, isSecond) ? std::next(each) : sought_.erase(each);
    }
    tendAt_ = tended_.empty() && sought_.empty() ? kNever : now + kTendPause;
}

TimePoint Courier::nextDeadline() const {
    return std::min({startAt_, tendAt_, fetchAt_, direct_.nextDeadline(), writer_.nextDeadline(),
                     reader_.nextDeadline(), requestWriter_.nextDeadline(),
                     requestReader_.nextDeadline(), relays_.nextDeadline()});
}

}  // namespace sotto
