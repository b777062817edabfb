#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "api/messages.h"
#include "crypto/dh.h"

namespace sotto {

/// What two computers need in order to leave notes for each other; see docs/protocol/messages.md.
/// It is in no backup.
struct Conversation {
    /// So many notes may be out unread. Further messages wait for the recipient's word.
    static constexpr std::size_t kMaxNotes = 16;
    static constexpr WallTime kNoteLife = 7 * 24h;

    /// A sealed note of ours that they are not known to have read. We cannot open it.
    struct Note {
        std::uint64_t tag = 0;  ///< of the chain as it was before this note
        Hash place{};
        Bytes sealed{};
        bool isReceipt = false;  ///< it holds no message
        WallTime inDhtAt{};      ///< zero until it has been stored there
        WallTime atRelayAt{};

        bool operator==(const Note&) const = default;
    };

    /// A chain on which their next note may come.
    struct Reading {
        Hash chain{};
        std::optional<Hash> ratchetSecret{};  ///< serves for one note
        bool isFresh = false;   ///< it was agreed in a tunnel, and follows from no long-term key
        bool isHybrid = false;  ///< so was that tunnel

        bool operator==(const Reading&) const = default;
    };

    std::uint64_t session = 0;  ///< the date of the later restore, theirs or ours
    bool knowsUs = false;       ///< they have us as a contact, and know that session

    Hash writing{};  ///< the chain of our next note
    std::optional<DhPublic> theirRatchet{};
    DhPublic spentRatchet{};
    std::vector<Note> notes{};
    WallTime lastWrittenAt{};

    std::vector<Reading> readings{};  ///< more than one only while a new chain is being agreed
    bool owesReceipt = false;
    std::vector<MessageId> owed{};  ///< the sender's ids of messages that we have yet to confirm

    WallTime firstRequestAt{};
    WallTime lastRequestAt{};
    MessageId requestFor = 0;  ///< the message whose first line that request had

    bool operator==(const Conversation&) const = default;
};

/// What a relay keeps for somebody who is away.
struct Deposit {
    std::uint64_t source = 0;  ///< stands for the address that it came from
    WallTime since{};
    std::shared_ptr<const Bytes> sealed{};

    bool operator==(const Deposit&) const = default;
};

}  // namespace sotto
