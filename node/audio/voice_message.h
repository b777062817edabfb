#pragma once

#include <atomic>
#include <memory>

#include "api/messages.h"
#include "audio/capture_chain.h"
#include "audio/codec.h"
#include "audio/sound_engine.h"

namespace sotto {

inline constexpr auto kVoicePacketSamples = static_cast<std::size_t>(samplesIn(kVoicePacketLength));

/// Makes a voice message of sound in the node's format.
class VoiceMessageEncoder {
public:
    VoiceMessageEncoder();

    /// False, with the rest left out, once there is more than a message holds.
    bool add(std::span<const float> samples);
    /// Ends the last packet with silence.
    Bytes finish();

private:
    void encode();

    std::unique_ptr<OpusEncoder, void (*)(OpusEncoder*)> encoder_;
    std::vector<float> waiting_;
    std::size_t samples_ = 0;
    Bytes voice_;
};

/// Turns a voice message back into sound, without allocating.
class VoiceMessageDecoder {
public:
    explicit VoiceMessageDecoder(Bytes voice) : voice_(std::move(voice)) {}

    /// Returns the part of `out` that it has filled, which is short only at the end.
    std::span<float> read(std::span<float> out);

private:
    const Bytes voice_;
    Decoder decoder_;
    std::size_t offset_ = 0;
    std::array<float, kVoicePacketSamples> packet_{};
    std::span<const float> rest_;
};

/// Records a voice message from the microphone, or plays one. Nothing else sounds meanwhile.
class VoiceMessageEngine final : public SoundEngine {
public:
    /// It raises `peak` to the loudest sample that it records.
    VoiceMessageEngine(Processing processing, std::atomic<float>& peak);
    VoiceMessageEngine(Bytes voice, const std::atomic<float>& volume);

    void capture(TimePoint now, std::span<const float> samples, DeviceDelay device) override;
    void render(TimePoint now, std::span<float> samples, DeviceDelay device) override;

    /// Call this at least every quarter of a second. False once it has been played or is full.
    bool work();
    /// What has been recorded; empty if that was nothing but digital silence.
    Bytes finish();

private:
    std::optional<CaptureChain> capture_;
    std::optional<VoiceMessageEncoder> encoder_;
    std::atomic<float>* peak_ = nullptr;
    bool hasSound_ = false;

    std::optional<VoiceMessageDecoder> decoder_;
    const std::atomic<float>* volume_ = nullptr;
    std::atomic<Duration> pastTheEnd_{-1s};  ///< how long ago the last sample was heard
    Duration silence_{};
};

}  // namespace sotto
