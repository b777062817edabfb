#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto {

namespace stored {
class Item;
}

using ItemVisitor = std::function<void(const stored::Item& item, bool removed)>;

/// Visits the items in which two books differ; with no `before`, all of `after`.
void visitChanges(const ProfileSnapshot* before, const ProfileSnapshot& after,
                  const ItemVisitor& visit);
bool differ(const ProfileSnapshot& before, const ProfileSnapshot& after);

/// The same for every version of one item, and for no other.
std::string placeOf(const stored::Item& item);

/// Call before letting go of an item that may hold a seed.
void wipeSeed(stored::Item& item);

/// Nothing unless they make a whole snapshot. A device with no seed gets `fallback`.
std::optional<ProfileSnapshot> snapshotOf(const std::vector<stored::Item>& items,
                                          const PeerSecret* fallback);

}  // namespace sotto
