#include "metrics/verdict.h"

#include <algorithm>
#include <cmath>

namespace sotto {
namespace {

using Grade = Verdict::Grade;

/// G.114 calls more than this unacceptable.
constexpr double kWorstDelayMs = 400;
constexpr double kAudibleConcealment = 0.02;
constexpr double kBadConcealment = 0.08;
constexpr double kRecentSeconds = 6;

std::string rounded(double value) {
    return std::to_string(std::lround(value));
}

/// One direction, by the figures that count at this moment.
struct View {
    const CallReport& report;
    bool incoming;

    [[nodiscard]] const DirectionReport& direction() const {
        return incoming ? report.incoming : report.outgoing;
    }
    [[nodiscard]] bool live() const { return report.outcome == CallOutcome::InProgress; }
    [[nodiscard]] double ms(const DelayFigure& figure) const {
        return !figure.known() ? 0 : live() ? figure.nowMs : figure.medianMs;
    }
    /// Of the stages that are known, if some are not.
    [[nodiscard]] double totalMs() const {
        double sum = 0;
        for (const DelayFigure& stage : direction().stages) sum += ms(stage);
        return direction().mouthToEar.known() ? ms(direction().mouthToEar) : sum;
    }
    [[nodiscard]] double concealed() const {
        return (live() ? direction().concealedNow : direction().concealedShare).value_or(0);
    }
    [[nodiscard]] bool isHere(Stage stage) const { return isSpeakers(stage) != incoming; }
};

Message beforeVoice(const CallReport& report) {
    using enum SetupStep::Kind;
    if (report.outcome == CallOutcome::InProgress) return {"There is no voice to measure yet."};
    if (report.setup.steps.empty()) return {"The call could not be dialled."};
    if (report.outcome == CallOutcome::Cancelled)
        return {"The call was given up before it was answered."};
    switch (report.setup.steps.back().kind) {
        case LookUp:
            return {
                "The name could not be looked up; check the name, and that you have a working "
                "relay."};
        case Path:
            return {
                "No way to the other phone was found: it is closed, or a router or firewall stands "
                "between you; try a relay that you both use."};
        case Tunnel:
            return {"The other phone was reached, but no secure connection came about; try again."};
        case Ring:
            return {
                "The other phone was reached, but did not ring: it is busy, or does not take your "
                "calls."};
        case Answer: return {"The network worked, but the call was not answered."};
        case Voice: break;
    }
    return {
        "The call was answered, but voice did not pass both ways; a firewall may block one "
        "direction, so try TCP or a relay."};
}

Message ofGaps(const View& view) {
    const std::string share = rounded(100 * view.concealed());
    // Whoever has held the voice up for longest: the network, this computer, or theirs.
    std::array<double, 3> stalledMs{};
    for (const Outlier& outlier : view.report.outliers) {
        if (outlier.incoming != view.incoming || outlier.stage == Stage::JitterBuffer ||
            outlier.stage == Stage::Framing ||
            (view.live() && outlier.atSeconds < view.report.seconds - kRecentSeconds)) {
            continue;
        }
        stalledMs[outlier.stage == Stage::Network ? 0
                  : view.isHere(outlier.stage)    ? 1
                                                  : 2] += outlier.extraMs;
    }
    const auto worst = std::ranges::max_element(stalledMs) - stalledMs.begin();
    const double concealedMs =
        1000 * view.concealed() * (view.live() ? kRecentSeconds : view.report.seconds);
    if (worst > 0 && stalledMs[static_cast<std::size_t>(worst)] > concealedMs / 4) {
        return {worst == 1 ? "Your computer stalls, so %1 % of the voice is missing; close "
                             "programs that keep it busy."
                           : "Their computer stalls, so %1 % of the voice is missing; ask them to "
                             "close programs that keep it busy.",
                {share}};
    }
    return {view.incoming
                ? "The network from them to you loses or holds up packets, so %1 % of their voice "
                  "is missing; whoever is on Wi-Fi should move closer or use a cable."
                : "The network from you to them loses or holds up packets, so %1 % of your voice "
                  "is missing; whoever is on Wi-Fi should move closer or use a cable.",
            {share}};
}

Message ofDelay(const View& view) {
    const auto& stages = view.direction().stages;
    const auto* longest = std::ranges::max_element(
        stages, {}, [&](const DelayFigure& each) { return view.ms(each); });
    const auto stage = static_cast<Stage>(longest - stages.begin());
    const std::vector<std::string> figures{rounded(view.totalMs()), rounded(view.ms(*longest))};
    const bool here = view.isHere(stage);
    switch (stage) {
        case Stage::Network:
            return {view.report.relays > 0
                        ? "The voice takes %1 ms, %2 of them in the network between you; try a "
                          "direct call, or a relay that is nearer."
                        : "The voice takes %1 ms, %2 of them in the network between you; unless "
                          "you are far apart, stop downloads and leave any VPN.",
                    figures};
        case Stage::JitterBuffer:
            return {
                "The voice takes %1 ms, %2 of them waiting for packets that the network between "
                "you delivers unevenly; whoever is on Wi-Fi should move closer or use a cable.",
                figures};
        case Stage::Framing:
            return {
                "The voice takes %1 ms, %2 of them filling long packets for a narrow line; stop "
                "uploads, and turn Save data off at both ends.",
                figures};
        case Stage::Capture:
        case Stage::Playback:
            return {here ? "The voice takes %1 ms, %2 of them in your sound device; try a wired "
                           "one instead of Bluetooth."
                         : "The voice takes %1 ms, %2 of them in their sound device; they could "
                           "try a wired one instead of Bluetooth.",
                    figures};
        default:
            return {here ? "The voice takes %1 ms, %2 of them waiting for your computer; close "
                           "programs that keep it busy."
                         : "The voice takes %1 ms, %2 of them waiting for their computer; ask them "
                           "to close programs that keep it busy.",
                    figures};
    }
}

}  // namespace

Verdict verdictOf(const CallReport& report) {
    const View in{report, true};
    const View out{report, false};
    if (report.held && in.live()) return {Grade::Unknown, {"The call is on hold."}};
    if (report.outcome == CallOutcome::Lost && report.setup.totalMs)
        return {Grade::Poor,
                {"The connection broke off; check the network at both ends, and call again."}};
    if (report.interrupted && in.live()) {
        return {Grade::Poor,
                {"Voice has stopped passing: the network is down at one end, or their computer is "
                 "stuck; check your connection, and wait a moment."}};
    }
    if (!report.setup.totalMs) return {Grade::Unknown, beforeVoice(report)};
    const View& gappier = in.concealed() >= out.concealed() ? in : out;
    const View& slower = in.totalMs() >= out.totalMs() ? in : out;
    const bool slow = slower.totalMs() > kWorstDelayMs;
    if (gappier.concealed() > kBadConcealment) return {Grade::Poor, ofGaps(gappier)};
    if (gappier.concealed() > kAudibleConcealment && !slow) return {Grade::Fair, ofGaps(gappier)};
    if (slower.totalMs() > kGoodDelayMs) return {slow ? Grade::Poor : Grade::Fair, ofDelay(slower)};
    if (!report.incoming.mouthToEar.known() && !report.outgoing.mouthToEar.known())
        return {
            Grade::Unknown,
            {"The whole delay is not known: the call is too young, or a sound device is missing."}};
    return {Grade::Good,
            {"Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.",
             {rounded(slower.totalMs())}}};
}

}  // namespace sotto
