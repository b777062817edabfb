#pragma once

#include <map>
#include <set>

#include "services/messages/depot_client.h"

namespace sotto {

/// Leaves notes and parcels at the relays that a recipient's link names, and fetches ours from the
/// relays that our own link names.
class RelayDelivery {
public:
    explicit RelayDelivery(DeliveryContext& context) : context_(context), client_(context) {}

    /// The relays at which something can be left for that person.
    [[nodiscard]] std::vector<RelayHint> relaysOf(const ZoneKey& zone) const;
    /// What there is to leave for them may have changed.
    void update(TimePoint now, const ZoneKey& zone);
    [[nodiscard]] bool isLeaving(TimePoint now, const ZoneKey& zone) const;
    /// Fetches what those people have left.
    void look(TimePoint now, const std::vector<ZoneKey>& zones);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return std::min(deadline_, client_.nextDeadline());
    }

private:
    /// A note by its tag, or a parcel by its message's id.
    struct Item {
        ZoneKey zone;
        Hash key;  ///< at the relay
        bool isParcel = false;
        std::uint64_t name = 0;
        WallTime leftAt{};
    };
    struct Leaving {
        TimePoint dueAt{};
        bool isBusy = false;
        std::size_t failures = 0;
        std::map<Hash, TimePoint> left{};  ///< in this run, with the time for putting it again
    };

    /// The parcels first, so that they are there when the note that announces them is read.
    [[nodiscard]] std::vector<Item> outgoing(const ZoneKey& zone) const;
    [[nodiscard]] std::vector<Item> expected(const ZoneKey& zone) const;
    /// False if nothing is or will be left to do.
    bool tend(TimePoint now, const ZoneKey& zone, Leaving& leaving);
    void put(TimePoint now, const RelayHint& relay, const Item& item);
    void onPut(TimePoint now, const Item& item, bool isStored);
    void fetch(TimePoint now, const RelayHint& relay, std::vector<ZoneKey> zones,
               std::vector<Item> items);
    void take(const Item& item, Bytes sealed);
    void drop(TimePoint now, const std::vector<RelayHint>& relays, const Hash& key);

    DeliveryContext& context_;
    DepotClient client_;
    std::map<ZoneKey, Leaving> leaving_;
    std::map<ZoneKey, std::set<Hash>> fetched_;  ///< and to be dropped once it is on our disk
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
