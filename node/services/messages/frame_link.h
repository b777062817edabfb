#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/tunnel/channel.h"

namespace sotto {

/// Carries frames that are too large for one message over a bulk channel, which yields to voice.
/// Each piece begins with a byte that is 1 if more follow. Destroying it aborts the channel.
class FrameLink {
public:
    static constexpr std::size_t kMaxFrameBytes = 800'000;
    /// It is given up after so long without a piece or an acknowledgement.
    static constexpr Duration kPatience = 15s;

    FrameLink(TimePoint now, std::shared_ptr<Channel> channel);
    FrameLink(const FrameLink&) = delete;
    FrameLink& operator=(const FrameLink&) = delete;
    ~FrameLink();

    [[nodiscard]] Channel& channel() const { return *channel_; }
    /// Whether a frame of any size would fit into the channel.
    [[nodiscard]] bool hasRoom() const { return channel_->waitingBytes() < kMaxFrameBytes; }
    void send(TimePoint now, const std::string& frame);
    /// Returns the frame that this piece completes. One over `limit` ends the link.
    std::optional<Bytes> receive(TimePoint now, ByteView piece, std::size_t limit = kMaxFrameBytes);
    void onProgress(TimePoint now) { endsAt_ = hasEnded() ? endsAt_ : now + kPatience; }

    /// Delivers what waits, and then ends.
    void close(TimePoint now);
    void end() { endsAt_ = {}; }
    [[nodiscard]] bool hasEnded() const { return endsAt_ == TimePoint{}; }
    /// When its owner is to destroy it.
    [[nodiscard]] TimePoint endsAt() const { return endsAt_; }

private:
    std::shared_ptr<Channel> channel_;
    Bytes frame_;
    TimePoint endsAt_;
    bool isClosed_ = false;
};

/// The parts of ChannelHandler that the owner of FrameLinks has no use for.
class FrameHandler : public ChannelHandler {
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}
};

}  // namespace sotto
