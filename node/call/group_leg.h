#pragma once

#include "base/token_bucket.h"
#include "call/roster.h"

namespace sotto {

/// What a group knows of one of its call's channels.
struct GroupLeg {
    enum class Kind : std::uint8_t {
        Direct,      ///< on a path of our own, and so an edge of the roster once it is answered
        Invitation,  ///< we ring somebody who is no member yet; it then becomes Direct
        Return,      ///< we ask a member to let us back in; likewise
        Carried,     ///< through other members
    };

    static constexpr Duration kOwnAlone = 3s;

    Kind kind = Kind::Direct;
    bool isOurs = false;  ///< we have dialled it
    std::optional<MemberId> member{};
    Roster::Known known{};
    /// Whom we have named as the starter, if we bring them into the call.
    std::optional<ZoneKey> starter{};
    TimePoint stalledSince = kNever;
    TimePoint toldAt{};
    /// Between two who are members already. They hear of the others by their older channels, and
    /// soon from those themselves, so at first each sends only its own record.
    TimePoint ownAloneUntil{};
    TokenBucket updates{{200, 20ms}};
};

}  // namespace sotto
