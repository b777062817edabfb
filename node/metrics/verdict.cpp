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
/// So much silence loses words however long the call is, and is always named.
constexpr double kNotableSilenceSeconds = 1.5;
/// Gaps are put down to a silence if it makes up this much of them. The other end's share of gaps
/// may be two seconds older than our own reckoning, and so nearly twice as high.
constexpr double kExplainingShare = 0.4;
/// A path that drops the voice is left within this time, and so explains no more gaps than that.
constexpr double kSecondsToLeavePath = 2;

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
        return live() ? figure.now().value_or(0) : figure.known() ? figure.medianMs : 0;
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
    [[nodiscard]] Silence silence() const { return direction().silence.value_or(Silence()); }
    [[nodiscard]] double silentSeconds() const {
        return live() ? silence().latestSeconds : silence().totalSeconds;
    }
    /// The share of the time that was silent, weighted as concealed() is.
    [[nodiscard]] double silentShare() const {
        if (live()) {
            return (1 - std::exp(-silentSeconds() / kConcealedNowSeconds)) *
                   std::exp(-silence().agoSeconds / kConcealedNowSeconds);
        }
        const double talked = report.seconds - report.setup.totalMs.value_or(0) / 1000;
        return silentSeconds() > 0 ? silentSeconds() / std::max(talked, silentSeconds()) : 0;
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

/// Nothing unless a computer's stalls explain the gaps.
std::optional<Message> ofStalls(const View& view) {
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
        return Message{worst == 1
                           ? "Your computer stalls, so %1 % of the voice is missing; close "
                             "programs that keep it busy."
                           : "Their computer stalls, so %1 % of the voice is missing; ask them to "
                             "close programs that keep it busy.",
                       {share}};
    }
    return std::nullopt;
}

bool blockedPathsExplainGaps(const View& view) {
    const auto [count, agoSeconds] = view.direction().blockedPaths;
    const double weight = view.live()
                              ? std::exp(-agoSeconds / kConcealedNowSeconds) / kConcealedNowSeconds
                              : 1 / view.report.seconds;
    return count > 0 && count * kSecondsToLeavePath * weight >= kExplainingShare * view.concealed();
}

Message ofGaps(const View& view) {
    const std::string share = rounded(100 * view.concealed());
    if (blockedPathsExplainGaps(view)) {
        return {view.incoming ? "A relay or router dropped their voice though it passed other "
                                "packets, so %1 % of it is missing; Sotto avoids that path if it "
                                "has another."
                              : "A relay or router dropped your voice though it passed other "
                                "packets, so %1 % of it is missing; Sotto avoids that path if it "
                                "has another.",
                {share}};
    }
    if (const auto stalls = ofStalls(view)) return *stalls;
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

/// Nothing unless a silence lasts, or lasted until the connection broke off.
std::optional<Message> ofLastingSilence(const View& in, const View& out) {
    const View& view = in.silence().lasts ? in : out;
    if (!view.silence().lasts) return std::nullopt;
    const std::string seconds = rounded(view.silence().latestSeconds);
    if (!view.live()) {
        return Message{view.incoming
                           ? "The connection broke off after %1 s in which their voice did not "
                             "reach you; check the network at both ends, and call again."
                           : "The connection broke off after %1 s in which your voice did not "
                             "reach them; check the network at both ends, and call again.",
                       {seconds}};
    }
    return Message{view.incoming
                       ? "Their voice has not reached you for %1 s: the network is down or blocks "
                         "it, or their computer is stuck; check your connection, and wait a moment."
                       : "Your voice has not reached them for %1 s, though theirs reaches you: a "
                         "router, firewall or relay drops it; wait a moment, or try another "
                         "network.",
                   {seconds}};
}

Message ofPastSilence(const View& view) {
    const std::string seconds = rounded(std::max(view.silentSeconds(), 1.0));
    return {view.incoming ? "For %1 s their voice did not reach you at all: the path between you "
                            "was down or dropped it, or a computer was stuck."
                          : "For %1 s your voice did not reach them at all: the path between you "
                            "was down or dropped it, or a computer was stuck.",
            {seconds}};
}

Verdict byGapsAndDelay(const View& in, const View& out) {
    const View& gappier = in.concealed() >= out.concealed() ? in : out;
    const View& slower = in.totalMs() >= out.totalMs() ? in : out;
    const bool slow = slower.totalMs() > kWorstDelayMs;
    if (gappier.concealed() > kBadConcealment) return {Grade::Poor, ofGaps(gappier)};
    if (gappier.concealed() > kAudibleConcealment && !slow) return {Grade::Fair, ofGaps(gappier)};
    if (slower.totalMs() > kGoodDelayMs) return {slow ? Grade::Poor : Grade::Fair, ofDelay(slower)};
    if (!in.direction().mouthToEar.known() && !out.direction().mouthToEar.known())
        return {
            Grade::Unknown,
            {"The whole delay is not known: the call is too young, or a sound device is missing."}};
    return {Grade::Good,
            {"Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.",
             {rounded(slower.totalMs())}}};
}

/// `otherwise` stands unless a silence that is over is the main thing that went wrong.
Verdict bySilence(const View& in, const View& out, const Verdict& otherwise) {
    const View& view = in.silentShare() >= out.silentShare() ? in : out;
    const double share = view.silentShare();
    const bool isAudible = share > kAudibleConcealment;
    const bool explainsGaps =
        isAudible && share >= kExplainingShare * std::max(in.concealed(), out.concealed());
    const bool isNotable = !view.live() && view.silentSeconds() >= kNotableSilenceSeconds &&
                           (isAudible || otherwise.grade != Grade::Poor);
    if (!explainsGaps && !isNotable) return otherwise;
    const bool isPoor = share > kBadConcealment || otherwise.grade == Grade::Poor;
    // A stalled computer is the more exact cause, if the gaps that it explains are the silence.
    const bool knowsGaps = view.concealed() >= std::max(kAudibleConcealment, share / 2);
    const auto stalls = knowsGaps ? ofStalls(view) : std::nullopt;
    return {isPoor ? Grade::Poor : Grade::Fair, stalls.value_or(ofPastSilence(view))};
}

}  // namespace

Verdict verdictOf(const CallReport& report) {
    const View in{report, true};
    const View out{report, false};
    if (report.held && in.live()) return {Grade::Unknown, {"The call is on hold."}};
    if (!report.setup.totalMs) return {Grade::Unknown, beforeVoice(report)};
    const bool wasLost = report.outcome == CallOutcome::Lost;
    if (const auto silence = ofLastingSilence(in, out); silence && (in.live() || wasLost))
        return {Grade::Poor, *silence};
    if (wasLost) {
        return {Grade::Poor,
                {"The connection broke off; check the network at both ends, and call again."}};
    }
    if (report.interrupted && in.live()) {
        return {Grade::Poor,
                {"Voice has stopped passing: the network is down at one end, or their computer is "
                 "stuck; check your connection, and wait a moment."}};
    }
    return bySilence(in, out, byGapsAndDelay(in, out));
}

}  // namespace sotto
