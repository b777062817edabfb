#pragma once

#include "crypto/ratchet.h"
#include "net/tunnel/channel_set.h"
#include "net/tunnel/handshake.h"
#include "net/tunnel/kem_exchange.h"

namespace sotto {

/// One handshake, the ratchet that follows from it, and the channels that it carries.
///
/// Handlers are called only from receive…(), advance() and failUnaccepted(). While they run,
/// control messages are held, so that an acknowledgement and the replies to a packet leave
/// together.
class Tunnel {
public:
    /// Follow with initiate() or respond(), as the role has it.
    Tunnel(TimePoint now, TunnelContext& context, std::unique_ptr<Path> path, const PeerKey& peer,
           std::uint8_t slot, NoiseRole role);

    void initiate(TimePoint now, TunnelInitiation initiation);
    /// Sends our first message now, if it still waits for an answer.
    void repeatInitiation(TimePoint now);
    void respond(TimePoint now, ByteView initiation, TunnelRequest::Accepted accepted);
    /// True if this tunnel came from that first message. Responds again if that may help.
    bool recognise(TimePoint now, ByteView initiation);

    /// Both are false for a bad packet.
    bool receiveResponse(TimePoint now, const PeerKey& payer, ByteView response);
    bool receiveSealed(TimePoint now, Packet& packet);
    /// Call this only before expiresAt().
    void advance(TimePoint now);
    void failUnaccepted(TimePoint now, CloseReason reason);
    bool takeDoubt(TimePoint now) { return channels_.takeDoubt(now); }
    /// Stops for good, and hands over the channels.
    ChannelSet::Channels end();

    /// False unless the peer is likely still to have this tunnel, or is about to.
    [[nodiscard]] bool canOpen(TimePoint now) const;
    /// With no channel, only makes sure that the handshake is given its full time.
    void open(TimePoint now, const std::shared_ptr<ChannelEnd>& channel);
    bool sendUnreliable(TimePoint now, std::uint8_t channel, Packet& message);
    bool ping(TimePoint now, std::uint32_t id, std::size_t datagramBytes);
    /// Sends the control messages that are due.
    void flush(TimePoint now);
    void expectBulk() {
        if (ratchet_) ratchet_->widen();
    }
    void checkDelivery(TimePoint now) { path_->checkDelivery(now); }
    /// A segment is overdue. The path is checked once the repeat has gone, since the probes could
    /// take its place in a short queue.
    void noteStall() { isStalled_ = true; }
    void wakeAtOnce() { context_.wakeAtOnce(); }

    [[nodiscard]] const PeerKey& peer() const { return peer_; }
    [[nodiscard]] std::uint8_t slot() const { return slot_; }
    [[nodiscard]] bool isInitiating() const { return state_ == State::Initiating; }
    /// We have responded, but the first message may have been a replay.
    [[nodiscard]] bool isUnproven() const { return state_ == State::Unproven; }
    [[nodiscard]] bool isUp() const { return state_ == State::Up; }
    [[nodiscard]] bool isHybrid() const { return kem_ != nullptr; }
    /// Whether channels may pass. In a hybrid tunnel they wait for the first step, which has
    /// X-Wing.
    [[nodiscard]] bool isReady() const { return isUp() && (!kem_ || ratchet_->sendingEpoch() > 0); }
    [[nodiscard]] const ChannelSet& channels() const { return channels_; }
    [[nodiscard]] TimePoint lastHeard() const { return lastHeard_; }
    [[nodiscard]] TimePoint expiresAt() const;
    /// Why it, or a channel in it, would have failed if time ran out now.
    [[nodiscard]] CloseReason expiryReason() const;

    [[nodiscard]] std::optional<HandshakeHash> handshakeHash() const { return hash_; }
    /// Another tunnel, of which this one's response said that the peer no longer has it.
    [[nodiscard]] const std::optional<HandshakeHash>& forgotten() const { return forgotten_; }
    [[nodiscard]] const RoundTrip& roundTrip() const { return roundTrip_; }
    [[nodiscard]] std::optional<PathKind> pathKind() const { return path_->kind(); }
    [[nodiscard]] TunnelSummary summary() const {
        return {peer_,
                isUp(),
                channels_.size(),
                roundTrip_.smoothed(),
                ratchet_ ? ratchet_->epoch() : 0,
                foundPathAt_};
    }
    /// For what follows a frame's first byte.
    [[nodiscard]] std::size_t leastPathRoom() const { return path_->leastRoom(); }
    [[nodiscard]] std::size_t room() const { return path_->room() - kTunnelOverhead - 1; }
    [[nodiscard]] std::size_t overhead() const { return path_->overhead() + kTunnelOverhead + 1; }

private:
    enum class State : std::uint8_t { Initiating, Unproven, Up, Ended };

    /// What the next control message carries besides the channels' frames.
    struct Owed {
        bool stamp = false;
        std::uint32_t stampEcho = 0;
        std::optional<Ratchet::StepKey> offer;
        std::optional<Ratchet::StepKey> answer;
    };

    void adopt(const TunnelKeys& keys, NoiseRole role);
    void comeUp(TimePoint now);
    bool seal(TimePoint now, Packet& packet, TimePoint started);
    bool receiveFrame(TimePoint now, Packet& frame);
    bool receiveControl(TimePoint now, const Packet& frame);
    /// False if nothing of that class was due.
    bool sendControl(TimePoint now, MessageClass messageClass);
    void receiveStep(TimePoint now, const pb::TunnelControl& control);
    /// Answers or completes the step that the peer has sent, unless its secret has yet to come.
    void takeStep(TimePoint now);
    void takeRider(TimePoint now);
    void noteUse();

    [[nodiscard]] TimePoint stepDue() const;
    [[nodiscard]] TimePoint keepaliveDue() const;
    /// When we first need something of the peer: a ratchet key, or a sign of life.
    [[nodiscard]] TimePoint askingDue() const;
    void ask(TimePoint now);
    void scheduleWakeUp();

    TunnelContext& context_;
    const std::unique_ptr<Path> path_;
    const PeerKey peer_;
    const std::uint8_t slot_;
    std::uint8_t remoteSlot_ = 0;
    State state_;

    std::optional<TunnelInitiation> initiation_;
    TokenBucket responses_{{16, 20ms}};
    Hash respondedTo_;
    Bytes response_;
    std::optional<HandshakeHash> hash_;
    std::optional<HandshakeHash> forgotten_;
    std::unique_ptr<Ratchet> ratchet_;
    std::unique_ptr<KemExchange> kem_;
    std::optional<Ratchet::StepKey> theirOffer_;
    std::optional<Ratchet::StepKey> theirAnswer_;
    /// Whether the step under way takes the X-Wing secret; nothing before it has been offered.
    std::optional<bool> stepMixes_;
    std::optional<KemExchange::Rider> rider_;  ///< kept off the way of the voice that it came with

    RoundTrip roundTrip_;
    std::optional<TimePoint> foundPathAt_;
    TimePoint lastHeard_;
    TimePoint lastStep_;
    TimePoint forgedUntil_{};  ///< a costly forgery has lately come in this tunnel
    bool usedSinceStep_ = false;
    /// We send in an epoch that the peer must learn of, even if we have nothing to say.
    TimePoint announceEpochAt_ = kNever;
    TimePoint nextTry_;
    unsigned tries_ = 0;

    Owed owed_;
    bool isStalled_ = false;
    bool holding_ = false;
    unsigned unansweredBulk_ = 0;
    ChannelSet channels_;  ///< last, because channels look at the tunnel as they leave it
};

}  // namespace sotto
