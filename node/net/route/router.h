#pragma once

#include "crypto/per_peer_limiter.h"
#include "net/dht/mesh.h"
#include "net/route/connections.h"
#include "net/route/path.h"

namespace sotto {

class CircuitCarrier;
class Destination;
class RouteHelper;
struct RouteContext;

/// The state of one path to a peer, for status displays and reports.
struct PathStatus {
    PeerKey peer;
    PeerPath relays;
    bool inUse = false;
    bool works = false;
    std::optional<Duration> roundTrip;
    std::vector<HopFacts> hops;   ///< one more than there are relays
    std::size_t circuitHops = 0;  ///< so many of the relays, from the first on, are a circuit
    /// How often it, or a carrier of its first hop, was found to pass probes and drop our traffic.
    unsigned timesBlocked = 0;
};

/// Joins the mesh, the relayed connections and the destinations, and sorts packets by their label.
class Router : public PathFinder, private NeighbourLinks, private MeshUser, private ConnectionUser {
public:
    /// Peers that others have made connections for. Beyond it, new ones are refused.
    static constexpr std::size_t kMaxDestinations = 4096;

    Router(const PeerSecret& self, MeshSettings settings, Random& random, const Calendar& calendar,
           LinkLayer& links);
    ~Router() override;

    /// This must be called before any other method.
    void setUser(PathUser& user);
    void setHelper(RouteHelper* helper);
    void setCircuitCarrier(CircuitCarrier* carrier) { circuits_ = carrier; }

    /// Under kReachKind, to a peer with which we have a link.
    void sendReachMessage(TimePoint now, const PeerKey& neighbour, Packet& message) {
        sendToNeighbour(now, neighbour, message);
    }
    /// To the peer's RouteHelper, on the relayed paths that there are.
    void sendOffer(TimePoint now, const PeerKey& peer, ByteView offer);
    /// Joins that relay for as long as it is of use, and tries it as a path to the peer.
    void borrow(TimePoint now, const PeerKey& peer, const PeerKey& relay,
                std::span<const Address> addresses);
    /// Suggests a list of relays, beginning with a neighbour, that is said to reach the peer.
    void suggest(TimePoint now, const PeerKey& peer, const PeerPath& relays);
    /// Whether more than keepalives has gone to the peer lately.
    [[nodiscard]] bool isBusy(TimePoint now, const PeerKey& peer) const;

    /// Links to it and stays linked.
    void addNeighbour(TimePoint now, const PeerKey& peer, std::span<const Address> addresses);

    bool reach(TimePoint now, const PeerKey& peer, std::span<const Address> hints) override;
    std::unique_ptr<Path> pathTo(TimePoint now, const PeerKey& peer) override;

    void linkUp(TimePoint now, const PeerKey& neighbour);
    void linkLost(TimePoint now, const PeerKey& neighbour, LinkLoss loss);
    void receive(TimePoint now, const PeerKey& neighbour, Packet& packet);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] const RouteCounters& counters() const { return counters_; }
    [[nodiscard]] Mesh& mesh() { return mesh_; }
    [[nodiscard]] const Mesh& mesh() const { return mesh_; }
    [[nodiscard]] Hops& hops() { return hops_; }
    [[nodiscard]] Connections& connections() { return connections_; }
    [[nodiscard]] const Connections& connections() const { return connections_; }
    [[nodiscard]] std::vector<PathStatus> paths() const;
    [[nodiscard]] std::vector<PathStatus> paths(const PeerKey& peer) const;

private:
    bool dial(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) override;
    [[nodiscard]] bool isLinked(const PeerKey& peer) const override;
    void sendToNeighbour(TimePoint now, const PeerKey& peer, Packet& message) override;

    void onNeighbourLive(TimePoint now, const PeerKey& peer) override;
    void onNeighbourSilent(TimePoint now, const PeerKey& peer) override;
    void onPeerFound(TimePoint now, const PeerPath& path,
                     std::span<const Address> addresses) override;

    bool onIncoming(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                    const PeerPath& relays, const FirstHop& exit) override;
    void onAccepted(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                    const FirstHop& exit) override;
    void onBroken(TimePoint now, const PeerKey& peer, const ConnectionId& id) override;
    void onConnectionPacket(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                            Packet& packet) override;
    void onPathSeen(TimePoint now, const PeerKey& peer, const PeerPath& relays) override;

    void receiveMessage(TimePoint now, const PeerKey& neighbour, Packet& packet);
    /// Drops a peer that a neighbour may have made up.
    bool evictUnproven(TimePoint now);
    [[nodiscard]] Destination* find(const PeerKey& peer) const;
    const std::shared_ptr<Destination>& findOrAdd(TimePoint now, const PeerKey& peer);

    LinkLayer& links_;
    CircuitCarrier* circuits_ = nullptr;
    PerPeerLimiter evictions_;
    RouteCounters counters_;
    BlockRules rules_;
    Hops hops_;
    Mesh mesh_;
    Connections connections_;
    std::unique_ptr<RouteContext> context_;
    /// Each Path holds one too.
    std::map<PeerKey, std::shared_ptr<Destination>> destinations_;
};

}  // namespace sotto
