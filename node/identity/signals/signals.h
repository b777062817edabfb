#pragma once

#include <variant>

#include "crypto/keys.h"
#include "identity/contacts/computer.h"
#include "identity/contacts/contact_uri.h"
#include "net/tunnel/channel.h"

/// The control messages on a channel to a line.
namespace sotto::signals {

/// Says who is at one end of one tunnel, and is worthless in any other tunnel or role.
struct IdentityProof {
    enum class Role : std::uint8_t { Ring, PickUp, Hello, Welcome };

    Role role = Role::Ring;
    ZoneKey zone;
    Signature signature;
    std::string link{};
    std::optional<InvitationToken> token{};
    bool isPassing = false;           ///< the sender's peer key is for this call alone
    std::optional<Hash> bell{};       ///< see Identity::contactBell()
    std::optional<Hash> wordsPart{};  ///< a commitment or a share, for the check words
    std::optional<Hash> photoSeen{};  ///< the hash of the receiver's
    bool knowsGroups = true;
    Bytes group{};  ///< as in GroupUpdate
    std::optional<Credential> credential{};
    bool knowsMoves = true;
    std::optional<Hash> moves{};  ///< names the running call that this ring is to replace

    static IdentityProof make(Role role, const Signer& signer, const Channel& channel,
                              std::string link, std::optional<InvitationToken> token = {});
    /// The sender's link, with the keys that are proved and a name that is safe to show. Nothing
    /// if the signature fails.
    [[nodiscard]] std::optional<ContactUri> check(const Channel& channel) const;
    /// The one that has signed.
    [[nodiscard]] Computer computer() const {
        return {zone, credential && credential->list.isLinked(credential->computer)
                          ? credential->computer
                          : PeerKey()};
    }
};

struct Ringing {
    bool knowsGroups = true;
};

/// Only the call layer reads it.
struct GroupUpdate {
    Bytes content;
};
struct Hold {
    bool held = true;
};
struct MissingDevices {
    bool microphone = false;
    bool speaker = false;

    bool operator==(const MissingDevices&) const = default;
};
struct HangUp {
    enum class Reason : std::uint8_t {
        Normal,
        Declined,
        Busy,
        NoAnswer,
        NotInvited,
        Lost,
        Elsewhere
    };
    Reason reason = Reason::Normal;
    Bytes reports{};
};

struct Share {
    Hash share;
};
struct Photo {
    Bytes image;
};
/// It is not yet checked.
struct Computers {
    ZoneKey zone;
    ComputerList list;
};

struct NameQuestion {
    Hash tag;
};
struct NameAnswer {
    Bytes block;
};

using Signal = std::variant<IdentityProof, Ringing, Hold, MissingDevices, HangUp, NameQuestion,
                            NameAnswer, Share, Photo, GroupUpdate, Computers>;

Bytes encode(const Signal& signal);
/// Nothing for a malformed message, or one of a kind that this version does not know.
std::optional<Signal> decode(ByteView message);
/// Returns null unless the signal is an identity proof in that role.
const IdentityProof* proofIn(const std::optional<Signal>& signal, IdentityProof::Role role);

/// Says why, and closes the channel.
void refuse(TimePoint now, Channel& channel, HangUp::Reason reason);

}  // namespace sotto::signals
