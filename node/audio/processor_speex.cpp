#include <speex/speex_echo.h>
#include <speex/speex_preprocess.h>

#include "audio/processor.h"

namespace sotto {
namespace {

class SpeexProcessor final : public Processor {
public:
    SpeexProcessor() {
        int rate = kSampleRate;
        speex_echo_ctl(echo_.get(), SPEEX_ECHO_SET_SAMPLING_RATE, &rate);
        set(SPEEX_PREPROCESS_SET_ECHO_SUPPRESS, -55);
        set(SPEEX_PREPROCESS_SET_ECHO_SUPPRESS_ACTIVE, -25);
        set(SPEEX_PREPROCESS_SET_AGC_MAX_GAIN, 20);
    }

    [[nodiscard]] std::string_view name() const override { return "speexdsp"; }

    void configure(Processing processing) override {
        processing_ = processing;
        // The residue of the echo is removed by the noise stage, so that stays on, at 0 dB.
        set(SPEEX_PREPROCESS_SET_NOISE_SUPPRESS, processing.noiseSuppression ? -18 : 0);
        set(SPEEX_PREPROCESS_SET_AGC, processing.gainControl ? 1 : 0);
        speex_preprocess_ctl(cleaner_.get(), SPEEX_PREPROCESS_SET_ECHO_STATE,
                             processing.echoCancelling ? echo_.get() : nullptr);
    }

    void process(std::span<float, kTickSamples> microphone, TickView played) override {
        Integers sound = toIntegers(microphone);
        bool onlyEcho = false;
        if (processing_.echoCancelling) {
            const Integers heard = sound;
            speex_echo_cancellation(echo_.get(), heard.data(), toIntegers(played).data(),
                                    sound.data());
            heardPower_ = kPowerKept * heardPower_ + powerOf(heard);
            leftPower_ = kPowerKept * leftPower_ + powerOf(sound);
            onlyEcho = leftPower_ < kEchoShare * heardPower_;
        }
        speex_preprocess_run(cleaner_.get(), sound.data());
        // speexdsp takes many seconds to reach 30 dB. Until then, where it could take most of the
        // sound away, the rest is echo as well.
        for (std::size_t i = 0; i < kTickSamples; ++i) {
            gain_ += kGainStep * ((onlyEcho ? kResidueGain : 1) - gain_);
            microphone[i] = gain_ * static_cast<float>(sound[i]) / kScale;
        }
    }

    [[nodiscard]] Duration delay() const override { return kTick; }

private:
    using Integers = std::array<spx_int16_t, kTickSamples>;
    static constexpr float kScale = 32767;
    static constexpr int kFilterSamples = 10 * kTickSamples;

    static constexpr float kPowerKept = 0.6F;
    static constexpr float kEchoShare = 0.3F;
    static constexpr float kResidueGain = 0.03F;
    static constexpr float kGainStep = 0.01F;

    static float powerOf(const Integers& samples) {
        float sum = 0;
        for (const float sample : samples) sum += sample * sample;
        return sum;
    }

    static Integers toIntegers(TickView samples) {
        Integers result{};
        std::ranges::transform(samples, result.begin(), [](float sample) {
            return static_cast<spx_int16_t>(std::clamp(sample, -1.0F, 1.0F) * kScale);
        });
        return result;
    }

    void set(int request, spx_int32_t value) {
        speex_preprocess_ctl(cleaner_.get(), request, &value);
    }

    std::unique_ptr<SpeexEchoState, void (*)(SpeexEchoState*)> echo_{
        speex_echo_state_init(kTickSamples, kFilterSamples), speex_echo_state_destroy};
    std::unique_ptr<SpeexPreprocessState, void (*)(SpeexPreprocessState*)> cleaner_{
        speex_preprocess_state_init(kTickSamples, kSampleRate), speex_preprocess_state_destroy};
    Processing processing_ = Processing::none();
    float heardPower_ = 0;
    float leftPower_ = 0;
    float gain_ = 1;
};

}  // namespace

std::unique_ptr<Processor> makeProcessor() {
    return std::make_unique<SpeexProcessor>();
}

}  // namespace sotto
