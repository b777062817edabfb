#pragma once

#include "net/nat/introducer.h"
#include "net/nat/offer.h"

namespace sotto {

class HolePuncherUser {
public:
    virtual ~HolePuncherUser() = default;
    /// An offer with our addresses, and our pass and mailbox for that peer.
    [[nodiscard]] virtual Offer offerFor(const PeerKey& peer) const = 0;
    /// The neighbours who may know the peer.
    virtual std::vector<PeerKey> goBetweens(TimePoint now, const PeerKey& peer, bool urgent) = 0;
    /// No neighbour has brought an answer. Called at most once for each attempt that we began.
    virtual void onUnanswered(TimePoint now, const PeerKey& peer, bool urgent) = 0;
};

/// Two peers exchange addresses and send connectivity checks to them from both sides at once. A
/// check that arrives shows an address that works, and the link layer takes over from there.
class HolePuncher {
public:
    static constexpr std::size_t kMaxPunches = 64;

    /// How an offer came.
    struct Arrival {
        std::optional<PeerKey> neighbour{};
        bool byRendezvous = false;
    };

    HolePuncher(ReachContext& context, Introducer& introducer, HolePuncherUser& user)
        : context_(context), introducer_(introducer), user_(user) {}

    /// Sends nothing before `delay`, and nothing at all if the link answers by then.
    void begin(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
               Duration delay);
    /// Sends connectivity checks slowly to those addresses for kReplyPatience.
    void await(TimePoint now, const PeerKey& peer, const PairKeys& keys,
               std::span<const Address> addresses);
    void take(TimePoint now, const PeerKey& peer, const PairKeys& keys, const Offer& offer,
              const Arrival& arrival);
    /// Our addresses have changed, or there is a new go-between.
    void offerAgain(TimePoint now);
    void end(const PeerKey& peer) { punches_.erase(peer); }
    void endAll() { punches_.clear(); }
    [[nodiscard]] bool has(const PeerKey& peer) const { return punches_.contains(peer); }

    void onProbeSeen(TimePoint now, std::uint32_t probe, const Address& address);
    bool receiveCheck(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    static constexpr std::size_t kProbes = 3;

    struct Punch {
        PeerKey peer;
        PairKeys keys;
        TimePoint since;
        TimePoint until{};
        TimePoint quickUntil{};
        bool urgent = false;

        std::uint32_t id = 0;
        bool isAcknowledged = false;
        std::optional<PeerKey> via{};
        unsigned offers = 0;
        TimePoint offerAt = kNever;
        TimePoint unansweredAt = kNever;

        Offer theirs{};
        unsigned checks = 0;
        TimePoint checkAt = kNever;
        TimePoint mayAnswerAt{};

        unsigned round = 0;
        unsigned sprayedRound = 0;
        TimePoint roundAt = kNever;
        TimePoint probingUntil = kNever;
        std::uint32_t firstProbe = 0;
        std::array<std::optional<Address>, kProbes> probedMappings{};
        std::optional<PortPrediction> prediction{};
        std::optional<PortPrediction> theirFirst{};  ///< since our addresses last changed
    };

    /// Null if there is no room.
    Punch* open(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
                Duration length);
    void renewOffer(TimePoint now, Punch& punch);
    void sendOffer(TimePoint now, Punch& punch);
    void check(TimePoint now, Punch& punch);
    void checkAt(TimePoint now, const Punch& punch, const Address& address);
    void startRound(TimePoint now, Punch& punch, unsigned round);
    void finishProbing(TimePoint now, Punch& punch);
    void spray(TimePoint now, Punch& punch);

    ReachContext& context_;
    Introducer& introducer_;
    HolePuncherUser& user_;
    std::map<PeerKey, Punch> punches_;
};

}  // namespace sotto
