#pragma once

#include <memory>

#include "net/route/path.h"

namespace sotto {

/// What a channel is opened to, such as a PHONE record's line.
using Port = FixedBytes<32, struct PortTag>;
/// Names one tunnel's handshake. Signing it binds a statement to that tunnel.
using HandshakeHash = FixedBytes<64, struct HandshakeHashTag>;

inline constexpr std::size_t kMaxReliableBytes = std::size_t{64} * 1024;

enum class CloseReason : std::uint8_t {
    NoLink,         ///< nobody with that key answered at any address, within 10 s
    NoRelay,        ///< nor did any of the relays that we were given
    NotFound,       ///< the relays do not know the peer
    NoRoute,        ///< they do, but no connection through them came about
    TooFewPaths,    ///< some did, but not one for each share
    NoCircuit,      ///< we hide, and no circuit could be built
    NoTunnel,       ///< the peer answered, but no tunnel came about
    PortRefused,    ///< nobody listens on the port, or the listener declined
    ClosedByPeer,   ///< after a close(), all its reliable messages came first
    TimedOut,       ///< 45 s of silence, or 12 s with the opening unanswered
    PeerRestarted,  ///< the peer came back without its state
};

class Channel;

class UnreliableHandler {
public:
    virtual ~UnreliableHandler() = default;
    /// The packet holds the message alone, with its class and times. May be sent straight back.
    virtual void onUnreliable(TimePoint now, Channel& channel, Packet& message) = 0;
};

/// Called only from receive() and advance(), never from a call on a Channel. May send, open and
/// close freely.
class ChannelHandler : public UnreliableHandler {
public:
    /// Opener only: handshakeHash() is known and the opening is about to leave, so a message
    /// that signs the hash, sent now, rides with it. Comes again if the peer turns out to have
    /// restarted or dropped the tunnel before accepting: the channel then moves to a new tunnel,
    /// and what was sent from inside this call is discarded, while other messages move along.
    virtual void onTunnelReady(TimePoint /*now*/, Channel& /*channel*/) {}
    /// Opener only: the peer accepted. Comes before any message.
    virtual void onEstablished(TimePoint now, Channel& channel) = 0;
    virtual void onReliable(TimePoint now, Channel& channel, ByteView message) = 0;

    /// Channel::waitingBytes() has fallen.
    virtual void onAcknowledged(TimePoint /*now*/, Channel& /*channel*/) {}
    /// The last call. Does not follow our own close() or abort().
    virtual void onClosed(TimePoint now, Channel& channel, CloseReason reason) = 0;
};

/// Messages to and from one port of one peer. Once it has closed, sending fails and nothing else
/// is harmed. Dropping the handle does not close it: call close() or abort() before the handler
/// goes. Any call may bring the next deadline forward.
class Channel {
public:
    virtual ~Channel() = default;

    /// For both ends to call first, if the channel is to carry much. Reliable messages then have a
    /// wide window and congestion control, and yield to voice.
    virtual void makeBulk() = 0;
    /// Bulk only: holds reliable messages back, and so in the end the sender. Its close ends this.
    virtual void setPaused(bool paused) = 0;

    /// For both ends to call if the channel is to stay open with nothing to say. A tunnel with
    /// only such channels sends fewer keepalives, and so may not outlast an outage of over 15 s.
    virtual void makeRestful() = 0;

    /// Redirects unreliable messages to `handler` for as long as the channel would deliver them.
    virtual void setUnreliableHandler(UnreliableHandler& handler) = 0;

    /// Delivered once and in order. May be called right after opening, and then rides with the
    /// opening. False if closed, over kMaxReliableBytes, or 256 segments are waiting
    /// (4096 of bulk).
    virtual bool sendReliable(TimePoint now, ByteView message) = 0;
    /// Sealed in place and sent now or never; delivered at most once. The caller sets the class
    /// and deadline, and may read `message.times` afterwards. False unless established, within
    /// room() and taken by the socket.
    virtual bool sendUnreliable(TimePoint now, Packet& message) = 0;
    /// For a sender of unreliable messages that has had no word of their arrival for too long. The
    /// path is then checked, and left if it drops them. It may be called for every message.
    virtual void checkDelivery(TimePoint now) = 0;

    /// Delivers the reliable messages that wait, then the close. The handler hears no more.
    virtual void close(TimePoint now) = 0;
    /// Discards what waits and tells the peer once, unreliably. The handler hears no more.
    virtual void abort() = 0;

    [[nodiscard]] virtual const PeerKey& peer() const = 0;
    /// Accepted by the listening end, and not closed since.
    [[nodiscard]] virtual bool isEstablished() const = 0;
    /// The same at both ends, and fixed once established. Before that there is none until the
    /// tunnel is up, and it changes if the channel has to move (see onTunnelReady()).
    [[nodiscard]] virtual std::optional<HandshakeHash> handshakeHash() const = 0;
    /// Whether X-Wing is mixed into its keys. It is known when handshakeHash() is.
    [[nodiscard]] virtual bool isHybrid() const = 0;
    /// True while a reliable message, the opening or the close may still be sent again.
    [[nodiscard]] virtual bool hasUnacknowledged() const = 0;
    /// The bytes of reliable messages that are not yet acknowledged.
    [[nodiscard]] virtual std::size_t waitingBytes() const = 0;
    /// Returns nothing while there is no path to the peer.
    [[nodiscard]] virtual std::optional<PathKind> pathKind() const = 0;
    /// Smoothed. The listening end learns it one round trip after accepting.
    [[nodiscard]] virtual std::optional<Duration> roundTrip() const = 0;
    /// The largest unreliable message; 0 once closed.
    [[nodiscard]] virtual std::size_t room() const = 0;
    /// What an unreliable message gains on the wire, IP and UDP headers included; 0 once closed.
    [[nodiscard]] virtual std::size_t overhead() const = 0;
};

class PortListener {
public:
    virtual ~PortListener() = default;
    /// Returns the new channel's handler, or null to refuse it. The channel is established.
    virtual ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) = 0;
};

}  // namespace sotto
