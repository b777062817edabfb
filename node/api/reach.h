#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sotto {

/// The ways of being reached that the user has agreed to. Each sends something that others see.
struct ReachConsent {
    bool lan = false;          ///< beacons on the local network
    bool portMapping = false;  ///< asks the router to forward our port
    bool rendezvous = false;   ///< leaves offers and name blocks in the BitTorrent DHT
    bool relayForContacts = false;

    bool operator==(const ReachConsent&) const = default;
};

enum class Reachability : std::uint8_t {
    ThisNetwork,
    ProbablyAnyone,  ///< there is a way in from outside, which nobody has tried
    Confirmed,       ///< a peer outside has got in, or a relay holds our records
    Nobody,          ///< we hide, and have no circuit to be reached through
    Offline,         ///< there is no network, or nothing on the internet answers
};

enum class AddressSource : std::uint8_t {
    Given,
    Pcp,
    NatPmp,
    Upnp,
    Peer,
    Stun,
    Rendezvous,
    Interface,
};

/// Returns the name that the status document uses.
constexpr const char* nameOf(Reachability level) {
    constexpr std::array kNames{"this-network", "probably-anyone", "anyone-confirmed", "nobody",
                                "offline"};
    return kNames.at(static_cast<std::size_t>(level));
}
constexpr const char* nameOf(AddressSource source) {
    constexpr std::array kNames{"given", "pcp",  "nat-pmp",    "upnp",
                                "peer",  "stun", "rendezvous", "interface"};
    return kNames.at(static_cast<std::size_t>(source));
}

struct OwnAddress {
    std::string address;
    AddressSource source = AddressSource::Interface;

    bool operator==(const OwnAddress&) const = default;
};

/// Who can reach this node, and how. One comes at the start, and one with each change.
struct ReachChanged {
    Reachability level = Reachability::ThisNetwork;
    std::vector<OwnAddress> addresses{};  ///< the best first
    bool knowsPublicAddress = false;
    std::vector<std::string> relays{};  ///< the links of those that our invitation names
    bool atRendezvous = false;
    /// For others: connections now, and bytes in this day against the limit, which 0 lifts.
    std::size_t relaying = 0;
    std::uint64_t relayedToday = 0;
    std::uint64_t relayLimit = 0;
    bool isHidden = false;  ///< always, and so with no addresses

    bool operator==(const ReachChanged&) const = default;
};

}  // namespace sotto
