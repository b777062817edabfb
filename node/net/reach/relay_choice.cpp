#include "net/reach/relay_choice.h"

#include <algorithm>

namespace sotto {
namespace {

constexpr std::size_t kRelaysAsked = 8;
constexpr std::size_t kContactsAskedUrgently = 64;
constexpr std::size_t kContactsAskedQuietly = 4;
constexpr std::size_t kRelaysNamed = 3;

}  // namespace

std::vector<RelayHint> relaysToName(Overlay& overlay, const std::vector<PeerKey>& helpers) {
    std::vector<RelayHint> relays;
    for (const auto& [peer, neighbour] : overlay.mesh().neighbours().members()) {
        // One that is away for now is named too: an invitation is used for years.
        if (neighbour.origin == Neighbour::Origin::Given &&
            (neighbour.forwards || !neighbour.greeted) && !neighbour.addresses.empty()) {
            relays.insert(neighbour.live ? relays.begin() : relays.end(),
                          {peer, neighbour.addresses});
        }
    }
    for (const PeerKey& peer : helpers) {
        const auto address = overlay.links().advertised(peer);
        if (address && address->isPublic() &&
            std::ranges::find(relays, peer, &RelayHint::peer) == relays.end()) {
            relays.push_back({peer, {*address}});
        }
    }
    if (relays.size() > kRelaysNamed) relays.erase(relays.begin() + kRelaysNamed, relays.end());
    return relays;
}

std::vector<PeerKey> chooseGoBetweens(Overlay& overlay, const KnownPeers& known,
                                      const PeerKey& peer, std::span<const RelayHint> theirs,
                                      bool urgent, Random& random) {
    std::vector<PeerKey> chosen;
    const auto add = [&](const PeerKey& each) {
        if (each != peer && overlay.address(each) &&
            std::ranges::find(chosen, each) == chosen.end())
            chosen.push_back(each);
    };
    for (const RelayHint& relay : theirs) add(relay.peer);
    for (const auto& [key, neighbour] : overlay.mesh().neighbours().members()) {
        // A relay borrowed for one peer is not told whom else we seek.
        if (neighbour.origin == Neighbour::Origin::Borrowed) continue;
        const bool isOurs = neighbour.origin != Neighbour::Origin::Visitor || neighbour.relays;
        if (neighbour.live && isOurs && chosen.size() < kRelaysAsked) add(key);
    }
    std::vector<PeerKey> contacts = overlay.links().peers();
    std::erase_if(contacts, [&](const PeerKey& each) { return !known.isContact(each); });
    const std::size_t first = contacts.empty() ? 0 : random.below(contacts.size());
    const std::size_t most = urgent ? kContactsAskedUrgently : kContactsAskedQuietly;
    for (std::size_t i = 0; i < std::min(contacts.size(), most); ++i)
        add(contacts[(first + i) % contacts.size()]);
    return chosen;
}

}  // namespace sotto
