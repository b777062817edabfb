#include "net/dht/neighbourhood.h"

#include <utility>

#include "base/proto_packet.h"
#include "sotto_dht.pb.h"

namespace sotto {
namespace {

using Origin = Neighbour::Origin;

/// Well inside the 30 s for which a NAT keeps a mapping. The end that was dialled waits longer, so
/// that one exchange serves both.
constexpr Duration kKeepalive = 10s;
constexpr Duration kHostKeepalive = 12s;
constexpr Duration kRelyPatience = 700ms;
constexpr Duration kAskInterval = 400ms;
constexpr unsigned kAsksUntilSilent = 6;
constexpr Duration kSilentAskInterval = 1s;
constexpr Duration kLongestRedialPause = 30s;
/// Longer than the silences of a connection that is in use.
constexpr Duration kBorrowedFor = 60s;
constexpr Duration kGossipDelay = 250ms;
/// Marks age, so a busy link that needs no keepalive must still carry them.
constexpr Duration kGossipInterval = 60s;

}  // namespace

Neighbourhood::Neighbourhood(const PeerKey& self, bool relays, const Calendar& calendar,
                             NeighbourLinks& links, NeighbourWatcher& watcher)
    : self_(self),
      ownKey_(dhtKeyOf(self)),
      relays_(relays),
      calendar_(calendar),
      links_(links),
      watcher_(watcher),
      estimate_(ownKey_) {}

void Neighbourhood::keep(TimePoint now, const PeerKey& peer, std::span<const Address> addresses,
                         Origin origin) {
    if (peer == self_) return;
    Neighbour& neighbour = members_.obtain(peer, Neighbour{dhtKeyOf(peer)});
    neighbour.usedAt = now;
    if (origin == Origin::Borrowed && neighbour.origin <= origin) return;
    neighbour.origin = std::min(neighbour.origin, origin);
    neighbour.addresses.assign(addresses.begin(), addresses.end());
    neighbour.linked = links_.isLinked(peer);
    setDue(neighbour, now);
}

void Neighbourhood::linkUp(TimePoint now, const PeerKey& peer) {
    Neighbour* neighbour = find(peer);
    if (neighbour == nullptr) return;
    neighbour->linked = true;
    neighbour->tries = 0;
    setDue(*neighbour, now);
}

void Neighbourhood::linkLost(TimePoint now, const PeerKey& peer) {
    Neighbour* neighbour = find(peer);
    if (neighbour == nullptr) return;
    const bool wasLive = std::exchange(neighbour->live, false);
    if (std::exchange(neighbour->linked, false)) neighbour->tries = 0;
    neighbour->greeted = false;
    if (neighbour->origin == Origin::Given) {
        setDue(*neighbour, now + std::min<Duration>(neighbour->tries * 1s, kLongestRedialPause));
    } else {
        members_.erase(peer);
    }
    if (wasLive) watcher_.onNeighbourSilent(now, peer);
}

void Neighbourhood::receive(TimePoint now, const PeerKey& peer, const pb::Greeting& greeting) {
    if (greeting.leaves()) {
        const Neighbour* known = find(peer);
        if (known != nullptr && known->origin == Origin::Visitor) linkLost(now, peer);
        return;
    }
    Neighbour& neighbour = members_.obtain(peer, Neighbour{dhtKeyOf(peer)});
    const bool isNew = !std::exchange(neighbour.greeted, true);
    neighbour.linked = true;
    neighbour.relays = greeting.relays();
    neighbour.forwards = greeting.relays() || greeting.forwards();
    neighbour.carriesCircuits = greeting.relays() && greeting.circuits();
    neighbour.size = std::clamp(greeting.size(), 1U, SizeEstimate::kMost);
    if (greeting.minutes() != 0)
        neighbour.clockAhead = greeting.minutes() * 1min - calendar_.wallTime();
    if (relays_ && neighbour.relays && (estimate_.merge(now, asBytes(greeting.marks())) || isNew)) {
        gossipAt_ = std::min(gossipAt_, now + kGossipDelay);
        deadline_ = std::min(deadline_, gossipAt_);
    }
    if (greeting.wants_answer()) greet(now, peer, neighbour, false);
    heard(now, peer);
}

void Neighbourhood::refresh(TimePoint now) {
    for (auto& [peer, neighbour] : members_) {
        neighbour.tries = 0;
        setDue(neighbour, now);
        links_.dial(now, peer, neighbour.addresses);
    }
}

void Neighbourhood::setForwards(TimePoint now, bool forwards) {
    if (std::exchange(forwards_, forwards) != forwards) refresh(now);
}

void Neighbourhood::heard(TimePoint now, const PeerKey& peer) {
    Neighbour* neighbour = find(peer);
    if (neighbour == nullptr || !neighbour->greeted) return;
    neighbour->heardAt = now;
    neighbour->tries = 0;
    setDue(*neighbour, now + (neighbour->origin == Origin::Visitor ? kHostKeepalive : kKeepalive));
    if (!std::exchange(neighbour->live, true)) watcher_.onNeighbourLive(now, peer);
}

void Neighbourhood::use(TimePoint now, const PeerKey& peer) {
    if (Neighbour* neighbour = find(peer)) neighbour->usedAt = now;
}

void Neighbourhood::rely(TimePoint now, const PeerKey& peer) {
    Neighbour* neighbour = find(peer);
    if (neighbour == nullptr) return;
    neighbour->usedAt = now;
    if (neighbour->live && now + kRelyPatience < neighbour->dueAt)
        setDue(*neighbour, now + kRelyPatience);
}

void Neighbourhood::setDue(Neighbour& neighbour, TimePoint due) {
    neighbour.dueAt = due;
    deadline_ = std::min(deadline_, due);
}

void Neighbourhood::greet(TimePoint now, const PeerKey& peer, const Neighbour& neighbour,
                          bool wantsAnswer) {
    pb::DhtMessage message;
    pb::Greeting& greeting = *message.mutable_greeting();
    greeting.set_wants_answer(wantsAnswer);
    greeting.set_relays(relays_);
    greeting.set_circuits(relays_);
    greeting.set_forwards(forwards_);
    if (relays_) {
        greeting.set_size(estimate_.size());
        greeting.set_minutes(static_cast<std::uint32_t>(calendar_.wallTime() / 1min));
    }
    if (relays_ && neighbour.relays) greeting.set_marks(estimate_.write(now));
    Packet packet = toPacket(kDhtKind, message);
    links_.sendToNeighbour(now, peer, packet);
}

void Neighbourhood::leave(TimePoint now, const PeerKey& peer) {
    pb::DhtMessage message;
    message.mutable_greeting()->set_leaves(true);
    Packet packet = toPacket(kDhtKind, message);
    links_.sendToNeighbour(now, peer, packet);
    if (std::exchange(find(peer)->live, false)) watcher_.onNeighbourSilent(now, peer);
}

bool Neighbourhood::attend(TimePoint now, const PeerKey& peer, Neighbour& neighbour) {
    ++neighbour.tries;
    if (!neighbour.linked) {
        const bool dialled = links_.dial(now, peer, neighbour.addresses);
        neighbour.dueAt = dialled ? kNever : now + kLongestRedialPause;
        return dialled || neighbour.origin == Origin::Given;
    }
    const bool silent = neighbour.tries > kAsksUntilSilent;
    if (neighbour.origin == Origin::Borrowed && (silent || now > neighbour.usedAt + kBorrowedFor)) {
        leave(now, peer);
        return false;
    }
    if (silent && std::exchange(neighbour.live, false)) watcher_.onNeighbourSilent(now, peer);
    if (silent && neighbour.origin == Origin::Found) return false;
    greet(now, peer, neighbour, true);
    neighbour.dueAt = now + (silent ? kSilentAskInterval : kAskInterval);
    return true;
}

void Neighbourhood::advance(TimePoint now) {
    if (now < deadline_) return;
    const bool gossips = now >= gossipAt_;
    if (gossips) gossipAt_ = members_.empty() ? kNever : now + kGossipInterval;
    deadline_ = gossipAt_;
    for (auto entry = members_.begin(); entry != members_.end();) {
        auto& [peer, neighbour] = *entry;
        if (gossips && neighbour.live) greet(now, peer, neighbour, false);
        if (now >= neighbour.dueAt && !attend(now, peer, neighbour)) {
            entry = members_.erase(entry);
            continue;
        }
        deadline_ = std::min(deadline_, neighbour.dueAt);
        ++entry;
    }
}

Neighbour* Neighbourhood::find(const PeerKey& peer) {
    return members_.lookUp(peer);
}

bool Neighbourhood::isLive(const PeerKey& peer) const {
    const auto found = members_.find(peer);
    return found != members_.end() && found->second.live;
}

bool Neighbourhood::hasLiveRelay() const {
    return std::ranges::any_of(
        members_, [](const auto& each) { return each.second.live && each.second.relays; });
}

bool Neighbourhood::hasLiveForwarder() const {
    return std::ranges::any_of(
        members_, [](const auto& each) { return each.second.live && each.second.forwards; });
}

WallTime Neighbourhood::clockError() const {
    std::vector<WallTime> errors;
    for (const auto& [peer, neighbour] : members_) {
        if (neighbour.live && neighbour.clockAhead) errors.push_back(-*neighbour.clockAhead);
    }
    std::ranges::sort(errors);
    return errors.empty() ? WallTime{} : errors[errors.size() / 2];
}

std::uint32_t Neighbourhood::networkSize() const {
    if (relays_) return estimate_.size();
    std::vector<std::uint32_t> sizes;
    for (const auto& [peer, neighbour] : members_) {
        if (neighbour.live && neighbour.relays) sizes.push_back(neighbour.size);
    }
    if (sizes.empty()) return 1;
    std::ranges::sort(sizes);
    return sizes[sizes.size() / 2];
}

}  // namespace sotto
