#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "identity/contacts/profile_snapshot.h"

namespace sotto::computers {
class Batch;
class Item;
}  // namespace sotto::computers

/// What a person's computers keep in step, as items. Each has a key, by which they are sent in
/// order, and a fingerprint that is the same on two computers once they agree on it.
namespace sotto::syncing {

struct Holding {
    std::uint64_t fingerprint = 0;
    std::string key;
};

/// By rising fingerprint. Its cost grows with the profile, so keep it off the node's thread.
std::vector<Holding> holdingsOf(const Identity& me);
/// The keys of the items that may differ.
std::vector<std::string> changesIn(const Identity& before, const Identity& after);

/// False if there is no such item any more, or it is not for the others.
bool writeItem(const Identity& me, const std::string& key, computers::Item& out);
std::uint64_t fingerprintOf(const computers::Item& item);

/// Returns how many of them were malformed.
std::size_t merge(Identity& me, const PeerKey& device, const computers::Batch& batch);

}  // namespace sotto::syncing
