#pragma once

#include <optional>
#include <string>
#include <vector>

#include <array>
#include "base/message.h"
#include "base/time.h"

namespace sotto {

/// One step of the connection check. Its finding names no address.
struct ConnectionStep {
    enum class Kind : std::uint8_t { Dns, Dht, Mapping, Nat };
    enum class State : std::uint8_t { Passed, Failed, Skipped, Pending };

    Kind kind = Kind::Dns;
    State state = State::Pending;
    Message finding;
};

/// Returns the name that the status document uses.
constexpr const char* nameOf(ConnectionStep::Kind kind) {
    constexpr std::array kNames{"dns", "dht", "mapping", "nat"};
    return kNames.at(static_cast<std::size_t>(kind));
}
constexpr const char* nameOf(ConnectionStep::State state) {
    constexpr std::array kNames{"passed", "failed", "skipped", "pending"};
    return kNames.at(static_cast<std::size_t>(state));
}

/// The check in English, a step on each line, for a user to send to those who help them.
inline std::string reportOf(const std::vector<ConnectionStep>& steps) {
    std::string report = "Sotto connection check";
    for (const ConnectionStep& step : steps)
        report += std::string("\n") + nameOf(step.kind) + ": " + nameOf(step.state) + ". " +
                  step.finding.text();
    return report;
}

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
    std::vector<ConnectionStep> check{};
};

}  // namespace sotto
