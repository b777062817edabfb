#pragma once

#include "audio/spectrum.h"

namespace sotto {

/// Brings speech to one level. It learns only from voiced ticks, so pauses and noise leave the gain
/// as it is.
class GainControl {
public:
    void apply(TickSamples& samples, bool isVoiced);

private:
    float speechPower_ = 0;
    float ticksHeard_ = 0;
    float gain_ = 1;
    float applied_ = 1;
};

}  // namespace sotto
