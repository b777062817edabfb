#include "audio/converter.h"

#include <speex/speex_resampler.h>

#include <new>

namespace sotto {

Resampler::Resampler(int fromRate, int toRate) : state_(nullptr, speex_resampler_destroy) {
    if (fromRate == toRate) return;
    state_.reset(speex_resampler_init(1, static_cast<spx_uint32_t>(fromRate),
                                      static_cast<spx_uint32_t>(toRate),
                                      SPEEX_RESAMPLER_QUALITY_DESKTOP, nullptr));
    if (!state_) throw std::bad_alloc();
    delay_ = Duration(1s) * speex_resampler_get_input_latency(state_.get()) / fromRate;
}

std::span<float> Resampler::convert(std::span<const float>& in, std::span<float> out) {
    auto used = static_cast<spx_uint32_t>(in.size());
    auto made = static_cast<spx_uint32_t>(out.size());
    if (state_) {
        speex_resampler_process_float(state_.get(), 0, in.data(), &used, out.data(), &made);
    } else {
        used = made = std::min(used, made);
        std::copy_n(in.begin(), used, out.begin());
    }
    in = in.subspan(used);
    return out.first(made);
}

void toMono(std::span<const float> interleaved, int channels, int channel, int mixed,
            std::span<float> mono) {
    const auto first = static_cast<std::size_t>(std::max(channel - 1, 0));
    const auto count = static_cast<std::size_t>(channel > 0 ? 1 : std::min(mixed, channels));
    for (std::size_t i = 0; i < mono.size(); ++i) {
        float sum = 0;
        for (const float sample :
             interleaved.subspan(i * static_cast<std::size_t>(channels) + first, count)) {
            sum += sample;
        }
        mono[i] = sum / static_cast<float>(count);
    }
}

void fromMono(std::span<const float> mono, int channels, std::span<float> interleaved) {
    const auto width = static_cast<std::size_t>(channels);
    for (std::size_t i = 0; i < mono.size() * width; ++i) {
        interleaved[i] = i % width < 2 ? mono[i / width] : 0.0F;
    }
}

}  // namespace sotto
