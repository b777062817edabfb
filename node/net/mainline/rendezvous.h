#pragma once

#include <deque>

#include "net/mainline/standby_offers.h"

namespace sotto {

class RendezvousUser {
public:
    virtual ~RendezvousUser() = default;
    [[nodiscard]] virtual Offer offerFor(const PeerKey& peer) const = 0;
    /// A sealed offer that claims to be from that peer. `rang`: it was on our bell.
    virtual void onLeftOffer(TimePoint now, const PeerKey& peer, ByteView offer, bool rang) = 0;
};

/// Meets peers through the Mainline DHT.
///
/// Each of a pair leaves its addresses in a note, in a slot that only the two can derive. So that
/// an idle phone need not watch a slot for every contact, it watches one, its bell, whose key
/// comes from its invitation. A ring on it is an offer that only the bell's owner can open.
/// It also watches a spare bell, rarely, for contacts who lack the present invitation.
class Rendezvous {
public:
    static constexpr std::size_t kMaxErrands = 256;
    /// Of each kind, urgent and not.
    static constexpr std::ptrdiff_t kErrandsAtOnce = 4;
    static constexpr Duration kErrandLength = 55s;

    struct Wish {
        PeerKey peer;
        PairKeys keys;
        std::optional<Hash> bell{};
        bool urgent = false;
        bool isAnswer = false;  ///< to a ring; the peer is probably watching for our note
        std::optional<Hash> spareBell{};
    };

    Rendezvous(ReachContext& context, const DhKeyPair& staticKey, RendezvousUser& user)
        : context_(context), staticKey_(staticKey), user_(user), mainline_(context) {}

    /// With none it does nothing.
    void setEntries(TimePoint now, std::span<const Address> entries);
    void setBells(TimePoint now, const std::optional<Hash>& seed, const std::optional<Hash>& spare);
    /// We have moved or slept.
    void refresh(TimePoint now);
    /// Our addresses have changed, so the notes under way are written again.
    void rewrite(TimePoint now);

    /// While voice should come from that peer without a pause.
    void holdLifeline(TimePoint now, const PeerKey& peer, const PairKeys& keys);
    void dropLifeline() { lifeline_.reset(); }

    void seek(TimePoint now, const Wish& wish);
    void stop(const PeerKey& peer);
    void stopAll() { errands_.clear(); }
    [[nodiscard]] bool isListening() const { return bell_.slot && bell_.slot->hasHolders(); }

    bool receive(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Errand {
        Wish wish;
        TimePoint until = kNever;  ///< while it waits its turn
        TimePoint tendAt{};
        TimePoint ringAt = kNever;
        TimePoint spareAt = kNever;
        Bytes ring{};
        std::unique_ptr<Slot> ourNote{};
        std::unique_ptr<Slot> theirNote{};
        std::unique_ptr<Slot> theirBell{};
    };

    struct Bell {
        std::optional<Hash> seed;
        std::unique_ptr<Slot> slot;
        TimePoint glanceAt = kNever;
        TimePoint searchAt = kNever;
    };

    void start(TimePoint now, Errand& errand);
    void tend(TimePoint now, Errand& errand);
    void writeNote(TimePoint now, Errand& errand);
    void ring(TimePoint now, Errand& errand);
    [[nodiscard]] Bytes sealedOffer(const Wish& wish) const;
    void listen(TimePoint now, Bell& bell, bool rarely);
    void deliverNews(TimePoint now);

    ReachContext& context_;
    const DhKeyPair& staticKey_;
    RendezvousUser& user_;
    Mainline mainline_;
    std::unique_ptr<Lifeline> lifeline_;
    Bell bell_;
    Bell spare_;
    std::deque<Hash> ringsHeard_;
    std::vector<std::unique_ptr<Errand>> errands_;
};

}  // namespace sotto
