#include "services/messages/frame_link.h"

#include <algorithm>
#include <utility>

namespace sotto {

FrameLink::FrameLink(TimePoint now, std::shared_ptr<Channel> channel)
    : channel_(std::move(channel)), endsAt_(now + kPatience) {
    channel_->makeBulk();
}

FrameLink::~FrameLink() {
    if (!isClosed_) channel_->abort();
}

void FrameLink::send(TimePoint now, const std::string& frame) {
    constexpr std::size_t kPieceBytes = 8000;
    ByteView rest = asBytes(frame);
    do {
        const ByteView part = rest.first(std::min(rest.size(), kPieceBytes));
        rest = rest.subspan(part.size());
        Bytes piece(1 + part.size(), rest.empty() ? 0 : 1);
        std::ranges::copy(part, piece.begin() + 1);
        if (hasEnded() || !channel_->sendReliable(now, piece)) return end();
    } while (!rest.empty());
}

std::optional<Bytes> FrameLink::receive(TimePoint now, ByteView piece, std::size_t limit) {
    if (piece.empty() || frame_.size() + piece.size() > limit) end();
    if (hasEnded()) return std::nullopt;
    onProgress(now);
    frame_.insert(frame_.end(), piece.begin() + 1, piece.end());
    if (piece.front() != 0) return std::nullopt;
    return std::exchange(frame_, {});
}

void FrameLink::close(TimePoint now) {
    channel_->close(now);
    isClosed_ = true;
    end();
}

}  // namespace sotto
