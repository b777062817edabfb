#include "net/route/router.h"

#include "net/route/destination.h"

namespace sotto {
namespace {

static_assert(kMaxPathRoom == kMaxDatagramBytes - kLinkOverhead - kRouteOverhead);
constexpr std::size_t kEvictionSample = 64;

class RoutedPath : public Path {
public:
    RoutedPath(const LinkLayer& links, std::shared_ptr<Destination> destination)
        : links_(links), destination_(std::move(destination)) {}

    [[nodiscard]] bool isUp() const override { return best() != nullptr; }
    bool send(TimePoint now, Packet& packet) override {
        PathSelector& paths = destination_->paths();
        return paths.shares() > 1 ? paths.sendShares(now, packet) : paths.send(now, packet);
    }
    [[nodiscard]] std::size_t room() const override { return kMaxPathRoom - shareHeader(); }
    [[nodiscard]] std::size_t leastRoom() const override { return room(); }
    [[nodiscard]] std::size_t overhead() const override {
        return firstAddress().headerBytes() + kLinkOverhead + kRouteOverhead + shareHeader();
    }
    [[nodiscard]] std::optional<Duration> roundTrip() const override {
        const PathCandidate* candidate = best();
        if (candidate == nullptr || !candidate->exit) return std::nullopt;
        return candidate->isDirect() ? links_.roundTrip(candidate->exit->neighbour)
                                     : candidate->roundTrip.smoothed();
    }
    [[nodiscard]] std::optional<PathKind> kind() const override {
        const PathCandidate* candidate = best();
        if (candidate == nullptr) return std::nullopt;
        return PathKind{firstAddress().carrier(), candidate->relays.size(),
                        destination_->paths().shares()};
    }
    void onOpened() override { destination_->paths().followPeer(); }
    void checkDelivery(TimePoint now) override { destination_->paths().checkDelivery(now); }

private:
    [[nodiscard]] const PathCandidate* best() const { return destination_->paths().best(); }
    [[nodiscard]] std::size_t shareHeader() const {
        return destination_->paths().shares() > 1 ? shares::kHeaderBytes : 0;
    }
    [[nodiscard]] Address firstAddress() const {
        const PathCandidate* candidate = best();
        if (candidate == nullptr || !candidate->exit) return {};
        return links_.address(candidate->exit->neighbour).value_or(Address());
    }

