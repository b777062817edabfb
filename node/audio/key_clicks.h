#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Estimates the spectrum of typing. A key's click is much like the burst of a consonant, so clicks
/// count as noise only once several in a row have been heard away from any voice.
class KeyClicks {
public:
    /// `power` is the spectrum of `block`.
    const Bins& estimate(const Block& block, const Bins& power, int ticksSinceVoice);

private:
    [[nodiscard]] bool hasClick(const Block& block);

    Bins before_{};  ///< the sound just before the click
    Bins clicks_{};
    float envelope_ = 0;
    float typing_ = 0;  ///< a count of lone clicks, which runs down
    int sinceClick_ = 1000;
    bool followsLoneClick_ = false;
};

}  // namespace sotto
