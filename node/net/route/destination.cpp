#include "net/route/destination.h"

#include <set>
#include <utility>

namespace sotto {
namespace {

constexpr ConnectionId kDirect{};
constexpr std::size_t kPaths = 3;
/// Our own, counting those that are failing or about to be replaced.
constexpr std::ptrdiff_t kMaxOwn = 6;
/// Asked for in this peer's name through one neighbour, and in all.
constexpr std::ptrdiff_t kMaxIncomingEach = 4;
constexpr std::size_t kMaxPaths = 32;

/// Outlasts the keepalive by which a peer notices that its relay has restarted.
constexpr Duration kReachLimit = 11500ms;
constexpr Duration kUnusedLimit = 5s;
/// A direct link gets this long before any relay hears whom we call.
constexpr Duration kHeadStart = 200ms;
constexpr Duration kRedialInterval = 30s;
constexpr Duration kAskInterval = 300ms;
/// A connection that has not answered by then no longer keeps others from being tried.
constexpr Duration kPatience = 700ms;
constexpr Duration kGiveUp = 3s;
/// A surplus connection stays until both ends have moved off it.
constexpr Duration kRetirement = 1s;
constexpr Duration kShortestSearchPause = 4s;
constexpr Duration kLongestSearchPause = 2min;
constexpr std::size_t kSpareRounds = 2;
constexpr Duration kIdleAfter = 20s;
constexpr Duration kStandbyPause = 5s;

}  // namespace

Destination::Destination(TimePoint now, RouteContext& context, const PeerKey& peer)
    : context_(context), peer_(peer), paths_(context, peer), keptUntil_(now + kUnusedLimit) {
    if (context_.links.address(peer_))
        paths_.add(now, kDirect, {}, true, FirstHop{peer_, kDirectLabel});
    context_.wakeBy(keptUntil_);
}

bool Destination::reach(TimePoint now, std::span<const Address> hints) {
    const MeshSettings& settings = context_.mesh.settings();
    const bool splits = settings.split > 1;
    if (!hints.empty() && !settings.friendsOnly && !splits)
        addresses_.assign(hints.begin(), hints.end());
    const bool dialled = !splits && context_.links.connect(now, peer_, addresses_);
    linkDecides_ = context_.mesh.neighbours().members().empty() &&
                   (dialled || !(settings.friendsOnly || settings.relays || splits));
    if (linkDecides_) return dialled;
    seeks_ = true;
    wasFound_ = false;
    dialAt_ = now + kRedialInterval;
    headStartUntil_ = dialled ? now + kHeadStart : now;
    reachUntil_ = now + kReachLimit;
    reconsider(now);
    return true;
}

void Destination::found(TimePoint now, std::span<const Address> addresses) {
    wasFound_ = true;
    const auto isKnown = [&](const Address& address) {
        return std::ranges::find(addresses_, address) != addresses_.end();
    };
    if (!std::ranges::all_of(addresses, isKnown)) {
        addresses_.assign(addresses.begin(), addresses.end());
        dialAt_ = now;
    }
    context_.wakeBy(now);
}

void Destination::suggest(TimePoint now, const PeerKey& relay) {
    context_.pathCache.add(now, peer_, {relay});
    standby_ = relay;
    if (std::exchange(linkDecides_, false) && !context_.links.address(peer_)) {
        seeks_ = true;
        reachUntil_ = now + kReachLimit;
    }
    context_.wakeBy(now);
}

void Destination::reconsider(TimePoint now) {
    if (!paths_.anySound()) context_.mesh.stopLookUp(peer_);
    searchPause_ = {};
    searchAt_ = now;
    context_.wakeBy(now);
}

void Destination::linkUp(TimePoint now) {
    if (paths_.find(kDirect) == nullptr)
        paths_.add(now, kDirect, {}, true, FirstHop{peer_, kDirectLabel});
    if (paths_.shares() > 1) return;
    reachUntil_ = kNever;
    headStartUntil_ = now + kPatience;
}

bool Destination::linkLost(TimePoint now, LinkLoss loss) {
    if (loss == LinkLoss::Unanswered) return linkDecides_;
    paths_.remove(kDirect);
    context_.wakeBy(now);
    return !paths_.anySound();
}

bool Destination::takeIncoming(TimePoint now, const ConnectionId& id, const PeerPath& relays,
                               const FirstHop& exit) {
    if (id == kDirect) return false;
    keptUntil_ = now + kUnusedLimit;
    std::ptrdiff_t alike = 0;
    const PathCandidate* weakest = nullptr;
    for (const PathCandidate& candidate : paths_.all()) {
        if (candidate.ours || candidate.relays.front() != exit.neighbour) continue;
        ++alike;
        if (weakest == nullptr && !candidate.isSound()) weakest = &candidate;
    }
    if (alike >= kMaxIncomingEach || paths_.all().size() >= kMaxPaths) {
        if (weakest == nullptr) return false;
        close(now, ConnectionId(weakest->id));
    }
    paths_.add(now, id, relays, false, exit);
    return true;
}

void Destination::accepted(TimePoint now, const ConnectionId& id, const FirstHop& exit) {
    PathCandidate* candidate = paths_.find(id);
    if (candidate == nullptr || candidate->exit) return;
    paths_.accept(now, *candidate, exit);
    context_.user->onPathUp(now, peer_);
}

void Destination::broken(TimePoint now, const ConnectionId& id) {
    const PathCandidate* candidate = paths_.find(id);
    if (candidate == nullptr) return;
    context_.pathCache.forget(peer_, candidate->relays);
    if (candidate->isProven()) {
        searchPause_ = {};
        searchAt_ = now;
    }
    paths_.remove(id);
    context_.wakeBy(now);
}

void Destination::receive(TimePoint now, const ConnectionId& id, Packet& packet) {
    PathCandidate* candidate = paths_.find(id);
    const bool isShare = PathSelector::isProbe(packet) && packet.bytes()[0] == shares::kType;
    if (candidate != nullptr && packet.messageClass == MessageClass::Voice &&
        (isShare || !PathSelector::isProbe(packet))) {
        candidate->receipts.countArrived();
    }
    if (PathSelector::isProbe(packet) && packet.bytes()[0] == PathSelector::kOffer &&
        context_.helper != nullptr)
        return context_.helper->onOffer(now, peer_, packet.bytes().subspan(1));
    if (isShare) {
        // Any neighbour can claim a connection, and must not make us split for that alone.
        if (candidate == nullptr || !candidate->isProven()) return;
        candidate->carriedAt = now;
        if (!paths_.join(packet)) return;
    } else if (candidate != nullptr && PathSelector::isProbe(packet)) {
        if (!paths_.receiveProbe(now, *candidate, packet.bytes())) ++context_.counters.badPackets;
        if (candidate->confirmedAt + kReachLimit >= reachUntil_ && isReached())
            reachUntil_ = kNever;
        return;
    } else {
        paths_.noteWhole();
    }
    PeerKey payer = id == kDirect ? peer_ : PeerKey();
    if (candidate != nullptr) {
        paths_.heard(now, *candidate);
        const bool isTheirs = candidate->isDirect() || candidate->isProven();
        if (isTheirs) reachUntil_ = kNever;
        payer = isTheirs ? peer_ : candidate->relays.front();
    }
    context_.user->onPathPacket(now, peer_, payer, packet);
}

void Destination::advance(TimePoint now) {
    paths_.advance(now);
    tendOpenings(now);
    const bool sound = isReached();
    if (std::exchange(wasSound_, sound) != sound && sound) {
        context_.mesh.stopLookUp(peer_);
        // The path may be one that the peer made, of which the tunnels have not heard.
        if (!paths_.best()->isDirect()) context_.user->onPathUp(now, peer_);
    }

    const bool isBlocked = paths_.best() != nullptr && paths_.best()->isBlocked;
    if (!std::exchange(wasBlocked_, isBlocked) && isBlocked) reconsider(now);

    const bool needed = needsRelays(now);
    const std::size_t count = build(now, needed);
    if (needed) search(now, count);
    if (!linkDecides_ || needed) dial(now);
    if (isIdle(now)) closeSpares(now);
    if (paths_.isBusy(now)) {
        keepStandby(now);
        const PathCandidate* direct = paths_.find(kDirect);
        const bool isDirect = direct != nullptr && (direct->misses == 0 || !paths_.isWatched());
        if (!isDirect && paths_.shares() == 1 && context_.helper != nullptr)
            context_.helper->onDirectWanted(now, peer_);
    }

    if (now >= reachUntil_) {
        reachUntil_ = kNever;
        context_.user->onPathLost(now, peer_, failedStep());
    }
    context_.wakeBy(reachUntil_);
    context_.wakeBy(now + kUnusedLimit);
}

bool Destination::isReached() const {
    return paths_.shares() > 1 ? paths_.canSplit() : paths_.anySound();
}

bool Destination::isIdle(TimePoint now) const {
    const PathCandidate* best = paths_.best();
    return best != nullptr && best->isSound() && reachUntil_ == kNever && paths_.shares() == 1 &&
           now >= std::max(paths_.busyAt(), best->created) + kIdleAfter;
}

void Destination::closeSpares(TimePoint now) {
    std::vector<ConnectionId> spares;
    for (const PathCandidate& candidate : paths_.all()) {
        // The peer may prefer another path than we do, and keeps that one in use.
        const bool unused = now >= candidate.carriedAt + 2 * kIdleAfter;
        if (candidate.ours && !candidate.isDirect() && &candidate != paths_.best() && unused)
            spares.push_back(candidate.id);
    }
    for (const ConnectionId& id : spares) close(now, id);
}

void Destination::keepStandby(TimePoint now) {
    if (!standby_ || !seeks_ || now < standbyAt_) return;
    const Neighbour* relay = context_.mesh.neighbours().find(*standby_);
    if (relay == nullptr || !relay->live || !relay->forwards || paths_.all().size() != 1 ||
        paths_.find(kDirect) == nullptr) {
        return;
    }
    standbyAt_ = now + kStandbyPause;
    open(now, {*standby_});
    context_.wakeBy(now);
}

bool Destination::needsRelays(TimePoint now) {
    if (!context_.mesh.neighbours().hasLiveForwarder() || isIdle(now)) return false;
    if (now < headStartUntil_) {
        context_.wakeBy(headStartUntil_);
        return false;
    }
    const PathCandidate* direct = paths_.find(kDirect);
    if (direct != nullptr && direct->misses < 2 && !direct->isBlocked && paths_.shares() == 1)
        return false;
    const PathCandidate* best = paths_.best();
    return seeks_ ||
           (paths_.isBusy(now) && (best == nullptr || best->misses >= 2 || best->isBlocked));
}

void Destination::dial(TimePoint now) {
    if (now < dialAt_ || addresses_.empty() || paths_.find(kDirect) != nullptr) return;
    if (!paths_.isBusy(now) && reachUntil_ == kNever) return;
    dialAt_ = now + kRedialInterval;
    context_.links.connect(now, peer_, addresses_);
}

void Destination::tendOpenings(TimePoint now) {
    std::vector<ConnectionId> failed;
    for (const PathCandidate& each : paths_.all()) {
        if (each.isDirect()) continue;
        if (each.failingSince != kNever && now >= each.failingSince + kGiveUp) {
            failed.push_back(each.id);
        } else if (!each.exit) {
            PathCandidate& candidate = *paths_.find(each.id);
            if (now >= candidate.nextProbe) {
                candidate.nextProbe = now + kAskInterval;
                if (!context_.connections.open(now, candidate.id, candidate.relays, peer_))
                    failed.push_back(candidate.id);
            }
            context_.wakeBy(candidate.nextProbe);
        }
    }
    for (const ConnectionId& id : failed) {
        context_.connections.close(now, id);
        broken(now, id);
    }
}

std::size_t Destination::build(TimePoint now, bool opens) {
    struct Option {
        PeerPath relays;
        std::optional<ConnectionId> id;  ///< nothing if it is only in the path cache
    };
    std::vector<Option> options;
    for (const PathCandidate& candidate : paths_.all()) {
        if (candidate.isDirect() && paths_.shares() > 1) continue;
        if (candidate.delivers() ||
            (candidate.ours && !candidate.isProven() && now - candidate.created < kPatience)) {
            options.push_back({candidate.relays, candidate.id});
        }
    }
    // Both ends order their connections alike, so they never each give up the other's best.
    std::ranges::sort(options, {}, &Option::id);
    for (PeerPath& relays :
         opens ? context_.pathCache.pathsTo(now, peer_) : std::vector<PeerPath>()) {
        const Neighbour* first = context_.mesh.neighbours().find(relays.front());
        const auto tried = std::ranges::find(paths_.all(), relays, &PathCandidate::relays);
        if (first != nullptr && first->live && first->forwards && tried == paths_.all().end()) {
            options.push_back({std::move(relays), std::nullopt});
        }
    }
    std::ranges::stable_sort(options, {}, [](const Option& each) { return each.relays.size(); });

    std::set<PeerKey> taken;
    std::size_t count = 0;
    bool allProven = true;
    for (const Option& option : options) {
        const PathCandidate* candidate = option.id ? paths_.find(*option.id) : nullptr;
        // Paths through two circuits are worth having even if they meet further on.
        const auto apart = std::span(option.relays)
                               .first(context_.mesh.settings().isHidden
                                          ? std::min<std::size_t>(option.relays.size(), 1)
                                          : option.relays.size());
        const bool overlaps =
            std::ranges::any_of(apart, [&](const PeerKey& each) { return taken.contains(each); });
        if (count < kPaths && !overlaps) {
            if (candidate == nullptr &&
                std::ranges::count_if(paths_.all(), &PathCandidate::ours) >= kMaxOwn)
                continue;
            allProven = allProven && candidate != nullptr && candidate->isProven();
            taken.insert(apart.begin(), apart.end());
            ++count;
            if (candidate == nullptr) open(now, option.relays);
        } else if (candidate != nullptr && candidate->ours && allProven &&
                   candidate != paths_.best() && now - candidate->carriedAt >= kRetirement) {
            close(now, *option.id);
        }
    }
    return count;
}

void Destination::search(TimePoint now, std::size_t paths) {
    if (!wasSound_) {
        context_.mesh.lookUp(now, peer_);
        searchAt_ = now + kShortestSearchPause;
        // So that a failure can tell a dead relay from one that does not know the peer.
        if (reachUntil_ < now + kReachLimit / 2) {
            Neighbourhood& neighbours = context_.mesh.neighbours();
            for (const auto& [key, neighbour] : neighbours.members()) neighbours.rely(now, key);
        }
        context_.wakeBy(now + 1s);
    } else if (now >= searchAt_ && (paths < kPaths || searchPause_ == Duration{})) {
        context_.mesh.lookUp(now, peer_, kSpareRounds);
        searchPause_ = std::clamp(2 * searchPause_, kShortestSearchPause, kLongestSearchPause);
        searchAt_ = now + searchPause_;
    }
}

void Destination::open(TimePoint now, const PeerPath& relays) {
    ConnectionId id;
    context_.random.fill(id.bytes);
    paths_.add(now, id, relays, true, std::nullopt);
}

void Destination::close(TimePoint now, const ConnectionId& id) {
    context_.connections.close(now, id);
    paths_.remove(id);
}

void Destination::closeAll(TimePoint now) {
    for (const PathCandidate& candidate : paths_.all()) {
        if (!candidate.isDirect()) context_.connections.close(now, candidate.id);
    }
    context_.mesh.stopLookUp(peer_);
}

PathLoss Destination::failedStep() const {
    const Neighbourhood& neighbours = context_.mesh.neighbours();
    if (paths_.shares() > 1 && paths_.anySound()) return PathLoss::TooFewPaths;
    if (neighbours.hasLiveForwarder()) return wasFound_ ? PathLoss::NoRoute : PathLoss::NotFound;
    if (context_.mesh.settings().isHidden) return PathLoss::NoCircuit;
    const bool relayMissing = std::ranges::any_of(neighbours.members(), [&](const auto& each) {
        return each.first != peer_ && !each.second.live;
    });
    const bool dialled = !addresses_.empty() || neighbours.members().contains(peer_);
    return dialled && !relayMissing ? PathLoss::Unanswered : PathLoss::NoRelay;
}

}  // namespace sotto
