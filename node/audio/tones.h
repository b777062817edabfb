#pragma once

#include <map>

#include "api/events.h"
#include "audio/sound_engine.h"

namespace sotto {

enum class Tone : std::uint8_t {
    None,
    Ring,
    Waiting,
    RingBack,
    Reconnecting,
    Busy,
    Ended,
    Searching
};

/// Returns the length of one cycle of the tone, including its pauses.
Duration lengthOf(Tone tone);
bool repeats(Tone tone);

/// Makes tones. As an engine of its own it plays nothing else, and takes no microphone.
class TonePlayer final : public SoundEngine {
public:
    /// Any thread. Starts it from its beginning.
    void play(Tone tone) { order_.store({tone, ++orders_}); }
    /// Speaker thread.
    void addTo(std::span<float> samples);

    void capture(TimePoint /*now*/, std::span<const float> /*samples*/,
                 DeviceDelay /*device*/) override {}
    void render(TimePoint now, std::span<float> samples, DeviceDelay device) override;

private:
    struct alignas(2) Order {
        Tone tone = Tone::None;
        std::uint8_t serial = 0;
    };

    std::atomic<Order> order_{};
    std::atomic<std::uint8_t> orders_{0};
    std::uint8_t playing_ = 0;
    std::int64_t position_ = 0;
};

/// Chooses the tone that goes with a phone's calls.
class ToneChoice {
public:
    /// What to play from now on, if the event changes that.
    std::optional<Tone> follow(const Event& event);

private:
    [[nodiscard]] Tone lasting() const;

    std::map<CallId, CallState> calls_;
    Tone lasting_ = Tone::None;
};

}  // namespace sotto
