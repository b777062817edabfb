#include "ui/diagnostics/report_facts.h"

#include <QLocale>
#include <utility>

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"
#include "ui/diagnostics/stage_text.h"

namespace sotto::ui {
namespace {

using Facts = ReportFacts::Facts;

QStringList cellsOf(const QString& name, const DelayFigure& figure, CallOutcome outcome) {
    const auto known = [&](double ms) { return figure.known() ? std::optional(ms) : std::nullopt; };
    return {name,
            outcome == CallOutcome::InProgress ? StageText::delay(figure.now()) : QString(),
            StageText::delay(known(figure.medianMs)),
            StageText::delay(figure.p95Ms),
            StageText::delay(figure.p99Ms),
            StageText::delay(figure.worstMs),
            StageText::name(figure.source)};
}

QString number(const std::optional<double>& value, int decimals, const QString& pattern = "%1") {
    return value ? pattern.arg(QLocale().toString(*value, 'f', decimals)) : StageText::delay({});
}

}  // namespace

Facts ReportFacts::delays(const DirectionReport& direction, CallOutcome outcome) {
    Facts facts{{cellsOf(tr("Mouth to ear"), direction.mouthToEar, outcome)}};
    for (std::size_t index = 0; index < kLayerCount; ++index) {
        const auto layer = static_cast<Layer>(index);
        Fact fact{{}, layer};
        DelayFigure sum{Source::Measured};
        for (std::size_t i = 0; i < kStageCount; ++i) {
            const auto stage = static_cast<Stage>(i);
            const DelayFigure& figure = direction.stages[i];
            if (layerOf(stage) != layer) continue;
            fact.parts.push_back({cellsOf(StageText::name(stage), figure, outcome),
                                  {},
                                  StageText::explanation(stage)});
            sum.nowMs += figure.nowMs;
            sum.isStale = sum.isStale || figure.isStale;
            sum.medianMs += figure.medianMs;
            sum.source = sum.known() && figure.known() ? std::max(sum.source, figure.source)
                                                       : Source::Unknown;
        }
        fact.cells = fact.parts.size() == 1 ? fact.parts[0].cells : cellsOf({}, sum, outcome);
        fact.cells[0] = StageText::name(layer);
        // The stages' rare moments do not fall together, so their tails have no sum.
        if (fact.parts.size() > 1) std::fill_n(fact.cells.begin() + 3, 3, QString());
        facts.push_back(std::move(fact));
    }
    return facts;
}

Facts ReportFacts::outliers(const CallReport& report) {
    Facts facts;
    for (auto each = report.outliers.rbegin(); each != report.outliers.rend(); ++each) {
        const QString name = StageText::name(each->stage);
        const QString cause =
            each->stage == Stage::Network
                ? name
                : (isSpeakers(each->stage) != each->incoming ? tr("%1, here") : tr("%1, there"))
                      .arg(name);
        facts.push_back(
            {{cause, CallText::clock(static_cast<qint64>(each->atSeconds)),
              StageText::direction(each->incoming), tr("+%1").arg(StageText::delay(each->extraMs))},
             layerOf(each->stage),
             StageText::explanation(each->stage)});
    }
    return facts;
}

Facts ReportFacts::route(const CallReport& report) {
    Facts facts;
    for (const WayReport& way : report.ways) {
        Fact fact{{!way.works  ? tr("Being tried")
                   : way.inUse ? tr("In use")
                               : tr("Spare"),
                   {},
                   StageText::delay(way.roundTripMs)}};
        for (const HopReport& hop : way.hops) {
            const std::size_t from = fact.parts.size();
            const QString to =
                from + 1 == way.hops.size() ? tr("them") : tr("relay %L1").arg(from + 1);
            const QString name =
                (from == 0 ? tr("You to %1") : tr("Relay %L1 to %2").arg(from)).arg(to);
            fact.parts.push_back(
                {{std::cmp_less(from, way.circuitHops) ? tr("%1, in the circuit").arg(name) : name,
                  hop.transport.empty() ? tr("unknown") : textOf(hop.transport).toUpper(),
                  hop.ours || !hop.roundTripMs
                      ? StageText::delay(hop.roundTripMs)
                      : tr("%1 at set-up").arg(StageText::delay(hop.roundTripMs))},
                 {},
                 hop.ours
                     ? QString()
                     : tr("As a relay or the other phone told it when this connection was made.")});
        }
        facts.push_back(std::move(fact));
    }
    return facts;
}

QStringList ReportFacts::packetsOf(const DirectionReport& direction) {
    QStringList cells;
    for (const auto field : {&PacketCounts::received, &PacketCounts::lost, &PacketCounts::late,
                             &PacketCounts::repaired, &PacketCounts::concealed})
        cells << number(
            direction.packets ? std::optional<double>(*direction.packets.*field) : std::nullopt, 0);
    const auto& rating = direction.rating;
    std::optional<double> overhead;
    if (direction.kbitPerSecond && direction.codecKbitPerSecond)
        overhead = std::max(0.0, *direction.kbitPerSecond - *direction.codecKbitPerSecond);
    std::optional<double> silentSeconds;
    if (direction.silence) silentSeconds = direction.silence->totalSeconds;
    return cells
           << StageText::delay(direction.jitterMs) << StageText::delay(direction.bufferTargetMs)
           << number(direction.kbitPerSecond, 0, tr("%1 kbit/s"))
           << number(overhead, 0, tr("%1 kbit/s"))
           << number(direction.clockDriftPpm, 0, tr("%1 ppm"))
           << number(silentSeconds, 1, tr("%1 s"))
           << number(direction.echoRemovedDb, 0, tr("%1 dB"))
           << number(direction.noiseRemovedDb, 0, tr("%1 dB"))
           << (rating ? tr("R %L1, MOS %L2").arg(std::lround(rating->r)).arg(rating->mos, 0, 'f', 1)
                      : number({}, 0));
}

Facts ReportFacts::packets(const CallReport& report) {
    const QList<std::pair<QString, QString>> rows{
        {tr("Received"), {}},
        {tr("Lost"), tr("Packets that never came.")},
        {tr("Late"), tr("Came after their time to be played.")},
        {tr("Repaired"), tr("Played from a copy.")},
        {tr("Concealed"), tr("Stretches of 10 ms that had to be made up.")},
        {tr("Jitter"), tr("The mean change in transit from one packet to the next.")},
        {tr("Buffer target"), tr("How long the jitter buffer means to hold a typical packet.")},
        {tr("Bit rate"), tr("With all headers.")},
        {tr("Of it, overhead"), tr("Headers, encryption and repair.")},
        {tr("Clock drift"),
         tr("How much faster the speaker's sound card runs than the listener's.")},
        {tr("Silence"), tr("The time in which no voice arrived at all.")},
        {tr("Echo removed"),
         tr("By how much your loudspeaker's sound was lately lowered in your microphone's.")},
        {tr("Noise removed"), tr("By how much the noise in your pauses was lately lowered.")},
        {tr("E-model, an estimate"), tr("Worked out from delay, bit rate and concealment, not from "
                                        "the sound. R goes up to 148, MOS to 4.5.")}};
    const QStringList outgoing = packetsOf(report.outgoing);
    const QStringList incoming = packetsOf(report.incoming);
    Facts facts;
    for (qsizetype i = 0; i < rows.size(); ++i)
        facts.push_back({{rows[i].first, outgoing[i], incoming[i]}, {}, rows[i].second});
    return facts;
}

Facts ReportFacts::setup(const CallReport& report) {
    Facts facts;
    for (const SetupStep& step : report.setup.steps) {
        const QString pattern = step.finished ? "%1"
                                : report.outcome == CallOutcome::InProgress
                                    ? tr("%1 so far")
                                    : tr("ended here, after %1");
        facts.push_back({{StageText::name(step.kind), pattern.arg(StageText::delay(step.ms))}});
    }
    if (report.setup.totalMs)
        facts.push_back({{tr("In all"), StageText::delay(report.setup.totalMs)}});
    return facts;
}

Facts ReportFacts::pings(const std::vector<Diagnostics::Pings>& pings, bool running) {
    constexpr std::array kLayers{Layer::Transport, Layer::Link, Layer::Tunnel, Layer::Call};
    Facts facts;
    for (std::size_t i = 0; i < pings.size(); ++i) {
        Fact& fact =
            facts.emplace_back(Fact{{StageText::name(kLayers[i])}, kLayers[i], pings[i].error});
        const std::vector<double>& times = pings[i].roundTripsMs;
        if (running && i + 1 == pings.size()) {
            fact.cells << tr("…");
        } else if (!pings[i].error.isEmpty()) {
            fact.cells << tr("not reached");
        } else {
            fact.cells << StageText::delay(times.empty() ? std::nullopt
                                                         : std::optional(times[times.size() / 2]))
                       << StageText::delay(times.empty() ? std::nullopt
                                                         : std::optional(times.back()))
                       << number(pings[i].lost, 0);
        }
    }
    return facts;
}

Facts ReportFacts::node(const NodeStatus& status) {
    constexpr std::size_t kMostRows = 200;
    const auto section = [&](const QString& title, const auto& items, const auto& describe) {
        Fact fact{{tr("%1: %L2").arg(title).arg(items.size())}};
        for (const auto& item : std::span(items).first(std::min(items.size(), kMostRows))) {
            const auto ms = item.roundTrip ? std::optional(toMs(*item.roundTrip)) : std::nullopt;
            fact.parts.push_back({{textOf(item.id).left(8), describe(item), StageText::delay(ms)},
                                  {},
                                  textOf(item.id)});
        }
        return fact;
    };
    const auto ofPeer = [](const NodeStatus::Peer& peer) {
        if (peer.state != NodeStatus::Peer::State::Up) return tr("not answering");
        return (peer.isRelay ? tr("relay, %1 %2") : "%1 %2")
            .arg(textOf(peer.transport).toUpper(), textOf(peer.address));
    };
    const auto ofTunnel = [](const NodeStatus::Tunnel& tunnel) {
        return tunnel.isUp ? tr("%Ln channel(s)", nullptr, static_cast<int>(tunnel.channels))
                           : tr("opening");
    };
    const auto bytes = [](std::uint64_t count) {
        return QLocale().formattedDataSize(static_cast<qint64>(count), 1,
                                           QLocale::DataSizeSIFormat);
    };
    const auto count = [](std::uint64_t value) { return number(static_cast<double>(value), 0); };
    return {section(tr("Peers"), status.peers, ofPeer),
            section(tr("Tunnels"), status.tunnels, ofTunnel),
            {{tr("Traffic")},
             {},
             {},
             {{{tr("Sent"), bytes(status.sentBytes)}},
              {{tr("Received"), bytes(status.receivedBytes)}},
              {{tr("Relayed"), bytes(status.relayedBytes)}},
              {{tr("Bad packets"), count(status.badPackets)}},
              {{tr("Dropped from queues"), count(status.queueDrops)}}}}};
}

}  // namespace sotto::ui
