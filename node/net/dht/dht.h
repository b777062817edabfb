#pragma once

#include "base/fair_table.h"
#include "net/dht/peer_path.h"
#include "net/dht/spread.h"

namespace sotto {

namespace pb {
class DhtRequest;
class DhtResult;
}  // namespace pb

struct DhtCounters {
    std::uint64_t putsSent = 0;
    std::uint64_t getsSent = 0;
    std::uint64_t resultsSent = 0;
    std::uint64_t badMessages = 0;  ///< malformed, forged, or with a false path
    std::uint64_t overQuota = 0;
    std::uint64_t unwanted = 0;  ///< seen before, expired, or not asked for
};

struct DhtQuery {
    BlockType type = BlockType::Peer;
    DhtKey key;
    bool approximate = false;
};

class DhtUser {
public:
    virtual ~DhtUser() = default;
    /// The block is genuine. `path` leads from its owner to our neighbour, if it has one; that is
    /// hearsay. A peer block has not expired, unless its owner has just sent it; others may have.
    virtual void onBlock(TimePoint now, const DhtQuery& query, ByteView block,
                         const PeerPath& path) = 0;
    /// Our own block for that query; empty if we have none.
    virtual ByteView ownBlock(TimePoint now, const DhtQuery& query) = 0;
};

/// R5N's messages and tables. Each request is sent once; repeating is the user's business.
/// A peer that is no relay asks, publishes and answers for its own blocks, and nothing more.
class Dht {
public:
    static constexpr std::size_t kMaxBlocks = 16384;
    static constexpr std::size_t kMaxRequests = 16384;

    Dht(Neighbourhood& neighbours, NeighbourLinks& links, BlockRules& rules, Random& random,
        const Calendar& calendar, DhtUser& user);

    /// `budget` bounds the requests that this causes in the whole network.
    void put(TimePoint now, BlockType type, const DhtKey& key, ByteView block,
             std::uint32_t budget);
    void get(TimePoint now, const DhtQuery& query, std::uint32_t budget);

    void receive(TimePoint now, const PeerKey& from, const pb::DhtRequest& request);
    void receive(TimePoint now, const PeerKey& from, const pb::DhtResult& result);
    void countBadMessage() { ++counters_.badMessages; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return sweepAt_; }

    [[nodiscard]] const DhtCounters& counters() const { return counters_; }
    [[nodiscard]] std::size_t storedBlocks() const { return store_.size(); }
    /// All that we hold for others.
    [[nodiscard]] std::vector<Bytes> blocks() const;

private:
    struct Stored {
        BlockType type;
        Bytes block;
        BlockFacts facts;
        PeerPath path;  ///< from the owner to our neighbour
        TimePoint keptUntil{};
    };
    /// A request that we have forwarded, and for a GET the return path.
    struct Pending {
        PeerKey from;
        std::optional<DhtQuery> query;
        TimePoint keptUntil;
        /// The senders of the results passed on, and whether each was live.
        std::vector<std::pair<PeerKey, bool>> passed{};
    };

    void receivePut(TimePoint now, const PeerKey& from, pb::DhtRequest request, Walk walk);
    void receiveGet(TimePoint now, const PeerKey& from, const pb::DhtRequest& request, Walk walk);
    void forward(TimePoint now, const pb::DhtRequest& request, Walk& walk);
    void forwardGet(TimePoint now, const pb::DhtRequest& request, const DhtQuery& query,
                    Walk& walk);
    void send(TimePoint now, const Branch& to, const pb::DhtRequest& request, const Walk& walk);
    void answer(TimePoint now, const PeerKey& to, std::uint64_t id, ByteView block,
                const PeerPath& path, bool live);

    void transmit(TimePoint now, const PeerKey& to, const pb::DhtMessage& message);

    void remember(TimePoint now, std::uint64_t id, const PeerKey& from,
                  const std::optional<DhtQuery>& query);
    void store(TimePoint now, const PeerKey& from, Stored stored);
    [[nodiscard]] const Stored* lookUp(TimePoint now, const DhtQuery& query);
    /// Returns nothing, and penalises the sender, unless the block is genuine.
    std::optional<BlockFacts> check(TimePoint now, const PeerKey& from, BlockType type,
                                    ByteView block);
    /// Nothing, at a cost to the sender, unless it leads from the owner of `key` to the sender.
    /// Cuts it at the first peer that is our neighbour.
    std::optional<PeerPath> readPath(TimePoint now, const PeerKey& from, const DhtKey& key,
                                     std::string_view packed);
    bool admit(TimePoint now, const PeerKey& from, double cost);
    void penalise(TimePoint now, const PeerKey& from);

    Neighbourhood& neighbours_;
    NeighbourLinks& links_;
    BlockRules& rules_;
    Random& random_;
    const Calendar& calendar_;
    DhtUser& user_;
    FairTable<DhtKey, Stored, PeerKey> store_{kMaxBlocks};
    FairTable<std::uint64_t, Pending, PeerKey> pending_{kMaxRequests};
    TimePoint sweepAt_ = kNever;
    std::uint32_t sent_ = 0;
    DhtCounters counters_;
};

}  // namespace sotto
