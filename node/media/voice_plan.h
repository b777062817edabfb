#pragma once

#include "media/voice_packet.h"

namespace sotto {

/// The rate of so many bytes in so many ticks, and the bytes that a rate brings in so many.
constexpr double kbpsOf(double bytes, double ticks) {
    return 8 * bytes / (ticks * toMs(kTick));
}
constexpr double bytesAt(double kbps, double ticks) {
    return kbps * ticks * toMs(kTick) / 8;
}

/// What is known about the path. Nothing here depends on the speech, and so no plan does.
struct PathFacts {
    std::optional<double> limitKbps;
    double throttle = 1;
    double loss = 0;
    double runLength = 1;           ///< packets lost in a row
    std::size_t overheadBytes = 0;  ///< below the voice header, IP and UDP included
    bool saveData = false;
    double unplannedKbps = 0;  ///< lately spent on repeated feedback and repair requests
    double lastingLoss = 0;    ///< which one long burst does not sway
    std::size_t streams = 1;   ///< that this node sends
};

/// How the bits are spent: the frames' length and size, and which earlier ones each packet repeats.
struct VoicePlan {
    static constexpr std::size_t kMostCopies = 4;

    CodecSetting codec;
    std::size_t copies = 0;
    std::array<int, kMostCopies> framesBack{};
    Duration feedbackInterval{};
    double repairKbps = 0;  ///< kept free for frames that are asked for again
};

/// The plan that should sound best for its delay. Keeps the shape of `current` unless another is
/// clearly better, since every change moves the listener's jitter buffer.
VoicePlan planVoice(const PathFacts& path, const VoicePlan* current);

}  // namespace sotto
