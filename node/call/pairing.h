#pragma once

#include <map>

#include "call/call.h"
#include "call/carried_tunnels.h"

namespace sotto {

/// Gives each other member of a group one channel: a direct one between two who are each other's
/// contacts and can connect, and a carried one otherwise. The member with the lower id dials.
class Pairing {
public:
    struct Surroundings {
        Call& call;
        const Participant::Context& carriedContext;
        ChannelHandler& directHandler;
        ChannelHandler& carriedHandler;
    };

    explicit Pairing(const Surroundings& around) : around_(around) {}

    /// Whether that member may learn our address.
    [[nodiscard]] bool trusts(const Roster::Entry& member) const;
    [[nodiscard]] bool isBlocked(const Roster::Entry& member) const;
    /// The answered channel to that member that is to stay; null if there is none.
    [[nodiscard]] Participant* bestTo(MemberId member) const;

    /// Ends the channels that have been bettered, and dials those that are due. Returns when to
    /// call it again.
    TimePoint tend(TimePoint now, const Roster& roster,
                   const std::vector<const Roster::Entry*>& members);

private:
    struct Tries {
        TimePoint directAt{};
        Duration directPause{};
        TimePoint carryAt{};
    };

    [[nodiscard]] const Participant* find(MemberId member, bool isCarried) const;
    TimePoint dial(TimePoint now, const Roster& roster, const Roster::Entry& member,
                   bool hasWayRound);

    Surroundings around_;
    MemberId self_ = 0;
    std::map<MemberId, Tries> tries_;
};

}  // namespace sotto
