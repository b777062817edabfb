#include "identity/contacts/message_log.h"

#include <algorithm>

namespace sotto {

std::vector<MessageLog::Key> MessageLog::waiting(const ZoneKey& zone, bool incoming) const {
    std::vector<Key> keys;
    for (auto each = open_.lowerBound({zone, 0}); each != open_.end() && each->first.first == zone;
         ++each) {
        const StoredMessage& message = entries_.at(each->first);
        if (message.waits() && message.incoming == incoming) keys.push_back(each->first);
    }
    return keys;
}

const StoredMessage* MessageLog::find(MessageId id) const {
    const Key* key = keyOf(id);
    return key != nullptr ? entries_.find(*key) : nullptr;
}

bool MessageLog::hasRoom(const ZoneKey& zone, std::size_t bytes) const {
    const Usage theirs = usage_.get(zone);
    return entries_.size() < kMaxMessages && bytes_ + bytes <= kMaxBytes &&
           theirs.messages < kMaxMessages / 2 && theirs.bytes + bytes <= kMaxBytes / 2;
}

void MessageLog::append(const ZoneKey& zone, WallTime now, StoredMessage message) {
    const auto date = static_cast<std::uint64_t>(std::max<WallTime::rep>(now.count(), 0));
    set({zone, std::max(usage_.get(zone).lastSerial + 1, date)}, std::move(message));
}

void MessageLog::set(Key key, StoredMessage message) {
    erase(key);
    const Usage before = usage_.get(key.first);
    usage_.set(key.first, {before.messages + 1, before.bytes + message.size,
                           std::max(before.lastSerial, key.second)});
    bytes_ += message.size;
    keys_.set(message.id, key);
    if (message.waits() || message.isUnread) open_.set(key);
    entries_.set(key, std::move(message));
}

void MessageLog::erase(Key key) {
    const StoredMessage* message = entries_.find(key);
    if (message == nullptr) return;
    const Usage before = usage_.get(key.first);
    usage_.set(key.first, {before.messages - 1, before.bytes - message->size, before.lastSerial});
    bytes_ -= message->size;
    keys_.erase(message->id);
    open_.erase(key);
    entries_.erase(key);
}

void MessageLog::remember(MessageId id, WallTime now) {
    remembered.set(id, now);
    if (remembered.size() <= kMaxRemembered) return;
    // The oldest tenth goes, so that this is rare.
    std::vector<std::pair<WallTime, MessageId>> byAge;
    for (const auto& [each, date] : remembered) byAge.emplace_back(date, each);
    std::sort(byAge.begin(), byAge.end());
    for (std::size_t i = 0; i < kMaxRemembered / 10; ++i) remembered.erase(byAge[i].second);
}

}  // namespace sotto
