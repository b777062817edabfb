#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto {

/// What somebody leaves in a request box.
struct LeftRequest {
    std::uint64_t session = 0;
    std::string line{};
    // Only when it is read:
    ContactUri link{};  ///< signed by its zone
    MessageId id = 0;   ///< the same each time that it is left again
};

/// The computer that has signed the card.
Computer writerOf(const ContactUri& card);

/// Empty if `reader` is no valid key.
Bytes writeRequest(const Identity& me, const ZoneKey& reader, const LeftRequest& request,
                   ByteView card);
/// Nothing unless the owner of its card has made it, and for us. Its line is safe to show.
std::optional<LeftRequest> readRequest(const Identity& me, ByteView content);

}  // namespace sotto
