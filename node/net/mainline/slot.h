#pragma once

#include "net/mainline/mutable_item.h"

namespace sotto {

/// A mutable item that anyone who knows its seed may write. Its key comes from the seed and the
/// date, so that nobody else can follow it from day to day.
class Slot {
public:
    /// Makes the new value from the latest one found, which may be empty.
    using Composer = std::function<Bytes(ByteView latest)>;

    Slot(Mainline& mainline, const Calendar& calendar, const Hash& seed)
        : mainline_(mainline), calendar_(calendar), seed_(seed) {
        today();
    }

    [[nodiscard]] const Hash& seed() const { return seed_; }
    /// Goes over to a new item if the day has changed.
    MutableItem& today();
    /// The item as of the last today().
    [[nodiscard]] MutableItem& item() const { return *item_; }
    /// For a write to today().
    [[nodiscard]] MutableItem::Writing writing(Composer composer) const;

private:
    [[nodiscard]] PeerSecret secret() const;

    Mainline& mainline_;
    const Calendar& calendar_;
    Hash seed_;
    std::int64_t day_ = 0;
    std::unique_ptr<MutableItem> item_;
};

}  // namespace sotto
