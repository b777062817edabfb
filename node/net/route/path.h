#pragma once

#include <memory>

#include "base/packet.h"
#include "crypto/identity.h"
#include "net/transport/address.h"

namespace sotto {

/// Every path has this much room at all times, so what is cut to it fits whichever path follows.
inline constexpr std::size_t kMinPathRoom = 900;
/// A datagram, less what link and route add.
inline constexpr std::size_t kMaxPathRoom = 1174;

struct PathKind {
    Carrier carrier = Carrier::Udp;  ///< of voice, on the first hop
    std::size_t relays = 0;
    std::size_t shares = 1;  ///< that each packet is split into
    bool isCarried = false;  ///< by members of a group call, which count among the relays
};

/// What is known of one link on a path.
struct HopFacts {
    std::optional<Carrier> carrier;
    std::optional<Duration> roundTrip;
};

/// A route to one peer over any number of hops. The object stays valid when the route breaks.
class Path {
public:
    virtual ~Path() = default;
    [[nodiscard]] virtual bool isUp() const = 0;
    /// Adds headers in place. False if the packet was dropped.
    virtual bool send(TimePoint now, Packet& packet) = 0;
    /// The largest packet that send() takes. May change, but is never below kMinPathRoom.
    [[nodiscard]] virtual std::size_t room() const = 0;
    /// A lower bound on room() for this path.
    [[nodiscard]] virtual std::size_t leastRoom() const { return kMinPathRoom; }
    /// What a packet gains on the first wire, IP and UDP headers included.
    [[nodiscard]] virtual std::size_t overhead() const = 0;
    [[nodiscard]] virtual std::optional<Duration> roundTrip() const = 0;
    /// Nothing while it is down.
    [[nodiscard]] virtual std::optional<PathKind> kind() const = 0;
    /// The packet that is being delivered has proved to be the peer's, and new.
    virtual void onOpened() {}
    /// What was sent has gone unconfirmed for too long. The path finds out whether such packets get
    /// through, and moves to another route or carrier if not. It may be called for every packet.
    virtual void checkDelivery(TimePoint /*now*/) {}
};

/// Where tunnels get their paths. Must outlive them.
class PathFinder {
public:
    virtual ~PathFinder() = default;
    /// Looks for a path or checks the known one. If it cannot try, it returns false and no event.
    virtual bool reach(TimePoint now, const PeerKey& peer, std::span<const Address> hints) = 0;
    /// Sends nothing by itself.
    virtual std::unique_ptr<Path> pathTo(TimePoint now, const PeerKey& peer) = 0;
};

enum class PathLoss : std::uint8_t {
    // These six end a reach(); a path that was up may yet recover.
    Unanswered,     ///< no address answered, and there was no relay to ask
    NoRelay,        ///< no relay answered either
    NotFound,       ///< the relays do not know the peer
    NoRoute,        ///< they do, but no connection came about
    TooFewPaths,    ///< some did, but not one for each share
    NoCircuit,      ///< we hide, and no circuit could be built
    Expired,        ///< the path is gone
    PeerRestarted,  ///< the peer has forgotten its tunnels; onPathUp() follows at once
};

class PathUser {
public:
    virtual ~PathUser() = default;
    virtual void onPathUp(TimePoint now, const PeerKey& peer) = 0;
    virtual void onPathLost(TimePoint now, const PeerKey& peer, PathLoss loss) = 0;
    /// `peer` is only what the route claims; the tunnel proves it. `payer` answers for the work
    /// that the packet asks for: the peer if it has proven the path, or else the neighbour that
    /// brought it.
    virtual void onPathPacket(TimePoint now, const PeerKey& peer, const PeerKey& payer,
                              Packet& packet) = 0;
};

}  // namespace sotto
