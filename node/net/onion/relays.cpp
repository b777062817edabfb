#include "net/onion/relays.h"

namespace sotto {
namespace {

constexpr Duration kFirstHopPatience = 2s;
constexpr Duration kShunnedFor = 1min;

}  // namespace

void NamedRelays::add(KnownRelay relay) {
    if (std::ranges::count(relays_, relay.peer, &KnownRelay::peer) == 0)
        relays_.push_back(std::move(relay));
}

const KnownRelay* NamedRelays::meeting() const {
    for (std::size_t i = 1; meets_ && i < relays_.size(); ++i) {
        if (!relays_[i].sharesSubnetWith(relays_.front())) return &relays_[i];
    }
    return nullptr;
}

bool NamedRelays::isSecond(const PeerKey& peer) const {
    const std::size_t second = relays_.size() > 1 && meeting() == &relays_[1] ? 2 : 1;
    return second < relays_.size() && relays_[second].peer == peer;
}

NamedRelays::FirstHop NamedRelays::firstHop(TimePoint now, Neighbourhood& neighbours,
                                            std::size_t most,
                                            const std::function<bool(const PeerKey&)>& fits) {
    const KnownRelay* setAside = meeting();
    for (const KnownRelay& relay : relays_) {
        if (&relay == setAside) continue;
        if (most-- == 0) break;
        if (!fits(relay.peer)) continue;
        neighbours.keep(now, relay.peer, relay.addresses, Neighbour::Origin::Borrowed);
        if (neighbours.isLive(relay.peer)) {
            awaitedSince_.erase(relay.peer);
            if (neighbours.find(relay.peer)->carriesCircuits) return {&relay};
        } else if (now - awaitedSince_.try_emplace(relay.peer, now).first->second <
                   kFirstHopPatience) {
            return {nullptr, true};
        }
    }
    return {};
}

void NamedRelays::shun(TimePoint now, const PeerKey& peer) {
    std::erase_if(shunnedUntil_, [&](const auto& each) { return now >= each.second; });
    shunnedUntil_[peer] = now + kShunnedFor;
}

bool NamedRelays::isShunned(TimePoint now, const PeerKey& peer) const {
    const auto found = shunnedUntil_.find(peer);
    return found != shunnedUntil_.end() && now < found->second;
}

}  // namespace sotto
