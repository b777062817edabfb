#pragma once

#include "net/tunnel/context.h"
#include "net/tunnel/stream.h"

namespace sotto {

/// This end of a channel: the user's handle in front, and behind it what ChannelSet drives.
class ChannelEnd final : public Channel {
public:
    /// The opener's end.
    ChannelEnd(const PeerKey& peer, const Port& port, ChannelHandler& handler);
    /// The listener's end, which has no handler until it is accepted.
    explicit ChannelEnd(const PeerKey& peer) : peer_(peer), stage_(Stage::Established) {}

    void makeRestful() override { isRestful_ = true; }
    [[nodiscard]] bool isRestful() const { return isRestful_; }
    void makeBulk() override;
    void setPaused(bool paused) override;
    void setUnreliableHandler(UnreliableHandler& handler) override {
        unreliableHandler_ = &handler;
    }
    bool sendReliable(TimePoint now, ByteView message) override;
    bool sendUnreliable(TimePoint now, Packet& message) override;
    void checkDelivery(TimePoint now) override;
    void close(TimePoint now) override;
    void abort() override;

    [[nodiscard]] const PeerKey& peer() const override { return peer_; }
    [[nodiscard]] bool isEstablished() const override { return isOpen() && wasAccepted(); }
    [[nodiscard]] std::optional<HandshakeHash> handshakeHash() const override;
    [[nodiscard]] bool isHybrid() const override;
    [[nodiscard]] bool hasUnacknowledged() const override;
    [[nodiscard]] std::size_t waitingBytes() const override { return outgoing_.bytes(); }
    [[nodiscard]] std::optional<PathKind> pathKind() const override;
    [[nodiscard]] std::optional<Duration> roundTrip() const override;
    [[nodiscard]] std::size_t room() const override;
    [[nodiscard]] std::size_t overhead() const override;

    void attach(TimePoint now, Tunnel& tunnel, std::uint8_t id);
    /// Leaves the tunnel without a word to the handler. If not yet accepted, it may attach again.
    void detach();
    /// Detaches for good and tells the handler, if one still listens.
    void finish(TimePoint now, CloseReason reason);
    void acceptFor(ChannelHandler& handler);
    /// The tunnel is up: gives the handler its say, and lets the opening leave.
    void release(TimePoint now);

    /// Follow with deliver().
    void receive(TimePoint now, std::uint64_t sequence, StreamSegment segment, bool congested);
    /// False if the channel has ended by what was next: a close, or a message over the limit.
    bool deliver(TimePoint now, TunnelCounters& counters);
    void receive(TimePoint now, const StreamAck& ack);
    void receive(TimePoint now, Packet& unreliable);

    /// True, once in a channel's life, when its opening has gone unanswered for suspiciously long.
    bool takeDoubt(TimePoint now);
    [[nodiscard]] TimePoint doubtAt() const;

    void oweAck() { ackOwed_ = wasAccepted(); }
    std::optional<StreamAck> takeAck(TimePoint now);
    SendStream& outgoing() { return outgoing_; }

    [[nodiscard]] std::uint8_t id() const { return id_; }
    [[nodiscard]] bool isHeld() const { return stage_ == Stage::Held; }
    [[nodiscard]] bool wasAccepted() const { return stage_ == Stage::Established; }
    [[nodiscard]] bool wasClosed() const { return closed_; }
    [[nodiscard]] bool wasAborted() const { return aborted_; }
    /// When to give up on the peer.
    [[nodiscard]] TimePoint expiresAt() const;

private:
    enum class Stage : std::uint8_t { Held, Opening, Established };

    [[nodiscard]] bool isOpen() const { return tunnel_ != nullptr && !closed_; }
    void establish(TimePoint now);

    const PeerKey peer_;
    Stage stage_;
    ChannelHandler* handler_ = nullptr;
    UnreliableHandler* unreliableHandler_ = nullptr;
    Tunnel* tunnel_ = nullptr;
    std::uint8_t id_ = 0;
    TimePoint attached_;
    TimePoint doubtAt_ = kNever;
    TimePoint lingerUntil_ = kNever;
    std::optional<HandshakeHash> hash_;
    bool doubted_ = false;
    bool releasing_ = false;
    bool closed_ = false;
    bool aborted_ = false;
    bool ackOwed_ = false;
    bool paused_ = false;
    SendStream outgoing_;
    ReceiveStream incoming_;
    Bytes partial_;
    bool isRestful_ = false;
};

}  // namespace sotto
