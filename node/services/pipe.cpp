#include "services/pipe.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::uint64_t kProgressStep = std::uint64_t{64} * 1024;
/// With this much not yet consumed, the channel is paused.
constexpr std::uint64_t kUnconsumedLimit = std::uint64_t{1024} * 1024;

Port portNamed(std::string_view text) {
    return {hash({asBytes("Sotto pipe"), asBytes(text)}).bytes};
}

}  // namespace

void Pipe::listen(std::string_view port) {
    stop();
    port_ = portNamed(port);
    overlay_.listen(*port_, this);
}

void Pipe::connect(TimePoint now, const Target& target, std::string_view port) {
    stop();
    transfer_ = {.sends = true};
    channel_ = overlay_.open(now, target.peer(), target.link.addresses, portNamed(port), *this);
    channel_->makeBulk();
}

ChannelHandler* Pipe::onChannel(TimePoint /*now*/, const std::shared_ptr<Channel>& channel) {
    stopListening();
    transfer_ = {};
    channel_ = channel;
    channel_->makeBulk();
    events_.emit(PipeOpened{});
    return this;
}

void Pipe::onEstablished(TimePoint /*now*/, Channel& /*channel*/) {
    events_.emit(PipeOpened{});
}

void Pipe::write(TimePoint now, ByteView bytes) {
    if (!channel_ || !transfer_.sends || transfer_.finished) return;
    transfer_.total += bytes.size();
    if (transfer_.total - transfer_.reported > kPipeWindow) {
        return end(Message{Code::PipeOverfilled});
    }
    auto& backlog = transfer_.backlog;
    if (backlog.empty() && !bytes.empty() && channel_->sendReliable(now, bytes)) {
        transfer_.passed += bytes.size();
        return;
    }
    for (ByteView rest = bytes; !rest.empty();) {
        if (backlog.empty() || backlog.back().size() == kMaxReliableBytes) backlog.emplace_back();
        const ByteView part =
            rest.first(std::min(rest.size(), kMaxReliableBytes - backlog.back().size()));
        backlog.back().insert(backlog.back().end(), part.begin(), part.end());
        rest = rest.subspan(part.size());
    }
    feed(now);
}

void Pipe::finishWriting(TimePoint now) {
    if (!channel_ || !transfer_.sends || std::exchange(transfer_.finished, true)) return;
    transfer_.backlog.emplace_back();
    feed(now);
}

void Pipe::feed(TimePoint now) {
    auto& backlog = transfer_.backlog;
    for (; !backlog.empty() && channel_->sendReliable(now, backlog.front()); backlog.pop_front()) {
        transfer_.passed += backlog.front().size();
    }
}

void Pipe::onAcknowledged(TimePoint now, Channel& channel) {
    if (!transfer_.sends) return;
    const std::uint64_t arrived =
        transfer_.passed - std::min<std::uint64_t>(channel.waitingBytes(), transfer_.passed);
    if (arrived >= transfer_.reported + kProgressStep ||
        (arrived == transfer_.total && arrived > transfer_.reported)) {
        transfer_.reported = arrived;
        events_.emit(PipeProgress{arrived});
    }
    feed(now);
}

void Pipe::onReliable(TimePoint now, Channel& channel, ByteView message) {
    if (transfer_.sends) {
        if (!transfer_.finished || !message.empty()) return;
        channel.close(now);
        channel_.reset();
        events_.emit(PipeEnded{});
    } else if (!transfer_.finished) {
        transfer_.total += message.size();
        transfer_.finished = message.empty();
        if (!message.empty()) events_.emit(PipeData{Bytes(message.begin(), message.end())});
        consumed(now, 0);
    }
}

void Pipe::consumed(TimePoint now, std::size_t bytes) {
    if (!channel_ || transfer_.sends) return;
    transfer_.passed = std::min(transfer_.passed + bytes, transfer_.total);
    channel_->setPaused(transfer_.total - transfer_.passed >= kUnconsumedLimit);
    if (!transfer_.finished || transfer_.passed < transfer_.total) return;
    channel_->sendReliable(now, {});
    std::exchange(channel_, nullptr)->close(now);
    events_.emit(PipeEnded{});
}

void Pipe::onClosed(TimePoint /*now*/, Channel& /*channel*/, CloseReason reason) {
    if (!transfer_.sends && transfer_.finished) {
        end(std::nullopt);
    } else if (reason == CloseReason::PortRefused) {
        end(Message{Code::PipeNotOpen});
    } else if (reason == CloseReason::ClosedByPeer) {
        end(Message{transfer_.sends ? Code::PipeClosedByReceiver : Code::PipeClosedBySender});
    } else {
        end(explain(reason));
    }
}

void Pipe::stop() {
    stopListening();
    if (channel_) end(Message{Code::PipeClosedHere});
}

void Pipe::stopListening() {
    if (const auto port = std::exchange(port_, std::nullopt)) overlay_.listen(*port, nullptr);
}

void Pipe::end(std::optional<Message> error) {
    std::exchange(channel_, nullptr)->abort();
    transfer_ = {};
    events_.emit(PipeEnded{std::move(error)});
}

}  // namespace sotto
