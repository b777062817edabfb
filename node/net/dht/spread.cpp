#include "net/dht/spread.h"

#include <cmath>

namespace sotto {
namespace {

constexpr std::size_t kFilterBits = 1024;
/// The origin asks this many at once: among them are the shortest paths, and not all will drop it.
constexpr std::size_t kFirstBranches = 24;
constexpr std::size_t kMaxBranches = 8;
/// A small part of our quota at the next peer, however large we are told the network is.
constexpr std::uint32_t kMaxShare = 1280;

using Member = Neighbourhood::Members::value_type;

bool isOpenTo(const Walk& walk, const Neighbour& neighbour) {
    return neighbour.live && neighbour.relays && !walk.filter.contains(neighbour.key);
}

std::size_t outDegree(const Walk& walk, double depth, Random& random) {
    if (walk.hops == 0) return kFirstBranches;
    const double wanted = std::pow(walk.budget, 1 / std::max(depth - walk.hops, 2.0));
    constexpr std::uint64_t kScale = 1024;
    const double rounded = wanted + static_cast<double>(random.below(kScale)) / kScale;
    return std::min(static_cast<std::size_t>(rounded), kMaxBranches);
}

}  // namespace

std::optional<PeerFilter> PeerFilter::from(ByteView bytes) {
    PeerFilter filter;
    if (bytes.size() != filter.bits_.size()) return std::nullopt;
    std::ranges::copy(bytes, filter.bits_.begin());
    return filter;
}

void PeerFilter::add(const DhtKey& peer) {
    for (Reader words(peer.bytes); words.remaining() > 0;) {
        const std::size_t bit = words.u16() % kFilterBits;
        bits_[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
    }
}

bool PeerFilter::contains(const DhtKey& peer) const {
    for (Reader words(peer.bytes); words.remaining() > 0;) {
        const std::size_t bit = words.u16() % kFilterBits;
        if ((bits_[bit / 8] & 1U << bit % 8) == 0) return false;
    }
    return true;
}

bool isNearer(const DhtKey& one, const DhtKey& other, const DhtKey& key) {
    for (std::size_t i = 0; i < DhtKey::kSize; ++i) {
        if (one.bytes[i] != other.bytes[i]) {
            return (one.bytes[i] ^ key.bytes[i]) < (other.bytes[i] ^ key.bytes[i]);
        }
    }
    return false;
}

bool isNearest(const Walk& walk, const Neighbourhood& neighbours) {
    return std::ranges::none_of(neighbours.members(), [&](const Member& each) {
        return isOpenTo(walk, each.second) &&
               isNearer(each.second.key, neighbours.ownKey(), walk.key);
    });
}

std::vector<Branch> spread(Walk& walk, const Neighbourhood& neighbours, Random& random) {
    if (walk.budget == 0 || walk.hops >= Walk::kMaxHops) return {};
    std::vector<const Member*> open;
    for (const Member& each : neighbours.members()) {
        if (isOpenTo(walk, each.second)) open.push_back(&each);
    }
    const double depth = std::min(std::log2(neighbours.networkSize()), Walk::kMaxHops - 2.0);
    const std::size_t count =
        std::min({open.size(), std::size_t{walk.budget}, outDegree(walk, depth, random)});
    if (walk.hops == 0 || walk.hops < depth / 3) {
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(open[i], open[i + random.below(open.size() - i)]);
        }
    } else {
        std::ranges::sort(open, [&](const Member* one, const Member* other) {
            return isNearer(one->second.key, other->second.key, walk.key);
        });
    }

    std::vector<Branch> branches;
    walk.filter.add(neighbours.ownKey());
    for (std::size_t i = 0; i < count; ++i) {
        walk.filter.add(open[i]->second.key);
        const auto share = static_cast<std::uint32_t>((walk.budget + count - 1 - i) / count);
        branches.push_back({open[i]->first, std::min(share, kMaxShare)});
    }
    return branches;
}

}  // namespace sotto
