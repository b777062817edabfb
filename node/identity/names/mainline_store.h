#pragma once

#include "identity/names/record.h"
#include "net/mainline/mutable_item.h"

namespace sotto {

/// Keeps name blocks in the Mainline DHT. A label's blinded key owns its item, so only the zone can
/// write it, and the nodes that store it learn neither label nor zone.
class MainlineStore {
public:
    static constexpr std::size_t kMaxBlockBytes = MutableItem::kMaxValueBytes;

    struct Found {
        Bytes block{};       ///< genuine, but it may have expired
        Bytes revocation{};  ///< not yet checked; only the apex has one
        WallTime expiry{};   ///< of whatever was there
        bool isReached = false;
    };
    /// What goes into a label's item. With neither part, it says that the block is not to be had
    /// here, which hides an earlier one.
    struct Content {
        Bytes block{};
        Bytes revocation{};
        WallTime expiry{};
        WallTime replaces{};  ///< an item with a later expiry than this is left alone
    };
    // Both are called from advance() alone.
    using Got = std::function<void(TimePoint, const Found&)>;
    using Put = std::function<void(TimePoint, bool isReadBack)>;

    /// `mainline` is null for a node that must never go there.
    explicit MainlineStore(Mainline* mainline) : mainline_(mainline) {}

    [[nodiscard]] bool isAllowed() const { return mainline_ != nullptr && mainline_->isAllowed(); }
    /// Allowed, and not known to be out of reach.
    [[nodiscard]] bool isHopeful() const { return isAllowed() && !mainline_->isSilent(); }
    [[nodiscard]] bool isReady() const { return isHopeful() && mainline_->canEnter(); }

    // These need isAllowed().
    void get(TimePoint now, const ZoneKey& zone, const std::string& label, Search::Pace pace,
             Got got);
    void put(TimePoint now, const ZoneSecret& secret, const std::string& label, Search::Pace pace,
             Content content, Put done);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    /// It stays a while after its last use, since a write often follows a read.
    struct Place {
        std::unique_ptr<MutableItem> item;
        std::vector<std::function<void(TimePoint, MutableItem&)>> waiting{};
        TimePoint until{};
    };

    Place& placeOf(TimePoint now, const ZoneKey& zone, const std::string& label);

    Mainline* mainline_;
    std::map<std::pair<ZoneKey, std::string>, Place> places_;
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
