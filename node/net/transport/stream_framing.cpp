#include "net/transport/stream_framing.h"

#include "base/wire.h"

namespace sotto {

void appendFrame(const Packet& packet, Bytes& stream) {
    const std::size_t start = stream.size();
    stream.resize(start + 2 + packet.size());
    Writer out(MutableBytes{stream}.subspan(start));
    out.u16(static_cast<std::uint16_t>(packet.size()));
    out.bytes(packet.bytes());
}

bool FrameReader::read(ByteView bytes, const std::function<void(Packet&)>& deliver) {
    const auto fillTo = [&](std::size_t size) {
        const ByteView part = bytes.first(std::min(bytes.size(), size - std::min(size, held_)));
        std::ranges::copy(part, partial_.data() + held_);
        held_ += part.size();
        bytes = bytes.subspan(part.size());
        return held_ >= size;
    };
    while (!broken_ && fillTo(kFrameHeaderBytes)) {
        const std::size_t length = Reader(partial_).u16();
        broken_ = length == 0 || length > kMaxDatagramBytes;
        if (broken_ || !fillTo(kFrameHeaderBytes + length)) break;
        held_ = 0;
        Packet packet(ByteView(partial_).subspan(kFrameHeaderBytes, length));
        deliver(packet);
    }
    return !broken_;
}

Packet& FrameQueue::Lane::pop() {
    Packet& oldest = slots[first];
    first = (first + 1) % slots.size();
    --count;
    return oldest;
}

bool FrameQueue::push(const Packet& packet) {
    const auto index = static_cast<std::size_t>(packet.messageClass);
    Lane& lane = lanes_[index];
    if (lane.count == kLimits[index]) {
        if (packet.messageClass != MessageClass::Voice) return false;
        lane.pop();
        ++dropped_;
    }
    if (lane.count == lane.slots.size()) {
        std::rotate(lane.slots.data(), lane.slots.data() + lane.first,
                    lane.slots.data() + lane.count);
        lane.first = 0;
        lane.slots.push_back(packet);
    } else {
        lane.slots[(lane.first + lane.count) % lane.slots.size()] = packet;
    }
    ++lane.count;
    return true;
}

const Packet* FrameQueue::front(TimePoint now) {
    for (Lane& lane : lanes_) {
        for (; lane.count > 0; lane.pop(), ++dropped_) {
            if (now <= lane.slots[lane.first].usefulUntil) return &lane.slots[lane.first];
        }
    }
    return nullptr;
}

void FrameQueue::pop() {
    std::ranges::find_if(lanes_, [](const Lane& lane) { return lane.count > 0; })->pop();
}

bool FrameQueue::popInto(TimePoint now, Bytes& stream) {
    const Packet* packet = front(now);
    if (packet == nullptr) return false;
    appendFrame(*packet, stream);
    pop();
    return true;
}

bool FrameQueue::empty() const {
    return std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.count == 0; });
}

}  // namespace sotto
