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
    if (report.outcome == CallOutcome::InProgress) return {Code::VerdictNoVoiceYet};
    if (report.setup.steps.empty()) return {Code::VerdictNotDialled};
    if (report.outcome == CallOutcome::Cancelled) return {Code::VerdictGivenUp};
    switch (report.setup.steps.back().kind) {
        case LookUp: return {Code::VerdictLookupFailed};
        case Path: return {Code::VerdictNoPath};
        case Tunnel: return {Code::VerdictNoTunnel};
        case Ring: return {Code::VerdictNoRing};
        case Answer: return {Code::VerdictNoAnswer};
        case Voice: break;
    }
    return {Code::VerdictNoVoice};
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
        return Message{worst == 1 ? Code::VerdictYourStalls : Code::VerdictTheirStalls, {share}};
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
        return {view.incoming ? Code::VerdictTheirVoiceDropped : Code::VerdictYourVoiceDropped,
                {share}};
    }
    if (const auto stalls = ofStalls(view)) return *stalls;
    return {view.incoming ? Code::VerdictIncomingLoss : Code::VerdictOutgoingLoss, {share}};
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
            return {view.report.relays > 0 ? Code::VerdictRelayDelay : Code::VerdictNetworkDelay,
                    figures};
        case Stage::JitterBuffer: return {Code::VerdictJitter, figures};
        case Stage::Framing: return {Code::VerdictNarrowLine, figures};
        case Stage::Capture:
        case Stage::Playback:
            return {here ? Code::VerdictYourDeviceDelay : Code::VerdictTheirDeviceDelay, figures};
        default:
            return {here ? Code::VerdictYourComputerDelay : Code::VerdictTheirComputerDelay,
                    figures};
    }
}

/// Nothing unless a silence lasts, or lasted until the connection broke off.
std::optional<Message> ofLastingSilence(const View& in, const View& out) {
    const View& view = in.silence().lasts ? in : out;
    if (!view.silence().lasts) return std::nullopt;
    const std::string seconds = rounded(view.silence().latestSeconds);
    if (!view.live()) {
        return Message{view.incoming ? Code::VerdictEndedInIncomingSilence
                                     : Code::VerdictEndedInOutgoingSilence,
                       {seconds}};
    }
    return Message{view.incoming ? Code::VerdictIncomingSilence : Code::VerdictOutgoingSilence,
                   {seconds}};
}

Message ofPastSilence(const View& view) {
    const std::string seconds = rounded(std::max(view.silentSeconds(), 1.0));
    return {view.incoming ? Code::VerdictPastIncomingSilence : Code::VerdictPastOutgoingSilence,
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
        return {Grade::Unknown, {Code::VerdictDelayUnknown}};
    return {Grade::Good, {Code::VerdictGood, {rounded(slower.totalMs())}}};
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
    if (report.held && in.live()) return {Grade::Unknown, {Code::VerdictOnHold}};
    if (!report.setup.totalMs) return {Grade::Unknown, beforeVoice(report)};
    const bool wasLost = report.outcome == CallOutcome::Lost;
    if (const auto silence = ofLastingSilence(in, out); silence && (in.live() || wasLost))
        return {Grade::Poor, *silence};
    if (wasLost) {
        return {Grade::Poor, {Code::VerdictBrokenOff}};
    }
    if (report.interrupted && in.live()) {
        return {Grade::Poor, {Code::VerdictVoiceStopped}};
    }
    return bySilence(in, out, byGapsAndDelay(in, out));
}

}  // namespace sotto
