#pragma once

#include <variant>

#include "contacts/invitation.h"
#include "crypto/keys.h"
#include "tunnel/channel.h"

/// The control messages of a call.
namespace sotto::signals {

enum class Role : std::uint8_t { Caller, Callee };

/// Says who is at one end of one tunnel, and is worthless in any other tunnel or role.
struct Proof {
    ZoneKey zone;
    Signature signature;

    static Proof make(const ZoneSecret& secret, Role role, const Channel& channel);
    [[nodiscard]] bool holds(Role role, const Channel& channel) const;
};

struct Ring {
    Proof proof;
    std::optional<InvitationToken> token;
};
struct Ringing {};
struct PickUp {
    Proof proof;
};
struct HangUp {
    enum class Reason : std::uint8_t { Normal, Declined, Busy, NoAnswer, NotInvited, Lost };
    Reason reason = Reason::Normal;
    Bytes figures{};
};

using Signal = std::variant<Ring, Ringing, PickUp, HangUp>;

Bytes encode(const Signal& signal);
/// Nothing for a malformed message, or one of a kind that this version does not know.
std::optional<Signal> decode(ByteView message);

}  // namespace sotto::signals
