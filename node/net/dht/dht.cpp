#include "net/dht/dht.h"

#include "sotto_dht.pb.h"

namespace sotto {
namespace {

/// Against a neighbour's quota, besides a request's budget.
constexpr double kMessageCost = 16;
constexpr double kLieCost = 1024;

constexpr Duration kRequestLife = 10s;
/// However far ahead a block's expiry lies.
constexpr WallTime kLongestPeerStay = 2h;
constexpr WallTime kLongestStay = 7 * 24h;
constexpr Duration kStoreSweep = 10min;

/// Results passed on for one request, live and stored ones each, and of those from one neighbour.
constexpr std::ptrdiff_t kLiveResults = 4;
constexpr std::ptrdiff_t kStoredResults = 2;
constexpr std::size_t kApproximateChoices = 4;

bool recordsPath(const DhtQuery& query) {
    return query.type == BlockType::Peer && !query.approximate;
}

}  // namespace

Dht::Dht(Neighbourhood& neighbours, NeighbourLinks& links, BlockRules& rules, Random& random,
         const Calendar& calendar, DhtUser& user)
    : neighbours_(neighbours),
      links_(links),
      rules_(rules),
      random_(random),
      calendar_(calendar),
      user_(user) {}

void Dht::put(TimePoint now, BlockType type, const DhtKey& key, ByteView block,
              std::uint32_t budget) {
    pb::DhtRequest request;
    request.set_id(random_.next());
    request.set_type(static_cast<std::uint32_t>(type));
    request.set_block(std::string(asText(block)));
    if (type == BlockType::Peer) {
        request.set_path(pack({neighbours_.self()}));
    } else if (const auto facts = neighbours_.relays() ? rules_.check(type, block) : std::nullopt) {
        store(now, neighbours_.self(), {type, Bytes(block.begin(), block.end()), *facts, {}});
    }
    Walk walk{key, 0, budget};
    forward(now, request, walk);
}

void Dht::get(TimePoint now, const DhtQuery& query, std::uint32_t budget) {
    pb::DhtRequest request;
    request.set_id(random_.next());
    request.set_type(static_cast<std::uint32_t>(query.type));
    request.set_key(std::string(asText(query.key.bytes)));
    request.set_approximate(query.approximate);
    remember(now, request.id(), neighbours_.self(), query);
    Walk walk{query.key, 0, budget};
    forwardGet(now, request, query, walk);
    if (const Stored* held = lookUp(now, query)) {
        const Stored copy = *held;
        user_.onBlock(now, query, copy.block, recordsPath(query) ? copy.path : PeerPath());
    }
}

void Dht::receive(TimePoint now, const PeerKey& from, const pb::DhtRequest& request) {
    if (!admit(now, from, kMessageCost + std::min(request.budget(), Walk::kMaxBudget))) return;
    const auto filter = PeerFilter::from(asBytes(request.peer_filter()));
    if (!filter || request.hops() >= Walk::kMaxHops + 1 || request.budget() == 0 ||
        request.budget() > Walk::kMaxBudget) {
        return penalise(now, from);
    }
    const Walk walk{{}, request.hops() + 1, request.budget() - 1, *filter};
    if (request.block().empty()) {
        receiveGet(now, from, request, walk);
    } else {
        receivePut(now, from, request, walk);
    }
}

void Dht::receivePut(TimePoint now, const PeerKey& from, pb::DhtRequest request, Walk walk) {
    if (!neighbours_.relays() || pending_.find(request.id()) != nullptr) {
        ++counters_.unwanted;
        return;
    }
    const auto type = static_cast<BlockType>(request.type());
    const ByteView block = asBytes(request.block());
    const BlockRules::Defer* defer = rules_.deferOf(type);
    if (defer != nullptr &&
        (*defer)(block, [=, this](TimePoint then) { receivePut(then, from, request, walk); }))
        return;
    const auto facts = check(now, from, type, block);
    if (!facts) return;
    walk.key = facts->key;
    auto path = type == BlockType::Peer ? readPath(now, from, walk.key, request.path())
                                        : std::optional(PeerPath());
    if (!path) return;
    if (path->size() > walk.hops) return penalise(now, from);
    if (facts->expiry <= calendar_.wallTime() || walk.key == neighbours_.ownKey()) {
        ++counters_.unwanted;
        return;
    }
    remember(now, request.id(), from, std::nullopt);
    // The first relay keeps a copy too, so that its own guests always find each other.
    if (walk.hops == 1 || walk.budget == 0 || isNearest(walk, neighbours_)) {
        store(now, from, {type, Bytes(block.begin(), block.end()), *facts, *path});
    }
    if (!path->empty()) path->push_back(neighbours_.self());
    request.set_path(pack(*path));
    forward(now, request, walk);
}

void Dht::receiveGet(TimePoint now, const PeerKey& from, const pb::DhtRequest& request, Walk walk) {
    const auto key = DhtKey::from(asBytes(request.key()));
    if (!key) return penalise(now, from);
    walk.key = *key;
    const DhtQuery query{static_cast<BlockType>(request.type()), *key, request.approximate()};
    // Each copy is answered, as each has come by another way.
    if (const ByteView own = user_.ownBlock(now, query); !own.empty()) {
        return answer(now, from, request.id(), own,
                      recordsPath(query) ? PeerPath{neighbours_.self()} : PeerPath(), true);
    }
    if (!neighbours_.relays() || pending_.find(request.id()) != nullptr) {
        ++counters_.unwanted;
        return;
    }
    remember(now, request.id(), from, query);
    const Stored* held = lookUp(now, query);
    // Our own neighbour answers for itself, which shows that it is still there.
    if (held != nullptr && !(recordsPath(query) && neighbours_.isLive(held->path.front()))) {
        PeerPath path = recordsPath(query) ? held->path : PeerPath();
        if (!path.empty()) path.push_back(neighbours_.self());
        answer(now, from, request.id(), held->block, path, false);
    }
    forwardGet(now, request, query, walk);
}

void Dht::forwardGet(TimePoint now, const pb::DhtRequest& request, const DhtQuery& query,
                     Walk& walk) {
    if (recordsPath(query) && walk.hops <= Walk::kMaxHops) {
        for (const auto& [peer, neighbour] : neighbours_.members()) {
            if (neighbour.key != query.key || !neighbour.live) continue;
            walk.filter.add(neighbour.key);
            send(now, {peer, 1}, request, walk);
            neighbours_.rely(now, peer);
            if (walk.hops > 0) return;
        }
    }
    forward(now, request, walk);
}

void Dht::forward(TimePoint now, const pb::DhtRequest& request, Walk& walk) {
    for (const Branch& branch : spread(walk, neighbours_, random_))
        send(now, branch, request, walk);
}

void Dht::send(TimePoint now, const Branch& to, const pb::DhtRequest& request, const Walk& walk) {
    // Built afresh, so that unknown fields cannot make it outgrow a datagram.
    pb::DhtMessage message;
    pb::DhtRequest& copy = *message.mutable_request();
    copy.set_id(request.id());
    copy.set_type(request.type());
    copy.set_hops(walk.hops);
    copy.set_budget(to.budget);
    copy.set_peer_filter(std::string(asText(walk.filter.bytes())));
    if (request.block().empty()) {
        copy.set_key(request.key());
        copy.set_approximate(request.approximate());
        ++counters_.getsSent;
    } else {
        copy.set_block(request.block());
        copy.set_path(request.path());
        ++counters_.putsSent;
    }
    transmit(now, to.peer, message);
}

void Dht::answer(TimePoint now, const PeerKey& to, std::uint64_t id, ByteView block,
                 const PeerPath& path, bool live) {
    if (path.size() >= kMaxPathPeers) return;
    pb::DhtMessage message;
    pb::DhtResult& result = *message.mutable_result();
    result.set_id(id);
    result.set_block(std::string(asText(block)));
    result.set_path(pack(path));
    result.set_live(live);
    ++counters_.resultsSent;
    transmit(now, to, message);
}

void Dht::transmit(TimePoint now, const PeerKey& to, const pb::DhtMessage& message) {
    sendInParts(message, ++sent_, [&](Packet& packet) { links_.sendToNeighbour(now, to, packet); });
}

void Dht::receive(TimePoint now, const PeerKey& from, const pb::DhtResult& result) {
    if (!admit(now, from, kMessageCost)) return;
    Pending* pending = pending_.find(result.id());
    if (pending == nullptr || !pending->query) {
        ++counters_.unwanted;
        return;
    }
    const DhtQuery query = *pending->query;
    const bool ours = pending->from == neighbours_.self();
    const bool live = result.live() && recordsPath(query);
    const std::ptrdiff_t limit = live ? kLiveResults : kStoredResults;
    const auto alike = std::ranges::count(pending->passed, live, &std::pair<PeerKey, bool>::second);
    const auto fromSender = std::ranges::count(pending->passed, std::pair(from, live));
    if (ours ? fromSender > limit : alike >= limit || fromSender >= limit / 2) {
        ++counters_.unwanted;
        return;
    }

    const ByteView block = asBytes(result.block());
    const BlockRules::Defer* defer = rules_.deferOf(query.type);
    if (defer != nullptr &&
        (*defer)(block, [=, this](TimePoint then) { receive(then, from, result); }))
        return;
    const auto facts = check(now, from, query.type, block);
    if (!facts) return;
    if (query.approximate ? !facts->invitesLinks : facts->key != query.key) {
        return penalise(now, from);
    }
    auto path = recordsPath(query) ? readPath(now, from, query.key, result.path())
                                   : std::optional(PeerPath());
    if (!path) return;
    // A live answer is good for its path whatever its owner takes the date to be. Whoever asked for
    // a name wants to know if it is our own date that makes it look old.
    if (!live && !(ours && query.type != BlockType::Peer) &&
        facts->expiry <= calendar_.wallTime()) {
        ++counters_.unwanted;
        return;
    }
    pending->passed.emplace_back(from, live);
    if (ours) return user_.onBlock(now, query, block, *path);
    if (!path->empty()) path->push_back(neighbours_.self());
    answer(now, pending->from, result.id(), block, *path, live);
}

std::optional<BlockFacts> Dht::check(TimePoint now, const PeerKey& from, BlockType type,
                                     ByteView block) {
    if (!rules_.knows(type)) {
        ++counters_.unwanted;
        return std::nullopt;
    }
    auto facts = rules_.check(type, block);
    if (!facts) penalise(now, from);
    return facts;
}

std::optional<PeerPath> Dht::readPath(TimePoint now, const PeerKey& from, const DhtKey& key,
                                      std::string_view packed) {
    auto path = unpackPath(packed);
    if (!path || path->back() != from || dhtKeyOf(path->front()) != key) {
        penalise(now, from);
        return std::nullopt;
    }
    // A stored path may well pass through us. Then the part up to us is all that we need.
    for (auto peer = path->begin(); peer != path->end(); ++peer) {
        if (*peer == neighbours_.self()) break;
        if (*peer != from && !neighbours_.isLive(*peer)) continue;
        path->erase(peer + 1, path->end());
        return path;
    }
    ++counters_.unwanted;
    return std::nullopt;
}

void Dht::remember(TimePoint now, std::uint64_t id, const PeerKey& from,
                   const std::optional<DhtQuery>& query) {
    pending_.put(id, from, {from, query, now + kRequestLife});
    sweepAt_ = std::min(sweepAt_, now + kRequestLife);
}

void Dht::store(TimePoint now, const PeerKey& from, Stored stored) {
    stored.keptUntil =
        now + std::clamp(stored.facts.expiry - calendar_.wallTime(), WallTime{},
                         stored.type == BlockType::Peer ? kLongestPeerStay : kLongestStay);
    sweepAt_ = std::min(sweepAt_, now + kStoreSweep);
    Stored* held = store_.find(stored.facts.key);
    if (held == nullptr || now >= held->keptUntil || stored.facts.expiry > held->facts.expiry) {
        const DhtKey key = stored.facts.key;
        store_.put(key, from, std::move(stored));
    } else if (stored.block == held->block && !held->path.empty() &&
               (stored.path.size() < held->path.size() || !neighbours_.isLive(held->path.back()))) {
        held->path = std::move(stored.path);
    }
}

const Dht::Stored* Dht::lookUp(TimePoint now, const DhtQuery& query) {
    if (!query.approximate) {
        const Stored* held = store_.find(query.key);
        return held != nullptr && held->type == query.type && now < held->keptUntil ? held
                                                                                    : nullptr;
    }
    constexpr std::size_t kMostLookedAt = 64;
    std::vector<const Stored*> near;
    std::size_t lookedAt = 0;
    store_.visitFrom(query.key, [&](const DhtKey& /*key*/, const Stored& held) {
        if (held.type == query.type && held.facts.invitesLinks && now < held.keptUntil) {
            near.push_back(&held);
        }
        return near.size() < kApproximateChoices && ++lookedAt < kMostLookedAt;
    });
    return near.empty() ? nullptr : near[random_.below(near.size())];
}

std::vector<Bytes> Dht::blocks() const {
    std::vector<Bytes> all;
    store_.visitFrom({}, [&](const DhtKey& /*key*/, const Stored& held) {
        all.push_back(held.block);
        return true;
    });
    return all;
}

bool Dht::admit(TimePoint now, const PeerKey& from, double cost) {
    Neighbour* sender = neighbours_.find(from);
    if (sender == nullptr) {
        ++counters_.unwanted;
        return false;
    }
    const bool admitted = sender->quota.admit(now, cost, random_);
    if (!admitted) ++counters_.overQuota;
    return admitted;
}

void Dht::penalise(TimePoint now, const PeerKey& from) {
    ++counters_.badMessages;
    if (Neighbour* sender = neighbours_.find(from)) sender->quota.charge(now, kLieCost);
}

void Dht::advance(TimePoint now) {
    if (now < sweepAt_) return;
    pending_.eraseIf([&](const Pending& each) { return now >= each.keptUntil; });
    store_.eraseIf([&](const Stored& each) { return now >= each.keptUntil; });
    sweepAt_ = store_.size() > 0 ? now + kStoreSweep : kNever;
    if (pending_.size() > 0) sweepAt_ = now + kRequestLife;
}

}  // namespace sotto
