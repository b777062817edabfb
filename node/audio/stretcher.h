#pragma once

#include "audio/tape.h"

namespace sotto {

/// Chooses when to splice the tape so that playout reaches its target unheard: in a pause if one
/// comes soon enough, otherwise by whole pitch periods. It also absorbs clock drift.
class Stretcher {
public:
    /// Which way playout should move, if any. `surplus` is the delay above the target, `spread`
    /// the part of the target that is there for jitter, `elapsed` the sound since the last call.
    std::optional<Tape::Way> wish(Duration surplus, Duration spread, Duration elapsed);
    /// Follows the loudness; call once for each wish().
    void listen(const Tape& tape);
    /// Makes one splice towards the last wish, if now is a good moment. True if it did.
    bool act(Tape& tape);

private:
    std::optional<Tape::Way> way_;
    Duration distance_{};  ///< still to go
    Duration tolerance_{};
    Duration elapsed_{};
    Duration waited_{};  ///< since the wish began
    Duration sinceSplice_{};
    Duration quietFor_{};
    float speechLevel_ = 0;
};

}  // namespace sotto
