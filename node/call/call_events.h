#pragma once

#include "call/dialer.h"
#include "media/delay_stats.h"

namespace sotto {

/// What a call's report says besides its delays: its set-up, its route, and what has changed when.
class CallEvents {
public:
    using Step = SetupStep::Kind;
    /// About 25 minutes of a call.
    static constexpr std::size_t kMaxRawTimes = 2'000'000;

    /// `outer` is the overlay that has the node's sockets.
    CallEvents(TimePoint now, const Overlay& outer, const Dialer& dialer, Step first,
               bool keepsRawTimes);

    /// Ends the current step and begins `step`, unless that is not a later one.
    void begin(TimePoint now, Step step);
    /// The tunnel to `peer` is up, which ends the steps of finding a path and making it.
    void tunnelIsUp(TimePoint now, const PeerKey& peer);
    void finishSetup(TimePoint now);

    void mark(TimePoint now, Mark::Kind kind);
    /// Call a few times a second and at the end. It marks route changes on the timeline.
    void watchRoute(TimePoint now, const PeerKey& peer);
    void watchSound(TimePoint now, std::uint32_t devicesOpened, double codecKbitPerSecond);

    [[nodiscard]] CallTrace& trace() { return trace_; }
    void fill(TimePoint now, CallReport& report) const;

private:
    [[nodiscard]] std::optional<TunnelSummary> tunnelTo(const PeerKey& peer) const;
    void notePath(const PeerKey& peer);
    void noteBlocking(TimePoint now, const std::vector<PathStatus>& paths);

    const Overlay& outer_;
    const Dialer& dialer_;
    const Overlay& overlay_;
    TimePoint began_;
    std::vector<std::pair<Step, TimePoint>> steps_;
    std::optional<TimePoint> setUp_;
    CallTrace trace_;
    std::vector<Mark> marks_;
    bool impaired_ = false;

    std::vector<WayReport> paths_;
    std::optional<std::pair<PeerPath, std::string>> path_;  ///< the relays and the first transport
    unsigned timesBlocked_ = 0;                             ///< of that path
    std::optional<std::uint32_t> epoch_;
    std::optional<std::uint32_t> devicesOpened_;
    std::optional<double> codecKbps_;
};

}  // namespace sotto
