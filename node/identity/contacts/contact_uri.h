#pragma once

#include "base/result.h"
#include "base/time.h"
#include "crypto/identity.h"
#include "crypto/keys.h"
#include "identity/contacts/invitation.h"
#include "identity/names/computer_list.h"
#include "net/transport/address.h"
#include "net/transport/relay_hint.h"

namespace sotto {

/// All that a first contact needs. Every part is optional; see docs/protocol/contact-link.md.
struct ContactUri {
    static constexpr std::size_t kMaxNameBytes = 63;
    static constexpr std::size_t kMaxAddresses = 8;
    static constexpr std::size_t kMaxRelays = 3;
    static constexpr std::size_t kMaxRelayAddresses = 4;

    std::optional<ZoneKey> zone{};
    std::string name{};  ///< the owner's claim, unchecked; empty if there is none
    std::optional<InvitationToken> token{};
    std::optional<PeerKey> peer{};
    std::optional<Line> line{};
    std::vector<Address> addresses{};  ///< the best first
    std::vector<RelayHint> relays{};
    /// When its owner last changed device or token, to the millisecond. It orders invitations.
    std::optional<WallTime> issued{};
    std::optional<Signature> signature{};  ///< see signLink()
    std::optional<ComputerList> computers{};

    /// Nothing unless `peer` is among `computers`.
    [[nodiscard]] std::optional<Credential> credential() const {
        return computers && peer && computers->has(*peer)
                   ? std::optional(Credential{*computers, *peer})
                   : std::nullopt;
    }

    bool operator==(const ContactUri&) const = default;
};

/// One word that begins with `sotto:`. Whatever exceeds the limits above is left out.
std::string formatLink(const ContactUri& link);

/// Finds the link in `text` as people paste it: among other words, quoted, wrapped over lines or
/// in another letter case. Each way of failing has its own sentence.
Result<ContactUri> parseLink(std::string_view text);

/// The same as bytes, where room is short: the version, and then the body.
Bytes packLink(const ContactUri& link);
std::optional<ContactUri> unpackLink(ByteView packed);

/// Returns the link with a signature over all its other parts: the zone's, or that of the linked
/// computer that it names.
ContactUri signLink(ContactUri link, const ZoneSecret& secret);
/// Whether the person whom it names has made it as it is. Anyone can put any other link together.
bool isSigned(const ContactUri& link);

}  // namespace sotto
