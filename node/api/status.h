#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/time.h"

namespace sotto {

/// Whom a node is linked to at this moment, and what it has carried. Peers are named by their ids.
struct NodeStatus {
    struct Peer {
        enum class State : std::uint8_t { Up, Silent, Dialling };

        std::string id;
        State state = State::Up;
        bool isGiven = false;  ///< named by the user
        bool isRelay = false;
        bool isOverCircuit = false;
        std::string address{};  ///< empty, like the transport, if there is none
        std::string transport{};
        std::optional<Duration> roundTrip{};
    };
    struct Tunnel {
        std::string id;
        bool isUp = false;
        std::size_t channels = 0;
        std::optional<Duration> roundTrip{};
    };

    std::vector<Peer> peers;
    std::vector<Tunnel> tunnels;
    std::vector<std::vector<std::string>> circuits;  ///< the relays of each
    std::uint64_t sentBytes = 0;
    std::uint64_t receivedBytes = 0;
    std::uint64_t relayedBytes = 0;
    std::uint64_t badPackets = 0;
    std::uint64_t queueDrops = 0;
};

}  // namespace sotto
