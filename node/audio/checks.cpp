#include "audio/checks.h"

#include <opus.h>

#include <cmath>
#include <numeric>

#include "audio/codec.h"
#include "audio/processor.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

using Samples = std::array<float, kTickSamples>;

/// A sawtooth at about the pitch of a voice.
Samples buzzAt(std::size_t tick) {
    constexpr std::size_t kPeriod = 300;
    Samples samples{};
    for (std::size_t at = tick * kTickSamples; float& sample : samples)
        sample = static_cast<float>(at++ % kPeriod) / kPeriod / 2 - 0.25F;
    return samples;
}

double energyOf(const Samples& samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 1e-9);
}

std::vector<VoiceFrame> encodedBuzz() {
    Encoder encoder;
    std::vector<VoiceFrame> frames(20);
    for (std::size_t tick = 0; VoiceFrame & frame : frames)
        encoder.encode(buzzAt(tick++), {.ticks = 1, .bytes = 80}, frame);
    return frames;
}

Samples concealedAfter(const std::vector<VoiceFrame>& frames, int complexity) {
    const std::unique_ptr<OpusDecoder, void (*)(OpusDecoder*)> decoder(
        opus_decoder_create(kSampleRate, 1, nullptr), opus_decoder_destroy);
    opus_decoder_ctl(decoder.get(), OPUS_SET_COMPLEXITY(complexity));
    Samples out{};
    const auto run = [&](const std::uint8_t* data, int size) {
        if (opus_decode_float(decoder.get(), data, size, out.data(), kTickSamples, 0) < 0) out = {};
    };
    for (const VoiceFrame& frame : frames) run(frame.data.data(), frame.size);
    run(nullptr, 0);
    return out;
}

}  // namespace

Check checkCodec() {
    Decoder decoder;
    Samples out{};
    for (const VoiceFrame& frame : encodedBuzz()) decoder.decode(frame.bytes(), out);
    const double gain = energyOf(out) / energyOf(buzzAt(0));
    return {"codec", gain > 0.5 && gain < 2 ? Check::State::Works : Check::State::Broken,
            opus_get_version_string()};
}

Check checkNeuralConcealment() {
    // libopus does not say whether it has it, but only then does its complexity change the result.
    const std::vector<VoiceFrame> frames = encodedBuzz();
    if (concealedAfter(frames, 0) != concealedAfter(frames, 5))
        return {"neural-concealment", Check::State::Works, "built into libopus"};
    return {"neural-concealment", Check::State::Absent,
            "it needs libopus 1.5 or later, built with --enable-deep-plc"};
}

Check checkEchoCanceller() {
    constexpr std::size_t kEchoTicks = 2;
    constexpr int kLeastDecibels = 15;
    const auto processor = std::make_unique<Processor>();
    EchoAligner aligner;
    Processing processing = Processing::none();
    processing.echoCancelling = true;

    SeededRandom random(1);
    std::vector<Samples> played(300);
    double before = 0;
    double after = 0;
    for (std::size_t tick = kEchoTicks; tick < played.size(); ++tick) {
        for (float& sample : played[tick]) sample = static_cast<float>(random.uniform() - 0.5) / 4;
        Samples heard = played[tick - kEchoTicks];
        const bool settled = tick > played.size() * 2 / 3;
        if (settled) before += energyOf(heard);
        aligner.addPlayed(static_cast<Tick>(tick), played[tick]);
        aligner.addHeard(static_cast<Tick>(tick), heard);
        processor->process(heard, aligner, processing);
        if (settled) after += energyOf(heard);
    }
    const long decibels = std::lround(10 * std::log10(before / after));
    return {"echo-canceller",
            decibels >= kLeastDecibels ? Check::State::Works : Check::State::Broken,
            "a test echo is down " + std::to_string(decibels) + " dB"};
}

}  // namespace sotto
