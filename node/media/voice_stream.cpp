#include "media/voice_stream.h"

namespace sotto {

bool answerPing(TimePoint now, Channel& channel, Packet& message) {
    if (message.size() == 0 || kindOf(message.bytes()[0]) != MediaKind::Ping) return false;
    message.bytes()[0] = firstByteOf(MediaKind::Pong);
    channel.sendUnreliable(now, message);
    return true;
}

void VoiceStreams::shareUplink(TimePoint now) {
    std::array<VoiceSender*, kMaxMembers> senders{};
    std::size_t count = 0;
    for (VoiceStream* stream : open_) {
        if (stream->isRunning() && count < senders.size())
            senders.at(count++) = &stream->media().sender();
    }
    uplink_.share(now, std::span(senders).first(count));
}

void VoiceStreams::pump(TimePoint now) {
    if (now >= shareAt_) {
        shareAt_ = now + Uplink::kSharePause;
        shareUplink(now);
    }
    for (VoiceStream* stream : open_) {
        if (stream->isRunning()) stream->media().pump(now);
    }
}

void VoiceStreams::setSaveData(bool saveData) {
    saveData_ = saveData;
    for (VoiceStream* stream : open_) {
        if (stream->isRunning()) stream->media().setSaveData(saveData);
    }
}

void VoiceStreams::setMuted(bool muted) {
    isMuted_ = muted;
    host_.setMuted(muted);
    for (VoiceStream* stream : open_) {
        if (stream->isRunning()) stream->media().setMuted(muted);
    }
}

VoiceStream::VoiceStream(VoiceStreams& streams, CallId call, std::shared_ptr<Channel> channel,
                         CallTrace& trace)
    : streams_(streams), call_(call), channel_(std::move(channel)), trace_(trace) {
    streams_.open_.push_back(this);
    channel_->setUnreliableHandler(*this);
}

void VoiceStream::start() {
    const auto earlierPipe = std::exchange(pipe_, std::make_shared<VoicePipe>());
    VoicePath& path = *this;
    const auto earlier =
        std::exchange(media_, std::make_unique<MediaStream>(path, *pipe_, streams_.stopwatch_,
                                                            trace_, streams_.saveData_));
    if (earlier) media_->continueFrom(*earlier);
    media_->setMuted(streams_.isMuted_);
    isRunning_ = true;
    media_->sender().setCarried(channel_->pathKind().value_or(PathKind()).isCarried);
    streams_.shareAt_ = {};
    streams_.host_.startSound(call_, pipe_);
}

void VoiceStream::pause() {
    if (std::exchange(isRunning_, false)) streams_.host_.stopSound(pipe_);
}

void VoiceStream::close() {
    pause();
    std::erase(streams_.open_, this);
    if (streams_.open_.empty()) streams_.host_.endSound();
}

void VoiceStream::moveTo(std::shared_ptr<Channel> channel) {
    pause();
    media_.reset();
    resumes_ = 0;
    channel_ = std::move(channel);
    channel_->setUnreliableHandler(*this);
}

std::uint8_t VoiceStream::prefix() const {
    return static_cast<std::uint8_t>(firstByteOf(MediaKind::Resumed) | resumes_ % 16);
}

void VoiceStream::onUnreliable(TimePoint now, Channel& channel, Packet& message) {
    const bool isCarried =
        (Reader(message.bytes()).u8() | kMostCarriedHops) == (kCarriedMark | kMostCarriedHops);
    if (isCarried && carrier_ != nullptr) carrier_->onUnreliable(now, channel, message);
    if (isCarried || answerPing(now, channel, message)) return;
    // Voice can overtake or trail word of a hold.
    const std::uint8_t first = Reader(message.bytes()).u8();
    if (!isRunning_ || (resumes_ > 0 ? first != prefix() : kindOf(first) != MediaKind::Voice))
        return;
    message.dropFront(prefixBytes());
    if (!media_->receive(now, message)) {
        ++streams_.dropped_;
    } else if (whenFlowing_ && media_->confirmedAt() == now) {
        std::exchange(whenFlowing_, nullptr)(now);
    }
}

void VoiceStream::sendVoice(TimePoint now, Packet& packet) {
    if (resumes_ > 0) packet.prepend(1)[0] = prefix();
    channel_->sendUnreliable(now, packet);
}

}  // namespace sotto
