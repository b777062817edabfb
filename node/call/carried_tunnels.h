#pragma once

#include <vector>

#include "call/dialer.h"
#include "net/tunnel/tunnel_layer.h"

namespace sotto {

/// Tunnels to the members of a group to whom we have no path of our own. Their packets ride on the
/// call's channels from member to member, under keys that serve for this call alone. So the two
/// ends learn neither each other's address nor device, and those between them see ciphertext.
class CarriedTunnels final : public Dialer,
                             public UnreliableHandler,
                             private PathFinder,
                             private TunnelUser {
public:
    /// A byte that counts the hops left, and the first three of the sender's and receiver's keys.
    static constexpr std::size_t kHeaderBytes = 7;

    struct Route {
        PeerKey member;
        std::shared_ptr<Channel> via;
        std::size_t hops = 0;
    };

    /// `outer` is only for the call's report.
    CarriedTunnels(const PeerSecret& key, Random& random, const Stopwatch& stopwatch,
                   const Overlay& outer)
        : self_(key.publicKey()), outer_(outer), tunnels_(key, random, stopwatch, *this, *this) {}

    /// Packets from and to anybody else are dropped.
    void setRoutes(TimePoint now, std::vector<Route> routes);
    /// Null stops listening.
    void listen(PortListener* listener) { tunnels_.listen({}, listener); }

    /// A carried packet from a neighbour, for us or to pass on.
    void onUnreliable(TimePoint now, Channel& channel, Packet& message) override;

    std::shared_ptr<Channel> open(TimePoint now, const Target& target, bool /*mayRing*/,
                                  ChannelHandler& handler) override {
        return tunnels_.open(now, target.peer(), {}, {}, handler);
    }
    [[nodiscard]] Directory* directory() override { return nullptr; }
    [[nodiscard]] Introduction introduce(const CallPolicy& policy,
                                         bool /*mayRing*/) const override {
        return {policy.nameAlone(), policy.nameAlone(), true};
    }
    [[nodiscard]] bool isNodeWide() const override { return false; }
    void advance(TimePoint now) override { tunnels_.advance(now); }
    [[nodiscard]] TimePoint nextDeadline() const override { return tunnels_.nextDeadline(); }
    [[nodiscard]] const Overlay& overlay() const override { return outer_; }
    [[nodiscard]] std::vector<PathStatus> paths(const PeerKey& /*peer*/) const override {
        return {};
    }

private:
    class CarriedPath;

    [[nodiscard]] const Route* routeTo(ByteView keyStart) const;

    bool reach(TimePoint /*now*/, const PeerKey& peer,
               std::span<const Address> /*hints*/) override {
        return routeTo(peer.bytes) != nullptr;
    }
    std::unique_ptr<Path> pathTo(TimePoint now, const PeerKey& peer) override;
    void onTunnelUp(TimePoint /*now*/, const PeerKey& /*peer*/) override {}
    void onTunnelDown(TimePoint /*now*/, const PeerKey& /*peer*/, CloseReason /*reason*/) override {
    }
    void onTunnelEcho(TimePoint /*now*/, const PeerKey& /*peer*/, std::uint32_t /*id*/) override {}

    const PeerKey self_;
    const Overlay& outer_;
    std::vector<Route> routes_;
    TunnelLayer tunnels_;
};

}  // namespace sotto
