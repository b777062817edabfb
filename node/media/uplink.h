#pragma once

#include <span>

#include "media/voice_sender.h"

namespace sotto {

/// Gives the streams of a group one estimate of the line that they share.
///
/// Each stream finds the limit of its own path. Where nearly all have found one, the bottleneck is
/// ours, and all send at the same share of it, which also lets them share an encoder. A stream
/// with a far lower limit keeps that to itself.
class Uplink {
public:
    static constexpr Duration kSharePause = 50ms;

    /// With all the streams that run. It does not allocate.
    void share(std::span<VoiceSender* const> senders);

private:
    std::optional<double> totalKbps_;
    std::size_t streams_ = 0;
};

}  // namespace sotto
