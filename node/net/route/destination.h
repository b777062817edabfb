#pragma once

#include "net/route/path_selector.h"

namespace sotto {

/// One peer that tunnels lead to. Finds paths to it, and replaces those that break.
///
/// The end that reached out keeps up to three paths that share no relay. The other end looks for
/// one only when it has something to send and none is left. Nobody looks while a direct link works,
/// unless a relay helped to make it: such a link breaks when either end moves, so one path through
/// that relay stands by. Spare paths are kept only while there is traffic.
class Destination {
public:
    Destination(TimePoint now, RouteContext& context, const PeerKey& peer);

    /// False if there is nothing to try.
    bool reach(TimePoint now, std::span<const Address> hints);
    /// The DHT has found the peer. Any path to it is already in the path cache.
    void found(TimePoint now, std::span<const Address> addresses);
    /// That neighbour may lead to the peer, and has heard that we seek it.
    void suggest(TimePoint now, const PeerKey& relay);
    /// The neighbours or the path cache have changed.
    void reconsider(TimePoint now);

    void linkUp(TimePoint now);
    /// Whether the tunnels should hear of it.
    bool linkLost(TimePoint now, LinkLoss loss);
    bool takeIncoming(TimePoint now, const ConnectionId& id, const PeerPath& relays,
                      const FirstHop& exit);
    void accepted(TimePoint now, const ConnectionId& id, const FirstHop& exit);
    void broken(TimePoint now, const ConnectionId& id);
    void receive(TimePoint now, const ConnectionId& id, Packet& packet);

    void advance(TimePoint now);
    /// Until then it is kept even if no tunnel uses it.
    [[nodiscard]] TimePoint keptUntil() const { return keptUntil_; }
    void closeAll(TimePoint now);

    [[nodiscard]] PathSelector& paths() { return paths_; }
    [[nodiscard]] const PathSelector& paths() const { return paths_; }

private:
    void dial(TimePoint now);
    void tendOpenings(TimePoint now);
    /// Opens and closes connections. Returns how many paths work or are about to.
    std::size_t build(TimePoint now, bool opens);
    void search(TimePoint now, std::size_t paths);
    void open(TimePoint now, const PeerPath& relays);
    void close(TimePoint now, const ConnectionId& id);
    [[nodiscard]] bool needsRelays(TimePoint now);
    [[nodiscard]] bool isReached() const;
    [[nodiscard]] bool isIdle(TimePoint now) const;
    void keepStandby(TimePoint now);
    void closeSpares(TimePoint now);
    [[nodiscard]] PathLoss failedStep() const;

    RouteContext& context_;
    const PeerKey peer_;
    PathSelector paths_;
    std::vector<Address> addresses_;
    std::optional<PeerKey> standby_;
    TimePoint standbyAt_{};
    TimePoint keptUntil_;

    bool seeks_ = false;
    bool wasFound_ = false;
    bool wasSound_ = false;
    bool wasBlocked_ = false;
    /// With no neighbours there is only the link to try, and its verdict stands.
    bool linkDecides_ = true;
    TimePoint reachUntil_ = kNever;
    TimePoint headStartUntil_{};
    TimePoint dialAt_{};
    TimePoint searchAt_{};
    Duration searchPause_{};
};

}  // namespace sotto
