#include "audio/codec.h"

#include <opus.h>

#include <cassert>
#include <new>

namespace sotto {
namespace {

/// Opus leaves its error correction out below about this rate, whatever it is asked. Given a higher
/// one, or told of more loss, it spends so much on the copy that the frame itself is ruined.
constexpr int kFecBitRate = 23800;
constexpr int kFecLossPercent = 2;

OpusEncoder* asEncoder(std::vector<std::max_align_t>& state) {
    return reinterpret_cast<OpusEncoder*>(state.data());
}

std::vector<std::max_align_t> makeEncoder(int application) {
    std::vector<std::max_align_t> state(
        static_cast<std::size_t>(opus_encoder_get_size(1)) / sizeof(std::max_align_t) + 1);
    opus_encoder_init(asEncoder(state), kSampleRate, 1, application);
    opus_encoder_ctl(asEncoder(state), OPUS_SET_DTX(0));
    return state;
}

OpusDecoder* asDecoder(std::vector<std::max_align_t>& state) {
    return reinterpret_cast<OpusDecoder*>(state.data());
}

}  // namespace

Encoder::Encoder()
    : lowDelay_(makeEncoder(OPUS_APPLICATION_RESTRICTED_LOWDELAY)),
      speech_(makeEncoder(OPUS_APPLICATION_AUDIO)) {
    opus_encoder_ctl(asEncoder(lowDelay_), OPUS_SET_VBR(0));
    opus_encoder_ctl(asEncoder(lowDelay_), OPUS_SET_COMPLEXITY(7));  // more sounds no better
    opus_encoder_ctl(asEncoder(lowDelay_), OPUS_SET_BANDWIDTH(OPUS_BANDWIDTH_FULLBAND));
    // The speech layer's own constant rate starves whatever comes last in a packet. It sounds
    // better aiming a little low, with the frame's size as a ceiling, and padded up to that.
    opus_encoder_ctl(asEncoder(speech_), OPUS_SET_VBR(1));
    opus_encoder_ctl(asEncoder(speech_), OPUS_SET_COMPLEXITY(10));
    opus_encoder_ctl(asEncoder(speech_), OPUS_SET_SIGNAL(OPUS_SIGNAL_VOICE));
    // Above wideband, Opus silently leaves its error correction out at the rates we use.
    opus_encoder_ctl(asEncoder(speech_), OPUS_SET_MAX_BANDWIDTH(OPUS_BANDWIDTH_WIDEBAND));
}

void Encoder::configure(OpusEncoder* encoder, CodecSetting setting) {
    if (current_ && current_->speechMode != setting.speechMode) {
        opus_encoder_ctl(encoder, OPUS_RESET_STATE);
    }
    const int rate = setting.bytes * 8 * (setting.speechMode ? 97 : 100) / setting.ticks;
    opus_encoder_ctl(encoder, OPUS_SET_BITRATE(setting.fec ? kFecBitRate : rate));
    opus_encoder_ctl(encoder, OPUS_SET_INBAND_FEC(setting.fec ? 1 : 0));
    opus_encoder_ctl(encoder, OPUS_SET_PACKET_LOSS_PERC(setting.fec ? kFecLossPercent : 0));
    opus_int32 samples = 0;
    opus_encoder_ctl(encoder, OPUS_GET_LOOKAHEAD(&samples));
    lookAhead_ = durationOfSamples(std::int64_t{samples});
    current_ = setting;
}

void Encoder::encode(std::span<const float> samples, CodecSetting setting, VoiceFrame& frame) {
    assert(samples.size() == setting.ticks * kTickSamples);
    OpusEncoder* encoder = setting.speechMode ? asEncoder(speech_) : asEncoder(lowDelay_);
    if (current_ != setting) configure(encoder, setting);
    const int size = opus_encode_float(encoder, samples.data(), static_cast<int>(samples.size()),
                                       frame.data.data(), setting.bytes);
    assert(size > 0);
    if (size < setting.bytes) opus_packet_pad(frame.data.data(), size, setting.bytes);
    frame.size = setting.bytes;
    frame.ticks = setting.ticks;
}

void Encoder::follow(const Encoder& other) {
    const auto used =
        other.current_ && other.current_->speechMode ? &Encoder::speech_ : &Encoder::lowDelay_;
    std::ranges::copy(std::as_bytes(std::span(other.*used)),
                      std::as_writable_bytes(std::span(this->*used)).begin());
    current_ = other.current_;
    lookAhead_ = other.lookAhead_;
}

Decoder::Decoder()
    : state_(static_cast<std::size_t>(opus_decoder_get_size(1)) / sizeof(std::max_align_t) + 1) {
    opus_decoder_init(asDecoder(state_), kSampleRate, 1);

    saved_ = state_;
}

bool Decoder::run(ByteView frame, std::span<float> out, bool previous) {
    // From libopus 1.5, 5 selects neural concealment; older decoders refuse the request.
    opus_decoder_ctl(asDecoder(state_), OPUS_SET_COMPLEXITY(isNeural_ ? 5 : 0));
    const auto samples = static_cast<int>(out.size());
    return opus_decode_float(asDecoder(state_), frame.data(), static_cast<opus_int32>(frame.size()),
                             out.data(), samples, previous ? 1 : 0) == samples;
}

void Decoder::decode(ByteView frame, std::span<float> out) {
    if (!run(frame, out, false)) conceal(out);
}

void Decoder::decodePrevious(ByteView frame, std::span<float> out) {
    if (!run(frame, out, true)) conceal(out);
}

void Decoder::conceal(std::span<float> out) {
    if (!run({}, out, false)) std::ranges::fill(out, 0.0F);
}

void Decoder::save() {
    std::ranges::copy(std::as_bytes(std::span(state_)),
                      std::as_writable_bytes(std::span(saved_)).begin());
}

void Decoder::restore() {
    std::ranges::copy(std::as_bytes(std::span(saved_)),
                      std::as_writable_bytes(std::span(state_)).begin());
}

int ticksOf(ByteView frame) {
    if (frame.empty()) return 0;
    const int samples = opus_packet_get_nb_samples(
        frame.data(), static_cast<opus_int32>(frame.size()), kSampleRate);
    constexpr int kPerTick = kTickSamples;
    const bool usable = samples > 0 && samples % kPerTick == 0;
    return usable && samples / kPerTick <= kMaxFrameTicks ? samples / kPerTick : 0;
}

bool carriesFec(ByteView frame) {
    // RFC 6716: configurations from 16 have no speech layer. That layer opens with a
    // voice-activity bit for each 20 ms, and then the bit that we want.
    if (frame.empty() || frame[0] >> 3U >= 16) return false;
    std::array<const unsigned char*, 48> parts{};
    std::array<opus_int16, 48> sizes{};
    const int count = opus_packet_parse(frame.data(), static_cast<opus_int32>(frame.size()),
                                        nullptr, parts.data(), sizes.data(), nullptr);
    if (count <= 0 || sizes[0] == 0) return false;
    const int activityBits =
        std::max(1, opus_packet_get_samples_per_frame(frame.data(), kSampleRate) / 960);
    return (parts[0][0] >> (7 - activityBits) & 1) != 0;
}

}  // namespace sotto
