#include "net/dht/mesh.h"

#include <bit>
#include <cmath>

#include "base/proto_packet.h"
#include "sotto_dht.pb.h"

namespace sotto {
namespace {

// Where peers reach only their friends, a PUT and a GET meet by the birthday effect, so budgets
// go with the root of the network's size.
constexpr std::array<double, Mesh::kRounds> kRoundBudgets{2.0, 2.5, 3.5, 5.0};
constexpr double kPublishBudget = 12;
/// Smaller networks count as this large, since their chains may be long.
constexpr std::uint32_t kSmallNetwork = 100;
constexpr Duration kRoundInterval = 1s;
constexpr std::uint32_t kDiscoveryBudget = 8;

constexpr Duration kBlockLife = 2h;
constexpr Duration kRepublish = 50min;
/// Lets the neighbours and the size estimate settle.
constexpr Duration kPublishDelay = 500ms;
/// After a change of neighbours; it doubles while they go on changing.
constexpr Duration kShortestPause = 2s;
constexpr Duration kLongestPause = 10min;

/// How many relays we look for, as a relay and as a phone, and how many at one XOR distance.
constexpr std::ptrdiff_t kRelayFinds = 32;
constexpr std::ptrdiff_t kPhoneFinds = 3;
constexpr std::ptrdiff_t kBucketSize = 5;
/// The addresses are strangers' word, so they must not make us a source of floods.
constexpr Duration kDialInterval = 500ms;

int sharedBits(const DhtKey& one, const DhtKey& other) {
    return std::countl_zero(Reader(one.bytes).u64() ^ Reader(other.bytes).u64());
}

}  // namespace

Mesh::Mesh(const PeerSecret& self, MeshSettings settings, const Surroundings& around)
    : secret_(self),
      settings_(std::move(settings)),
      random_(around.random),
      calendar_(around.calendar),
      rules_(around.rules),
      user_(around.user),
      neighbours_(self.publicKey(), settings_.relays, calendar_, around.links, *this),
      dht_(neighbours_, around.links, around.rules, random_, calendar_, *this) {}

void Mesh::lookUp(TimePoint now, const PeerKey& peer, std::size_t rounds) {
    lookUps_.try_emplace(peer, LookUp{std::min(rounds, kRounds), now});
}

void Mesh::get(TimePoint now, const DhtQuery& query, std::size_t round) {
    dht_.get(now, query, budget(kRoundBudgets.at(round)));
}

void Mesh::put(TimePoint now, BlockType type, const DhtKey& key, ByteView block) {
    dht_.put(now, type, key, block, budget(kPublishBudget));
}

void Mesh::setAddresses(TimePoint now, std::vector<Address> addresses) {
    if (addresses == settings_.addresses) return;
    settings_.addresses = std::move(addresses);
    block_.clear();
    if (neighbours_.hasLiveRelay()) publishSoon(now);
}

void Mesh::receive(TimePoint now, const PeerKey& from, ByteView bytes) {
    pb::DhtMessage message;
    bool parsed = parseInto(message, bytes);
    if (Neighbour* sender = neighbours_.find(from);
        parsed && message.has_part() && sender != nullptr) {
        const pb::DhtPart part = message.part();
        const auto whole =
            sender->parts.add({part.id(), part.index(), part.count(), asBytes(part.data())});
        if (!whole) return;
        parsed = parseInto(message, *whole);
    }
    if (!parsed) {
        dht_.countBadMessage();
    } else if (message.has_greeting()) {
        neighbours_.receive(now, from, message.greeting());
        if (publishedFor_ > 0 && budget(1) > 3 * publishedFor_ / 2) publishSoon(now);
    } else if (message.has_request()) {
        dht_.receive(now, from, message.request());
    } else if (message.has_result()) {
        dht_.receive(now, from, message.result());
    }
}

void Mesh::advance(TimePoint now) {
    neighbours_.advance(now);
    dht_.advance(now);
    if (now >= publishAt_) publish(now);
    if (now >= discoverAt_) discover(now);
    // The user may start and stop look-ups on hearing of a block that we hold ourselves.
    for (auto entry = lookUps_.begin(); entry != lookUps_.end();) {
        const PeerKey peer = entry->first;
        LookUp& lookUp = entry->second;
        if (now >= lookUp.nextRound && lookUp.round == lookUp.rounds) {
            lookUps_.erase(entry);
        } else if (now >= lookUp.nextRound) {
            lookUp.nextRound = now + kRoundInterval;
            get(now, {BlockType::Peer, dhtKeyOf(peer)}, lookUp.round++);
        }
        entry = lookUps_.upper_bound(peer);
    }
}

TimePoint Mesh::nextDeadline() const {
    TimePoint next =
        std::min({neighbours_.nextDeadline(), dht_.nextDeadline(), publishAt_, discoverAt_});
    for (const auto& [peer, lookUp] : lookUps_) next = std::min(next, lookUp.nextRound);
    return next;
}

std::uint32_t Mesh::budget(double factor) const {
    return static_cast<std::uint32_t>(
        factor * std::sqrt(std::max(neighbours_.networkSize(), kSmallNetwork)));
}

void Mesh::onNeighbourLive(TimePoint now, const PeerKey& peer) {
    if (neighbours_.find(peer)->relays) {
        publishSoon(now);
        if (!settings_.friendsOnly && discoverAt_ == kNever) {
            discoverPause_ = kShortestPause;
            discoverAt_ = now + kShortestPause;
        }
    }
    user_.onNeighbourLive(now, peer);
}

void Mesh::onNeighbourSilent(TimePoint now, const PeerKey& peer) {
    const Neighbour* lost = neighbours_.find(peer);
    if (lost != nullptr && lost->relays) {
        publishSoon(now);
        if (discoverAt_ != kNever) discoverAt_ = std::min(discoverAt_, now + kShortestPause);
    }
    user_.onNeighbourSilent(now, peer);
}

void Mesh::signBlock(TimePoint now) {
    // Stores keep the block that expires last, so this rises even if the date is set back a little.
    expiry_ =
        std::max(expiry_ + 1us, calendar_.wallTime() + std::chrono::floor<WallTime>(kBlockLife));
    PeerBlock block{secret_.publicKey(), expiry_, {}, settings_.relays};
    if (!settings_.friendsOnly) block.addresses = settings_.addresses;
    block_ = block.sign(secret_);
    signedAt_ = now;
}

ByteView Mesh::ownBlock(TimePoint now, const DhtQuery& query) {
    if (query.type != BlockType::Peer || query.approximate || query.key != neighbours_.ownKey()) {
        return {};
    }
    if (block_.empty() || now - signedAt_ > kRepublish) signBlock(now);
    return block_;
}

void Mesh::publishSoon(TimePoint now) {
    if (blockUser_ != nullptr) blockUser_->onRelaysChanged(now);
    if (!settings_.publishes) return;
    publishAt_ = std::min(publishAt_, std::max(now + kPublishDelay, mayPublishAt_));
}

void Mesh::publish(TimePoint now) {
    publishAt_ = kNever;
    if (!neighbours_.hasLiveRelay()) return;
    signBlock(now);
    publishedFor_ = budget(1);
    put(now, BlockType::Peer, neighbours_.ownKey(), block_);
    const bool calm = now > mayPublishAt_ + kLongestPause;
    publishPause_ =
        calm ? kShortestPause : std::clamp(2 * publishPause_, kShortestPause, kLongestPause);
    mayPublishAt_ = now + publishPause_;
    publishAt_ = now + kRepublish;
}

bool Mesh::wantsNeighbours() const {
    const auto found = std::ranges::count_if(neighbours_.members(), [](const auto& each) {
        return each.second.origin == Neighbour::Origin::Found;
    });
    return !settings_.friendsOnly && settings_.findsRelays &&
           found < (settings_.relays ? kRelayFinds : kPhoneFinds);
}

void Mesh::discover(TimePoint now) {
    discoverAt_ = kNever;
    if (!neighbours_.hasLiveRelay()) return;
    discoverPause_ = std::min(discoverPause_ + discoverPause_ / 4, kLongestPause);
    discoverAt_ = now + discoverPause_;
    if (!wantsNeighbours()) return;
    // A key at a random distance from ours, each power of two as likely as any other.
    const auto shared = random_.below(std::bit_width(neighbours_.networkSize()));
    DhtKey key = neighbours_.ownKey();
    Writer(key.bytes).u64(Reader(key.bytes).u64() ^ random_.next() >> shared);
    dht_.get(now, {BlockType::Peer, key, true}, kDiscoveryBudget);
}

std::vector<Address> Mesh::dialable(const PeerBlock& block) const {
    if (settings_.friendsOnly || block.expiry <= calendar_.wallTime()) return {};
    // A stranger's loopback address would mean some program on this computer.
    const auto isLoopback = [](const Address& address) { return address.isLoopback(); };
    const bool localMesh = std::ranges::any_of(settings_.addresses, isLoopback) ||
                           std::ranges::any_of(neighbours_.members(), [&](const auto& each) {
                               return std::ranges::any_of(each.second.addresses, isLoopback);
                           });
    std::vector<Address> addresses = block.addresses;
    if (!localMesh) std::erase_if(addresses, isLoopback);
    return addresses;
}

void Mesh::consider(TimePoint now, const PeerBlock& relay) {
    if (now < mayDialAt_ || relay.peer == secret_.publicKey() || !wantsNeighbours() ||
        neighbours_.find(relay.peer) != nullptr) {
        return;
    }
    const int bucket = sharedBits(dhtKeyOf(relay.peer), neighbours_.ownKey());
    const auto inBucket = std::ranges::count_if(neighbours_.members(), [&](const auto& each) {
        return each.second.live && each.second.relays &&
               sharedBits(each.second.key, neighbours_.ownKey()) == bucket;
    });
    const auto addresses = dialable(relay);
    if (inBucket >= kBucketSize || addresses.empty()) return;
    mayDialAt_ = now + kDialInterval;
    neighbours_.keep(now, relay.peer, addresses, Neighbour::Origin::Found);
}

void Mesh::onBlock(TimePoint now, const DhtQuery& query, ByteView block, const PeerPath& path) {
    if (query.type != BlockType::Peer) {
        if (blockUser_ != nullptr) blockUser_->onBlock(now, query, block);
        return;
    }
    const auto read = PeerBlock::read(block);
    if (!read) return;
    if (query.approximate) {
        consider(now, *read);
    } else {
        user_.onPeerFound(now, path, dialable(*read));
    }
}

}  // namespace sotto
