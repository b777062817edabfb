#include "services/messages/message_edits.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "base/wire.h"
#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto::edits {
namespace {

constexpr std::ptrdiff_t kMaxMissedCalls = 5;
constexpr std::size_t kMaxTextBytes = 4 * kMaxTextCharacters;

std::size_t charactersIn(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) takeCharacter(text);
    return count;
}

/// Forgets the key of its parcel, and all else that only its delivery needed.
StoredMessage settled(const StoredMessage& message, Code reason) {
    return {message.id,
            message.kind,
            message.incoming,
            message.time,
            message.size,
            message.body,
            reason == Code::None ? MessageState::Delivered : MessageState::Failed,
            reason,
            message.isUnread};
}

void complete(Identity& me, MessageLog::Key key, Bytes body) {
    StoredMessage message = settled(me.messages.entries().at(key), Code::None);
    message.size = body.size();
    message.body = std::make_shared<const Bytes>(std::move(body));
    message.isUnread = true;
    me.messages.set(key, std::move(message));
}

bool isLeftFor(const Identity& me, const Computer& other, const StoredMessage& message,
               WallTime now) {
    const auto isRecent = [&](WallTime then) {
        return then != WallTime() && now - then < Conversation::kNoteLife;
    };
    const Conversation* conversation = me.conversations.find(other);
    if (conversation == nullptr || !message.notes.contains(other.key) ||
        (message.parcelKey && !isRecent(message.parcelLeftAt)))
        return false;
    // After a restore they look for our notes only once a request has told them of it.
    if (conversation->session != 0 && !conversation->knowsUs &&
        conversation->lastRequestAt == WallTime())
        return false;
    // The way to a note leads through all before it. One that is gone from the list has been read.
    const auto& notes = conversation->notes;
    const auto own =
        std::ranges::find(notes, message.notes.at(other.key), &Conversation::Note::tag);
    return own == notes.end() || std::all_of(notes.begin(), own + 1, [&](const auto& each) {
               return isRecent(each.inDhtAt) || isRecent(each.atRelayAt);
           });
}

bool isLeft(const Identity& me, const ZoneKey& zone, const StoredMessage& message, WallTime now) {
    return std::ranges::any_of(me.computersOf(zone), [&](const Computer& each) {
        return isLeftFor(me, each, message, now);
    });
}

/// Unread notes stand in the way of a new message, so they are stored again.
void setLastWritten(Identity& me, const ZoneKey& zone, WallTime date) {
    for (const Computer& other : me.computersOf(zone)) {
        const Conversation* known = me.conversations.find(other);
        if (known == nullptr || known->notes.empty()) continue;
        Conversation conversation = *known;
        conversation.lastWrittenAt = date;
        me.conversations.set(other, std::move(conversation));
    }
}

}  // namespace

Result<std::string> tidyText(std::string_view text) {
    if (!isUtf8(text)) return failure(Code::TextNotUtf8);
    constexpr std::string_view kBlank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
    text = text.substr(0, text.find_last_not_of(kBlank) + 1);
    std::string tidy;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) != "\r\n") tidy += text[i] == '\r' ? '\n' : text[i];
    }
    if (tidy.empty()) return failure(Code::TextEmpty);
    const std::size_t length = charactersIn(tidy);
    if (length > kMaxTextCharacters) return failure(Code::TextTooLong, std::to_string(length));
    return tidy;
}

Code barrierTo(const ProfileSnapshot& snapshot, const ZoneKey& zone) {
    if (snapshot.me().linked && snapshot.me().publishing == Identity::Publishing::Elsewhere)
        return Code::ThisComputerRemoved;
    if (snapshot.me().blocked.contains(zone)) return Code::RecipientBlocked;
    if (snapshot.revoked.contains(zone)) return Code::RecipientRevoked;
    return snapshot.me().contacts.contains(zone) ? Code::None : Code::RecipientRemoved;
}

Result<MessageId> compose(ProfileSnapshot& snapshot, const ZoneKey& zone, MessageKind kind,
                          Bytes body, WallTime now, Random& random) {
    MessageLog& log = snapshot.me().messages;
    if (const Code barrier = barrierTo(snapshot, zone); barrier != Code::None)
        return failure(barrier);
    if (kind == MessageKind::Text) {
        const auto tidy = tidyText(asText(body));
        if (!tidy) return failure(tidy.error());
        body = toBytes(*tidy);
    }
    if (kind == MessageKind::Voice) body.resize(body.size() - body.size() % kVoicePacketBytes);
    if (body.empty()) return failure(Code::VoiceEmpty);
    if (body.size() > kMaxVoiceBytes) return failure(Code::VoiceTooLong);
    if (log.waiting(zone, false).size() >= kMaxWaiting) return failure(Code::TooManyWaiting);
    if (!log.hasRoom(zone, body.size())) return failure(Code::MessagesFull);

    StoredMessage message{random.next(), kind, false, now, body.size()};
    if (body.size() > kMaxInNote) random.fill(message.parcelKey.emplace().bytes);
    message.body = std::make_shared<const Bytes>(std::move(body));
    log.append(zone, now, message);
    setLastWritten(snapshot.me(), zone, now);
    return message.id;
}

