#pragma once

#include <span>

#include "media/voice_sender.h"

namespace sotto {

/// Gives the streams of a group one estimate of the line that they share.
///
/// A stream that begins in a full queue cannot see it, and answers the loss with more bits. So many
/// streams begin within a modest total, which probes then raise. A queue that most streams see is
/// ours, and cuts the total. What one stream alone sees is left to its own RateControl.
class Uplink {
public:
    static constexpr Duration kSharePause = 50ms;

    /// With all the streams that run. It does not allocate.
    void share(TimePoint now, std::span<VoiceSender* const> senders);

private:
    void follow(TimePoint now, std::span<VoiceSender* const> senders);

    std::optional<double> totalKbps_;
    std::size_t streams_ = 0;
    TimePoint cutAt_{};
    TimePoint raiseAt_{};
};

}  // namespace sotto
