#pragma once

#include <deque>

#include "api/event_sink.h"
#include "identity/policy/target.h"
#include "net/overlay/overlay.h"

namespace sotto {

/// A stream of bytes from one node to another, over a bulk channel.
///
/// Each message is a piece of the stream. An empty one ends it, and the receiver sends an empty one
/// back once its user has taken every byte. So a stream that was cut short never looks whole.
class Pipe : private PortListener, private ChannelHandler {
public:
    Pipe(Overlay& overlay, EventSink& events) : overlay_(overlay), events_(events) {}
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() override { stopListening(); }

    // Either ends a pipe that is still going.
    void listen(std::string_view port);
    void connect(TimePoint now, const Target& target, std::string_view port);

    void write(TimePoint now, ByteView bytes);
    void finishWriting(TimePoint now);
    void consumed(TimePoint now, std::size_t bytes);
    void stop();

private:
    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onEstablished(TimePoint now, Channel& channel) override;
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}
    void onAcknowledged(TimePoint now, Channel& channel) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    void feed(TimePoint now);
    void stopListening();
    void end(std::optional<Message> error);

    struct Transfer {
        bool sends = false;
        std::deque<Bytes> backlog{};  ///< messages that the channel has had no room for
        std::uint64_t total = 0;      ///< written, or received
        std::uint64_t passed = 0;     ///< given to the channel, or consumed
        std::uint64_t reported = 0;
        bool finished = false;
    };

    Overlay& overlay_;
    EventSink& events_;
    std::optional<Port> port_;
    std::shared_ptr<Channel> channel_;
    Transfer transfer_;
};

}  // namespace sotto
