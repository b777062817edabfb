#pragma once

#include <cstdint>

#include "base/time.h"

namespace sotto {

struct VoiceWayFigures {
    std::uint64_t voicePackets = 0;
    /// All UDP payload of the call, control messages included, less its Opus frames.
    double overheadBytesPerPacket = 0;
    /// From the microphone's callback to the socket, and from the socket to the speaker's.
    std::uint64_t voiceAllocations = 0;
    /// For control messages and timers, which shows that the counter counts.
    std::uint64_t otherAllocations = 0;
};

/// Holds a call between two whole stacks and engines, processing on, over a wire that itself
/// allocates nothing. The first second is left out.
VoiceWayFigures measureVoiceWay(Duration length, double loss);

}  // namespace sotto
