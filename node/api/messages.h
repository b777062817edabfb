#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/message.h"
#include "base/time.h"

namespace sotto {

/// Names a message in one profile.
using MessageId = std::uint64_t;

inline constexpr std::size_t kMaxTextCharacters = 4000;
inline constexpr Duration kMaxVoiceLength = 3min;

/// A voice message is a row of Opus packets of one size and length: 32 kbit/s, whatever is said.
inline constexpr std::size_t kVoicePacketBytes = 80;
inline constexpr Duration kVoicePacketLength = 20ms;
inline constexpr std::size_t kMaxVoiceBytes =
    kMaxVoiceLength / kVoicePacketLength * kVoicePacketBytes;

constexpr Duration lengthOfVoice(std::size_t bytes) {
    return static_cast<int>(bytes / kVoicePacketBytes) * kVoicePacketLength;
}

/// These values are stored in the profile and sent on the wire.
enum class MessageKind : std::uint8_t { Text, Voice, MissedCall };

enum class MessageState : std::uint8_t {
    Waiting,    ///< on the sender's computer, until both are on
    Left,       ///< where the recipient will look, in the DHT or at their relay
    Delivered,  ///< stored in the recipient's profile
    Failed,
};

constexpr const char* nameOf(MessageState state) {
    constexpr const char* kNames[] = {"waiting", "left", "delivered", "failed"};
    return kNames[static_cast<std::size_t>(state)];
}

/// A text or a voice message. An incoming one that waits has been announced, and has no content
/// yet.
struct MessageEntry {
    MessageId id = 0;
    std::string who{};  ///< the id of the other person
    bool incoming = false;
    MessageKind kind = MessageKind::Text;
    std::string text{};  ///< anybody's: show it as plain text
    Duration length{};   ///< of a voice message
    WallTime time{};
    MessageState state = MessageState::Waiting;
    std::optional<Message> reason{};  ///< why it has failed, or what keeps it waiting
    bool unread = false;
    /// It is outgoing, and no node has yet tried every way there is.
    bool isBeingSent = false;
};

}  // namespace sotto
