#pragma once

#include "link/link_layer.h"
#include "route/path.h"

namespace sotto {

/// Message class and label.
inline constexpr std::size_t kRouteOverhead = 2;

struct RouteCounters {
    std::uint64_t badPackets = 0;
    std::uint64_t unknownSkipped = 0;  ///< a label or neighbour message of a later release
};

/// Labels packets for their hop. Its paths are direct: one link each. It has no timers.
class Router : public PathFinder {
public:
    explicit Router(LinkLayer& links) : links_(links) {}

    /// Before any other call.
    void setUser(PathUser& user) { user_ = &user; }

    bool reach(TimePoint now, const PeerKey& peer, std::span<const Address> hints) override;
    std::unique_ptr<Path> pathTo(const PeerKey& peer) override;

    void linkUp(TimePoint now, const PeerKey& neighbour);
    void linkLost(TimePoint now, const PeerKey& neighbour, LinkLoss loss);
    void receive(TimePoint now, const PeerKey& neighbour, Packet& packet);

    [[nodiscard]] const RouteCounters& counters() const { return counters_; }

private:
    LinkLayer& links_;
    PathUser* user_ = nullptr;
    RouteCounters counters_;
};

}  // namespace sotto
