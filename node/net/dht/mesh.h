#pragma once

#include "net/dht/dht.h"

namespace sotto {

struct MeshSettings {
    bool relays = false;       ///< forward and store for others
    bool friendsOnly = false;  ///< dial the given peers and nobody else
    bool publishes = true;     ///< else only a look-up that reaches a neighbour finds us
    /// Published in our peer block, so only with the user's consent, and never if friendsOnly.
    std::vector<Address> addresses{};
    bool findsRelays = true;  ///< beyond those it is given
    /// Its neighbours are the last hops of circuits, and come and go with them.
    bool isHidden = false;
    /// Above 1: what we send goes as so many shares, on connections that have no relay in common.
    std::size_t split = 1;
};

class MeshUser : public NeighbourWatcher {
public:
    /// `path` leads from the peer to our neighbour. `addresses` are those that we may dial.
    virtual void onPeerFound(TimePoint now, const PeerPath& path,
                             std::span<const Address> addresses) = 0;
};

/// The layer that keeps other blocks than peers' in the DHT. Neither call may call back.
class BlockUser {
public:
    virtual ~BlockUser() = default;
    /// The block is genuine, but may have expired.
    virtual void onBlock(TimePoint now, const DhtQuery& query, ByteView block) = 0;
    /// A relay has come or gone, and what was published may have gone with it.
    virtual void onRelaysChanged(TimePoint now) = 0;
};

/// A node's part in the DHT: it keeps neighbours, publishes the node's peer block, looks for
/// further relays and looks up peers. It sends nothing until it has a neighbour.
class Mesh : private NeighbourWatcher, private DhtUser {
public:
    static constexpr std::size_t kRounds = 4;

    struct Surroundings {
        NeighbourLinks& links;
        BlockRules& rules;
        Random& random;
        const Calendar& calendar;
        MeshUser& user;
    };

    Mesh(const PeerSecret& self, MeshSettings settings, const Surroundings& around);

    /// Asks in rounds, a second apart, that reach ever further. One that runs goes on.
    void lookUp(TimePoint now, const PeerKey& peer, std::size_t rounds = kRounds);
    /// No further round follows; answers may still come.
    void stopLookUp(const PeerKey& peer) { lookUps_.erase(peer); }

    [[nodiscard]] BlockRules& rules() { return rules_; }
    void setBlockUser(BlockUser* user) { blockUser_ = user; }
    /// Whether there is anyone to ask, be it ourselves.
    [[nodiscard]] bool hasStores() const { return settings_.relays || neighbours_.hasLiveRelay(); }
    [[nodiscard]] bool expectsStores() const {
        return settings_.isHidden || !neighbours_.members().empty();
    }
    /// Asks once. Each `round`, below kRounds, reaches further.
    void get(TimePoint now, const DhtQuery& query, std::size_t round);
    void put(TimePoint now, BlockType type, const DhtKey& key, ByteView block);

    /// Replaces the addresses that we publish.
    void setAddresses(TimePoint now, std::vector<Address> addresses);

    /// A DhtMessage, without its kind byte.
    void receive(TimePoint now, const PeerKey& from, ByteView bytes);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] Neighbourhood& neighbours() { return neighbours_; }
    [[nodiscard]] const Neighbourhood& neighbours() const { return neighbours_; }
    [[nodiscard]] const Dht& dht() const { return dht_; }
    void setFindsRelays(bool finds) { settings_.findsRelays = finds; }
    [[nodiscard]] const MeshSettings& settings() const { return settings_; }

private:
    struct LookUp {
        std::size_t rounds;
        TimePoint nextRound;
        std::size_t round = 0;
    };

    void onNeighbourLive(TimePoint now, const PeerKey& peer) override;
    void onNeighbourSilent(TimePoint now, const PeerKey& peer) override;
    void onBlock(TimePoint now, const DhtQuery& query, ByteView block,
                 const PeerPath& path) override;
    ByteView ownBlock(TimePoint now, const DhtQuery& query) override;

    /// `factor` times the root of the network's size.
    [[nodiscard]] std::uint32_t budget(double factor) const;
    void signBlock(TimePoint now);
    void publishSoon(TimePoint now);
    void publish(TimePoint now);
    void discover(TimePoint now);
    void consider(TimePoint now, const PeerBlock& relay);
    [[nodiscard]] bool wantsNeighbours() const;
    [[nodiscard]] std::vector<Address> dialable(const PeerBlock& block) const;

    const PeerSecret secret_;
    MeshSettings settings_;
    Random& random_;
    const Calendar& calendar_;
    BlockRules& rules_;
    MeshUser& user_;
    BlockUser* blockUser_ = nullptr;
    Neighbourhood neighbours_;
    Dht dht_;
    std::map<PeerKey, LookUp> lookUps_;

    Bytes block_;
    WallTime expiry_{};
    TimePoint signedAt_{};
    TimePoint publishAt_ = kNever;
    TimePoint mayPublishAt_{};
    Duration publishPause_{};
    std::uint32_t publishedFor_ = 0;  ///< the network's size then
    TimePoint discoverAt_ = kNever;
    Duration discoverPause_{};
    TimePoint mayDialAt_{};
};

}  // namespace sotto
