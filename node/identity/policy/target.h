#pragma once

#include "identity/contacts/profile_snapshot.h"
#include "identity/names/resolver.h"
#include "net/tunnel/channel.h"

namespace sotto {

/// Whom to call or ping, and as much as is known of where.
struct Target {
    ContactUri link;
    /// A GNS name to look up; empty if `link` was given or is a contact's.
    std::string name{};
    /// `link` names a contact who has not signed for it, so it may lead to anyone.
    bool isHint = false;

    /// `text` holds a link, or is a contact's name or a GNS name. With relays to ask, a link needs
    /// no address, and may have a zone alone.
    static Result<Target> parse(std::string_view text, const ProfileSnapshot& snapshot,
                                bool needsLine, bool hasMesh = false);

    /// Whether it can be tried without a look-up.
    [[nodiscard]] bool isLocated() const { return link.peer.has_value(); }
    /// The name to look up for the target's current addresses; empty if there is none.
    [[nodiscard]] std::string lookUpName() const;
    /// With what that look-up has found, and what the snapshot knows of that person.
    [[nodiscard]] Result<Target> located(const Resolution& resolution,
                                         const ProfileSnapshot& snapshot) const;

    [[nodiscard]] PeerKey peer() const { return link.peer.value_or(PeerKey()); }
    [[nodiscard]] Port port() const { return {link.line.value_or(Line()).bytes}; }
};

/// The sentence for a peer that could not be reached, or was lost.
Message explain(CloseReason reason);

}  // namespace sotto