    const LinkLayer& links_;
    std::shared_ptr<Destination> destination_;
};

PathLoss toPathLoss(LinkLoss loss) {
    if (loss == LinkLoss::Unanswered) return PathLoss::Unanswered;
    return loss == LinkLoss::Expired ? PathLoss::Expired : PathLoss::PeerRestarted;
}

}  // namespace

Router::Router(const PeerSecret& self, MeshSettings settings, Random& random,
               const Calendar& calendar, LinkLayer& links)
    : links_(links),
      evictions_(self),
      hops_(links, counters_, random),
      mesh_(self, std::move(settings), {*this, rules_, random, calendar, *this}),
      connections_(mesh_.neighbours(), hops_, random, counters_, *this),
      context_(new RouteContext{DhKeyPair::from(self), random, links, mesh_, hops_, connections_,
                                counters_}) {}

Router::~Router() = default;

void Router::setUser(PathUser& user) {
    context_->user = &user;
}

void Router::setHelper(RouteHelper* helper) {
    context_->helper = helper;
}

void Router::sendOffer(TimePoint now, const PeerKey& peer, ByteView offer) {
    if (Destination* destination = find(peer)) destination->paths().sendOffer(now, offer);
}

void Router::borrow(TimePoint now, const PeerKey& peer, const PeerKey& relay,
                    std::span<const Address> addresses) {
    if (relay == peer || relay == mesh_.neighbours().self()) return;
    mesh_.neighbours().keep(now, relay, addresses, Neighbour::Origin::Borrowed);
    if (Destination* destination = find(peer)) destination->suggest(now, relay);
}

void Router::suggest(TimePoint now, const PeerKey& peer, const PeerPath& relays) {
    context_->pathCache.add(now, peer, relays);
    context_->wakeBy(now);
}

bool Router::isBusy(TimePoint now, const PeerKey& peer) const {
    const Destination* destination = find(peer);
    return destination != nullptr && destination->paths().isBusy(now);
}

void Router::addNeighbour(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    mesh_.neighbours().keep(now, peer, addresses, Neighbour::Origin::Given);
}

bool Router::reach(TimePoint now, const PeerKey& peer, std::span<const Address> hints) {
    return peer != mesh_.neighbours().self() && findOrAdd(now, peer)->reach(now, hints);
}

std::unique_ptr<Path> Router::pathTo(TimePoint now, const PeerKey& peer) {
    return std::make_unique<RoutedPath>(links_, findOrAdd(now, peer));
}

void Router::linkUp(TimePoint now, const PeerKey& neighbour) {
    mesh_.neighbours().linkUp(now, neighbour);
    if (Destination* destination = find(neighbour)) destination->linkUp(now);
    context_->user->onPathUp(now, neighbour);
    if (context_->helper != nullptr) context_->helper->onLinkUp(now, neighbour);
}

void Router::linkLost(TimePoint now, const PeerKey& neighbour, LinkLoss loss) {
    if (loss != LinkLoss::Unanswered || !isLinked(neighbour)) {
        hops_.forget(neighbour);
        mesh_.neighbours().linkLost(now, neighbour);
        onNeighbourSilent(now, neighbour);
        if (context_->helper != nullptr) context_->helper->onLinkGone(now, neighbour);
    }
    Destination* destination = find(neighbour);
    if (destination != nullptr && destination->linkLost(now, loss)) {
        context_->user->onPathLost(now, neighbour, toPathLoss(loss));
    }
}

void Router::receive(TimePoint now, const PeerKey& neighbour, Packet& packet) {
    if (packet.size() < kRouteOverhead) {
        ++counters_.badPackets;
        return;
    }
    const unsigned header = Reader(packet.bytes()).u16();
    const auto label = static_cast<Label>(header & kLastLabel);
    packet.congested = header >> kLabelBits == kCongestedClass;
    packet.messageClass =
        std::min(static_cast<MessageClass>(header >> kLabelBits), MessageClass::Bulk);
    packet.dropFront(kRouteOverhead);
    mesh_.neighbours().heard(now, neighbour);

    if (label == kNeighbourLabel) {
        receiveMessage(now, neighbour, packet);
    } else if (label >= kFirstCircuitLabel && circuits_ != nullptr) {
        if (!circuits_->onCells(now, neighbour, label, packet)) ++counters_.unknownLabels;
    } else if (label != kDirectLabel) {
        connections_.receivePacket(now, neighbour, label, packet);
    } else {
        findOrAdd(now, neighbour)->receive(now, ConnectionId{}, packet);
    }
}

void Router::receiveMessage(TimePoint now, const PeerKey& neighbour, Packet& packet) {
    if (packet.size() == 0) {
        ++counters_.badPackets;
        return;
    }
    switch (packet.bytes()[0]) {
        case kDhtKind: mesh_.receive(now, neighbour, packet.bytes().subspan(1)); break;
        case kRouteKind:
            connections_.receiveMessage(now, neighbour, packet.bytes().subspan(1));
            break;
        case kMarkKind:
        case kMarkEchoKind:
            if (!hops_.receiveMark(now, neighbour, packet.bytes())) ++counters_.badPackets;
            break;
        case kReachKind:
            if (context_->helper != nullptr)
                context_->helper->onReachMessage(now, neighbour, packet.bytes().subspan(1));
            break;
        case kCircuitKind:
            if (circuits_ != nullptr)
                circuits_->onCircuitMessage(now, neighbour, packet.bytes().subspan(1));
            break;
        default: ++counters_.unknownSkipped;
    }
}

void Router::advance(TimePoint now) {
    hops_.advance(now);
    mesh_.advance(now);
    connections_.advance(now);
    context_->pathCache.advance(now);
    if (now < context_->deadline) return;
    context_->deadline = kNever;
    // The user may add destinations meanwhile, which leaves a map's iterators valid.
    for (auto entry = destinations_.begin(); entry != destinations_.end();) {
        Destination& destination = *entry->second;
        if (entry->second.use_count() == 1 && now >= destination.keptUntil()) {
            destination.closeAll(now);
            entry = destinations_.erase(entry);
        } else {
            destination.advance(now);
            ++entry;
        }
    }
}

TimePoint Router::nextDeadline() const {
    return std::min({hops_.nextDeadline(), mesh_.nextDeadline(), connections_.nextDeadline(),
                     context_->pathCache.nextDeadline(), context_->deadline});
}

std::vector<PathStatus> Router::paths() const {
    std::vector<PathStatus> all;
    for (const auto& [peer, destination] : destinations_)
        std::ranges::move(paths(peer), std::back_inserter(all));
    return all;
}

std::vector<PathStatus> Router::paths(const PeerKey& peer) const {
    std::vector<PathStatus> all;
    const auto destination = destinations_.find(peer);
    if (destination == destinations_.end()) return all;
    const PathSelector& paths = destination->second->paths();
    for (const PathCandidate& candidate : paths.all()) {
        std::vector<HopFacts> hops(candidate.relays.size() + 1);
        if (candidate.exit && candidate.exit->hops.size() == hops.size())
            hops = candidate.exit->hops;
        const HopFacts first =
            hops_.factsOf(candidate.isDirect() ? peer : candidate.relays.front());
        hops.front() = {first.carrier, first.roundTrip ? first.roundTrip : hops.front().roundTrip};
        const bool linkKnows = candidate.isDirect() && !paths.isWatched();
        all.push_back(
            {peer, candidate.relays, &candidate == paths.best(), linkKnows || candidate.delivers(),
             linkKnows ? links_.roundTrip(peer) : candidate.roundTrip.smoothed(), std::move(hops)});
        all.back().timesBlocked =
            candidate.timesBlocked +
            (candidate.exit ? links_.holesFound(candidate.exit->neighbour) : 0);
    }
    return all;
}

bool Router::dial(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    return links_.connect(now, peer, addresses);
}

bool Router::isLinked(const PeerKey& peer) const {
    return links_.address(peer).has_value();
}

void Router::sendToNeighbour(TimePoint now, const PeerKey& peer, Packet& message) {
    hops_.send(now, peer, kNeighbourLabel, message);
}

void Router::onNeighbourLive(TimePoint now, const PeerKey& peer) {
    if (circuits_ != nullptr) circuits_->onNeighbourLive(now, peer);
    if (!mesh_.neighbours().find(peer)->forwards) return;
    for (const auto& [key, destination] : destinations_) destination->reconsider(now);
}

void Router::onNeighbourSilent(TimePoint now, const PeerKey& peer) {
    connections_.lose(now, peer);
    if (circuits_ != nullptr) circuits_->onNeighbourGone(now, peer);
}

void Router::onPeerFound(TimePoint now, const PeerPath& path, std::span<const Address> addresses) {
    if (path.size() > 1)
        context_->pathCache.add(now, path.front(), {path.rbegin(), path.rend() - 1});
    if (Destination* destination = find(path.front())) destination->found(now, addresses);
}

bool Router::onIncoming(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                        const PeerPath& relays, const FirstHop& exit) {
    if (destinations_.size() >= kMaxDestinations && find(peer) == nullptr &&
        !(evictions_.admit(now, exit.neighbour) && evictUnproven(now))) {
        return false;
    }
    return findOrAdd(now, peer)->takeIncoming(now, id, relays, exit);
}

bool Router::evictUnproven(TimePoint now) {
    PeerKey start;
    context_->random.fill(start.bytes);
    auto entry = destinations_.lower_bound(start);
    for (std::size_t left = kEvictionSample; left > 0; --left, ++entry) {
        if (entry == destinations_.end()) entry = destinations_.begin();
        if (entry->second.use_count() > 1 || entry->second->paths().anySound()) continue;
        entry->second->closeAll(now);
        destinations_.erase(entry);
        return true;
    }
    return false;
}

void Router::onAccepted(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                        const FirstHop& exit) {
    if (Destination* destination = find(peer)) destination->accepted(now, id, exit);
}

void Router::onBroken(TimePoint now, const PeerKey& peer, const ConnectionId& id) {
    if (Destination* destination = find(peer)) destination->broken(now, id);
}

void Router::onConnectionPacket(TimePoint now, const PeerKey& peer, const ConnectionId& id,
                                Packet& packet) {
    if (Destination* destination = find(peer)) destination->receive(now, id, packet);
}

void Router::onPathSeen(TimePoint now, const PeerKey& peer, const PeerPath& relays) {
    context_->pathCache.add(now, peer, relays);
}

Destination* Router::find(const PeerKey& peer) const {
    const auto found = destinations_.find(peer);
    return found == destinations_.end() ? nullptr : found->second.get();
}

const std::shared_ptr<Destination>& Router::findOrAdd(TimePoint now, const PeerKey& peer) {
    auto& destination = destinations_[peer];
    if (!destination) destination = std::make_shared<Destination>(now, *context_, peer);
    return destination;
}

}  // namespace sotto
