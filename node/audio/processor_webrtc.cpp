#include <webrtc/modules/audio_processing/include/audio_processing.h>

#include "audio/processor.h"

namespace sotto {
namespace {

class WebRtcProcessor final : public Processor {
public:
    WebRtcProcessor() {
        webrtc::Config config;
        config.Set<webrtc::ExtendedFilter>(new webrtc::ExtendedFilter(true));
        // That one works by turning the system's microphone volume.
        config.Set<webrtc::ExperimentalAgc>(new webrtc::ExperimentalAgc(false));
        module_.reset(webrtc::AudioProcessing::Create(config));
        module_->Initialize({{format_, format_, format_, format_}});
        module_->echo_cancellation()->set_suppression_level(
            webrtc::EchoCancellation::kModerateSuppression);
        module_->noise_suppression()->set_level(webrtc::NoiseSuppression::kModerate);
        module_->gain_control()->set_mode(webrtc::GainControl::kAdaptiveDigital);
    }

    [[nodiscard]] std::string_view name() const override { return "webrtc-audio-processing"; }

    void configure(Processing processing) override {
        processing_ = processing;
        module_->high_pass_filter()->Enable(processing.echoCancelling ||
                                            processing.noiseSuppression);
        module_->echo_cancellation()->Enable(processing.echoCancelling);
        module_->noise_suppression()->Enable(processing.noiseSuppression);
        module_->gain_control()->Enable(processing.gainControl);
    }

    void process(std::span<float, kTickSamples> microphone, TickView played) override {
        if (processing_.echoCancelling) {
            const float* const in = played.data();
            float* const out = discarded_.data();
            module_->ProcessReverseStream(&in, format_, format_, &out);
            module_->set_stream_delay_ms(0);  // the reference comes aligned
        }
        float* const samples = microphone.data();
        module_->ProcessStream(&samples, format_, format_, &samples);
    }

    [[nodiscard]] Duration delay() const override {
        return kBandSplitDelay + (processing_.echoCancelling ? kEchoDelay : Duration{}) +
               (processing_.noiseSuppression ? kNoiseDelay : Duration{});
    }

private:
    // The library does not tell; a test checks these against its output.
    static constexpr Duration kBandSplitDelay = 1ms;
    static constexpr Duration kEchoDelay = 7ms;
    static constexpr Duration kNoiseDelay = 6ms;

    const webrtc::StreamConfig format_{kSampleRate, 1};
    std::unique_ptr<webrtc::AudioProcessing> module_;
    Processing processing_ = Processing::none();
    std::array<float, kTickSamples> discarded_{};
};

}  // namespace

std::unique_ptr<Processor> makeProcessor() {
    return std::make_unique<WebRtcProcessor>();
}

}  // namespace sotto
