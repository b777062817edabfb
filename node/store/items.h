#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto {

namespace stored {
class Item;
}

using ItemVisitor = std::function<void(const stored::Item& item, bool removed)>;

/// Visits the items in which two snapshots differ; with no `before`, all of `after`.
void visitChanges(const ProfileSnapshot* before, const ProfileSnapshot& after,
                  const ItemVisitor& visit);
bool differ(const ProfileSnapshot& before, const ProfileSnapshot& after);

/// Returns a key that is the same for every version of one item, and for no other item.
std::string placeOf(const stored::Item& item);

/// Call before letting go of an item that may hold a seed.
void wipeSeed(stored::Item& item);

/// Adds the item, or puts it in the place of its earlier version. False if it is malformed. A
/// device item with no seed leaves the device's key as it is.
bool applyItem(const stored::Item& item, ProfileSnapshot& snapshot);
/// Whether the items that were applied fit together.
bool isWhole(const ProfileSnapshot& snapshot);
std::int64_t countItems(const ProfileSnapshot& snapshot);

}  // namespace sotto
