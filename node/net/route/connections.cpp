#include "net/route/connections.h"

#include "base/proto_packet.h"
#include "base/wire.h"
#include "sotto_route.pb.h"

namespace sotto {
namespace {

using pb::RouteMessage;

/// Against a neighbour's quota.
constexpr double kCreateCost = 64;
constexpr double kStrayCost = 4;
constexpr double kLieCost = 1024;

/// The ends probe an idle connection every five seconds.
constexpr Duration kIdleLimit = 30s;
constexpr Duration kUnacceptedLimit = 5s;
constexpr Duration kSweepInterval = 5s;
constexpr std::size_t kFew = 16;
constexpr std::size_t kConnectionLabels = kFirstCircuitLabel - kFirstRelayedLabel;

/// Voice and control go past the queues at up to this rate for each connection and direction,
/// which is twice what a call takes. Calling bulk "voice" gains nothing.
constexpr double kUrgentBytesPerSecond = 64'000;
constexpr Duration kUrgentBurst = 500ms;
/// From its arrival at a relay.
constexpr Duration kVoiceLife = 100ms;

constexpr std::size_t kHopBytes = 3;
/// Leaves room in a datagram for the longest path.
constexpr std::size_t kMostHops = 16;
constexpr Duration kHopUnit = 100us;

std::string withHop(std::string_view hops, const HopFacts& hop) {
    if (hops.size() >= kMostHops * kHopBytes) return {};
    std::array<std::uint8_t, kHopBytes> bytes{};
    Writer out(bytes);
    out.u8(hop.carrier ? static_cast<std::uint8_t>(static_cast<int>(*hop.carrier) + 1) : 0);
    out.u16(hop.roundTrip ? static_cast<std::uint16_t>(
                                std::min<std::int64_t>(*hop.roundTrip / kHopUnit + 1, 0xFFFF))
                          : 0);
    return std::string(hops).append(asText(bytes));
}

/// The last that the message took comes first.
std::vector<HopFacts> readHops(std::string_view bytes) {
    std::vector<HopFacts> hops;
    for (Reader in(asBytes(bytes)); in.remaining() >= kHopBytes && hops.size() < kMostHops;) {
        HopFacts& hop = *hops.emplace(hops.begin());
        hop.carrier = carrierNumbered(in.u8());
        if (const int units = in.u16(); units > 0) hop.roundTrip = (units - 1) * kHopUnit;
    }
    return hops;
}

/// Often only the end that dialled a link knows its round trip.
std::string completed(const std::string& hops, const HopFacts& last) {
    if (hops.size() < kHopBytes || !last.roundTrip) return hops;
    return withHop(std::string_view(hops).substr(0, hops.size() - kHopBytes), last);
}

bool isRelayedLabel(std::uint32_t label) {
    return label >= kFirstRelayedLabel && label <= kLastLabel;
}

}  // namespace

Connections::Connections(Neighbourhood& neighbours, Hops& hops, Random& random,
                         RouteCounters& counters, ConnectionUser& user)
    : neighbours_(neighbours), hops_(hops), random_(random), counters_(counters), user_(user) {}

bool Connections::open(TimePoint now, const ConnectionId& id, const PeerPath& relays,
                       const PeerKey& peer) {
    Connection* connection = find(id);
    if (connection == nullptr) {
        if (labelsWith(relays.front()) >= kConnectionLabels) return false;
        connection = &connections_.emplace(id, Connection{id, {}, {}, peer, now}).first->second;
        connection->ahead = attach(*connection, relays.front());
    }
    if (!connection->ahead) return false;
    PeerPath path{neighbours_.self()};
    path.insert(path.end(), relays.begin(), relays.end());
    path.push_back(peer);
    send(now, relays.front(), RouteMessage::CREATE, &id, connection->ahead->in, path);
    neighbours_.rely(now, relays.front());
    return true;
}

void Connections::close(TimePoint now, const ConnectionId& id) {
    remove(now, id, neighbours_.self());
}

void Connections::receiveMessage(TimePoint now, const PeerKey& from, ByteView bytes) {
    Neighbour* sender = neighbours_.find(from);
    const auto lie = [&] {
        ++counters_.badPackets;
        if (sender != nullptr) sender->routeQuota.charge(now, kLieCost);
    };
    RouteMessage message;
    if (sender == nullptr || !parseInto(message, bytes)) return lie();
    if (message.kind() == RouteMessage::BROKEN) return receiveBroken(now, from, message);
    if (message.kind() != RouteMessage::CREATE && message.kind() != RouteMessage::ACCEPT) {
        ++counters_.unknownSkipped;
        return;
    }
    const auto id = ConnectionId::from(asBytes(message.id()));
    if (!id || !isRelayedLabel(message.label())) return lie();
    const auto label = static_cast<Label>(message.label());
    const std::string hops = completed(message.hops(), hops_.factsOf(from));

    if (message.kind() == RouteMessage::ACCEPT) {
        if (Connection* connection = find(*id)) receiveAccept(now, from, *connection, label, hops);
    } else if (!sender->routeQuota.admit(now, kCreateCost, random_)) {
        ++counters_.refused;
    } else {
        const auto path = unpackPath(message.path());
        if (!path || path->size() < 3) return lie();
        const auto previous = std::ranges::find(*path, from);
        if (path->end() - previous < 2 || previous[1] != neighbours_.self()) return lie();
        receiveCreate(now, from, *id, label, *path, hops);
    }
}

void Connections::receiveCreate(TimePoint now, const PeerKey& from, const ConnectionId& id,
                                Label label, const PeerPath& path, std::string_view hops) {
    const auto here = std::ranges::find(path, neighbours_.self());
    const PeerKey* next = here + 1 == path.end() ? nullptr : &here[1];
    const PeerPath pathBack(std::make_reverse_iterator(here), path.rend() - 1);
    Connection* connection = find(id);
    if (connection == nullptr) {
        connection = admit(now, from, id, label, next);
        if (connection == nullptr) {
            ++counters_.refused;
            return send(now, from, RouteMessage::BROKEN, &id, 0);
        }
        if (!pathBack.empty()) user_.onPathSeen(now, path.front(), pathBack);
        if (path.end() - here > 2) user_.onPathSeen(now, path.back(), {here + 1, path.end() - 1});
        if (next == nullptr) {
            connection->peer = path.front();
            if (!user_.onIncoming(now, path.front(), id, pathBack, {from, label, readHops(hops)})) {
                ++counters_.refused;
                return close(now, id);
            }
        }
    }
    const auto& back = connection->back;
    const auto& ahead = connection->ahead;
    if (!back || back->neighbour != from || ahead.has_value() != (next != nullptr) ||
        (ahead && ahead->neighbour != *next)) {
        ++counters_.badPackets;
    } else if (ahead) {
        send(now, ahead->neighbour, RouteMessage::CREATE, &id, ahead->in, path, hops);
        neighbours_.rely(now, ahead->neighbour);
    } else {
        send(now, from, RouteMessage::ACCEPT, &id, back->in);
    }
}

Connections::Connection* Connections::admit(TimePoint now, const PeerKey& from,
                                            const ConnectionId& id, Label label,
                                            const PeerKey* next) {
    if (next != nullptr) {
        const bool willing =
            neighbours_.relays() || (isServed_ && (isServed_(from) || isServed_(*next)));
        if (!willing || !neighbours_.isLive(*next) || !meter_.hasRoom(now, relayed_))
            return nullptr;
    }
    const auto side = sides_.find(from);
    const std::size_t asked = side == sides_.end() ? 0 : side->second.asked;
    std::size_t limit = neighbours_.find(from)->relays ? kPerRelay : kPerPhone;
    if (connections_.size() >= kTotal) limit = kFew;
    // No more than what is then left on the next hop, so that there is always room for another.
    if (next != nullptr)
        limit = std::min(limit, kPerRelay - std::min(labelsWith(*next), kPerRelay));
    if (asked >= limit || labelsWith(from) >= kConnectionLabels) return nullptr;

    Connection& connection =
        connections_.emplace(id, Connection{id, {}, {}, {}, now}).first->second;
    connection.back = attach(connection, from);
    connection.back->out = label;
    ++sides_.obtain(from).asked;
    if (next != nullptr) {
        connection.ahead = attach(connection, *next);
        ++relayed_;
        sweepAt_ = std::min(sweepAt_, now + kSweepInterval);
    }
    return &connection;
}

void Connections::receiveAccept(TimePoint now, const PeerKey& from, Connection& connection,
                                Label label, std::string_view hops) {
    if (!connection.ahead || connection.ahead->neighbour != from) {
        ++counters_.badPackets;
        return;
    }
    connection.ahead->out = label;
    const ConnectionId id = connection.id;
    if (connection.back) {
        send(now, connection.back->neighbour, RouteMessage::ACCEPT, &id, connection.back->in, {},
             hops);
    } else {
        user_.onAccepted(now, PeerKey(connection.peer), id, {from, label, readHops(hops)});
    }
}

void Connections::receiveBroken(TimePoint now, const PeerKey& from, const RouteMessage& message) {
    const auto legTo = [&](const Connection& connection) -> const Leg* {
        for (const auto* leg : {&connection.back, &connection.ahead}) {
            if (*leg && (*leg)->neighbour == from) return &**leg;
        }
        return nullptr;
    };
    if (const auto id = ConnectionId::from(asBytes(message.id()))) {
        const Connection* connection = find(*id);
        if (connection != nullptr && legTo(*connection) != nullptr) breakOff(now, *id, from);
        return;
    }
    // Finding it takes a search, so it counts against the quota.
    const auto side = sides_.find(from);
    if (side == sides_.end() || !isRelayedLabel(message.label()) ||
        !neighbours_.find(from)->routeQuota.admit(now, kStrayCost, random_)) {
        return;
    }
    for (const auto& [in, connection] : side->second.labels) {
        if (legTo(*connection)->out == message.label()) return breakOff(now, connection->id, from);
    }
}

void Connections::receivePacket(TimePoint now, const PeerKey& from, Label label, Packet& packet) {
    Connection* connection = nullptr;
    if (const Side* side = sides_.lookUp(from)) {
        const auto found = side->labels.find(label);
        if (found != side->labels.end()) connection = found->second;
    }
    if (connection == nullptr) {
        ++counters_.unknownLabels;
        Neighbour* sender = neighbours_.find(from);
        if (sender != nullptr && sender->routeQuota.admit(now, kStrayCost, random_)) {
            send(now, from, RouteMessage::BROKEN, nullptr, label);
        }
        return;
    }
    connection->usedAt = now;
    auto& back = connection->back;
    auto& ahead = connection->ahead;
    if (!back || !ahead) {
        user_.onConnectionPacket(now, PeerKey(connection->peer), ConnectionId(connection->id),
                                 packet);
    } else if (back->neighbour == from) {
        forward(now, back->spentUntil, ahead->neighbour, ahead->out, packet);
    } else {
        forward(now, ahead->spentUntil, back->neighbour, back->out, packet);
    }
}

void Connections::forward(TimePoint now, TimePoint& spentUntil, const PeerKey& to, Label label,
                          Packet& packet) {
    if (label == 0) return;
    if (meter_.isSpent(now) ||
        !meter_.admit(now, packet.size(), packet.messageClass == MessageClass::Bulk)) {
        ++counters_.overLimit;
        return;
    }
    ++counters_.relayedPackets;
    counters_.relayedBytes += packet.size();
    if (packet.messageClass == MessageClass::Voice) packet.usefulUntil = now + kVoiceLife;
    if (packet.messageClass != MessageClass::Bulk && spentUntil < now + kUrgentBurst) {
        spentUntil = std::max(spentUntil, now) +
                     fromSeconds(static_cast<double>(packet.size()) / kUrgentBytesPerSecond);
        hops_.send(now, to, label, packet);
    } else {
        hops_.enqueue(now, to, label, packet);
    }
    neighbours_.rely(now, to);
}

void Connections::lose(TimePoint now, const PeerKey& neighbour) {
    const auto side = sides_.find(neighbour);
    if (side == sides_.end()) return;
    std::vector<ConnectionId> ids;
    for (const auto& [label, connection] : side->second.labels) ids.push_back(connection->id);
    for (const ConnectionId& id : ids) breakOff(now, id, neighbour);
}

void Connections::advance(TimePoint now) {
    if (now < sweepAt_) return;
    sweepAt_ = kNever;
    std::vector<ConnectionId> idle;
    for (const auto& [id, connection] : connections_) {
        if (!connection.back || !connection.ahead) continue;
        const Duration limit = connection.ahead->out == 0 ? kUnacceptedLimit : kIdleLimit;
        if (now - connection.usedAt >= limit) idle.push_back(id);
        sweepAt_ = now + kSweepInterval;
    }
    for (const ConnectionId& id : idle) close(now, id);
}

Connections::Connection* Connections::find(const ConnectionId& id) {
    const auto found = connections_.find(id);
    return found == connections_.end() ? nullptr : &found->second;
}

std::size_t Connections::labelsWith(const PeerKey& neighbour) const {
    const auto side = sides_.find(neighbour);
    return side == sides_.end() ? 0 : side->second.labels.size();
}

Connections::Leg Connections::attach(Connection& connection, const PeerKey& neighbour) {
    const bool isNew = !sides_.contains(neighbour);
    Side& side = sides_.obtain(neighbour);
    // From a random start and then in turn, so that a late packet meets no new connection.
    if (isNew) side.next = static_cast<Label>(random_.below(kConnectionLabels));
    do {
        side.next = static_cast<Label>(kFirstRelayedLabel +
                                       (side.next + kConnectionLabels - 1) % kConnectionLabels);
    } while (!side.labels.emplace(side.next, &connection).second);
    return {neighbour, side.next};
}

void Connections::breakOff(TimePoint now, ConnectionId id, const PeerKey& silent) {
    const Connection* connection = find(id);
    if (connection == nullptr) return;
    const bool endsHere = !connection->back || !connection->ahead;
    const PeerKey peer = connection->peer;
    remove(now, id, silent);
    if (endsHere) user_.onBroken(now, peer, id);
}

void Connections::remove(TimePoint now, const ConnectionId& id, const PeerKey& silent) {
    const auto gone = connections_.extract(id);
    if (!gone) return;
    const Connection& connection = gone.mapped();
    if (connection.back && connection.ahead) --relayed_;
    if (connection.back) --sides_.obtain(connection.back->neighbour).asked;
    for (const auto& leg : {connection.back, connection.ahead}) {
        if (!leg) continue;
        Side& side = sides_.obtain(leg->neighbour);
        side.labels.erase(leg->in);
        if (side.labels.empty()) sides_.erase(leg->neighbour);
        if (leg->neighbour != silent) {
            send(now, leg->neighbour, RouteMessage::BROKEN, &connection.id, 0);
        }
    }
}

void Connections::send(TimePoint now, const PeerKey& to, int kind, const ConnectionId* id,
                       Label label, const PeerPath& path, std::string_view hops) {
    RouteMessage message;
    message.set_kind(static_cast<RouteMessage::Kind>(kind));
    if (id != nullptr) message.set_id(std::string(asText(id->bytes)));
    message.set_label(label);
    message.set_path(pack(path));
    if (kind != RouteMessage::BROKEN) message.set_hops(withHop(hops, hops_.factsOf(to)));
    Packet packet = toPacket(kRouteKind, message);
    hops_.send(now, to, kNeighbourLabel, packet);
}

}  // namespace sotto
