#include "net/transport/stream_framing.h"

#include <gtest/gtest.h>

#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

Packet packetOf(std::string_view text, MessageClass messageClass, TimePoint usefulUntil = kNever) {
    Packet packet(asBytes(text));
    packet.messageClass = messageClass;
    packet.usefulUntil = usefulUntil;
    return packet;
}

std::vector<std::string> drain(FrameQueue& queue, TimePoint now) {
    Bytes stream;
    while (queue.popInto(now, stream)) {
    }
    std::vector<std::string> frames;
    FrameReader().read(stream,
                       [&](Packet& packet) { frames.emplace_back(asText(packet.bytes())); });
    return frames;
}

TEST(FrameReader, GivesTheSameFramesHoweverTheStreamIsCut) {
    SeededRandom random(5);
    std::vector<Bytes> sent;
    Bytes stream;
    while (sent.size() < 500) {
        random.fill(sent.emplace_back(1 + random.below(kMaxDatagramBytes)));
        FrameQueue queue;
        queue.push(Packet(sent.back()));
        queue.popInto({}, stream);
    }
    FrameReader reader;
    std::vector<Bytes> read;
    for (ByteView rest = stream; !rest.empty();) {
        const std::size_t size = std::min(rest.size(), random.below(random.below(2) ? 4 : 4000));
        ASSERT_TRUE(reader.read(rest.first(size), [&](Packet& packet) {
            read.emplace_back(packet.bytes().begin(), packet.bytes().end());
        }));
        rest = rest.subspan(size);
    }
    EXPECT_EQ(read, sent);
}

TEST(FrameReader, GivesUpOnAnotherProtocol) {
    FrameReader reader;
    const auto never = [](Packet&) { ADD_FAILURE(); };
    EXPECT_FALSE(reader.read(asBytes("GET / HTTP/1.1\r\n"), never));
    EXPECT_FALSE(reader.read(Bytes{0, 1, 7}, never));
}

TEST(FrameQueue, VoiceOvertakesAndIsDroppedOnceStale) {
    const TimePoint now(1s);
    FrameQueue queue;
    queue.push(packetOf("bulk", MessageClass::Bulk));
    queue.push(packetOf("stale", MessageClass::Voice, now - 1ms));
    queue.push(packetOf("control", MessageClass::Control));
    queue.push(packetOf("fresh", MessageClass::Voice, now + 1ms));
    EXPECT_EQ(drain(queue, now), (std::vector<std::string>{"fresh", "control", "bulk"}));
    EXPECT_EQ(queue.dropped(), 1U);
}

TEST(FrameQueue, WhenFullDropsTheOldestVoiceAndRefusesBulk) {
    FrameQueue queue;
    std::size_t taken = 0;
    for (int number = 0; number < 200; ++number) {
        EXPECT_TRUE(queue.push(packetOf(std::to_string(number), MessageClass::Voice)));
        if (queue.push(packetOf("bulk", MessageClass::Bulk))) ++taken;
    }
    EXPECT_EQ(taken, FrameQueue::kLimits[2]);
    EXPECT_EQ(drain(queue, {}).front(), std::to_string(200 - FrameQueue::kLimits[0]));
}

}  // namespace
}  // namespace sotto
