#pragma once

#include <set>

#include "net/dht/neighbourhood.h"
#include "net/dht/peer_path.h"
#include "net/route/hops.h"
#include "net/route/relay_meter.h"

namespace sotto {

namespace pb {
class RouteMessage;
}

using ConnectionId = FixedBytes<32, struct ConnectionIdTag>;

/// Where a connection's packets go first.
struct FirstHop {
    PeerKey neighbour;
    Label label = 0;
    std::vector<HopFacts> hops{};  ///< from here on, as the relays report them
};

/// Hears of the connections that end here. `peer` is only what the connection claims.
class ConnectionUser {
public:
    virtual ~ConnectionUser() = default;
    /// False refuses it. `relays` begins with our neighbour.
    virtual bool onIncoming(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                            const PeerPath& relays, const FirstHop& exit) = 0;
    virtual void onAccepted(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                            const FirstHop& exit) = 0;
    virtual void onBroken(TimePoint now, const PeerKey& peer, const ConnectionId& id) = 0;
    virtual void onConnectionPacket(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                                    Packet& packet) = 0;
    /// A request that passed through us has revealed a path to `peer`.
    virtual void onPathSeen(TimePoint now, const PeerKey& peer, const PeerPath& relays) = 0;
};

/// Relayed connections: those that begin here, end here or pass through.
class Connections {
public:
    /// The most connections that one neighbour may ask of us, as a relay and as a phone.
    static constexpr std::size_t kPerRelay = 4096;
    static constexpr std::size_t kPerPhone = 64;
    /// Beyond this, only a neighbour with very few gets more.
    static constexpr std::size_t kTotal = 32768;

    Connections(Neighbourhood& neighbours, Hops& hops, Random& random, RouteCounters& counters,
                ConnectionUser& user);

    /// Asks for a connection, or asks again. False if the first relay has no label left.
    bool open(TimePoint now, const ConnectionId& id, const PeerPath& relays, const PeerKey& peer);
    /// The user hears no more of it.
    void close(TimePoint now, const ConnectionId& id);

    /// A RouteMessage, without its kind byte.
    void receiveMessage(TimePoint now, const PeerKey& from, ByteView bytes);
    void receivePacket(TimePoint now, const PeerKey& from, Label label, Packet& packet);
    /// Forwards another peer's packet within our limits. `spentUntil` is the token bucket for one
    /// direction of its connection or circuit, and limits the rate of voice and control.
    void forward(TimePoint now, TimePoint& spentUntil, const PeerKey& to, Label label,
                 Packet& packet);
    /// Breaks all that pass through that neighbour.
    void lose(TimePoint now, const PeerKey& neighbour);

    void setLimits(const RelayLimits& limits) { meter_.setLimits(limits); }
    /// Those to and from whom we forward although we are no relay.
    void serve(std::function<bool(const PeerKey&)> isServed) { isServed_ = std::move(isServed); }
    [[nodiscard]] const RelayMeter& meter() const { return meter_; }
    [[nodiscard]] RelayMeter& meter() { return meter_; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return sweepAt_; }
    [[nodiscard]] std::size_t size() const { return connections_.size(); }
    /// Counts the connections that only pass through this node.
    [[nodiscard]] std::size_t relayed() const { return relayed_; }

private:
    struct Leg {
        PeerKey neighbour;
        Label in = 0;
        Label out = 0;           ///< 0 until the neighbour has named it
        TimePoint spentUntil{};  ///< by packets from this side
    };
    struct Connection {
        ConnectionId id;
        std::optional<Leg> back{};   ///< towards the origin, unless we are it
        std::optional<Leg> ahead{};  ///< towards the destination, unless we are it
        PeerKey peer{};              ///< the other end, if we are one
        TimePoint usedAt{};
    };
    /// What we have with one neighbour.
    struct Side {
        std::map<Label, Connection*> labels;
        Label next = kFirstRelayedLabel;
        std::size_t asked = 0;  ///< connections whose request came from it
    };

    void receiveCreate(TimePoint now, const PeerKey& from, const ConnectionId& id, Label label,
                       const PeerPath& path, std::string_view hops);
    void receiveAccept(TimePoint now, const PeerKey& from, Connection& connection, Label label,
                       std::string_view hops);
    void receiveBroken(TimePoint now, const PeerKey& from, const pb::RouteMessage& message);
    Connection* admit(TimePoint now, const PeerKey& from, const ConnectionId& id, Label label,
                      const PeerKey* next);

    [[nodiscard]] Connection* find(const ConnectionId& id);
    [[nodiscard]] std::size_t labelsWith(const PeerKey& neighbour) const;
    Leg attach(Connection& connection, const PeerKey& neighbour);
    /// Tells both sides but `silent`, and the user if we are an end.
    void breakOff(TimePoint now, ConnectionId id, const PeerKey& silent);
    void remove(TimePoint now, const ConnectionId& id, const PeerKey& silent);
    void send(TimePoint now, const PeerKey& to, int kind, const ConnectionId* id, Label label,
              const PeerPath& path = {}, std::string_view hops = {});

    Neighbourhood& neighbours_;
    Hops& hops_;
    Random& random_;
    RouteCounters& counters_;
    ConnectionUser& user_;
    std::map<ConnectionId, Connection> connections_;
    KeyMap<PeerKey, Side> sides_;
    std::function<bool(const PeerKey&)> isServed_;
    RelayMeter meter_;
    std::size_t relayed_ = 0;
    TimePoint sweepAt_ = kNever;
};

}  // namespace sotto
