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
/// Each of a pair leaves its addresses in a note, in a slot that only the two can derive. So that
/// an idle phone need not watch a slot for every contact, it watches one, its mailbox, whose key
/// comes from its invitation. A ring on it is an offer that only the mailbox's owner can open.
/// It also watches a spare mailbox, rarely, for contacts who lack the present invitation.
class Rendezvous {
public:
    static constexpr std::size_t kMaxExchanges = 256;
    /// Of each kind, urgent and not.
    static constexpr std::ptrdiff_t kExchangesAtOnce = 4;
    static constexpr Duration kExchangeLength = 55s;

    struct Goal {
        PeerKey peer;
        PairKeys keys;
        std::optional<Hash> mailbox{};
        bool urgent = false;
        bool isAnswer = false;  ///< to a ring; the peer is probably watching for our note
        std::optional<Hash> spareMailbox{};
    };

    Rendezvous(ReachContext& context, const DhKeyPair& staticKey, RendezvousUser& user)
        : context_(context), staticKey_(staticKey), user_(user), mainline_(context) {}

    /// With none it does nothing.
    void setEntries(TimePoint now, std::span<const Address> entries);
    void setMailboxes(TimePoint now, const std::optional<Hash>& seed,
                      const std::optional<Hash>& spare);
    /// We have moved or slept.
    void refresh(TimePoint now);
    /// Our addresses have changed, so the notes under way are written again.
    void rewrite(TimePoint now);

    /// While voice should come from that peer without a pause.
    void holdStandby(TimePoint now, const PeerKey& peer, const PairKeys& keys);
    void dropStandby() { standby_.reset(); }

    void seek(TimePoint now, const Goal& goal);
    void stop(const PeerKey& peer);
    /// Sends nothing more until it is given mailboxes again.
    void leave(TimePoint now);
    [[nodiscard]] bool isListening() const { return mailbox_.slot && mailbox_.slot->hasHolders(); }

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
        std::unique_ptr<MutableItem> slot;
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
