#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Estimates the spectrum of typing. A key's click is much like the burst of a consonant, so clicks
/// count as noise only once several in a row have been heard away from any voice. Those also teach
/// it the shape of a click's spectrum. A voice leaves valleys in its own, and how far they are
/// filled shows how loud a click within a word is.
class KeyClicks {
public:
    /// `power` is the spectrum of `block`.
    const Bins& estimate(const Block& block, const Bins& power, int ticksSinceVoice);

private:
    [[nodiscard]] bool hasClick(const Block& block);
    /// The multiple of the shape that nearly all of `power` lies above.
    [[nodiscard]] float levelUnder(const Bins& power) const;

    Bins shape_{};
    Bins clicks_{};
    float envelope_ = 0;
    float typing_ = 0;  ///< a count of lone clicks, which runs down
    int sinceClick_ = 1000;
    bool followsLoneClick_ = false;
};

}  // namespace sotto
