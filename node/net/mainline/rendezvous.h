#pragma once

#include <deque>

#include "net/mainline/mailbox.h"
#include "net/mainline/standby_offers.h"

namespace sotto {

class RendezvousUser {
public:
    virtual ~RendezvousUser() = default;
    [[nodiscard]] virtual Offer offerFor(const PeerKey& peer) const = 0;
    /// A sealed offer on a mailbox of ours, that claims to be from that peer. Returns the sealed
    /// answer to leave there, if any.
    virtual Bytes onRing(TimePoint now, const PeerKey& peer, ByteView offer) = 0;
    /// A sealed offer that the peer has left where we look for it.
    virtual void onLeftOffer(TimePoint now, const PeerKey& peer, ByteView offer) = 0;
};

/// Meets peers through the Mainline DHT.
///
/// An idle phone watches only its mailboxes, so its cost does not grow with its contacts. A caller
/// rings by leaving an offer there that only the owner can open. The owner leaves its own beside
/// it, and a little later rings back, for a caller who has stopped looking.
class Rendezvous {
public:
    static constexpr std::size_t kMaxExchanges = 256;
    /// The limit applies separately to the others and to urgent exchanges, of which one call may
    /// have five.
    static constexpr std::array<std::ptrdiff_t, 2> kExchangesAtOnce{4, 8};
    static constexpr Duration kExchangeLength = 55s;

    struct Goal {
        PeerKey peer;
        PairKeys keys;
        MailboxSeeds mailboxes{};
        bool urgent = false;
        bool isRingBack = false;
        Bytes card{};  ///< says who we are, where no pass does
    };

    Rendezvous(ReachContext& context, Mainline& mainline, const DhKeyPair& staticKey,
               RendezvousUser& user)
        : context_(context), mainline_(mainline), staticKey_(staticKey), user_(user) {}

    void setMailboxes(const MailboxSeeds& seeds);
    /// We have moved or slept, or the DHT has come within reach.
    void refresh();
    /// Our addresses have changed, so the offers of running exchanges are written again.
    void rewrite(TimePoint now);

    /// Keeps standby offers ready while voice is expected from that peer without a pause.
    void holdStandby(TimePoint now, const PeerKey& peer, const PairKeys& keys);
    void dropStandby();

    void seek(TimePoint now, const Goal& goal);
    void stop(const PeerKey& peer);
    /// Sends nothing more until it is given mailboxes again.
    void leave();
    [[nodiscard]] bool isListening() const;
    /// What a ring is answered with.
    [[nodiscard]] Bytes answerTo(const PeerKey& peer, const PairKeys& keys,
                                 const Offer& ring) const;

    /// Call it after the DHT has had an answer.
    void deliverNews(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    /// One of the peer's mailboxes.
    struct Bell {
        std::unique_ptr<Slot> slot{};
        TimePoint ringAt = kNever;
        Duration pause{};
        Bytes ring{};
    };
    struct Exchange {
        Goal goal;
        TimePoint until = kNever;  ///< while it waits its turn
        TimePoint tendAt{};
        std::uint32_t firstId = 0;  ///< of our offers, which count up from it
        std::uint32_t offers = 0;
        bool isAnswered = false;
        std::array<Bell, kMailboxKinds> bells{};

        [[nodiscard]] bool hasStarted() const { return until != kNever; }
    };

    [[nodiscard]] Offer offerFor(const PeerKey& peer) const;
    [[nodiscard]] Duration pauseAt(std::size_t kind) const;
    void planRings(TimePoint now, Exchange& exchange);
    void tend(TimePoint now, Exchange& exchange);
    void ring(TimePoint now, Exchange& exchange, std::size_t kind);
    /// Returns the peer's sealed answer, if one has come.
    Bytes readBell(TimePoint now, Exchange& exchange, Bell& bell);
    void readMailbox(TimePoint now, Mailbox& mailbox);
    /// False if the note has been seen before.
    bool isNew(ByteView note);

    ReachContext& context_;
    Mainline& mainline_;
    const DhKeyPair& staticKey_;
    RendezvousUser& user_;
    std::unique_ptr<StandbyOffers> standby_;
    std::array<std::unique_ptr<Mailbox>, kMailboxKinds> mailboxes_;
    std::deque<Hash> notesSeen_;
    std::vector<std::unique_ptr<Exchange>> exchanges_;
};

}  // namespace sotto
