#pragma once

#include <bitset>

#include "crypto/noise.h"
#include "net/tunnel/channel_end.h"

namespace sotto {

namespace pb {
class ChannelSegment;
class TunnelControl;
}  // namespace pb

/// The channels of one tunnel. An id is never used twice, so a late packet cannot reach the wrong
/// channel; when an end has used up its ids it makes another tunnel.
class ChannelSet {
public:
    /// The tunnel's initiator opens the even ids, its responder the odd ones.
    static constexpr std::size_t kIds = 128;
    using Channels = std::vector<std::shared_ptr<ChannelEnd>>;

    ChannelSet(TunnelContext& context, Tunnel& tunnel, NoiseRole role)
        : context_(context), tunnel_(tunnel), nextId_(role == NoiseRole::Initiator ? 0 : 1) {}
    ChannelSet(const ChannelSet&) = delete;
    ChannelSet& operator=(const ChannelSet&) = delete;
    ~ChannelSet() { takeAll(); }

    [[nodiscard]] bool canOpen() const;
    void open(TimePoint now, const std::shared_ptr<ChannelEnd>& channel);
    /// Detaches them without a word to their handlers or the peer.
    Channels takeAll();
    void failUnaccepted(TimePoint now, CloseReason reason);

    void receive(TimePoint now, const pb::TunnelControl& control, bool congested);
    void receiveUnreliable(TimePoint now, std::uint8_t id, Packet& message);
    /// Releases new channels, and ends those that were aborted or have waited too long.
    void advance(TimePoint now, CloseReason reasonIfExpired);
    /// Whether an opening has just come to doubt that the peer still has the tunnel.
    bool takeDoubt(TimePoint now);
    /// Names every channel to the peer, which resets any that it no longer has.
    void oweAcks();
    /// Adds what is due, as far as the whole message stays within `room`. Bulk segments travel
    /// apart from all else, and are added only to a message of that class.
    void fill(TimePoint now, pb::TunnelControl& control, std::size_t room,
              MessageClass messageClass);

    [[nodiscard]] std::size_t size() const { return channels_.size(); }
    [[nodiscard]] bool empty() const { return channels_.empty(); }
    [[nodiscard]] bool areRestful() const;
    /// Whether this end has closed all channels, so that nobody here waits on any.
    [[nodiscard]] bool areClosed() const;
    [[nodiscard]] bool owesResets() const { return resetsOwed_.any(); }
    [[nodiscard]] bool hasUnacknowledged() const;
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    [[nodiscard]] bool isOurs(std::size_t id) const { return id % 2 == nextId_ % 2; }
    [[nodiscard]] std::size_t countOpened(bool byUs) const;
    [[nodiscard]] Channels snapshot() const;
    /// The channel that a frame names. Without one, the peer is told if it has ended.
    std::shared_ptr<ChannelEnd> addressee(std::uint32_t id);
    void receive(TimePoint now, const pb::ChannelSegment& segment, bool congested);
    void accept(TimePoint now, std::uint8_t id, ByteView port);
    void receiveReset(TimePoint now, std::uint32_t id, bool refused);
    void end(TimePoint now, const std::shared_ptr<ChannelEnd>& channel, CloseReason reason);
    void endAndReset(TimePoint now, const std::shared_ptr<ChannelEnd>& channel, CloseReason reason);

    TunnelContext& context_;
    Tunnel& tunnel_;
    std::uint8_t nextId_;
    std::map<std::uint32_t, std::shared_ptr<ChannelEnd>> channels_;
    std::bitset<kIds> ended_;
    std::bitset<kIds> refused_;
    std::bitset<kIds> resetsOwed_;
};

}  // namespace sotto
