#include "services/messages/relay_delivery.h"

#include <algorithm>

#include "services/messages/depot.h"
#include "services/messages/note_edits.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto {
namespace {

/// In case the relay has lost it.
constexpr WallTime kPutAgainAfter = 24h;
constexpr Duration kPauseAfterFailing = 10min;
constexpr Duration kPostponement = 1s;
/// A first note's place costs a key agreement, so only so many are worked out at a time.
constexpr std::size_t kPeopleInAQuestion = 8;

Hash relayKeyOf(const Hash& chainOrKey) {
    return sealing::relayKeyAt(sealing::placeOf(chainOrKey));
}

}  // namespace

std::vector<RelayHint> RelayDelivery::relaysOf(const Computer& other) const {
    const Contact* contact = context_.me().contact(other.zone);
    return context_.me().knows(other) && contact->proven ? context_.me().linkTo(other).relays
                                                         : std::vector<RelayHint>();
}

std::vector<RelayDelivery::Item> RelayDelivery::outgoing(const Computer& other) const {
    const Identity& me = context_.me();
    const Conversation* conversation = me.conversations.find(other);
    std::vector<Item> items;
    if (conversation == nullptr || !context_.admits(other) ||
        context_.date() - conversation->lastWrittenAt >= Conversation::kNoteLife)
        return items;
    for (const MessageLog::Key& key : me.messages.waiting(other.zone, false)) {
        const StoredMessage& message = me.messages.entries().at(key);
        if (message.notes.contains(other.key) && message.parcelKey)
            items.push_back(
                {other, relayKeyOf(*message.parcelKey), true, message.id, message.parcelLeftAt});
    }
    for (const Conversation::Note& note : conversation->notes)
        items.push_back({other, sealing::relayKeyAt(note.place), false, note.tag, note.atRelayAt});
    return items;
}

std::vector<RelayDelivery::Item> RelayDelivery::expected(const Computer& other) const {
    const Identity& me = context_.me();
    const auto conversation =
        context_.admits(other) ? edits::conversationWith(me, other) : std::nullopt;
    std::vector<Item> items;
    if (!conversation) return items;
    for (const Conversation::Reading& reading : conversation->readings)
        items.push_back({other, relayKeyOf(reading.chain)});
    if (!other.isMain()) return items;
    for (const MessageLog::Key& key : me.messages.waiting(other.zone, true)) {
        const StoredMessage& message = me.messages.entries().at(key);
        if (message.parcelKey)
            items.push_back({other, relayKeyOf(*message.parcelKey), true, message.id});
    }
    return items;
}

void RelayDelivery::update(TimePoint now, const Computer& other) {
    if (relaysOf(other).empty()) return;
    Leaving& leaving = leaving_[other];
    const auto isNew = [&](const Item& item) { return !leaving.left.contains(item.key); };
    if (leaving.failures > relaysOf(other).size() && std::ranges::any_of(outgoing(other), isNew))
        leaving.failures = 0;
    if (leaving.failures <= relaysOf(other).size()) leaving.dueAt = now;
    deadline_ = now;
}

bool RelayDelivery::isLeaving(TimePoint now, const Computer& other) const {
    const auto leaving = leaving_.find(other);
    return leaving != leaving_.end() && (leaving->second.isBusy || leaving->second.dueAt <= now) &&
           leaving->second.failures < relaysOf(other).size();
}

void RelayDelivery::drop(TimePoint now, const std::vector<RelayHint>& relays, const Hash& key) {
    for (const RelayHint& relay : relays)
        client_.ask(now, relay, {[key](messages::DepotRequest& request) {
                        request.add_drop(asString(key.bytes));
                    }});
}

bool RelayDelivery::tend(TimePoint now, const Computer& other, Leaving& leaving) {
    const auto relays = relaysOf(other);
    const auto items = outgoing(other);
    std::erase_if(leaving.left, [&](const auto& each) {
        const bool isOver = std::ranges::count(items, each.first, &Item::key) == 0;
        if (isOver) drop(now, relays, each.first);
        return isOver;
    });
    if (relays.empty() || items.empty()) return false;
    leaving.dueAt = kNever;
    // After a refusal the notes go first, since a parcel may be too large for what is left.
    const Item* next = nullptr;
    for (const Item& item : items) {
        const TimePoint due =
            leaving.left.try_emplace(item.key, now + context_.leftOf(kPutAgainAfter, item.leftAt))
                .first->second;
        leaving.dueAt = std::min(leaving.dueAt, due);
        if (due <= now &&
            (next == nullptr || (leaving.failures > 0 && next->isParcel && !item.isParcel)))
            next = &item;
    }
    leaving.isBusy = next != nullptr;
    if (next != nullptr) put(now, relays[leaving.failures % relays.size()], *next);
    return true;
}

