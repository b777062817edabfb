#pragma once

#include "net/circuit/legs.h"
#include "net/tunnel/tunnel_layer.h"

namespace sotto {

enum class OverlayLayer : std::uint8_t { Transport, Link, Tunnel };

struct OverlayCounters {
    TransportCounters transport;
    LinkCounters link;
    DhtCounters dht;
    RouteCounters route;
    TunnelCounters tunnel;
    CircuitCounters circuit;
};

/// Hears of every peer's links and tunnels, whoever began them. Called only from receive() and
/// advance(); may call back.
class OverlayObserver {
public:
    virtual ~OverlayObserver() = default;
    virtual void onUp(TimePoint now, const PeerKey& peer, OverlayLayer layer) = 0;
    /// It could not be made, or has ended. A failed connect() ends in one for the tunnel.
    virtual void onDown(TimePoint now, const PeerKey& peer, OverlayLayer layer,
                        CloseReason reason) = 0;
    virtual void onEcho(TimePoint now, const PeerKey& peer, OverlayLayer layer,
                        std::uint32_t id) = 0;
};

/// A RouteHelper that also shares the socket.
class OverlayHelper : public RouteHelper {
public:
    /// A datagram that is not the overlay's. False counts it as dropped.
    virtual bool onDatagram(TimePoint now, const Address& from, ByteView bytes) = 0;
    virtual void onLinkMoved(TimePoint now, const PeerKey& peer) = 0;
};

class Transits;

/// Transport, link, DHT, route, circuit and tunnel, wired together. It has no socket, thread or
/// clock: feed it with receive(), and call advance() at nextDeadline(). Ask for that deadline again
/// after any call on the overlay or on one of its channels. Use one thread.
class Overlay : private TransportUser, private LinkUser, private TunnelUser, private CircuitEnds {
public:
    /// These must outlive the overlay.
    struct Surroundings {
        Random& random;
        const Stopwatch& stopwatch;
        const Calendar& calendar;
        DatagramSender& sender;
    };

    /// Destroying it sends nothing and calls nobody.
    Overlay(const PeerSecret& self, MeshSettings mesh, const Surroundings& around);
    ~Overlay() override;

    /// Links to that peer and stays linked, which joins us to its mesh.
    void addNeighbour(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
        router_.addNeighbour(now, peer, addresses);
    }

    void setObserver(OverlayObserver* observer) { observer_ = observer; }
    void setHelper(OverlayHelper* helper) { router_.setHelper(helper_ = helper); }

    void receive(TimePoint now, const Address& from, Packet& packet);
    void advance(TimePoint now);
    /// May lie in the past, which means at once.
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Replaces the port's listener; null stops listening.
    void listen(const Port& port, PortListener* listener) { tunnels_.listen(port, listener); }
    /// Makes link and tunnel as needed. Never null: a failure reaches the handler later.
    std::shared_ptr<Channel> open(TimePoint now, const PeerKey& peer,
                                  std::span<const Address> addresses, const Port& port,
                                  ChannelHandler& handler);
    /// True while any channel, closed ones included, has something left to deliver.
    [[nodiscard]] bool hasUnacknowledged() const { return tunnels_.hasUnacknowledged(); }

    /// Makes link and tunnel without a channel. The observer hears of what was not up already.
    void connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses);
    /// The transport counts as up with the link, which chooses its address.
    [[nodiscard]] bool isUp(const PeerKey& peer, OverlayLayer layer) const;
    [[nodiscard]] std::optional<Address> address(const PeerKey& peer) const;
    /// Request and reply each have `datagramBytes` of UDP payload. False if the layer is not up
    /// or no echo has that size. Transport pings outlast the link, which they do not keep busy.
    bool ping(TimePoint now, const PeerKey& peer, OverlayLayer layer, std::uint32_t id,
              std::size_t datagramBytes);

    [[nodiscard]] OverlayCounters counters() const;
    [[nodiscard]] Transport& transport() { return transport_; }
    [[nodiscard]] LinkLayer& links() { return links_; }
    [[nodiscard]] Router& router() { return router_; }
    [[nodiscard]] TunnelLayer& tunnels() { return tunnels_; }
    [[nodiscard]] Legs& legs() { return legs_; }
    /// Others' circuits that pass through us or end here.
    [[nodiscard]] std::size_t transits() const;
    [[nodiscard]] const LinkLayer& links() const { return links_; }
    [[nodiscard]] Mesh& mesh() { return router_.mesh(); }
    [[nodiscard]] const Router& router() const { return router_; }
    [[nodiscard]] const TunnelLayer& tunnels() const { return tunnels_; }

private:
    bool sendIntoCircuit(TimePoint now, const Address& to, const Packet& packet) override;
    void onDatagram(TimePoint now, const Address& from, Packet& packet) override;
    void onTransportEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) override;
    bool onOtherDatagram(TimePoint now, const Address& from, ByteView bytes) override {
        return helper_ != nullptr && helper_->onDatagram(now, from, bytes);
    }
    void onLinkMoved(TimePoint now, const PeerKey& peer) override {
        if (helper_ != nullptr) helper_->onLinkMoved(now, peer);
    }
    void onLinkUp(TimePoint now, const PeerKey& peer) override;
    void onLinkLost(TimePoint now, const PeerKey& peer, LinkLoss loss) override;
    void onLinkPacket(TimePoint now, const PeerKey& peer, Packet& packet) override;
    void onLinkEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) override;
    void onTunnelUp(TimePoint now, const PeerKey& peer) override;
    void onTunnelDown(TimePoint now, const PeerKey& peer, CloseReason reason) override;
    void onTunnelEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) override;

    OverlayObserver* observer_ = nullptr;
    OverlayHelper* helper_ = nullptr;
    Transport transport_;
    LinkLayer links_;
    Router router_;
    Legs legs_;
    std::unique_ptr<Transits> transits_;  ///< only on a relay
    TunnelLayer tunnels_;
};

}  // namespace sotto
