#include "call/call_events.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kMaxMarks = 256;
constexpr std::size_t kMaxWays = 8;

std::optional<double> inMs(std::optional<Duration> duration) {
    return duration ? std::optional(toMs(*duration)) : std::nullopt;
}

WayReport describe(const PathStatus& way) {
    WayReport report{
        way.inUse, way.works, inMs(way.roundTrip), {}, static_cast<int>(way.circuitHops)};
    for (const HopFacts& hop : way.hops) {
        report.hops.push_back({hop.carrier ? std::string(nameOf(*hop.carrier)) : "",
                               inMs(hop.roundTrip), report.hops.empty()});
    }
    return report;
}

}  // namespace

CallEvents::CallEvents(TimePoint now, const Overlay& outer, const Dialer& dialer, Step first,
                       bool keepsRawTimes)
    : outer_(outer),
      dialer_(dialer),
      overlay_(dialer.overlay()),
      began_(now),
      steps_{{first, now}} {
    if (keepsRawTimes) trace_.rawTimes.reserve(kMaxRawTimes);
}

void CallEvents::begin(TimePoint now, Step step) {
    if (!setUp_ && step > steps_.back().first)
        steps_.emplace_back(step, std::max(now, steps_.back().second));
}

std::optional<TunnelSummary> CallEvents::tunnelTo(const PeerKey& peer) const {
    std::optional<TunnelSummary> busiest;
    for (const TunnelSummary& tunnel : overlay_.tunnels().summaries(peer)) {
        if (!busiest || tunnel.channels > busiest->channels) busiest = tunnel;
    }
    return busiest;
}

void CallEvents::notePath(const PeerKey& peer) {
    const auto tunnel = steps_.back().first == Step::Path ? tunnelTo(peer) : std::nullopt;
    if (tunnel && tunnel->foundPathAt) begin(*tunnel->foundPathAt, Step::Tunnel);
}

void CallEvents::tunnelIsUp(TimePoint now, const PeerKey& peer) {
    notePath(peer);
    begin(now, Step::Ring);
}

void CallEvents::finishSetup(TimePoint now) {
    setUp_ = setUp_.value_or(now);
}

void CallEvents::mark(TimePoint now, Mark::Kind kind) {
    if (marks_.size() == kMaxMarks) marks_.erase(marks_.begin());
    marks_.push_back({toSeconds(now - began_), kind});
    impaired_ = impaired_ || kind == Mark::Kind::Impairment;
    if (kind == Mark::Kind::Hold) devicesOpened_.reset();
}

void CallEvents::noteBlocking(TimePoint now, const std::vector<PathStatus>& ways) {
    const auto used = way_ ? std::ranges::find(ways, way_->first, &PathStatus::relays) : ways.end();
    if (used == ways.end() || used->timesBlocked <= timesBlocked_) return;
    trace_.ownBlockings = {trace_.ownBlockings.count + 1, now};
}

void CallEvents::watchRoute(TimePoint now, const PeerKey& peer) {
    notePath(peer);
    if (const auto tunnel = tunnelTo(peer); tunnel && tunnel->isUp) {
        if (std::exchange(epoch_, tunnel->epoch).value_or(tunnel->epoch) != tunnel->epoch)
            mark(now, Mark::Kind::Rekey);
    }
    std::vector<PathStatus> ways = dialer_.paths(peer);
    // A call that has lost its last way keeps it in the report.
    if (ways.empty()) return;
    std::ranges::stable_sort(ways, std::greater(),
                             [](const PathStatus& way) { return std::pair(way.inUse, way.works); });
    ways_.clear();
    for (const PathStatus& way : std::span(ways).first(std::min(ways.size(), kMaxWays)))
        ways_.push_back(describe(way));
    if (!ways.front().inUse) return;
    noteBlocking(now, ways);
    timesBlocked_ = ways.front().timesBlocked;
    const std::pair way(ways.front().relays, ways_.front().hops.front().transport);
    if (std::exchange(way_, way).value_or(way) != way) mark(now, Mark::Kind::Path);
}

void CallEvents::watchSound(TimePoint now, std::uint32_t devicesOpened, double codecKbitPerSecond) {
    if (std::exchange(devicesOpened_, devicesOpened).value_or(devicesOpened) != devicesOpened)
        mark(now, Mark::Kind::Device);
    if (codecKbps_ && std::abs(codecKbitPerSecond - *codecKbps_) < *codecKbps_ / 10) return;
    if (std::exchange(codecKbps_, codecKbitPerSecond)) mark(now, Mark::Kind::Rate);
}

void CallEvents::fill(TimePoint now, CallReport& report) const {
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        const bool isLast = i + 1 == steps_.size();
        const TimePoint end = isLast ? setUp_.value_or(now) : steps_[i + 1].second;
        report.setup.steps.push_back(
            {steps_[i].first, toMs(end - steps_[i].second), !isLast || setUp_});
    }
    report.seconds = toSeconds(now - began_);
    report.impaired = impaired_;
    report.ways = ways_;
    report.circuitHops = static_cast<int>(dialer_.circuitHops());
    if (report.circuitHops > 0 && !ways_.empty()) {
        report.transport = ways_.front().hops.front().transport;
        report.relays = static_cast<int>(ways_.front().hops.size()) - 1;
    }
    // The link measures its round trip only now and then, so the call's counts, even if it is
    // stale.
    if ((report.roundTripMs || report.interrupted) && !ways_.empty() && ways_.front().inUse &&
        ways_.front().hops.size() == 1)
        report.ways.front().roundTripMs = report.ways.front().hops.front().roundTripMs =
            report.roundTripMs;
    report.outliers = trace_.stalls.causes(began_);
    report.marks = marks_;
    const TransportCounters traffic = outer_.counters().transport;
    report.node = {outer_.links().size(), overlay_.tunnels().size(), traffic.bytesSent,
                   traffic.bytesReceived};
}

}  // namespace sotto
