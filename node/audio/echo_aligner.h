#pragma once

#include "audio/frame.h"

namespace sotto {

/// Finds how long the speaker's sound takes to come back through the microphone, and holds the
/// echo canceller's reference back by nearly that much. A canceller's filter is short and learns
/// slowly, while Bluetooth or a sound server can put a quarter of a second in the way.
///
/// It matches the rises and falls in loudness of the two sides, which survive any room.
class EchoAligner {
public:
    using TickView = std::span<const float, kTickSamples>;

    /// Echoes are looked for up to this many ticks back.
    static constexpr Tick kLongestDelay = 50;

    /// Each device counts its own ticks, and may skip some.
    void addPlayed(Tick tick, TickView played);
    /// Takes the next tick from the microphone, and gives the played tick to go with it.
    TickView reference(Tick tick, TickView microphone);

    /// How far the reference is being held back.
    [[nodiscard]] Tick delay() const { return delay_; }

private:
    static constexpr std::size_t kHistory = 128;
    static constexpr std::size_t kBands = 2;

    /// How much louder a tick is than the one before, in its low and its high tones.
    using Change = std::array<float, kBands>;
    struct ChangeMeter {
        Change levels{};
        Change measure(TickView samples);
    };
    struct Played {
        std::array<float, kTickSamples> samples{};
        Change change{};
    };

    [[nodiscard]] const Played& playedAt(Tick tick) const;
    void learn(const Change& heard);

    std::vector<Played> history_ = std::vector<Played>(kHistory);
    Played silence_;
    ChangeMeter playedMeter_;
    ChangeMeter heardMeter_;
    Tick written_ = 0;
    Tick heard_ = -1;
    Tick cursor_ = 0;  ///< the played tick that an echo without any delay would come from

    std::array<float, kLongestDelay + 1> match_{};
    float playedPower_ = 0;
    float heardPower_ = 0;
    Tick candidate_ = 0;
    int confirmations_ = 0;
    int activeTicks_ = 0;
    Tick delay_ = 0;
};

}  // namespace sotto
