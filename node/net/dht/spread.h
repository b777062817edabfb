#pragma once

#include "net/dht/neighbourhood.h"

namespace sotto {

/// A Bloom filter of the peers that a request has been sent to.
class PeerFilter {
public:
    static std::optional<PeerFilter> from(ByteView bytes);

    void add(const DhtKey& peer);
    [[nodiscard]] bool contains(const DhtKey& peer) const;
    [[nodiscard]] ByteView bytes() const { return bits_; }

private:
    std::array<std::uint8_t, 128> bits_{};
};

/// The routing state of a request as it travels.
struct Walk {
    /// No request makes more hops, so that a PUT's path and a GET's fit into one result.
    static constexpr std::uint32_t kMaxHops = 14;
    /// The most that one message may ask for.
    static constexpr std::uint32_t kMaxBudget = 4096;

    DhtKey key;
    std::uint32_t hops = 0;    ///< made so far; 0 at the origin
    std::uint32_t budget = 0;  ///< for the messages still to be sent
    PeerFilter filter{};
};

struct Branch {
    PeerKey peer;
    std::uint32_t budget;
};

/// Chooses the relays that get a request next, shares the budget among them and adds them to the
/// filter. The first hops are random, and the rest go to the relays nearest the key. Branching is
/// such that the budget runs out after about log2 of the network's size in hops.
std::vector<Branch> spread(Walk& walk, const Neighbourhood& neighbours, Random& random);

/// Whether no relay that the request could still go to is nearer its key than we are.
bool isNearest(const Walk& walk, const Neighbourhood& neighbours);

bool isNearer(const DhtKey& one, const DhtKey& other, const DhtKey& key);

}  // namespace sotto