void RelayDelivery::put(TimePoint now, const RelayHint& relay, const Item& item) {
    const auto write = [this, item](messages::DepotRequest& request) {
        const Identity& me = context_.me();
        request.set_put(asString(item.key.bytes));
        if (const StoredMessage* message = me.messages.find(item.name);
            item.isParcel && message != nullptr && message->parcelKey)
            request.set_sealed(
                asString(sealing::sealParcel(*message->parcelKey, message->content())));
        const Conversation conversation = me.conversations.get(item.other);
        for (const Conversation::Note& note : conversation.notes) {
            if (!item.isParcel && note.tag == item.name) request.set_sealed(asString(note.sealed));
        }
    };
    client_.ask(now, relay,
                {write, [this, item](TimePoint then, const messages::DepotAnswer* answer) {
                     onPut(then, item, answer != nullptr && answer->stored());
                 }});
}

void RelayDelivery::onPut(TimePoint now, const Item& item, bool isStored) {
    Leaving& leaving = leaving_.at(item.other);
    leaving.isBusy = false;
    deadline_ = leaving.dueAt = now;
    if (!isStored) {
        // Each relay has a turn, and one more is for the notes behind a parcel.
        if (++leaving.failures > relaysOf(item.other).size())
            leaving.dueAt = now + kPauseAfterFailing;
        return;
    }
    leaving.failures %= std::max<std::size_t>(relaysOf(item.other).size(), 1);
    leaving.left[item.key] = now + kPutAgainAfter;
    context_.change(item.other.zone, [item, date = context_.date()](Identity& me) {
        edits::changeWaiting(me, item.other.zone, [&](StoredMessage& message) {
            if (item.isParcel && message.id == item.name) message.parcelLeftAt = date;
        });
        edits::changeConversation(me, item.other, [&](Conversation& conversation) {
            for (Conversation::Note& note : conversation.notes) {
                if (!item.isParcel && note.tag == item.name) note.atRelayAt = date;
            }
        });
    });
}

void RelayDelivery::look(TimePoint now, const std::vector<Computer>& others) {
    const auto relays = context_.reach.relays();
    for (const Computer& other : others) {
        const auto fetched = fetched_.find(other);
        if (fetched == fetched_.end()) continue;
        const auto items = expected(other);
        std::erase_if(fetched->second, [&](const Hash& key) {
            const bool isTaken = std::ranges::count(items, key, &Item::key) == 0;
            if (isTaken) drop(now, relays, key);
            return isTaken;
        });
        if (fetched->second.empty()) fetched_.erase(fetched);
    }
    for (const RelayHint& relay : relays) fetch(now, relay, {others.rbegin(), others.rend()}, {});
}

void RelayDelivery::fetch(TimePoint now, const RelayHint& relay, std::vector<Computer> others,
                          std::vector<Item> items) {
    for (std::size_t people = 0; !others.empty() && (people < kPeopleInAQuestion || items.empty());
         ++people) {
        const auto more = expected(others.back());
        items.insert(items.end(), more.begin(), more.end());
        others.pop_back();
    }
    if (items.empty()) return;
    const std::size_t asked = std::min<std::size_t>(items.size(), Depot::kMaxPlacesAsked);
    const auto write = [items, asked](messages::DepotRequest& request) {
        for (const Item& item : std::span(items).first(asked))
            request.add_get(asString(item.key.bytes));
    };
    const auto answered = [=, this](TimePoint then, const messages::DepotAnswer* answer) {
        if (answer == nullptr) return;
        const bool isFound = !answer->sealed().empty() && answer->index() < asked;
        if (isFound && context_.isCleared(then, items[answer->index()].other)) {
            take(items[answer->index()], toBytes(answer->sealed()));
        } else if (isFound) {
            postponed_.insert(items[answer->index()].other);
            deadline_ = std::min(deadline_, then + kPostponement);
        }
        const auto done = static_cast<std::ptrdiff_t>(isFound ? answer->index() + 1 : asked);
        fetch(then, relay, others, {items.begin() + done, items.end()});
    };
    client_.ask(now, relay, {write, answered});
}

void RelayDelivery::take(const Item& item, Bytes sealed) {
    fetched_[item.other].insert(item.key);
    context_.change(item.other.zone, [item, sealed = std::move(sealed), date = context_.date(),
                                      dropped = context_.dropped](Identity& me) {
        const bool isTaken = item.isParcel ? edits::takeParcel(me, item.name, sealed)
                                           : edits::takeNote(me, item.other, sealed, date);
        *dropped += isTaken ? 0 : 1;
    });
}

void RelayDelivery::advance(TimePoint now) {
    if (now >= deadline_) {
        deadline_ = kNever;
        if (!postponed_.empty()) look(now, {postponed_.begin(), postponed_.end()});
        postponed_.clear();
        for (auto each = leaving_.begin(); each != leaving_.end();) {
            Leaving& leaving = each->second;
            const bool stays =
                leaving.isBusy || now < leaving.dueAt || tend(now, each->first, leaving);
            if (stays && !leaving.isBusy) deadline_ = std::min(deadline_, leaving.dueAt);
            each = stays ? std::next(each) : leaving_.erase(each);
        }
    }
    client_.advance(now);
}

}  // namespace sotto
