#pragma once

#include <compare>

#include "crypto/keys.h"

namespace sotto {

/// One of a person's computers. The main one is whichever acts with the zone's key, so its `key`
/// is zero, and a zone alone stands for it.
struct Computer {
    Computer() = default;
    Computer(const ZoneKey& person, const PeerKey& linked = {}) : zone(person), key(linked) {}

    [[nodiscard]] bool isMain() const { return key == PeerKey(); }
    /// The key that it signs with, and to which notes for it are sealed.
    [[nodiscard]] ZoneKey actingKey() const { return isMain() ? zone : ZoneKey{key.bytes}; }

    auto operator<=>(const Computer&) const = default;

    ZoneKey zone;
    PeerKey key;
};

}  // namespace sotto
