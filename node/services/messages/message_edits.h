#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "identity/contacts/profile_snapshot.h"

namespace sotto::messages {
class Entry;
}

/// The rules of the message log. Every way of delivery passes the messages that wait in the order
/// of the log, and the recipient takes each id once. So they arrive once and in order.
namespace sotto::edits {

inline constexpr std::size_t kMaxWaiting = 200;
/// A longer body goes in a parcel.
inline constexpr std::size_t kMaxInNote = 500;
inline constexpr std::size_t kMaxLineBytes = 200;

/// The text as it is sent: with line feeds alone, and no blank space around it.
Result<std::string> tidyText(std::string_view text);
/// Why no message may go to that person or come from them; Code::None if one may.
Code barrierTo(const ProfileSnapshot& snapshot, const ZoneKey& zone);
/// For a contact of the identity in use.
Result<MessageId> compose(ProfileSnapshot& snapshot, const ZoneKey& zone, MessageKind kind,
                          Bytes body, WallTime now, Random& random);
/// `id` is random. Only the first few calls in a row leave word.
void composeMissedCall(Identity& me, const ZoneKey& zone, MessageId id, WallTime date);
/// See StoredMessage::staysHidden.
void keepHidden(Identity& me, MessageId id);
/// Fails a message that waits, and stops storing that person's notes again.
void giveUp(Identity& me, MessageLog::Key key, Code reason);
void removeMessage(Identity& me, MessageLog::Key key, WallTime now);
/// Changes each message that waits to go to that person.
void changeWaiting(Identity& me, const ZoneKey& zone,
                   const std::function<void(StoredMessage&)>& edit);
/// Ends the wait of our message with that id: it has failed for `reason`, or else is delivered.
void settle(Identity& me, const ZoneKey& zone, MessageId id, Code reason = Code::None);

/// Without `whole`, a body that goes in a parcel is only announced.
void writeEntry(const StoredMessage& message, bool whole, messages::Entry& out);
bool isSoundBody(MessageKind kind, ByteView body);
bool isSound(const messages::Entry& entry);
/// Our id for a message that has `id` at its sender, who thus cannot name anybody else's.
MessageId localIdOf(const Identity& me, const ZoneKey& sender, MessageId id);
/// Whether the message with our `id` is in the profile, whole, or has been.
bool hasReceived(const Identity& me, MessageId id);
/// The entry must be sound. False, with nothing changed, if there is no room for it.
bool takeEntry(Identity& me, const ZoneKey& zone, const messages::Entry& entry, WallTime now);
/// `id` is ours. False if the parcel is not that message's.
bool takeParcel(Identity& me, MessageId id, ByteView sealed);

/// The first text that waits for that person, and its first line.
std::pair<MessageId, std::string> firstLineFor(const Identity& me, const ZoneKey& zone);
/// At most `most` contacts: those with the latest messages, then the latest calls, then any.
std::vector<ZoneKey> recentContacts(const Identity& me, std::size_t most);
/// The message as the facade shows it.
MessageEntry describe(const Identity& me, const ZoneKey& zone, const StoredMessage& message,
                      WallTime now);

}  // namespace sotto::edits
