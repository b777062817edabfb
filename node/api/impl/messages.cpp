// The Phonebook's messages.
#include <algorithm>

#include "base/text.h"
#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"
#include "phonebook.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/voice_files.h"
#include "services/messages/message_edits.h"
#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

using Logged = MessageLog::Entries::value_type;

Result<MessageId> queue(Profile& profile, std::string_view who, MessageKind kind, const Bytes& body,
                        bool staysHidden) {
    MessageId id = 0;
    const auto add = [&](ProfileSnapshot& snapshot) {
        return edits::findContact(snapshot.me(), who).and_then([&](const ZoneKey& zone) {
            SystemRandom random;
            return edits::compose(snapshot, zone, kind, body, SystemClock().wallTime(), random)
                .map([&](MessageId made) {
                    id = made;
                    if (staysHidden) edits::keepHidden(snapshot.me(), id);
                });
        });
    };
    return profile.change(add).map([&] { return id; });
}

/// The last `most` that match, with one person or else with all.
std::vector<MessageEntry> latestOf(const Identity& me, const std::optional<ZoneKey>& zone,
                                   std::size_t most,
                                   const std::function<bool(const StoredMessage&)>& matches) {
    const MessageLog::Entries& entries = me.messages.entries();
    std::vector<const Logged*> found;
    for (auto each = entries.lowerBound({zone.value_or(ZoneKey()), 0});
         each != entries.end() && (!zone || each->first.first == zone); ++each) {
        if (each->second.kind != MessageKind::MissedCall) found.push_back(&*each);
    }
    if (!zone)
        std::ranges::stable_sort(found, {}, [](const Logged* each) { return each->first.second; });
    std::vector<MessageEntry> latest;
    const WallTime now = SystemClock().wallTime();
    for (auto each = found.rbegin(); each != found.rend() && latest.size() < most; ++each) {
        if (matches((*each)->second))
            latest.push_back(edits::describe(me, (*each)->first.first, (*each)->second, now));
    }
    std::reverse(latest.begin(), latest.end());
    return latest;
}

Result<MessageLog::Key> keyOfMessage(const Identity& me, MessageId id) {
    const StoredMessage* message = me.messages.find(id);
    if (message == nullptr || message->kind == MessageKind::MissedCall)
        return failure(Code::NoSuchMessage);
    return *me.messages.keyOf(id);
}

Result<StoredMessage> wholeMessage(const Identity& me, MessageId id) {
    return keyOfMessage(me, id).and_then([&](const MessageLog::Key& key) -> Result<StoredMessage> {
        const StoredMessage& message = me.messages.entries().at(key);
        if (!message.body) return failure(message.waits() ? Code::MessageNotHere : message.reason);
        return message;
    });
}

}  // namespace

Result<MessageId> Phonebook::sendText(std::string_view who, std::string_view text,
                                      bool staysHidden) {
    return queue(*profile_, who, MessageKind::Text, toBytes(text), staysHidden);
}

Result<MessageId> Phonebook::sendVoice(std::string_view who, const Bytes& voice, bool staysHidden) {
    return queue(*profile_, who, MessageKind::Voice, voice, staysHidden);
}

Result<Bytes> Phonebook::readVoice(const std::filesystem::path& file) {
    return readVoiceFile(file);
}

Result<> Phonebook::checkText(std::string_view text) {
    return edits::tidyText(text).map([](const std::string&) {});
}

Result<std::vector<MessageEntry>> Phonebook::messages(std::string_view who,
                                                      std::size_t most) const {
    const auto snapshot = profile_->snapshot();
    const auto all = [](const StoredMessage&) { return true; };
    if (who.empty()) return latestOf(snapshot->me(), std::nullopt, most, all);
    return edits::findPerson(snapshot->me(), who).map([&](const ZoneKey& zone) {
        return latestOf(snapshot->me(), zone, most, all);
    });
}

std::vector<MessageEntry> Phonebook::findMessages(std::string_view who, std::string_view words,
                                                  std::size_t most) const {
    const auto snapshot = profile_->snapshot();
    std::optional<ZoneKey> zone;
    if (!who.empty()) zone = edits::findPerson(snapshot->me(), who).value_or(ZoneKey());
    return latestOf(snapshot->me(), zone, most,
                    [sought = folded(words)](const StoredMessage& message) {
                        return message.kind == MessageKind::Text &&
                               folded(asText(message.content())).find(sought) != std::string::npos;
                    });
}

Result<MessageEntry> Phonebook::message(MessageId id) const {
    const auto snapshot = profile_->snapshot();
    const Identity& me = snapshot->me();
    return keyOfMessage(me, id).map([&](const MessageLog::Key& key) {
        return edits::describe(me, key.first, me.messages.entries().at(key),
                               SystemClock().wallTime());
    });
}

Result<Bytes> Phonebook::voiceOf(MessageId id) const {
    return wholeMessage(profile_->snapshot()->me(), id)
        .and_then([](const StoredMessage& message) -> Result<Bytes> {
            if (message.kind != MessageKind::Voice) return failure(Code::NoSuchMessage);
            return *message.body;
        });
}

Result<> Phonebook::saveMessage(MessageId id, const std::filesystem::path& file) const {
    return wholeMessage(profile_->snapshot()->me(), id)
        .and_then([&](const StoredMessage& message) -> Result<> {
            if (holdsData(file)) return failure(Code::FileExists, displayName(file));
            if (message.kind == MessageKind::Voice) return writeVoiceFile(file, message.content());
            return writeWholeFile(file, asText(message.content()));
        });
}

Result<> Phonebook::removeMessage(MessageId id) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return keyOfMessage(snapshot.me(), id).map([&](const MessageLog::Key& key) {
            edits::removeMessage(snapshot.me(), key, SystemClock().wallTime());
        });
    });
}

Result<> Phonebook::removeMessages(std::string_view who) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return edits::findPerson(snapshot.me(), who).map([&](const ZoneKey& zone) {
            const MessageLog::Entries before = snapshot.me().messages.entries();
            for (auto each = before.lowerBound({zone, 0});
                 each != before.end() && each->first.first == zone; ++each)
                edits::removeMessage(snapshot.me(), each->first, SystemClock().wallTime());
        });
    });
}

std::map<std::string, std::size_t> Phonebook::unread() const {
    const auto snapshot = profile_->snapshot();
    const MessageLog& log = snapshot->me().messages;
    std::map<ZoneKey, std::size_t> counts;
    for (const auto& [key, isOpen] : log.open()) {
        if (log.entries().at(key).isUnread) ++counts[key.first];
    }
    std::map<std::string, std::size_t> byId;
    for (const auto& [zone, count] : counts) byId.emplace(idOf(zone), count);
    return byId;
}

Result<> Phonebook::markRead(std::string_view who) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return edits::findPerson(snapshot.me(), who).map([&](const ZoneKey& zone) {
            MessageLog& log = snapshot.me().messages;
            const auto open = log.open();
            for (auto each = open.lowerBound({zone, 0});
                 each != open.end() && each->first.first == zone; ++each) {
                StoredMessage message = log.entries().at(each->first);
                if (std::exchange(message.isUnread, false))
                    log.set(each->first, std::move(message));
            }
        });
    });
}

bool Phonebook::isSending() const {
    const auto snapshot = profile_->snapshot();
    const MessageLog& log = snapshot->me().messages;
    return std::ranges::any_of(log.open(), [&](const auto& each) {
        const StoredMessage& message = log.entries().at(each.first);
        return message.waits() && !message.incoming && !message.isTried;
    });
}

}  // namespace sotto