void composeMissedCall(Identity& me, const ZoneKey& zone, MessageId id, WallTime date) {
    const auto waiting = me.messages.waiting(zone, false);
    const auto calls = std::ranges::count(waiting, MessageKind::MissedCall, [&](const auto& key) {
        return me.messages.entries().at(key).kind;
    });
    if (calls >= kMaxMissedCalls || waiting.size() >= kMaxWaiting) return;
    me.messages.append(zone, date, {id, MessageKind::MissedCall, false, date});
    setLastWritten(me, zone, date);
}

void keepHidden(Identity& me, MessageId id) {
    if (me.messages.find(id) == nullptr) return;
    StoredMessage message = *me.messages.find(id);
    message.staysHidden = true;
    me.messages.set(*me.messages.keyOf(id), std::move(message));
}

void giveUp(Identity& me, MessageLog::Key key, Code reason) {
    const StoredMessage& message = me.messages.entries().at(key);
    settle(me, key.first, message.id, message.notes.empty() ? reason : Code::GivenUpLate);
    setLastWritten(me, key.first, {});
}

void removeMessage(Identity& me, MessageLog::Key key, WallTime now) {
    me.messages.remember(me.messages.entries().at(key).id, now);
    me.messages.erase(key);
}

void changeWaiting(Identity& me, const ZoneKey& zone,
                   const std::function<void(StoredMessage&)>& edit) {
    for (const MessageLog::Key& key : me.messages.waiting(zone, false)) {
        StoredMessage message = me.messages.entries().at(key);
        edit(message);
        if (message != me.messages.entries().at(key)) me.messages.set(key, std::move(message));
    }
}

void settle(Identity& me, const ZoneKey& zone, MessageId id, Code reason) {
    const StoredMessage* message = me.messages.find(id);
    if (message == nullptr || message->incoming || message->state == MessageState::Delivered)
        return;
    const MessageLog::Key key = *me.messages.keyOf(id);
    if (key.first != zone) return;
    if (message->kind == MessageKind::MissedCall) return removeMessage(me, key, message->time);
    me.messages.set(key, settled(*message, reason));
}

void writeEntry(const StoredMessage& message, bool whole, messages::Entry& out) {
    out.set_id(message.id);
    out.set_kind(static_cast<std::uint32_t>(message.kind));
    out.set_time(message.time / 1ms);
    if (whole || !message.parcelKey) return out.set_body(asString(message.content()));
    out.set_size(static_cast<std::uint32_t>(message.size));
    out.set_parcel_key(asString(message.parcelKey->bytes));
}

bool isSoundBody(MessageKind kind, ByteView body) {
    if (body.empty() || body.size() > kMaxVoiceBytes) return false;
    if (kind == MessageKind::Voice) return body.size() % kVoicePacketBytes == 0;
    return isUtf8(asText(body)) && charactersIn(asText(body)) <= kMaxTextCharacters;
}

bool isSound(const messages::Entry& entry) {
    if (entry.kind() > static_cast<unsigned>(MessageKind::MissedCall)) return false;
    const auto kind = static_cast<MessageKind>(entry.kind());
    if (kind == MessageKind::MissedCall) return true;
    const bool isWhole = !entry.body().empty();
    const std::size_t size = isWhole ? entry.body().size() : entry.size();
    if (size == 0 || size > (kind == MessageKind::Text ? kMaxTextBytes : kMaxVoiceBytes))
        return false;
    return isWhole ? isSoundBody(kind, asBytes(entry.body()))
                   : entry.parcel_key().size() == Hash::kSize;
}

MessageId localIdOf(const Identity& me, const ZoneKey& sender, MessageId id) {
    std::array<std::uint8_t, 8> number{};
    Writer(number).u64(id);
    return Reader(hash({asBytes("Sotto message id"), sender.bytes, number}, me.sharedKey().bytes)
                      .bytes)
        .u64();
}

