#pragma once

#include "audio/frame.h"

namespace sotto {

/// Decoded sound around the point being played: a little that was heard, and what comes next.
/// Splices there make it shorter or longer without changing its pitch.
class SyncBuffer {
public:
    /// Splices are cross-faded over 5 ms, and move 2.5 to 15 ms: one period of any voice.
    static constexpr std::size_t kFade = 240;
    static constexpr std::size_t kShortestSplice = 120;
    static constexpr std::size_t kLongestSplice = 720;
    /// The most that may wait to be played.
    static constexpr std::size_t kMaxAhead = 2 * kMaxFrameSamples;

    enum class Direction : std::uint8_t { Shorter, Longer };

    struct Splice {
        std::size_t samples = 0;
        float likeness = -1;  ///< the correlation of the two stretches that get mixed
    };

    [[nodiscard]] std::size_t ahead() const { return ahead_; }
    void append(std::span<const float> samples);
    void play(std::span<float> out);
    /// Throws away what has not been played.
    void clear() { ahead_ = 0; }

    /// The longest splice that the sound at hand allows; 0 if none.
    [[nodiscard]] std::size_t room(Direction direction) const;
    /// The least audible splice of at most `longest` samples, which must be within room().
    [[nodiscard]] Splice findSplice(Direction direction, std::size_t longest) const;
    void splice(Direction direction, std::size_t samples);

    /// The root mean square of the sound that a splice could touch.
    [[nodiscard]] float level() const;

private:
    static constexpr std::size_t kPast = 2 * kLongestSplice;

    [[nodiscard]] std::span<const float> around(std::ptrdiff_t offset) const;

    std::array<float, kPast + kMaxAhead + kLongestSplice> samples_{};
    std::size_t ahead_ = 0;
};

float rootMeanSquare(std::span<const float> samples);
/// Returns a value from -1 to 1, computed from every `stride`th sample.
float correlation(std::span<const float> a, std::span<const float> b, std::size_t stride);
/// Makes the start of `into` begin as `from` does and turn smoothly into itself.
void crossFade(std::span<const float> from, std::span<float> into);

}  // namespace sotto
