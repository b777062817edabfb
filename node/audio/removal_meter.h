#pragma once

#include "audio/spectrum.h"
#include "audio/voice_pipe.h"

namespace sotto {

/// Measures by how much processing lowers the ticks that hold only echo, or only noise.
class RemovalMeter {
public:
    /// Before processing: the microphone's sound, and the echo that is estimated to be in it.
    void heard(const TickSamples& microphone);
    void estimated(const TickSamples& echo);
    /// After processing and before gain control. This is the tick before the one just heard.
    void sent(const TickSamples& sound, bool isSpeaking);

    [[nodiscard]] const Removed& removed() const { return removed_; }

private:
    struct Powers {
        float heard = 0;
        float echo = 0;
    };

    Powers latest_;
    Powers before_;
    Removed removed_;
};

}  // namespace sotto
