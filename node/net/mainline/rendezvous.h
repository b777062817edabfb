#pragma once

#include <deque>

#include "net/mainline/standby_offers.h"

namespace sotto {

class RendezvousUser {
public:
    virtual ~RendezvousUser() = default;
    [[nodiscard]] virtual Offer offerFor(const PeerKey& peer) const = 0;
    /// A sealed offer that claims to be from that peer. `rang`: it was on our mailbox.
    virtual void onLeftOffer(TimePoint now, const PeerKey& peer, ByteView offer, bool rang) = 0;
};

/// Meets peers through the Mainline DHT.
///
/// Each peer of a pair leaves an offer in a mutable item whose key only the two can derive. An idle
/// phone does not watch an item for every contact. It watches only its mailbox, whose key comes
/// from its invitation, and a caller rings by leaving an offer there that only the owner can open.
/// It also checks a spare mailbox, rarely, for contacts who lack the current invitation.
class Rendezvous {
public:
    static constexpr std::size_t kMaxExchanges = 256;
    /// The limit applies separately to urgent exchanges and to the others.
    static constexpr std::ptrdiff_t kExchangesAtOnce = 4;
    static constexpr Duration kExchangeLength = 55s;

    struct Goal {
        PeerKey peer;
        PairKeys keys;
        std::optional<Hash> mailbox{};
        bool urgent = false;
        bool isAnswer = false;  ///< to a ring; the peer is probably watching for our offer
        std::optional<Hash> spareMailbox{};
    };

    Rendezvous(ReachContext& context, const DhKeyPair& staticKey, RendezvousUser& user)
        : context_(context), staticKey_(staticKey), user_(user), mainline_(context) {}

    /// Sets the DHT's bootstrap nodes. Without any, the rendezvous does nothing.
    void setEntries(TimePoint now, std::span<const Address> entries);
    void setMailboxes(TimePoint now, const std::optional<Hash>& seed,
                      const std::optional<Hash>& spare);
    /// We have moved or slept.
    void refresh(TimePoint now);
    /// Our addresses have changed, so the offers of running exchanges are written again.
    void rewrite(TimePoint now);

    /// Keeps standby offers ready while voice is expected from that peer without a pause.
    void holdStandby(TimePoint now, const PeerKey& peer, const PairKeys& keys);
    void dropStandby() { standby_.reset(); }

    void seek(TimePoint now, const Goal& goal);
    void stop(const PeerKey& peer);
    /// Sends nothing more until it is given mailboxes again.
    void leave(TimePoint now);
    [[nodiscard]] bool isListening() const { return mailbox_.item && mailbox_.item->hasHolders(); }

    bool receive(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Exchange {
        Goal goal;
        TimePoint until = kNever;  ///< while it waits its turn
        TimePoint tendAt{};
        TimePoint ringAt = kNever;
        TimePoint spareAt = kNever;
        Bytes ring{};
        std::unique_ptr<MutableItem> ourOffer{};
        std::unique_ptr<MutableItem> theirOffer{};
        std::unique_ptr<MutableItem> theirMailbox{};
    };

    struct Mailbox {
        std::optional<Hash> seed;
        std::unique_ptr<MutableItem> item;
        TimePoint pollAt = kNever;
        TimePoint searchAt = kNever;
    };

    void start(TimePoint now, Exchange& exchange);
    void tend(TimePoint now, Exchange& exchange);
    void writeOffer(TimePoint now, Exchange& exchange);
    void ring(TimePoint now, Exchange& exchange);
    [[nodiscard]] Bytes sealedOffer(const Goal& goal) const;
    void listen(TimePoint now, Mailbox& mailbox, bool rarely);
    void deliverNews(TimePoint now);

    ReachContext& context_;
    const DhKeyPair& staticKey_;
    RendezvousUser& user_;
    Mainline mainline_;
    std::unique_ptr<StandbyOffers> standby_;
    Mailbox mailbox_;
    Mailbox spare_;
    std::deque<Hash> ringsHeard_;
    std::vector<std::unique_ptr<Exchange>> exchanges_;
};

}  // namespace sotto
