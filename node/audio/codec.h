#pragma once

#include <memory>

#include "audio/frame.h"

struct OpusEncoder;

namespace sotto {

/// Opus at a constant bit rate: a frame's size never depends on its sound.
class Encoder {
public:
    Encoder();

    /// `samples` holds `setting.ticks` ticks. Sets all of `frame` but its tick.
    void encode(std::span<const float> samples, CodecSetting setting, VoiceFrame& frame);
    /// Goes on as if it had encoded the frame that `other` just has. It does not allocate.
    void follow(const Encoder& other);

    /// How far the sound of the last frame trails its input.
    [[nodiscard]] Duration lookAhead() const { return lookAhead_; }

private:
    /// libopus keeps its state in one block without pointers into itself, so it can be copied.
    using State = std::vector<std::max_align_t>;

    void configure(OpusEncoder* encoder, CodecSetting setting);

    // Opus fixes its look-ahead with the first frame, so each mode has an encoder.
    State lowDelay_;
    State speech_;
    std::optional<CodecSetting> current_;
    Duration lookAhead_{};
};

/// Decodes, conceals, and can go back to an earlier state when a frame turns up late.
class Decoder {
public:
    Decoder();

    /// Fills `out`, which has the frame's length. A frame that is not valid Opus is concealed.
    void decode(ByteView frame, std::span<float> out);
    /// Fills `out` with the sound before `frame`, from the error correction inside it.
    void decodePrevious(ByteView frame, std::span<float> out);
    /// Continues the sound so far; `out` holds a multiple of 2.5 ms.
    void conceal(std::span<float> out);
    /// Neural concealment is on by default, if libopus has it.
    void setNeuralConcealment(bool on) { isNeural_ = on; }

    void save();
    void restore();

private:
    bool run(ByteView frame, std::span<float> out, bool previous);

    // libopus keeps its state in one block without pointers into itself, so it can be copied.
    std::vector<std::max_align_t> state_;
    std::vector<std::max_align_t> saved_;
    bool isNeural_ = true;
};

/// The length of an Opus packet; 0 unless that is a whole number of ticks, six at most.
int ticksOf(ByteView frame);
/// Whether an Opus packet really holds error correction for the one before it.
bool carriesFec(ByteView frame);

}  // namespace sotto
