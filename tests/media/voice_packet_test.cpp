#include "media/voice_packet.h"

#include <gtest/gtest.h>

#include "media/media_stream.h"
#include "sim/scheduler.h"

namespace sotto {
namespace {

TEST(VoicePacket, SaysMutedAtTheSameSize) {
    std::vector<std::size_t> sizes;
    for (const bool isMuted : {false, true}) {
        VoicePacket packet;
        packet.feedback.emplace().isMuted = isMuted;
        std::array<std::uint8_t, 64> room{};
        Writer out(room);
        packet.write(out);
        sizes.push_back(out.size());
        EXPECT_EQ(VoicePacket::parse(out.written()).value().feedback.value().isMuted, isMuted);
    }
    EXPECT_EQ(sizes[0], sizes[1]);
}

TEST(VoicePacket, HasTheDocumentedLayout) {
    const Bytes frame{0xF0, 1};
    const Bytes copy{0xF0, 2, 3};
    VoicePacket packet{.sequence = 0x0102, .tick = 0x0304, .sent = 0x0506, .frame = frame};
    packet.feedback = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    packet.request = {0x0A0B, 5};
    packet.copies[packet.copyCount++] = {2, copy};
    std::array<std::uint8_t, 100> buffer{};
    Writer out(buffer);
    packet.write(out);
    EXPECT_EQ(toHex(out.written()),
              "03010203040506"
              "010e0100020003040005060007080009"
              "03060a0b00000005"
              "8203f00203"
              "f001");

    const auto parsed = VoicePacket::parse(out.written());
    ASSERT_TRUE(parsed);
    std::array<std::uint8_t, 100> again{};
    Writer second(again);
    parsed->write(second);
    EXPECT_EQ(again, buffer);
}

TEST(VoicePacket, SkipsWhatALaterVersionAddsAndRefusesWhatIsCutShort) {
    const Bytes later = *fromHex(
        "02000100020003"
        "4002aaaa"
        "03070001000000009f"
        "f001");
    const auto parsed = VoicePacket::parse(later);
    ASSERT_TRUE(parsed && parsed->request);
    EXPECT_EQ(toHex(parsed->frame), "f001");
    for (std::size_t size = 0; size < later.size() - 2; ++size) {
        EXPECT_FALSE(VoicePacket::parse(ByteView(later).first(size))) << size;
    }
}

struct CheckedPath : VoicePath {
    void sendVoice(TimePoint, Packet& packet) override {
        ++sent;
        EXPECT_LE(packet.size(), room());
        EXPECT_TRUE(VoicePacket::parse(packet.bytes()));
    }
    [[nodiscard]] std::size_t overheadBytes() const override { return 75; }
    [[nodiscard]] std::size_t room() const override { return 1153; }
    int sent = 0;
};

TEST(MediaStream, KeepsSendingSensibleFramesWhateverThePeerClaims) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Scheduler clock(seed);
        SeededRandom& random = clock.random();
        CheckedPath path;
        VoicePipe pipe;
        pipe.playing = 0;
        CallTrace trace;
        const auto stream = std::make_unique<MediaStream>(path, pipe, clock, trace, false);
        RecordedFrame recorded;
        recorded.frame.tick = 0;
        int accepted = 0;
        for (int i = 0; i < 1000; ++i) {
            clock.runFor(10ms);
            Bytes noise(26);
            random.fill(noise);
            Packet message(*fromHex("04"));
            if (i < 2)
                std::fill_n(noise.begin() + 2, 2, 0);  // so that a copy lies before the start
            message.append(ByteView(noise).first(6));
            message.append(Bytes{static_cast<std::uint8_t>(noise[7] | 0x80U), 2, 0xF0, noise[8]});
            for (const auto& [type, size] : {std::pair{1, 14}, {2, 7}, {3, 6}}) {
                random.fill(noise);
                message.append(
                    Bytes{static_cast<std::uint8_t>(type), static_cast<std::uint8_t>(size)});
                message.append(ByteView(noise).first(size));
            }
            message.append(ByteView(noise).last(random.below(8)));
            accepted += stream->receive(clock.now(), message);

            const CodecSetting setting = pipe.setting;
            ASSERT_TRUE(setting.ticks == 1 || setting.ticks == 2 || setting.ticks == 4 ||
                        setting.ticks == 6);
            ASSERT_GE(setting.bytes, 7 * setting.ticks);
            recorded.frame = {recorded.frame.end(), setting.ticks, setting.bytes};
            pipe.recorded.push(recorded);
            stream->pump(clock.now());
        }
        EXPECT_GT(accepted, 100);
        EXPECT_GE(path.sent, 1000);
    }
}

}  // namespace
}  // namespace sotto
