#pragma once

#include "api/events.h"
#include "media/media_stream.h"
#include "media/uplink.h"
#include "net/tunnel/channel.h"

namespace sotto {

/// What voice streams need from whoever runs the node. No method may call back.
class AudioHost {
public:
    virtual ~AudioHost() = default;
    /// Adds `pipe` to the node's audio engine, and calls VoiceStreams::pump() as it fills.
    virtual void startSound(CallId call, std::shared_ptr<VoicePipe> pipe) = 0;
    virtual void stopSound(const std::shared_ptr<VoicePipe>& pipe) = 0;
    /// No stream is left, not even on hold, so the engine and the devices can go.
    virtual void endSound() = 0;
    virtual void setMuted(bool muted) = 0;
};

/// Sends the message back as a pong if it is a ping.
bool answerPing(TimePoint now, Channel& channel, Packet& message);

class VoiceStream;

/// All the voice streams of a node.
class VoiceStreams {
public:
    VoiceStreams(AudioHost& host, const Stopwatch& stopwatch, bool saveData)
        : host_(host), stopwatch_(stopwatch), saveData_(saveData) {}

    /// Sends the frames that the audio engine has put into the pipes.
    void pump(TimePoint now);
    void setSaveData(bool saveData);
    void setMuted(bool muted);
    [[nodiscard]] const Stopwatch& stopwatch() const { return stopwatch_; }
    /// The messages that were malformed.
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    friend class VoiceStream;

    void shareUplink(TimePoint now);

    AudioHost& host_;
    const Stopwatch& stopwatch_;
    bool saveData_;
    bool isMuted_ = false;
    std::vector<VoiceStream*> open_;
    std::uint64_t dropped_ = 0;
    Uplink uplink_;
    TimePoint shareAt_{};
};

/// The voice between us and one participant. It takes the unreliable side of their channel, so
/// that no voice packet passes through signalling, which only starts, pauses and closes it.
class VoiceStream final : private UnreliableHandler, private VoicePath {
public:
    /// It is paused at first. Call close() before it goes.
    VoiceStream(VoiceStreams& streams, CallId call, std::shared_ptr<Channel> channel,
                CallTrace& trace);
    VoiceStream(const VoiceStream&) = delete;
    VoiceStream& operator=(const VoiceStream&) = delete;

    /// Ticks and sequence numbers begin afresh, and what was learnt of the path is kept.
    void start();
    void pause();
    void close();
    /// Goes on with another computer, of whose path and clock nothing is known. start() must
    /// follow.
    void moveTo(std::shared_ptr<Channel> channel);
    /// Either end has lifted a hold. Packets from before that are dropped from now on.
    void countResume() { ++resumes_; }
    /// Calls `then` once, as soon as a packet shows that voice passes both ways.
    void whenFlowing(std::function<void(TimePoint)> then) { whenFlowing_ = std::move(then); }

    /// Gets the packets that are carried for others, even while this stream is paused or closed.
    void setCarrier(UnreliableHandler* carrier) { carrier_ = carrier; }

    [[nodiscard]] bool isRunning() const { return isRunning_; }
    // These two are those of the latest start().
    [[nodiscard]] MediaStream& media() { return *media_; }
    [[nodiscard]] VoicePipe& pipe() { return *pipe_; }

private:
    void onUnreliable(TimePoint now, Channel& channel, Packet& message) override;

    void sendVoice(TimePoint now, Packet& packet) override;
    void checkDelivery(TimePoint now) override { channel_->checkDelivery(now); }
    [[nodiscard]] std::size_t overheadBytes() const override {
        return channel_->overhead() + prefixBytes();
    }
    [[nodiscard]] std::size_t room() const override {
        return std::max(channel_->room(), prefixBytes()) - prefixBytes();
    }
    [[nodiscard]] std::size_t prefixBytes() const { return resumes_ > 0 ? 1 : 0; }
    [[nodiscard]] std::uint8_t prefix() const;

    VoiceStreams& streams_;
    CallId call_;
    std::shared_ptr<Channel> channel_;
    CallTrace& trace_;
    bool isRunning_ = false;
    unsigned resumes_ = 0;
    UnreliableHandler* carrier_ = nullptr;
    std::function<void(TimePoint)> whenFlowing_;
    std::shared_ptr<VoicePipe> pipe_;
    std::unique_ptr<MediaStream> media_;
};

}  // namespace sotto
