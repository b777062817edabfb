#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Finds how long the speaker's sound takes to come back through the microphone, and holds the
/// echo canceller's reference back by nearly that much. The filter's taps are needed for the room's
/// ringing, while Bluetooth or a sound server can put half a second in the way.
///
/// It matches the rises and falls in loudness of the two sides, which survive any room.
class EchoAligner {
public:
    /// Echoes are looked for up to this many ticks back.
    static constexpr Tick kLongestDelay = 50;

    /// Each device counts its own ticks, and may skip some.
    void addPlayed(Tick tick, TickView played);
    void addHeard(Tick tick, TickView microphone);

    /// The played tick that goes with the microphone's latest, or with the one `age` before that.
    [[nodiscard]] TickView reference(Tick age) const {
        return playedAt(cursor_ - delay_ - age).samples;
    }
    /// That played tick's number, less the microphone's.
    [[nodiscard]] Tick offset() const { return cursor_ - delay_ - heard_; }
    [[nodiscard]] Tick latestHeard() const { return heard_; }

    /// Whether the microphone's loudness has lately followed what was played.
    [[nodiscard]] bool hearsEcho() const;
    /// How far the reference is being held back.
    [[nodiscard]] Tick delay() const { return delay_; }

private:
    static constexpr std::size_t kHistory = 128;
    static constexpr std::size_t kBands = 2;

    /// How much louder a tick is than the one before, in its low and its high tones.
    using Change = std::array<float, kBands>;
    struct ChangeMeter {
        Change levels{};
        bool hasLevels = false;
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
    int evidence_ = 0;
    Tick delay_ = 0;
};

}  // namespace sotto
