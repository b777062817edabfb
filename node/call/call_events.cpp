#include "call/call_events.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kMaxMarks = 256;
constexpr std::size_t kMostPaths = 8;

std::optional<double> inMs(std::optional<Duration> duration) {
    return duration ? std::optional(toMs(*duration)) : std::nullopt;
}

WayReport describe(const PathStatus& path) {
    WayReport report{
        path.inUse, path.works, inMs(path.roundTrip), {}, static_cast<int>(path.circuitHops)};
    for (const HopFacts& hop : path.hops) {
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

void CallEvents::noteBlocking(TimePoint now, const std::vector<PathStatus>& paths) {
    const auto used =
        path_ ? std::ranges::find(paths, path_->first, &PathStatus::relays) : paths.end();
    if (used == paths.end() || used->timesBlocked <= timesBlocked_) return;
    trace_.ownBlockings = {trace_.ownBlockings.count + 1, now};
}

void CallEvents::watchRoute(TimePoint now, const PeerKey& peer) {
    notePath(peer);
    if (const auto tunnel = tunnelTo(peer); tunnel && tunnel->isUp) {
        if (std::exchange(epoch_, tunnel->epoch).value_or(tunnel->epoch) != tunnel->epoch)
            mark(now, Mark::Kind::Rekey);
    }
    std::vector<PathStatus> paths = dialer_.paths(peer);
    // A call that has lost its last path keeps it in the report.
    if (paths.empty()) return;
    std::ranges::stable_sort(paths, std::greater(), [](const PathStatus& path) {
        return std::pair(path.inUse, path.works);
    });
    paths_.clear();
    for (const PathStatus& path : std::span(paths).first(std::min(paths.size(), kMostPaths)))
        paths_.push_back(describe(path));
    if (!paths.front().inUse) return;
    noteBlocking(now, paths);
    timesBlocked_ = paths.front().timesBlocked;
    const std::pair path(paths.front().relays, paths_.front().hops.front().transport);
    if (std::exchange(path_, path).value_or(path) != path) mark(now, Mark::Kind::Path);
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
    report.ways = paths_;
    report.circuitHops = static_cast<int>(dialer_.circuitHops());
    if (report.circuitHops > 0 && !paths_.empty()) {
        report.transport = paths_.front().hops.front().transport;
        report.relays = static_cast<int>(paths_.front().hops.size()) - 1;
    }
    // The link measures its round trip only now and then, so the call's counts, even if it is
    // stale.
    if ((report.roundTripMs || report.interrupted) && !paths_.empty() && paths_.front().inUse &&
        paths_.front().hops.size() == 1)
        report.ways.front().roundTripMs = report.ways.front().hops.front().roundTripMs =
            report.roundTripMs;
    report.outliers = trace_.stalls.causes(began_);
    report.marks = marks_;
    const TransportCounters traffic = outer_.counters().transport;
    report.node = {outer_.links().size(), overlay_.tunnels().size(), traffic.bytesSent,
                   traffic.bytesReceived};
}

}  // namespace sotto
