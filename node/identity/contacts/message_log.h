#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "api/messages.h"
#include "base/shared_map.h"
#include "crypto/keys.h"

namespace sotto {

/// A text, a voice message, or outgoing word of a missed call.
struct StoredMessage {
    MessageId id = 0;
    MessageKind kind = MessageKind::Text;
    bool incoming = false;
    WallTime time{};
    std::size_t size = 0;                 ///< of the body, even while that has not come
    std::shared_ptr<const Bytes> body{};  ///< UTF-8, or Opus packets
    /// Never Left, which follows from the dates below and those of the notes.
    MessageState state = MessageState::Waiting;
    Code reason = Code::None;
    bool isUnread = false;

    // The rest is cleared on delivery.
    bool isTried = false;      ///< in every way there is
    bool staysHidden = false;  ///< a node that does not hide gives it up
    /// The tag of the note that holds or announces it, for each Computer::key of the recipient.
    std::map<PeerKey, std::uint64_t> notes{};
    std::optional<Hash> parcelKey{};  ///< if it is too long for a note
    WallTime parcelLeftAt{};
    MessageId sendersId = 0;  ///< of one that has been announced to us

    [[nodiscard]] bool waits() const { return state == MessageState::Waiting; }
    [[nodiscard]] ByteView content() const { return body ? ByteView(*body) : ByteView(); }

    bool operator==(const StoredMessage&) const = default;
};

/// The messages of one identity, in the order in which they were written or have arrived.
class MessageLog {
public:
    static constexpr std::size_t kMaxMessages = 300'000;
    static constexpr std::size_t kMaxBytes = 400'000'000;
    static constexpr std::size_t kMaxRemembered = 100'000;

    /// The other person, and a serial number that rises with the date.
    using Key = std::pair<ZoneKey, std::uint64_t>;
    using Entries = SharedMap<Key, StoredMessage>;

    struct Usage {
        std::size_t messages = 0;
        std::size_t bytes = 0;
        std::uint64_t lastSerial = 0;
    };

    [[nodiscard]] const SharedMap<ZoneKey, Usage>& usage() const { return usage_; }
    [[nodiscard]] const Entries& entries() const { return entries_; }
    /// The keys of the messages that wait or are unread.
    [[nodiscard]] const SharedMap<Key, bool>& open() const { return open_; }
    /// The keys of those that wait to go to that person, or to come from them.
    [[nodiscard]] std::vector<Key> waiting(const ZoneKey& zone, bool incoming) const;
    [[nodiscard]] const Key* keyOf(MessageId id) const { return keys_.find(id); }
    [[nodiscard]] const StoredMessage* find(MessageId id) const;
    /// One person may take half of either limit.
    [[nodiscard]] bool hasRoom(const ZoneKey& zone, std::size_t bytes) const;

    void append(const ZoneKey& zone, WallTime now, StoredMessage message);
    void set(Key key, StoredMessage message);
    void erase(Key key);
    /// Keeps the id, which is a random number, so that no copy of the message is taken again.
    void remember(MessageId id, WallTime now);

    /// The ids of deleted messages, and of missed calls and requests, with their dates.
    SharedMap<MessageId, WallTime> remembered;

private:
    Entries entries_;
    SharedMap<MessageId, Key> keys_;
    SharedMap<Key, bool> open_;
    SharedMap<ZoneKey, Usage> usage_;
    std::size_t bytes_ = 0;
};

}  // namespace sotto
