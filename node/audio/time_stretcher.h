#pragma once

#include "audio/sync_buffer.h"

namespace sotto {

/// Chooses when to splice the buffer so that playout reaches its target unheard: in a pause if one
/// comes soon enough, otherwise by whole pitch periods. It also absorbs clock drift.
class TimeStretcher {
public:
    struct Standing {
        Duration surplus{};     ///< the delay above the target
        Duration margin{};      ///< the part of the target that is only a precaution
        bool settling = false;  ///< the call has just begun, or changed its frames
    };

    /// Says in which direction playout should move. `elapsed` is the sound since the last call.
    std::optional<SyncBuffer::Direction> wish(const Standing& standing, Duration elapsed);
    /// Follows the loudness; call once for each wish().
    void listen(const SyncBuffer& buffer);
    /// Makes one splice towards the last wish, if now is a good moment. True if it did.
    bool act(SyncBuffer& buffer);

private:
    std::optional<SyncBuffer::Direction> direction_;
    Duration distance_{};  ///< still to go
    Duration patience_{};
    double wasted_ = 0;  ///< milliseconds of needless delay, times the seconds that it has lasted
    Duration elapsed_{};
    Duration waited_{};  ///< since the wish began
    Duration sinceSplice_{};
    Duration quietFor_{};
    float speechLevel_ = 0;
};

}  // namespace sotto
