#pragma once

#include <map>

#include "crypto/keys.h"
#include "net/route/path.h"
#include "net/tunnel/channel.h"

namespace sotto {

/// Slot and epoch, counter and tag; a channel adds one byte to an unreliable message.
inline constexpr std::size_t kTunnelOverhead = 20;

struct TunnelCounters {
    std::uint64_t established = 0;
    std::uint64_t ratchetSteps = 0;
    std::uint64_t kemRounds = 0;  ///< X-Wing secrets that have gone into a root
    std::uint64_t channelsOpened = 0;
    std::uint64_t channelsAccepted = 0;
    std::uint64_t channelsRefused = 0;
    std::uint64_t retransmissions = 0;
    std::uint64_t badHandshakes = 0;
    std::uint64_t overLimit = 0;       ///< handshakes beyond their rate limit
    std::uint64_t badPackets = 0;      ///< malformed, forged, replayed or too late for its key
    std::uint64_t strayMessages = 0;   ///< for a channel that is not open
    std::uint64_t unknownSkipped = 0;  ///< authentic, but from a later release
};

struct TunnelSummary {
    PeerKey peer;
    bool isUp = false;
    std::size_t channels = 0;
    std::optional<Duration> roundTrip;
    std::uint32_t epoch = 0;
    std::optional<TimePoint> foundPathAt;  ///< if we began it
};

/// Called only from advance() and the PathUser calls.
class TunnelUser {
public:
    virtual ~TunnelUser() = default;
    virtual void onTunnelUp(TimePoint now, const PeerKey& peer) = 0;
    /// A tunnel that we asked for could not be made, or one that was up has ended.
    virtual void onTunnelDown(TimePoint now, const PeerKey& peer, CloseReason reason) = 0;
    virtual void onTunnelEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) = 0;
};

class ChannelEnd;
class Tunnel;
struct TunnelContext;

/// End-to-end tunnels and their channels. Two peers usually share one tunnel but may have a few,
/// as when both open at once; a channel stays in its own, so there is no tie to break.
class TunnelLayer : public PathUser {
public:
    TunnelLayer(const PeerSecret& self, Random& random, const Stopwatch& stopwatch,
                PathFinder& paths, TunnelUser& user);
    ~TunnelLayer() override;

    /// Replaces the port's listener; null stops listening.
    void listen(const Port& port, PortListener* listener);
    /// Never null: a failure reaches the handler later.
    std::shared_ptr<Channel> open(TimePoint now, const PeerKey& peer,
                                  std::span<const Address> addresses, const Port& port,
                                  ChannelHandler& handler);
    /// Later tunnels are made as by a build without X-Wing.
    void stayClassical();
    /// Makes a tunnel unless there is one.
    void connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses);
    bool ping(TimePoint now, const PeerKey& peer, std::uint32_t id, std::size_t datagramBytes);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] bool isUp(const PeerKey& peer) const;
    [[nodiscard]] bool hasUnacknowledged() const;
    [[nodiscard]] std::vector<TunnelSummary> summaries() const;
    [[nodiscard]] std::vector<TunnelSummary> summaries(const PeerKey& peer) const;
    [[nodiscard]] std::size_t size() const { return tunnels_.size(); }
    [[nodiscard]] const TunnelCounters& counters() const;

    void onPathUp(TimePoint now, const PeerKey& peer) override;
    void onPathLost(TimePoint now, const PeerKey& peer, PathLoss loss) override;
    void onPathPacket(TimePoint now, const PeerKey& peer, const PeerKey& payer,
                      Packet& packet) override;

private:
    /// A peer and our slot for one of its tunnels.
    using Key = std::pair<PeerKey, std::uint8_t>;
    using Tunnels = std::vector<std::shared_ptr<Tunnel>>;

    /// What could not even be tried, kept for advance() to report.
    struct Failure {
        PeerKey peer;
        CloseReason reason;
        std::shared_ptr<ChannelEnd> channel;
    };

    [[nodiscard]] Tunnels tunnelsTo(const PeerKey& peer) const;
    [[nodiscard]] std::shared_ptr<Tunnel> find(const PeerKey& peer,
                                               const std::optional<HandshakeHash>& hash) const;
    [[nodiscard]] Tunnel* freshestTo(const PeerKey& peer) const;
    void reachAndPlace(TimePoint now, const PeerKey& peer, std::span<const Address> addresses,
                       const std::shared_ptr<ChannelEnd>& channel);
    void place(TimePoint now, const PeerKey& peer, const std::shared_ptr<ChannelEnd>& channel);
    /// Makes a new tunnel, for `channel` if there is one. False if it cannot.
    bool initiate(TimePoint now, const PeerKey& peer, const std::shared_ptr<ChannelEnd>& channel,
                  const std::optional<HandshakeHash>& doubted = {});
    std::optional<std::uint8_t> claimSlot(const PeerKey& peer);
    /// For one more tunnel that a peer asks for. False if all are in use.
    bool makeRoom(TimePoint now);
    bool receiveInitiation(TimePoint now, const PeerKey& peer, const PeerKey& payer,
                           ByteView message);
    /// If the peer is there but has `forgotten` these tunnels, unaccepted openings move to another.
    void end(TimePoint now, const Tunnels& ending, CloseReason reason, bool forgotten = false);
    void failLater(const PeerKey& peer, CloseReason reason,
                   const std::shared_ptr<ChannelEnd>& channel);

    std::unique_ptr<TunnelContext> context_;
    PathFinder& paths_;
    std::map<Key, std::shared_ptr<Tunnel>> tunnels_;
    std::vector<Failure> failures_;
};

}  // namespace sotto
