#include "cli/live_view.h"

#include <cstdio>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "cli/console.h"
#include "common/process.h"
#include "common/terminal_text.h"
#include "metrics/verdict.h"

namespace sotto::cli {
namespace {

constexpr auto kInterval = 500ms;
constexpr unsigned kReportsPerLogEntry = 10;
constexpr std::size_t kOutliersShown = 3;

std::string figure(std::optional<double> value, int decimals, const char* unit = "") {
    return value ? withDecimals(*value, decimals) + unit : "-";
}

/// Three digits at any size.
std::string delay(std::optional<double> ms) {
    return figure(ms, ms < 9.995 ? (ms < 0.9995 ? 3 : 2) : ms < 99.95 ? 1 : 0);
}

void writeRow(std::ostream& out, std::string_view name, const DelayFigure& in,
              const DelayFigure& sent) {
    out << std::left << std::setw(13) << name << std::right;
    for (const DelayFigure* each : {&in, &sent}) {
        const auto known = [&](double ms) {
            return each->known() ? std::optional(ms) : std::nullopt;
        };
        for (const auto& ms :
             {each->now(), known(each->medianMs), each->p95Ms, each->p99Ms, each->worstMs})
            out << std::setw(6) << delay(ms);
        out << ' ' << nameOf(each->source).front() << ' ';
    }
    out << '\n';
}

void writeTraffic(std::ostream& out, const char* name, const DirectionReport& direction) {
    const auto count = [&](std::uint32_t PacketCounts::*field) {
        return direction.packets ? std::to_string(*direction.packets.*field) : "-";
    };
    out << name << count(&PacketCounts::lost) << " lost, " << count(&PacketCounts::late)
        << " late, " << count(&PacketCounts::repaired) << " repaired, "
        << count(&PacketCounts::concealed) << " concealed; jitter " << delay(direction.jitterMs)
        << ", target " << delay(direction.bufferTargetMs) << "\n     "
        << figure(direction.kbitPerSecond, 0) << " kbit/s (codec "
        << figure(direction.codecKbitPerSecond, 0) << "); drift "
        << figure(direction.clockDriftPpm, 0) << " ppm; estimated MOS "
        << (direction.rating ? withDecimals(direction.rating->mos, 1) : "-") << '\n';
}

/// The last half minute of the incoming delay, from zero to its highest.
std::string sparkline(const CallLog& log) {
    constexpr std::string_view kLevels = "_.-=+*#";
    std::vector<double> totals;
    for (auto moment = log.moments().rbegin(); moment != log.moments().rend() && totals.size() < 56;
         ++moment) {
        const bool isKnown = moment->incoming[indexOf(Stage::Network)] >= 0;
        totals.insert(totals.begin(),
                      !isKnown ? -1
                               : std::accumulate(moment->incoming.begin(), moment->incoming.end(),
                                                 0.0, [](double sum, double ms) {
                                                     return sum + std::max(0.0, ms);
                                                 }));
    }
    const double top = std::accumulate(totals.begin(), totals.end(), 1.0,
                                       [](double a, double b) { return std::max(a, b); });
    std::string line = "In, up to " + delay(top) + " ms: ";
    for (const double ms : totals)
        line += ms < 0 ? ' '
                       : kLevels[static_cast<std::size_t>(ms / top * (kLevels.size() - 1) + 0.49)];
    return line;
}

std::string wrapped(std::string text) {
    constexpr std::size_t kColumns = 79;
    for (std::size_t begin = 0; text.size() - begin > kColumns;) {
        const std::size_t space = text.rfind(' ', begin + kColumns);
        if (space == std::string::npos || space < begin) break;
        text[space] = '\n';
        begin = space + 1;
    }
    return text + '\n';
}

}  // namespace

std::string liveScreen(const CallLog& log) {
    const CallReport& report = log.latest();
    std::ostringstream out;
    out << wrapped(verdictOf(report).sentence.text());
    std::string steps = "Set-up in ms:";
    for (const SetupStep& step : report.setup.steps)
        steps.append(" ")
            .append(nameOf(step.kind))
            .append(" " + delay(step.ms) + (step.finished ? "" : " (unfinished)"));
    out << wrapped(steps);
    if (!report.setup.totalMs) return out.str();

    for (const WayReport& way : report.ways) {
        std::string line = way.inUse ? "Route:" : way.works ? "Spare:" : "Trying:";
        for (const HopReport& hop : way.hops)
            line += " > " + (hop.transport.empty() ? "?" : hop.transport) + ' ' +
                    delay(hop.roundTripMs) + " ms";
        out << wrapped(line);
    }
    out << "ms       in:    now   med   p95   p99 worst out: now   med   p95   p99 worst\n";
    for (std::size_t i = 0; i < kStageCount; ++i)
        writeRow(out, nameOf(static_cast<Stage>(i)), report.incoming.stages[i],
                 report.outgoing.stages[i]);
    writeRow(out, "mouth to ear", report.incoming.mouthToEar, report.outgoing.mouthToEar);
    out << "(m: measured, d: from the driver, e: estimated, u: unknown)\n";
    writeTraffic(out, "In:  ", report.incoming);
    writeTraffic(out, "Out: ", report.outgoing);
    out << sparkline(log) << '\n';
    for (std::size_t i = report.outliers.size() - std::min(report.outliers.size(), kOutliersShown);
         i < report.outliers.size(); ++i) {
        const Outlier& each = report.outliers[i];
        out << "Outlier at " << withDecimals(each.atSeconds, 1) << " s, "
            << (each.incoming ? "in" : "out") << ": " << delay(each.extraMs) << " ms more in "
            << nameOf(each.stage) << '\n';
    }
    return out.str();
}

void LiveView::add(const CallReport& report) {
    if (report.call != log_.latest().call) log_ = {};
    log_.add(report);
}

void LiveView::erase() {
    if (linesShown_ > 0) std::fprintf(stderr, "\033[%tdF\033[J", linesShown_);
    linesShown_ = 0;
}

std::optional<Event> LiveView::wait(Inbox& inbox, const Node& node,
                                    std::optional<Inbox::Clock::time_point> deadline) {
    if (!wanted_) return inbox.wait(deadline);
    while (true) {
        auto event = inbox.wait(std::min(nextAt_, deadline.value_or(nextAt_)));
        const auto now = Inbox::Clock::now();
        if (event || inbox.stopRequested() || (deadline && now >= *deadline)) {
            erase();  // so that what the event prints stays above the screen
            return event;
        }
        nextAt_ = now + kInterval;
        const auto report = node.snapshot();
        if (!report) continue;
        add(*report);
        if (!stderrIsTerminal() && ++reports_ % kReportsPerLogEntry != 0) continue;
        std::string screen = liveScreen(log_);
        // What has scrolled off cannot be erased.
        while (stderrIsTerminal() &&
               std::ranges::count(screen, '\n') >= std::max(2, terminalRows()))
            screen.erase(screen.rfind('\n', screen.size() - 2) + 1);
        erase();
        // Lines that wrapped could not be counted.
        std::fprintf(stderr, stderrIsTerminal() ? "\033[?7l%s\033[?7h" : "%s\n",
                     forTerminal(screen).c_str());
        if (stderrIsTerminal()) linesShown_ = std::ranges::count(screen, '\n');
    }
}

void LiveView::finish(const CallReport& report) {
    if (!wanted_) return;
    add(report);
    erase();
    std::fputs(forTerminal(liveScreen(log_)).c_str(), stderr);
}

}  // namespace sotto::cli
