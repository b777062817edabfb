#pragma once

#include "call/call.h"
#include "tunnel/overlay.h"

namespace sotto {

struct PhoneSettings {
    bool autoAnswer = false;
    bool answerCalls = true;
    bool saveData = false;
};

/// One line: decides who may ring, holds the one call that it can have, and answers pings.
class Phone : private PortListener, private ChannelHandler {
public:
    /// Channels that have not rung. One more pushes out the one that has been quiet longest.
    static constexpr std::size_t kMaxVisitors = 64;

    struct Identity {
        ZoneSecret zone;
        Line line;
        InvitationToken token;
    };

    Phone(Overlay& overlay, PhoneHost& host, const Stopwatch& stopwatch, const PeerKey& self,
          const Identity& identity, PhoneSettings settings);
    Phone(const Phone&) = delete;
    Phone& operator=(const Phone&) = delete;
    ~Phone() override;

    /// The one method that any thread may call, so that a command can name its call at once.
    CallId newCallId() { return ++lastCallId_; }

    void dial(TimePoint now, CallId id, const Target& target);
    void accept(TimePoint now, CallId id);
    /// Declines a call that rings here.
    void hangUp(TimePoint now, CallId id);
    void setMuted(bool muted);
    void setSaveData(bool saveData);
    /// Hangs up, and takes no more calls.
    void close(TimePoint now);

    /// Sends the voice that the host's microphone has put into the pipe.
    void pump(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Of the call in progress.
    [[nodiscard]] std::optional<CallReport> report();
    /// Messages that were malformed, unknown or out of place.
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    struct Visitor {
        std::shared_ptr<Channel> channel;
        TimePoint active{};
        std::optional<signals::Ring> crossed{};  ///< a ring that met our own call to its sender
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onTunnelReady(TimePoint now, Channel& channel) override;
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint now, Channel& channel, Packet& message) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    [[nodiscard]] Call* liveCall() const {
        return call_ && !call_->ended() ? call_.get() : nullptr;
    }
    [[nodiscard]] Call* callOn(const Channel& channel) const;
    [[nodiscard]] std::vector<Visitor>::iterator visitorOn(const Channel& channel);
    [[nodiscard]] Call::Context context() const;
    void onRing(TimePoint now, std::shared_ptr<Channel> channel, const signals::Ring& ring);

    Overlay& overlay_;
    PhoneHost& host_;
    const Stopwatch& stopwatch_;
    PeerKey self_;
    Identity identity_;
    PhoneSettings settings_;
    std::atomic<CallId> lastCallId_{0};
    std::unique_ptr<Call> call_;
    std::vector<Visitor> visitors_;
    std::uint64_t dropped_ = 0;
};

}  // namespace sotto
