#pragma once

#include "net/nat/introducer.h"
#include "net/nat/offer.h"

namespace sotto {

class MeetingsUser {
public:
    virtual ~MeetingsUser() = default;
    /// An offer with our addresses, and our pass and bell for that peer.
    [[nodiscard]] virtual Offer offerFor(const PeerKey& peer) const = 0;
    /// The neighbours who may know the peer.
    virtual std::vector<PeerKey> goBetweens(TimePoint now, const PeerKey& peer, bool urgent) = 0;
    /// No neighbour has brought an answer. Comes at most once for a meeting that we began.
    virtual void onUnanswered(TimePoint now, const PeerKey& peer, bool urgent) = 0;
};

/// Hole punching. Two peers swap addresses and knock at them from both sides at once; a knock that
/// arrives shows an address that works, and the link layer takes it from there.
class Meetings {
public:
    static constexpr std::size_t kMaxMeetings = 64;

    /// How an offer came.
    struct Arrival {
        std::optional<PeerKey> neighbour{};
        bool byRendezvous = false;
    };

    Meetings(ReachContext& context, Introducer& introducer, MeetingsUser& user)
        : context_(context), introducer_(introducer), user_(user) {}

    /// Sends nothing before `delay`, and nothing at all if the link answers by then.
    void begin(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
               Duration delay);
    /// Knocks slowly at those addresses for kReplyPatience.
    void await(TimePoint now, const PeerKey& peer, const PairKeys& keys,
               std::span<const Address> addresses);
    void take(TimePoint now, const PeerKey& peer, const PairKeys& keys, const Offer& offer,
              const Arrival& arrival);
    /// Our addresses have changed, or there is a new go-between.
    void offerAgain(TimePoint now);
    void end(const PeerKey& peer) { meetings_.erase(peer); }
    void endAll() { meetings_.clear(); }
    [[nodiscard]] bool has(const PeerKey& peer) const { return meetings_.contains(peer); }

    void onScoutSeen(TimePoint now, std::uint32_t scout, const Address& address);
    bool receiveKnock(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    static constexpr std::size_t kScouts = 3;

    struct Meeting {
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
        unsigned knocks = 0;
        TimePoint knockAt = kNever;
        TimePoint mayAnswerAt{};

        unsigned round = 0;
        unsigned sprayedRound = 0;
        TimePoint roundAt = kNever;
        TimePoint scoutingUntil = kNever;
        std::uint32_t firstScout = 0;
        std::array<std::optional<Address>, kScouts> scouted{};
        std::optional<Forecast> forecast{};
        std::optional<Forecast> theirFirst{};  ///< since our addresses last changed
    };

    /// Null if there is no room.
    Meeting* open(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
                  Duration length);
    void renewOffer(TimePoint now, Meeting& meeting);
    void sendOffer(TimePoint now, Meeting& meeting);
    void knock(TimePoint now, Meeting& meeting);
    void knockAt(TimePoint now, const Meeting& meeting, const Address& address);
    void startRound(TimePoint now, Meeting& meeting, unsigned round);
    void finishScouting(TimePoint now, Meeting& meeting);
    void spray(TimePoint now, Meeting& meeting);

    ReachContext& context_;
    Introducer& introducer_;
    MeetingsUser& user_;
    std::map<PeerKey, Meeting> meetings_;
};

}  // namespace sotto
