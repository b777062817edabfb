#include "call/call_events.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kMaxMarks = 256;
constexpr std::size_t kMaxWays = 8;

std::optional<double> inMs(std::optional<Duration> duration) {
    return duration ? std::optional(toMs(*duration)) : std::nullopt;
}

WayReport describe(const WayStatus& way) {
    WayReport report{
        way.inUse, way.works, inMs(way.roundTrip), {}, static_cast<int>(way.circuitHops)};
    for (const HopFacts& hop : way.hops) {
        report.hops.push_back({hop.carrier ? std::string(nameOf(*hop.carrier)) : "",
                               inMs(hop.roundTrip), report.hops.empty()});
    }
    return report;
}

}  // namespace

CallJournal::CallJournal(TimePoint now, const Overlay& overlay, Disguise* disguise, Step first,
                         bool keepsRawTimes)
    : outer_(overlay),
      disguise_(disguise),
      overlay_(disguise != nullptr ? disguise->overlay() : overlay),
      began_(now),
      steps_{{first, now}} {
    if (keepsRawTimes) evidence_.rawTimes.reserve(kMaxRawTimes);
}

void CallJournal::begin(TimePoint now, Step step) {
    if (!setUp_ && step > steps_.back().first)
        steps_.emplace_back(step, std::max(now, steps_.back().second));
}

std::optional<TunnelSummary> CallJournal::tunnelTo(const PeerKey& peer) const {
    std::optional<TunnelSummary> busiest;
    for (const TunnelSummary& tunnel : overlay_.tunnels().summaries(peer)) {
        if (!busiest || tunnel.channels > busiest->channels) busiest = tunnel;
    }
    return busiest;
}

void CallJournal::notePath(const PeerKey& peer) {
    const auto tunnel = steps_.back().first == Step::Path ? tunnelTo(peer) : std::nullopt;
    if (tunnel && tunnel->foundPathAt) begin(*tunnel->foundPathAt, Step::Tunnel);
}

void CallJournal::tunnelIsUp(TimePoint now, const PeerKey& peer) {
    notePath(peer);
    begin(now, Step::Ring);
}

void CallJournal::finishSetup(TimePoint now) {
    setUp_ = setUp_.value_or(now);
}

void CallJournal::mark(TimePoint now, Mark::Kind kind) {
    if (marks_.size() == kMaxMarks) marks_.erase(marks_.begin());
    marks_.push_back({toSeconds(now - began_), kind});
    impaired_ = impaired_ || kind == Mark::Kind::Impairment;
    if (kind == Mark::Kind::Hold) devicesOpened_.reset();
}

void CallJournal::noteBlocking(TimePoint now, const std::vector<WayStatus>& ways) {
    const auto used = way_ ? std::ranges::find(ways, way_->first, &WayStatus::relays) : ways.end();
    if (used == ways.end() || used->timesBlocked <= timesBlocked_) return;
    evidence_.ownBlockings = {evidence_.ownBlockings.count + 1, now};
}

void CallJournal::watchRoute(TimePoint now, const PeerKey& peer) {
    notePath(peer);
    if (const auto tunnel = tunnelTo(peer); tunnel && tunnel->isUp) {
        if (std::exchange(epoch_, tunnel->epoch).value_or(tunnel->epoch) != tunnel->epoch)
            mark(now, Mark::Kind::Rekey);
    }
    std::vector<WayStatus> ways =
        disguise_ != nullptr ? disguise_->ways(peer) : overlay_.router().ways(peer);
    // A call that has lost its last way keeps it in the report.
    if (ways.empty()) return;
    std::ranges::stable_sort(ways, std::greater(),
                             [](const WayStatus& way) { return std::pair(way.inUse, way.works); });
    ways_.clear();
    for (const WayStatus& way : std::span(ways).first(std::min(ways.size(), kMaxWays)))
        ways_.push_back(describe(way));
    if (!ways.front().inUse) return;
    noteBlocking(now, ways);
    timesBlocked_ = ways.front().timesBlocked;
    const std::pair way(ways.front().relays, ways_.front().hops.front().transport);
    if (std::exchange(way_, way).value_or(way) != way) mark(now, Mark::Kind::Path);
}

void CallJournal::watchSound(TimePoint now, std::uint32_t devicesOpened,
                             double codecKbitPerSecond) {
    if (std::exchange(devicesOpened_, devicesOpened).value_or(devicesOpened) != devicesOpened)
        mark(now, Mark::Kind::Device);
    if (codecKbps_ && std::abs(codecKbitPerSecond - *codecKbps_) < *codecKbps_ / 10) return;
    if (std::exchange(codecKbps_, codecKbitPerSecond)) mark(now, Mark::Kind::Rate);
}

void CallJournal::fill(TimePoint now, CallReport& report) const {
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        const bool isLast = i + 1 == steps_.size();
        const TimePoint end = isLast ? setUp_.value_or(now) : steps_[i + 1].second;
        report.setup.steps.push_back(
            {steps_[i].first, toMs(end - steps_[i].second), !isLast || setUp_});
    }
    report.seconds = toSeconds(now - began_);
    report.impaired = impaired_;
    report.ways = ways_;
    if (disguise_ != nullptr) report.circuitHops = static_cast<int>(disguise_->hops());
    if (disguise_ != nullptr && !ways_.empty()) {
        report.transport = ways_.front().hops.front().transport;
        report.relays = static_cast<int>(ways_.front().hops.size()) - 1;
    }
    // The link measures its round trip only now and then, so the call's counts, even if it is
    // stale.
    if ((report.roundTripMs || report.interrupted) && !ways_.empty() && ways_.front().inUse &&
        ways_.front().hops.size() == 1)
        report.ways.front().roundTripMs = report.ways.front().hops.front().roundTripMs =
            report.roundTripMs;
    report.outliers = evidence_.stalls.causes(began_);
    report.marks = marks_;
    const TransportCounters traffic = outer_.counters().transport;
    report.node = {outer_.links().size(), overlay_.tunnels().size(), traffic.bytesSent,
                   traffic.bytesReceived};
}

}  // namespace sotto
