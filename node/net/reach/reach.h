#pragma once

#include <map>
#include <memory>
#include <set>

#include "net/nat/context.h"
#include "net/nat/offer.h"
#include "net/nat/own_addresses.h"
#include "net/overlay/overlay.h"
#include "net/transport/relay_hint.h"

namespace sotto {

class Mainline;

struct ReachSettings {
    ReachConsent consent{};
    bool metered = false;
    LocalNetwork local{};
    std::vector<Address> given{};  ///< public addresses that the user has stated
    RelayLimits limits{};          ///< on what we forward for others
};

/// What a link tells of how to get to its owner.
struct PeerHints {
    PeerKey peer;
    std::vector<Address> addresses{};
    std::optional<InvitationKeys> invitation{};
    std::vector<RelayHint> relays{};
    std::optional<Hash> contactMailbox{};
    std::optional<Hash> openMailbox{};
    Bytes card{};  ///< ours, for a peer that may not know us
};

/// Who may learn where we are.
struct AllowList {
    InvitationKeys invitation;
    std::optional<Hash> contactMailbox;
    Hash openMailbox;
    std::function<bool(const PeerKey&)> isContact = [](const PeerKey&) { return false; };
    std::function<PeerHints(const PeerKey&)> hintsOf{};  ///< for a contact
    /// Whether the peer is turned away though it holds the invitation.
    std::function<bool(const PeerKey&)> isBarred = [](const PeerKey&) { return false; };
};

/// What the node has found out about its way to the internet.
struct ReachFindings {
    ReachConsent consent{};
    Duration age{};  ///< since the node started, moved or was given that consent
    std::vector<Address> entries{};
    bool isDhtSilent = false;
    std::optional<Address> mapped{};
    NatBehaviour nat = NatBehaviour::Unknown;
    std::vector<Address> temporary{};  ///< as in LocalNetwork
};

class ReachUser {
public:
    enum class Admission : std::uint8_t { Ignore, TurnAway, Admit };

    virtual ~ReachUser() = default;
    /// There is a new path to a peer that is a contact or was sought, so it is worth trying now.
    virtual void onMet(TimePoint now, const PeerKey& peer) = 0;
    /// We have moved, slept, or regained a relay: what had failed is worth trying again.
    virtual void onFreshStart(TimePoint now) = 0;
    /// A peer that is no contact has rung at the rendezvous, and says who it is.
    virtual Admission onCard(TimePoint now, const PeerKey& peer, ByteView card) = 0;
    /// A contact has rung or answered at the rendezvous, whether or not a path to them follows.
    virtual void onRung(TimePoint now, const PeerKey& peer) = 0;
    /// The peer has turned our card away.
    virtual void onTurnedAway(TimePoint now, const PeerKey& peer) = 0;
};

/// Gets the overlay's links through NATs, and keeps them when the node moves. Like the overlay it
/// has no socket or clock. It sends nothing until there is a peer to seek or a consent to use.
///
/// Our addresses go only to contacts, to those we seek, and to those who hold our invitation.
class Reach {
public:
    struct Surroundings {
        Overlay& overlay;
        DatagramSender& sender;
        Random& random;
        const Calendar& calendar;
    };
    enum class Urgency : std::uint8_t { Background, Waiting };

    static std::unique_ptr<Reach> make(const PeerSecret& self, const ReachSettings& settings,
                                       const Surroundings& around);
    virtual ~Reach() = default;

    virtual void setUser(ReachUser* user) = 0;
    /// Takes over the consent, the limits and whether the line is metered.
    virtual void update(TimePoint now, const ReachSettings& settings) = 0;
    virtual void setAllowList(TimePoint now, AllowList allowed) = 0;

    /// Call it just before opening a channel to the peer.
    virtual void seek(TimePoint now, const PeerHints& hints, Urgency urgency) = 0;
    /// Nobody waits for that peer any more, so its turn at the rendezvous goes to others.
    virtual void abandon(const PeerKey& peer) = 0;
    /// For a reply code: checks slowly for kReplyPatience, or until the peer is met.
    virtual void await(TimePoint now, const PeerHints& hints) = 0;
    /// We are in a call with the peer, so it may learn our addresses for a while.
    virtual void welcome(TimePoint now, const PeerKey& peer) = 0;
    /// The peer whose voice should be coming without a pause, if any.
    virtual void setTalking(TimePoint now, const std::optional<PeerKey>& peer) = 0;
    [[nodiscard]] virtual bool isMetered() const = 0;
    /// Whether a peer may be met after the overlay has given up on it.
    [[nodiscard]] virtual bool usesRendezvous() const = 0;

    /// Whether a peer that is being sought has answered at the rendezvous, no longer ago than that.
    [[nodiscard]] virtual bool hasAnswered(const PeerKey& peer, Duration within) const = 0;
    /// For other uses of the Mainline DHT. Null if this node must never go there.
    [[nodiscard]] virtual Mainline* mainline() = 0;

    // What the runtime learns.
    virtual void setLocalNetwork(TimePoint now, const LocalNetwork& local) = 0;
    virtual void onWake(TimePoint now) = 0;
    virtual void setStunServers(TimePoint now, std::span<const Address> servers) = 0;
    virtual void setRendezvousEntries(TimePoint now, std::span<const Address> entries) = 0;
    [[nodiscard]] virtual bool wantsUpnp() const = 0;
    virtual void setUpnpMapping(const std::optional<Address>& mapped) = 0;

    /// Gives up the port mapping, and seeks nobody any more.
    virtual void close(TimePoint now) = 0;
    virtual void advance(TimePoint now) = 0;
    [[nodiscard]] virtual TimePoint nextDeadline() const = 0;

    /// The best first.
    [[nodiscard]] virtual const std::vector<Candidate>& candidates() const = 0;
    /// For our invitation: relays that the user named, then contacts who relay for us.
    [[nodiscard]] virtual std::vector<RelayHint> relays() const = 0;
    /// `relayConfirmed`: what we published has been read back from the mesh.
    [[nodiscard]] virtual Reachability level(bool relayConfirmed) const = 0;
    [[nodiscard]] virtual bool isAtRendezvous() const = 0;
    [[nodiscard]] virtual ReachFindings findings() const = 0;
    [[nodiscard]] virtual const ReachCounters& counters() const = 0;
};

}  // namespace sotto
