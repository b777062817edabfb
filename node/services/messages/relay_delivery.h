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

    /// The relays at which something can be left for that computer.
    [[nodiscard]] std::vector<RelayHint> relaysOf(const Computer& other) const;
    /// What there is to leave for them may have changed.
    void update(TimePoint now, const Computer& other);
    [[nodiscard]] bool isLeaving(TimePoint now, const Computer& other) const;
    /// Fetches what those computers have left.
    void look(TimePoint now, const std::vector<Computer>& others);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return std::min(deadline_, client_.nextDeadline());
    }

private:
    /// A note by its tag, or a parcel by its message's id.
    struct Item {
        Computer other;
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
    [[nodiscard]] std::vector<Item> outgoing(const Computer& other) const;
    [[nodiscard]] std::vector<Item> expected(const Computer& other) const;
    /// False if nothing is or will be left to do.
    bool tend(TimePoint now, const Computer& other, Leaving& leaving);
    void put(TimePoint now, const RelayHint& relay, const Item& item);
    void onPut(TimePoint now, const Item& item, bool isStored);
    void fetch(TimePoint now, const RelayHint& relay, std::vector<Computer> others,
               std::vector<Item> items);
    void take(const Item& item, Bytes sealed);
    void drop(TimePoint now, const std::vector<RelayHint>& relays, const Hash& key);

    DeliveryContext& context_;
    DepotClient client_;
    std::map<Computer, Leaving> leaving_;
    std::map<Computer, std::set<Hash>> fetched_;  ///< and to be dropped once it is on our disk
    std::set<Computer> postponed_;  ///< until it is known that they have not been removed
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
