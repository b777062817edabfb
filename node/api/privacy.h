#pragma once

#include <string>
#include <vector>

namespace sotto {

/// The choices that protect a profile's owner. They are kept in the profile and in its backups,
/// and every node that starts with the profile obeys them, whatever its options say.
struct Privacy {
    static constexpr std::size_t kMaxHops = 3;
    static constexpr std::size_t kMaxRelays = 32;

    bool hidesAddress = false;
    std::size_t hops = kMaxHops;  ///< the relays in a circuit that hides it
    /// The links of the owner's relays, at which such circuits begin.
    std::vector<std::string> relays{};
    bool usesSeeds = false;  ///< they may also begin at the relays of the seed list
    /// They ring, but a node that answers by itself still turns them away.
    bool strangersRing = false;
    bool seeksPresence = true;
    bool namesInNotifications = true;
    bool doNotDisturb = false;

    bool operator==(const Privacy&) const = default;
};

}  // namespace sotto
