#include "net/quic/streams.h"

#include "net/transport/stream_framing.h"

namespace sotto {

QuicStreams::Stream* QuicStreams::streamFor(ngtcp2_conn* connection, const Packet& datagram) {
    const std::pair flow(datagram.flow, datagram.messageClass);
    auto found = std::ranges::find(streams_, flow, &Stream::flow);
    if (found != streams_.end()) return &*found;
    std::int64_t id = 0;
    if (streams_.size() < kMost && ngtcp2_conn_open_uni_stream(connection, &id, nullptr) == 0)
        return &streams_.emplace_back(Stream{id, flow});
    found = std::ranges::find_if(streams_, [](const Stream& each) { return each.frames.empty(); });
    if (found == streams_.end()) return nullptr;
    found->flow = flow;
    return &*found;
}

bool QuicStreams::begin(ngtcp2_conn* connection, const Packet& datagram) {
    Stream* stream = streamFor(connection, datagram);
    if (stream == nullptr || heldBytes_ >= kMostHeldBytes ||
        std::min(ngtcp2_conn_get_max_data_left(connection),
                 ngtcp2_conn_get_max_stream_data_left(connection, stream->id)) <
            kFrameHeaderBytes + datagram.size()) {
        return false;
    }
    appendFrame(datagram, stream->frames.emplace_back());
    heldBytes_ += stream->frames.back().size();
    rest_ = {stream->id, stream->frames.back()};
    return true;
}

void QuicStreams::written(std::size_t count) {
    rest_.bytes = rest_.bytes.subspan(count);
    if (rest_.bytes.empty()) rest_ = {};
}

void QuicStreams::acknowledged(std::int64_t stream, std::uint64_t count) {
    const auto found = std::ranges::find(streams_, stream, &Stream::id);
    if (found == streams_.end()) return;
    found->acknowledged += count;
    heldBytes_ -= count;
    for (auto& frames = found->frames;
         !frames.empty() && found->acknowledged >= frames.front().size(); frames.pop_front())
        found->acknowledged -= frames.front().size();
}

}  // namespace sotto
