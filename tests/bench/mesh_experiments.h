#pragma once

#include <cstdint>
#include <vector>

#include "sim/shaping/wire.h"

/// Experiments on simulated time. The benchmark runs them at full size, the tests small.
namespace sotto {

enum class ChurnCase : std::uint8_t {
    Free,  ///< peers may dial whom they like
    Warm,  ///< friends only; each has first had a tunnel to a random other
    Cold,  ///< friends only; pings begin as the peers start
};

struct ChurnFigures {
    // Pairs, summed over the ends of all steps, and over the last alone.
    std::size_t joined = 0;
    std::size_t connected = 0;
    std::size_t joinedAtLast = 0;
    std::size_t connectedAtLast = 0;
    std::size_t pings = 0;  ///< due while their pair was joined
    std::size_t answers = 0;
    Duration roundTrips{};
};

/// CADET's experiment: a tenth of the peers ping, and the relays go in steps until a fifth remain.
void runChurn(std::uint64_t seed, ChurnCase which, std::size_t peers, std::size_t degree,
              ChurnFigures& sum);

struct LookUpSetup {
    std::size_t width = 10;
    std::size_t height = 10;
    std::size_t publishers = 100;
    std::size_t lookUps = 100;
    double droppers = 0;
    std::uint64_t seed = 1;
};

struct LookUpFigures {
    double meanDegree = 0;
    double medianSizeEstimate = 0;
    double found = 0;  ///< the share, within 5 s and with a path that exists
    double meanMessages = 0;
    std::size_t mostMessages = 0;
    double meanHops = 0;
    double meanMs = 0;
    double messagesPerPublishing = 0;
    double blocksPerPeer = 0;
    double heapPerPeer = 0;
};

/// Look-ups in a Kleinberg graph of relays that reach only their friends. There is no link layer,
/// and each block's signature is checked once for all peers.
LookUpFigures runLookUps(const LookUpSetup& setup);

struct BottleneckFigures {
    std::vector<double> kbps;  ///< of each transfer's data
    double jain = 0;
    double aloneMs = 0;  ///< the call's mouth-to-ear delay, without and with the transfers
    double besideMs = 0;
    double besideWorstMs = 0;
};

enum class Bottleneck : std::uint8_t { BetweenRelays, Uplink, Downlink };

/// Transfers, each with a round trip 40 ms longer than the last, and a call, all through the link
/// between two relays, or one relay's own line.
BottleneckFigures runBottleneck(std::uint64_t seed, Bottleneck where, const Conditions& bottleneck,
                                std::size_t transfers, Duration length);

struct TransferFigures {
    bool intact = false;
    Duration took{};
    std::uint64_t retransmissions = 0;
};

/// A pipe through one relay, with those conditions on the hop after it.
TransferFigures runTransfer(std::uint64_t seed, const Conditions& conditions, std::size_t bytes);

}  // namespace sotto