bool hasReceived(const Identity& me, MessageId id) {
    const StoredMessage* message = me.messages.find(id);
    return message != nullptr ? message->body != nullptr : me.messages.remembered.contains(id);
}

bool takeEntry(Identity& me, const ZoneKey& zone, const messages::Entry& entry, WallTime now) {
    const MessageId id = localIdOf(me, zone, entry.id());
    if (hasReceived(me, id)) return true;
    const auto kind = static_cast<MessageKind>(entry.kind());
    const WallTime time =
        1ms * std::max<std::int64_t>(std::min<std::int64_t>(entry.time(), now / 1ms), 0);
    if (kind == MessageKind::MissedCall) {
        me.messages.remember(id, now);
        noteCall(me, {{.zone = zone},
                      {},
                      time,
                      {},
                      true,
                      CallOutcome::NoAnswer,
                      Code::MissedWhileAway,
                      {},
                      ~id});
        return true;
    }
    const std::size_t size = entry.body().empty() ? entry.size() : entry.body().size();
    if (const StoredMessage* announced = me.messages.find(id)) {
        if (announced->kind != kind || announced->size != size) return false;
    } else {
        if (!me.messages.hasRoom(zone, size)) return false;
        me.messages.append(zone, now,
                           {.id = id,
                            .kind = kind,
                            .incoming = true,
                            .time = time,
                            .size = size,
                            .isUnread = true,
                            .parcelKey = Hash::from(asBytes(entry.parcel_key())),
                            .sendersId = entry.id()});
    }
    if (!entry.body().empty()) complete(me, *me.messages.keyOf(id), toBytes(entry.body()));
    return true;
}

bool takeParcel(Identity& me, MessageId id, ByteView sealed) {
    const StoredMessage* message = me.messages.find(id);
    if (message == nullptr || !message->incoming || !message->parcelKey) return false;
    auto body = sealing::openParcel(*message->parcelKey, sealed, message->size);
    if (!body || !isSoundBody(message->kind, *body)) return false;
    const MessageLog::Key key = *me.messages.keyOf(id);
    for (const Computer& other : me.computersOf(key.first)) {
        const Conversation* known = me.conversations.find(other);
        if (known == nullptr || known->owed.size() >= kMaxWaiting) continue;
        Conversation conversation = *known;
        conversation.owed.push_back(message->sendersId);
        conversation.owesReceipt = true;
        me.conversations.set(other, std::move(conversation));
    }
    complete(me, key, std::move(*body));
    return true;
}

std::pair<MessageId, std::string> firstLineFor(const Identity& me, const ZoneKey& zone) {
    for (const MessageLog::Key& key : me.messages.waiting(zone, false)) {
        const StoredMessage& message = me.messages.entries().at(key);
        const std::string_view text = asText(message.content());
        if (message.kind == MessageKind::Text)
            return {message.id, cleanName(text.substr(0, text.find('\n')), kMaxLineBytes)};
    }
    return {};
}

std::vector<ZoneKey> recentContacts(const Identity& me, std::size_t most) {
    std::vector<ZoneKey> chosen;
    std::set<ZoneKey> seen;
    const auto consider = [&](const ZoneKey& zone) {
        if (chosen.size() < most && me.contacts.contains(zone) && seen.insert(zone).second)
            chosen.push_back(zone);
    };
    std::vector<std::pair<std::uint64_t, ZoneKey>> latest;
    for (const auto& [zone, usage] : me.messages.usage())
        latest.emplace_back(usage.lastSerial, zone);
    for (const auto& [serial, call] : me.calls)
        latest.emplace_back(call.time.count(), call.party.zone.value_or(ZoneKey()));
    std::sort(latest.rbegin(), latest.rend());
    for (const auto& [date, zone] : latest) consider(zone);
    for (auto each = me.contacts.begin(); each != me.contacts.end() && chosen.size() < most; ++each)
        consider(each->first);
    return chosen;
}

MessageEntry describe(const Identity& me, const ZoneKey& zone, const StoredMessage& message,
                      WallTime now) {
    const bool isText = message.kind == MessageKind::Text;
    const bool isOut = message.waits() && !message.incoming;
    return {message.id,
            idOf(zone),
            message.incoming,
            message.kind,
            isText ? asString(message.content()) : "",
            isText ? 0s : lengthOfVoice(message.size),
            message.time,
            isOut && isLeft(me, zone, message, now) ? MessageState::Left : message.state,
            message.reason == Code::None ? std::nullopt : std::optional(Message{message.reason}),
            message.isUnread,
            isOut && !message.isTried};
}

}  // namespace sotto::edits
