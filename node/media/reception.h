#pragma once

#include <bitset>

#include "media/rate_meter.h"
#include "media/voice_packet.h"

namespace sotto {

/// The listener's measurements of the packets that reach it, and the feedback made from them.
class Reception {
public:
    static constexpr Duration kReportInterval = 100ms;
    /// What both ends measure rates over.
    static constexpr Duration kRateWindow = 300ms;

    /// Where a packet belongs, with its wrapped numbers made whole.
    struct Placed {
        Tick tick = 0;
        Duration transit{};  ///< our clock at arrival minus theirs at sending
    };

    /// Nothing for a packet that came before, or is too old to tell.
    std::optional<Placed> add(TimePoint arrived, const VoicePacket& packet, std::size_t wireBytes);

    /// The feedback to put into the packet being sent now, if any. `interval` is how often the
    /// return path can afford one.
    std::optional<Feedback> feedback(TimePoint now, Duration interval);

    [[nodiscard]] Duration jitter() const { return jitter_; }
    [[nodiscard]] std::uint32_t received() const { return received_; }
    [[nodiscard]] std::uint32_t lost() const { return lost_; }
    [[nodiscard]] std::optional<double> kbitPerSecond() const { return rate_.kbitPerSecond(1s); }

private:
    static constexpr std::int64_t kWindow = 1024;

    void settle(std::int64_t end);
    void makeReport(TimePoint now);

    std::bitset<kWindow> seen_;
    std::int64_t highest_ = -1;
    Tick highestTick_ = 0;
    Duration highestSent_{};
    TimePoint highestArrived_{};
    std::optional<Duration> lastTransit_;
    std::optional<Duration> leastTransit_;
    Duration jitter_{};
    RateMeter rate_;
    std::uint32_t received_ = 0;
    std::uint32_t lost_ = 0;

    std::int64_t settled_ = 0;
    std::array<std::int64_t, 2> endsAtReports_{};
    std::int64_t run_ = 0;
    Feedback report_;
    std::uint8_t probe_ = 0;
    std::optional<TimePoint> reported_;
    std::int64_t endAtReport_ = 0;
    std::uint32_t receivedAtReport_ = 0;
    bool repeating_ = false;
};

}  // namespace sotto
