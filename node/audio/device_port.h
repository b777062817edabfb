#pragma once

#include "audio/converter.h"
#include "audio/sound_engine.h"

namespace sotto {

/// What one open stream calls back: converts between the device's format and the engine's, and
/// keeps the counts by which its health is judged from another thread.
class DevicePort {
public:
    enum class Role : std::uint8_t { Microphone, Speaker };

    /// `channel` is as in DeviceChoice.
    DevicePort(SoundEngine& engine, Role role, SoundFormat format, int channel);

    void capture(TimePoint now, std::span<const float> interleaved, DeviceDelay device);
    void render(TimePoint now, std::span<float> interleaved, DeviceDelay device);
    /// The device ran dry or over.
    void glitched() { glitches_.fetch_add(1, std::memory_order_relaxed); }

    /// For a driver that reports no glitches: a longer pause between callbacks counts as one.
    void setLongestPause(Duration pause) { longestPause_ = pause; }

    [[nodiscard]] Role role() const { return role_; }
    [[nodiscard]] SoundFormat format() const { return format_; }
    [[nodiscard]] std::uint64_t callbacks() const { return callbacks_.load(); }
    [[nodiscard]] std::uint64_t glitches() const { return glitches_.load(); }
    /// The callbacks in which the microphone gave anything but digital silence.
    [[nodiscard]] std::uint64_t soundCallbacks() const { return soundCallbacks_.load(); }

private:
    /// Longer callbacks are handled in pieces.
    static constexpr std::size_t kPiece = SoundEngine::kMaxRequestSamples;

    void noteCallback(TimePoint now);

    SoundEngine& engine_;
    Role role_;
    SoundFormat format_;
    int channel_;
    Resampler resampler_;
    std::array<float, kPiece> deviceSide_{};
    std::array<float, kPiece> engineSide_{};
    std::span<const float>
        unplayed_;  ///< the part of engineSide_ that the resampler has yet to take
    Duration longestPause_ = Duration::max();
    std::optional<TimePoint> lastCallback_;
    std::atomic<std::uint64_t> callbacks_{0};
    std::atomic<std::uint64_t> glitches_{0};
    std::atomic<std::uint64_t> soundCallbacks_{0};
};

}  // namespace sotto
