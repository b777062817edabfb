#pragma once

#include <map>

#include "base/key_map.h"
#include "base/packet.h"
#include "base/quota.h"
#include "net/dht/parts.h"
#include "net/dht/size_estimate.h"

namespace sotto {

namespace pb {
class Greeting;
}

/// What the DHT needs of the links below it. Neither call may call back.
class NeighbourLinks {
public:
    virtual ~NeighbourLinks() = default;
    /// Ends in Neighbourhood::linkUp() or linkLost(), unless it is false or the link is up.
    virtual bool dial(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) = 0;
    [[nodiscard]] virtual bool isLinked(const PeerKey& peer) const = 0;
    virtual void sendToNeighbour(TimePoint now, const PeerKey& peer, Packet& message) = 0;
};

class NeighbourWatcher {
public:
    virtual ~NeighbourWatcher() = default;
    /// It has greeted us, or is back after a silence. May send.
    virtual void onNeighbourLive(TimePoint now, const PeerKey& peer) = 0;
    /// It has stopped answering, or its link is gone. May send.
    virtual void onNeighbourSilent(TimePoint now, const PeerKey& peer) = 0;
};

struct Neighbour {
    enum class Origin : std::uint8_t {
        Given,     ///< named by the user, and dialled for ever
        Found,     ///< through the DHT, and let go when it falls silent
        Borrowed,  ///< somebody else's relay, and let go when it is silent or unused
        Visitor,   ///< it linked to us
    };
    /// In the units of a request's budget; about 200 small requests a second.
    static constexpr double kQuotaLimit = 16384;

    DhtKey key;
    Origin origin = Origin::Visitor;
    std::vector<Address> addresses{};
    bool linked = false;
    bool greeted = false;
    bool live = false;
    bool relays = false;
    bool forwards = false;  ///< connections at least; every relay does
    bool carriesCircuits = false;
    std::uint32_t size = 1;  ///< its estimate of the network's
    Quota quota{kQuotaLimit};
    Quota routeQuota{kQuotaLimit};  ///< apart, so that look-ups never crowd out connections

    PartReassembler parts{};
    std::optional<WallTime> clockAhead{};  ///< of ours, if it has told its date

    TimePoint heardAt{};
    TimePoint usedAt{};
    TimePoint dueAt = kNever;  ///< to be dialled, or asked for a sign of life
    unsigned tries = 0;
};

/// The peers with which we take part in the mesh. A link alone, as for a call, makes no neighbour:
/// one end must greet the other.
class Neighbourhood {
public:
    using Members = KeyMap<PeerKey, Neighbour>;

    Neighbourhood(const PeerKey& self, bool relays, const Calendar& calendar, NeighbourLinks& links,
                  NeighbourWatcher& watcher);

    void keep(TimePoint now, const PeerKey& peer, std::span<const Address> addresses,
              Neighbour::Origin origin);
    void linkUp(TimePoint now, const PeerKey& peer);
    void linkLost(TimePoint now, const PeerKey& peer);
    void receive(TimePoint now, const PeerKey& peer, const pb::Greeting& greeting);
    /// Our address may have changed, or we have slept: asks or dials every neighbour now.
    void refresh(TimePoint now);
    /// Whether a node that is no relay offers to forward for its contacts.
    void setForwards(TimePoint now, bool forwards);
    /// Call this for every packet from a link.
    void heard(TimePoint now, const PeerKey& peer);
    /// We have sent the peer something important, so a silence is checked within a second.
    void rely(TimePoint now, const PeerKey& peer);
    /// Keeps a borrowed neighbour for longer, and has no effect on others.
    void use(TimePoint now, const PeerKey& peer);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

    [[nodiscard]] const Members& members() const { return members_; }
    [[nodiscard]] Neighbour* find(const PeerKey& peer);
    [[nodiscard]] bool isLive(const PeerKey& peer) const;
    [[nodiscard]] bool hasLiveRelay() const;
    [[nodiscard]] bool hasLiveForwarder() const;
    /// The number of relays in the network. A non-relay takes the median of its relays' estimates.
    [[nodiscard]] std::uint32_t networkSize() const;

    /// How far our date is ahead of the median of our relays'; zero if there are none.
    [[nodiscard]] WallTime clockError() const;

    [[nodiscard]] const PeerKey& self() const { return self_; }
    [[nodiscard]] const DhtKey& ownKey() const { return ownKey_; }
    [[nodiscard]] bool relays() const { return relays_; }

private:
    void setDue(Neighbour& neighbour, TimePoint due);
    void greet(TimePoint now, const PeerKey& peer, const Neighbour& neighbour, bool wantsAnswer);
    void leave(TimePoint now, const PeerKey& peer);
    /// False if the neighbour is to be let go.
    bool attend(TimePoint now, const PeerKey& peer, Neighbour& neighbour);

    const PeerKey self_;
    const DhtKey ownKey_;
    const bool relays_;
    bool forwards_ = false;
    const Calendar& calendar_;
    NeighbourLinks& links_;
    NeighbourWatcher& watcher_;
    Members members_;
    SizeEstimate estimate_;
    TimePoint gossipAt_ = kNever;
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
