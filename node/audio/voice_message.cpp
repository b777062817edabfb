#include "audio/voice_message.h"

#include <opus.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace sotto {

VoiceMessageEncoder::VoiceMessageEncoder()
    : encoder_(opus_encoder_create(kSampleRate, 1, OPUS_APPLICATION_AUDIO, nullptr),
               opus_encoder_destroy) {
    if (!encoder_) throw std::bad_alloc();
    opus_encoder_ctl(encoder_.get(), OPUS_SET_VBR(0));
    opus_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE(static_cast<int>(kVoicePacketBytes * 8 *
                                                                       (1s / kVoicePacketLength))));
    opus_encoder_ctl(encoder_.get(), OPUS_SET_SIGNAL(OPUS_SIGNAL_VOICE));
}

void VoiceMessageEncoder::encode() {
    constexpr int kSize = kVoicePacketBytes;
    waiting_.resize(kVoicePacketSamples);
    voice_.resize(voice_.size() + kVoicePacketBytes);
    std::uint8_t* packet = &voice_[voice_.size() - kVoicePacketBytes];
    const int size =
        opus_encode_float(encoder_.get(), waiting_.data(), kVoicePacketSamples, packet, kSize);
    if (size > 0 && size < kSize) opus_packet_pad(packet, size, kSize);
    waiting_.clear();
}

bool VoiceMessageEncoder::add(std::span<const float> samples) {
    for (const float sample : samples) {
        if (samples_ == static_cast<std::size_t>(samplesIn(kMaxVoiceLength))) return false;
        ++samples_;
        waiting_.push_back(std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F);
        if (waiting_.size() == kVoicePacketSamples) encode();
    }
    return true;
}

Bytes VoiceMessageEncoder::finish() {
    // The codec holds back a few milliseconds, which one more packet lets out.
    if (!waiting_.empty()) encode();
    if (!voice_.empty() && voice_.size() < kMaxVoiceBytes) encode();
    return std::move(voice_);
}

std::span<float> VoiceMessageDecoder::read(std::span<float> out) {
    std::size_t filled = 0;
    while (filled < out.size()) {
        if (rest_.empty()) {
            if (offset_ + kVoicePacketBytes > voice_.size()) break;
            decoder_.decode(ByteView(voice_).subspan(offset_, kVoicePacketBytes), packet_);
            offset_ += kVoicePacketBytes;
            rest_ = packet_;
        }
        const std::size_t count = std::min(rest_.size(), out.size() - filled);
        std::copy_n(rest_.begin(), count, out.subspan(filled).begin());
        rest_ = rest_.subspan(count);
        filled += count;
    }
    return out.first(filled);
}

VoiceMessageEngine::VoiceMessageEngine(Processing processing, std::atomic<float>& peak)
    : encoder_(std::in_place), peak_(&peak) {
    processing.echoCancelling = false;
    capture_.emplace(processing);
}

VoiceMessageEngine::VoiceMessageEngine(Bytes voice, const std::atomic<float>& volume)
    : decoder_(std::in_place, std::move(voice)), volume_(&volume) {}

void VoiceMessageEngine::capture(TimePoint now, std::span<const float> samples,
                                 DeviceDelay device) {
    if (capture_) capture_->captured(now, samples, device);
}

void VoiceMessageEngine::render(TimePoint /*now*/, std::span<float> samples, DeviceDelay device) {
    std::ranges::fill(samples, 0.0F);
    if (!decoder_) return;
    const std::span<float> voice = decoder_->read(samples);
    const float volume = volume_->load();
    for (float& sample : voice) sample = std::clamp(sample * volume, -1.0F, 1.0F);
    if (!voice.empty()) return;
    pastTheEnd_.store(silence_ - device.delay);
    silence_ += durationOfSamples(samples.size());
}

bool VoiceMessageEngine::work() {
    if (!capture_) return pastTheEnd_.load() < 0s;
    for (CapturedTick block; capture_->next(block);) {
        const auto [low, high] = std::ranges::minmax(block.samples);
        peak_->store(std::max({peak_->load(), high, -low}));
        constexpr float kDither = 2e-4F;
        hasSound_ = hasSound_ || high - low > kDither;
        if (!encoder_->add(block.samples)) return false;
    }
    return true;
}

Bytes VoiceMessageEngine::finish() {
    work();
    return hasSound_ ? encoder_->finish() : Bytes();
}

}  // namespace sotto
