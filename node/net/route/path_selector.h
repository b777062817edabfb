#pragma once

#include "net/route/context.h"
#include "net/route/shares.h"
#include "net/route/voice_receipts.h"
#include "net/transport/black_hole_detector.h"
#include "net/transport/round_trip.h"

namespace sotto {

/// A direct link or a relayed connection to one peer.
struct PathCandidate {
    ConnectionId id;  ///< zeros for the direct link
    PeerPath relays;
    bool ours = false;             ///< we asked for it
    std::optional<FirstHop> exit;  ///< nothing until it is accepted
    TimePoint created;
    RoundTrip roundTrip{created};
    TimePoint carriedAt = created;  ///< when a tunnel packet last passed in either direction

    std::uint32_t serial = 0;  ///< of the last probe
    std::uint32_t answeredSerial = 0;
    std::array<TimePoint, VoiceReceipts::kProbes> probedAt{};
    TimePoint confirmedAt{};  ///< when the last probe that was answered left
    TimePoint nextProbe = created;
    TimePoint failingSince = created;  ///< kNever while no probe or request is unanswered
    bool awaitsAnswer = false;
    unsigned misses = 0;
    double loss = 0;

    BlackHoleDetector blackHole{};
    VoiceReceipts receipts{};
    /// It drops the kind of packet that is being sent, whatever it does to probes.
    bool isBlocked = false;
    unsigned timesBlocked = 0;

    [[nodiscard]] bool isDirect() const { return relays.empty(); }
    /// The peer itself has answered on it; until then a neighbour may have made it up.
    [[nodiscard]] bool isProven() const { return roundTrip.smoothed().has_value(); }
    [[nodiscard]] bool isSound() const { return isProven() && misses < 2; }
    [[nodiscard]] bool delivers() const { return isSound() && !isBlocked; }
};

/// The paths to one peer: it probes them, sends on the best, and on all of them while in doubt.
///
/// Doubt comes when we send and hear nothing, or the peer says so of itself. It ends when the path
/// in use has answered a probe, be that the old one or a better one.
///
/// An answered probe does not show that other packets arrive. A path that drops packets of their
/// size, or whose receipts show no voice, is used only for want of another.
class PathSelector {
public:
    /// A first byte that no tunnel packet has.
    static bool isProbe(const Packet& packet);

    /// The first byte of an offer for the RouteHelper. No tunnel packet begins with it.
    static constexpr std::uint8_t kOffer = 0x13;

    PathSelector(RouteContext& context, const PeerKey& peer)
        : context_(context), peer_(peer), shares_(context.mesh.settings().split) {}

    /// Pointers and references to paths last until the next add() or remove().
    void add(TimePoint now, const ConnectionId& id, const PeerPath& relays, bool ours,
             const std::optional<FirstHop>& exit);
    void accept(TimePoint now, PathCandidate& candidate, const FirstHop& exit);
    void remove(const ConnectionId& id);
    [[nodiscard]] PathCandidate* find(const ConnectionId& id);
    [[nodiscard]] const std::vector<PathCandidate>& all() const { return paths_; }
    /// Null if none can carry a packet.
    [[nodiscard]] const PathCandidate* best() const;
    [[nodiscard]] bool anySound() const;

    bool send(TimePoint now, Packet& packet);
    /// See Path::checkDelivery().
    void checkDelivery(TimePoint now);
    /// Sends the offer on every relayed path.
    void sendOffer(TimePoint now, ByteView offer);
    /// Call this when a tunnel packet arrives on that path.
    void heard(TimePoint now, PathCandidate& candidate);
    /// Takes the place of send() while shares() is above 1.
    bool sendShares(TimePoint now, const Packet& packet);
    /// True once `share` has become the whole packet.
    bool join(Packet& share);
    void noteWhole() { arrivedIn_ = 1; }
    /// Above 1, each packet goes in so many shares, or not at all. An end that was not told to
    /// split does as the peer does.
    [[nodiscard]] std::size_t shares() const { return shares_; }
    /// Splits as the peer's latest packet was split, once the tunnel has authenticated it.
    void followPeer();
    /// Whether there are sound paths for all shares.
    [[nodiscard]] bool canSplit() const;
    /// False if it is forged.
    bool receiveProbe(TimePoint now, PathCandidate& candidate, ByteView probe);

    /// A lone direct link is left to the link layer, and costs nothing here.
    [[nodiscard]] bool isWatched() const;
    /// Whether we have sent more than keepalives in the last few seconds.
    [[nodiscard]] bool isBusy(TimePoint now) const;
    /// When that was last so.
    [[nodiscard]] TimePoint busyAt() const { return busyAt_; }
    void advance(TimePoint now);

private:
    bool sendOn(TimePoint now, const PathCandidate& candidate, Packet& packet);
    /// As sendOn(), for a tunnel packet or a share of one.
    bool carry(TimePoint now, PathCandidate& candidate, Packet& packet);
    using Apart = std::array<const PathCandidate*, shares::kMost>;
    /// The cheapest that are `fit` and have no relay in common. False if there are too few.
    bool chooseApart(Apart& chosen, std::size_t wanted, bool (PathCandidate::*fit)() const) const;
    void noteSending(TimePoint now, MessageClass messageClass, std::size_t bytes);
    void startDoubt(TimePoint now, bool deaf);
    void probe(TimePoint now, PathCandidate& candidate, bool deaf);
    void probeSizes(TimePoint now, PathCandidate& candidate);
    /// `packet` holds what goes between the serial number and the proof.
    void sendProbe(TimePoint now, const PathCandidate& candidate, std::uint8_t type,
                   std::uint32_t serial, Packet& packet);
    void takeAnswer(TimePoint now, PathCandidate& candidate, std::uint32_t serial,
                    std::optional<std::uint32_t> receipt);
    /// Updates PathCandidate::isBlocked. True if that has changed for any path.
    bool judge(TimePoint now);
    [[nodiscard]] std::optional<Hash> proof(const PeerKey& sender, const PathCandidate& candidate,
                                            ByteView head);
    [[nodiscard]] Duration cost(const PathCandidate& candidate) const;
    void choose();

    RouteContext& context_;
    const PeerKey peer_;
    std::vector<PathCandidate> paths_;
    PacketSizes sizes_;
    std::size_t shares_;
    std::size_t arrivedIn_ = 1;
    std::uint32_t splitCount_ = 0;
    shares::Joiner joiner_;
    std::optional<ConnectionId> best_;
    Locked<std::optional<Secret<32>>> shared_;
    bool hasAgreed_ = false;             ///< or has tried to, and the peer's key is unusable
    std::array<TimePoint, 2> sentAt_{};  ///< the later one first
    TimePoint busyAt_{};
    TimePoint suspectAt_ = kNever;
    TimePoint doubtSince_ = kNever;
    TimePoint unconfirmedUntil_{};  ///< a little after the last checkDelivery()
    /// The last doubt was for nothing: the peer simply has nothing to say.
    bool peerIsQuiet_ = false;
};

}  // namespace sotto
