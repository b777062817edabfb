#include "audio/codec.h"

#include <gtest/gtest.h>

#include "audio/sync_buffer.h"
#include "support/test_voice.h"

namespace sotto {
namespace {

TEST(Codec, EveryFrameHasItsSetSizeWhateverTheSound) {
    Encoder encoder;
    TestVoice voice(1);
    for (const CodecSetting setting : {CodecSetting{1, 64},
                                       {2, 128},
                                       {1, 12, true},
                                       {2, 70, true, true},
                                       {4, 66, true},
                                       {6, 45, true},
                                       {6, 254},
                                       {1, 38}}) {
        std::vector<float> sound(setting.ticks * kTickSamples);
        for (int i = 0; i < 40; ++i) {
            i < 20 ? voice(sound) : void(std::ranges::fill(sound, 0.0F));
            VoiceFrame frame;
            encoder.encode(sound, setting, frame);
            ASSERT_EQ(frame.size, setting.bytes);
            ASSERT_EQ(ticksOf(frame.bytes()), setting.ticks);
        }
        EXPECT_EQ(encoder.lookAhead(), setting.speechMode ? 6500us : 2500us);
    }
}

TEST(Codec, ErrorCorrectionIsReallySentAndBeatsConcealment) {
    for (const bool fec : {false, true}) {
        Encoder encoder;
        Decoder whole;
        Decoder lossy;
        TestVoice voice(2);
        std::array<float, 960> sound{}, wanted{}, got{};
        int carried = 0;
        float error = 0;
        float power = 0;
        for (int i = 0; i < 300; ++i) {
            voice(sound);
            VoiceFrame frame;
            encoder.encode(sound, {2, 63, true, fec}, frame);
            carried += carriesFec(frame.bytes());
            if (i % 10 == 6) {
                lossy.decodePrevious(frame.bytes(), got);
                for (std::size_t at = 0; at < got.size(); ++at) {
                    error += (got[at] - wanted[at]) * (got[at] - wanted[at]);
                    power += wanted[at] * wanted[at];
                }
            }
            whole.decode(frame.bytes(), wanted);
            if (i % 10 != 5) lossy.decode(frame.bytes(), got);
        }
        EXPECT_TRUE(fec ? carried > 150 : carried == 0) << carried;  // pauses have none
        EXPECT_EQ(error < 0.25F * power, fec) << error / power;
    }
}

TEST(Codec, ARestoredDecoderGoesOnAsIfNothingHadBeenConcealed) {
    Encoder encoder;
    Decoder whole;
    Decoder interrupted;
    TestVoice voice(3, 120, false);
    std::array<float, kTickSamples> sound{}, wanted{}, got{};
    for (int i = 0; i < 20; ++i) {
        voice(sound);
        VoiceFrame frame;
        encoder.encode(sound, {}, frame);
        whole.decode(frame.bytes(), wanted);
        interrupted.save();
        interrupted.conceal(got);
        interrupted.restore();
        interrupted.decode(frame.bytes(), got);
        ASSERT_EQ(got, wanted);
    }
}

TEST(Codec, GarbageDecodesToSomethingFinite) {
    SeededRandom random(4);
    Decoder decoder;
    for (int i = 0; i < 2000; ++i) {
        Bytes frame(1 + random.below(80));
        random.fill(frame);
        std::vector<float> out(static_cast<std::size_t>(ticksOf(frame)) * kTickSamples);
        if (out.empty()) continue;
        carriesFec(frame) ? decoder.decodePrevious(frame, out) : decoder.decode(frame, out);
        ASSERT_TRUE(std::isfinite(rootMeanSquare(out)));
    }
}

}  // namespace
}  // namespace sotto
