#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/token_bucket.h"
#include "crypto/per_peer_limiter.h"
#include "identity/contacts/directory.h"

namespace sotto {

/// The latest list of computers that is known of each person, and whether it may still be believed.
/// It knows a list before the profile does, and those of strangers too.
class ComputerLists {
public:
    /// So a removal is heard of within a minute.
    static constexpr Duration kTrustedFor = 45s;
    /// A look-up that takes longer holds nothing up. Dead nodes of the DHT make one take 7 s.
    static constexpr Duration kPatience = 11s;
    /// For those who wait on isChecked().
    static constexpr Duration kPollPause = 20ms;
    static constexpr std::size_t kMaxPeople = 1000;

    explicit ComputerLists(Directory& directory)
        : directory_(directory), fromMainComputers_(directory.snapshot().peer, {20, 100ms}) {}

    [[nodiscard]] std::optional<ComputerList> newest(const ZoneKey& zone) const;
    [[nodiscard]] bool isWithdrawn(const ZoneKey& zone,
                                   const std::optional<Credential>& credential) const {
        return credential && credential->isWithdrawnBy(newest(zone));
    }

    /// The zone must have signed it.
    void take(TimePoint now, const ZoneKey& zone, const ComputerList& list);
    /// For a list that anyone may have sent. Only our own and our contacts' are taken.
    void takeUnchecked(TimePoint now, const ZoneKey& zone, const ComputerList& list,
                       const PeerKey& sender);

    /// Whether the network has lately been asked for a later list. If not, it is asked now.
    bool isChecked(TimePoint now, const ZoneKey& zone);
    /// Their main computer is on, and would tell us of a removal at once.
    void setWatched(const ZoneKey& zone, bool isWatched);
    [[nodiscard]] bool isWatched(const ZoneKey& zone) const { return watched_.contains(zone); }

    /// A link to each computer of the person whom `link` names; none if there is only one.
    [[nodiscard]] std::vector<ContactUri> linksTo(const ContactUri& link) const;

private:
    struct Known {
        std::optional<ComputerList> list{};
        std::optional<TimePoint> askedAt{};
        bool isAnswered = false;
    };

    Known& entryFor(const ZoneKey& zone);

    Directory& directory_;
    std::map<ZoneKey, Known> known_;
    std::set<ZoneKey> watched_;
    TokenBucket writes_{{30, 5s}};
    TokenBucket signatures_{{100, 20ms}};
    SourceBuckets fromMainComputers_;  ///< apart, so that nobody can drown word of a removal
    TokenBucket lookUpsOfStrangers_{{10, 10s}};
};

}  // namespace sotto
