#include "media/delay_stats.h"

#include <cmath>
#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kSpeakerStages = indexOf(Stage::Network);
constexpr int kTicksInNow = 50;
constexpr double kTicksInConcealedNow = kConcealedNowSeconds / toSeconds(kTick);
/// Reports are not repaired, and a path that has just come back may still lose many.
constexpr int kOutageSends = 3;

// A report's first byte: the source in the top two bits, then a stage's number or one of these.
constexpr std::size_t kMouthToEar = kStageCount;
constexpr std::size_t kReceivedAndLost = kStageCount + 1;
constexpr std::size_t kLateAndRepaired = kStageCount + 2;
constexpr std::size_t kConcealedAndDrift = kStageCount + 3;
constexpr std::size_t kBuffer = kStageCount + 4;
constexpr std::size_t kBlockings = 28;
constexpr std::size_t kSilence = 29;
constexpr std::size_t kStall = 30;

constexpr std::size_t kFirstTail = 32;  ///< plus a stage's number, or kMouthToEar
constexpr std::size_t kTails = kMouthToEar + 1;
constexpr unsigned kIdBits = 6;

constexpr std::uint32_t kLargestCount = 0xFFFFFF;
constexpr double kDriftZero = 0x800000;

/// Nanoseconds on a logarithmic scale, 1800 steps to a doubling.
std::uint16_t packDelay(double milliseconds) {
    return static_cast<std::uint16_t>(
        std::min(65535.0, std::round(1800 * std::log2(1 + 1e6 * std::max(0.0, milliseconds)))));
}
double unpackDelay(std::uint16_t code) {
    return (std::exp2(code / 1800.0) - 1) / 1e6;
}

std::uint16_t packShare(std::optional<double> share) {
    return static_cast<std::uint16_t>(std::clamp(share.value_or(0), 0.0, 1.0) * 65535);
}
double unpackShare(std::uint16_t code) {
    return code / 65535.0;
}

/// The other end's tails are older than its median, and must not end up below it.
void raiseTails(DelayFigure& figure) {
    double least = figure.medianMs;
    for (auto* ms : {&figure.p95Ms, &figure.p99Ms, &figure.worstMs}) {
        if (*ms) *ms = least = std::max(least, **ms);
    }
}

std::uint8_t headOf(std::size_t number, Source source = Source::Measured) {
    return static_cast<std::uint8_t>(static_cast<std::size_t>(source) << kIdBits | number);
}

/// Takes away what describes the present, for a direction in which nothing arrives.
void markStale(DirectionReport& direction) {
    direction.mouthToEar.isStale = true;
    for (DelayFigure& stage : std::span(direction.stages).subspan(kSpeakerStages))
        stage.isStale = true;
    direction.jitterMs = direction.bufferTargetMs = direction.clockDriftPpm = std::nullopt;
}

std::optional<Silence> withEarlier(std::optional<Silence> silence, double earlierSeconds) {
    if (!silence && earlierSeconds > 0) silence.emplace();
    if (silence) silence->totalSeconds += earlierSeconds;
    return silence;
}

}  // namespace

DelayStats::DelayStats(CallTrace& trace)
    : trace_(trace),
      earlierIncomingSeconds_(trace.silentIncomingSeconds),
      earlierOutgoingSeconds_(trace.silentOutgoingSeconds) {}

void DelayStats::advance(TimePoint now) {
    if (trace_.hasHeard) silence_.expect(now);
    silence_.advance(now);
    if (reportAt_ && now - *reportAt_ >= SilenceMeter::kNoticedAfter) expireTheirs(0);
    const Silence outgoing = silence_.outgoing().value_or(Silence());
    if (!std::exchange(wasUnheard_, outgoing.lasts) && outgoing.lasts) expireTheirs(kSpeakerStages);
    trace_.silentOutgoingSeconds = earlierOutgoingSeconds_ + outgoing.totalSeconds;
    trace_.silentIncomingSeconds = earlierIncomingSeconds_ + toSeconds(silence_.tally(true).total);
}

void DelayStats::heard(TimePoint now, const std::optional<Feedback>& feedback) {
    const Duration before = silence_.tally(false).total;
    silence_.heard(now, feedback ? std::optional(feedback->serial) : std::nullopt);
    if (silence_.tally(false).total != before) silenceSends_ = kOutageSends;
    trace_.hasHeard = true;
    advance(now);
}

void DelayStats::expireTheirs(std::size_t first) {
    for (std::size_t number = first; number < kStageReports; ++number) isFresh_[number] = false;
}

void DelayStats::Timer::add(int ticks, Duration value, Source how) {
    source = how;
    histogram.add(value);
    worst = std::max(worst, value);
    const auto frames = static_cast<std::uint64_t>(kTicksInNow / ticks);
    nowMs += (toMs(value) - nowMs) / static_cast<double>(std::min(histogram.count(), frames));
}

DelayFigure DelayStats::own(std::size_t index) const {
    const Timer& timer = timers_[index];
    if (timer.source == Source::Unknown) return {};
    auto marks = timer.histogram.quantiles<3>({0.5, 0.95, 0.99});
    for (Duration& mark : marks) mark = std::min(mark, timer.worst);
    return {
        timer.source,   timer.nowMs,    toMs(marks[0]),   toMs(marks[index == kMouthToEar ? 1 : 2]),
        toMs(marks[1]), toMs(marks[2]), toMs(timer.worst)};
}

void DelayStats::keepRaw(std::optional<Stage> stage, Duration value) {
    std::vector<RawTime>& raw = trace_.rawTimes;
    if (raw.size() < raw.capacity()) raw.push_back({stage, static_cast<float>(1e3 * toMs(value))});
}

void DelayStats::note(TimePoint now, Stage stage, int ticks, Duration value, Source how,
                      Duration gap) {
    if (how == Source::Unknown) return;
    timers_[indexOf(stage)].add(ticks, value, how);
    keepRaw(stage, value);
    watch(now, stage, std::max(value, gap));
}

void DelayStats::watch(TimePoint now, Stage stage, Duration value) {
    const auto spell = timers_[indexOf(stage)].watch.add(now, value);
    if (!spell) return;
    const Stall stall{spell->seen, stage, spell->extra, !isSpeakers(stage)};
    trace_.stalls.add(stall);
    untold_.push(stall);
}

void DelayStats::sent(TimePoint now, const RecordedFrame& recorded, Duration queued,
                      const PacketTimes& times) {
    const int ticks = recorded.frame.ticks;
    sentTicks_ += static_cast<std::uint32_t>(ticks);
    removed_ = recorded.removed;
    note(now, Stage::Capture, ticks, recorded.capture.delay, recorded.capture.source,
         recorded.deviceGap);
    note(now, Stage::Processing, ticks, recorded.processing, Source::Measured);
    note(now, Stage::Framing, ticks, ticks * kTick, Source::Measured);
    note(now, Stage::Encode, ticks, recorded.encode, Source::Measured);
    note(now, Stage::TunnelSeal, ticks, times.tunnelSeal, Source::Measured);
    note(now, Stage::LinkSeal, ticks, times.linkSeal, Source::Measured);
    note(now, Stage::SendQueue, ticks, queued, Source::Measured);
}

void DelayStats::arrived(TimePoint now, int ticks, std::optional<Duration> network,
                         const PacketTimes& times) {
    if (network) watch(now, Stage::Network, *network);
    note(now, Stage::LinkOpen, ticks, times.linkOpen, Source::Measured);
    note(now, Stage::TunnelOpen, ticks, times.tunnelOpen, Source::Measured);
}

void DelayStats::played(TimePoint now, const PlayedFrame& frame) {
    const int ticks = frame.ticks;
    // Of the frames that are played, so that the stages add up to what is heard.
    if (frame.opening) {
        const Duration network = frame.transit - *frame.opening;
        timers_[indexOf(Stage::Network)].add(
            ticks, network, trace_.sharesClock ? Source::Measured : Source::Estimated);
        keepRaw(Stage::Network, network);
    }
    note(now, Stage::JitterBuffer, ticks, frame.jitterBuffer, Source::Measured, frame.intake);
    note(now, Stage::Decode, ticks, frame.decode, Source::Measured);
    note(now, Stage::Playback, ticks, frame.playback.delay, frame.playback.source, frame.deviceGap);
    heard_.bufferTargetMs = toMs(frame.target);
    playedTicks_ += static_cast<std::uint32_t>(ticks);

    bool known = frame.opening && frame.playback.source != Source::Unknown;
    Duration total = frame.transit + frame.jitterBuffer + frame.decode + frame.playback.delay;
    for (const DelayFigure& stage : std::span(theirs_).first(kSpeakerStages)) {
        known = known && stage.known();
        total += fromMs(stage.nowMs);
    }
    if (!known) return;
    timers_[kMouthToEar].add(ticks, total, Source::Estimated);
    keepRaw(std::nullopt, total);
}

void DelayStats::setCounts(const PacketCounts& counts, std::optional<double> driftPpm,
                           Duration jitter) {
    const double madeUp = counts.concealed - heard_.packets.value_or(PacketCounts()).concealed;
    const std::uint32_t all = playedTicks_ + counts.concealed;
    if (const double ticks = all - std::exchange(countedTicks_, all); ticks > 0) {
        const double before = heard_.concealedNow.value_or(0);
        heard_.concealedNow =
            std::lerp(before, madeUp / ticks, 1 - std::exp(-ticks / kTicksInConcealedNow));
        heard_.concealedShare = static_cast<double>(counts.concealed) / all;
    }
    heard_.packets = counts;
    heard_.clockDriftPpm = driftPpm;
    heard_.jitterMs = toMs(jitter);
}

Duration DelayStats::ownSealing() const {
    return fromMs(timers_[indexOf(Stage::TunnelSeal)].nowMs +
                  timers_[indexOf(Stage::LinkSeal)].nowMs);
}

Duration DelayStats::theirSealing() const {
    return fromMs(theirs_[indexOf(Stage::TunnelSeal)].nowMs +
                  theirs_[indexOf(Stage::LinkSeal)].nowMs);
}

StageReport DelayStats::nextStageReport(TimePoint now, bool eager) {
    const std::size_t slot = eager ? 1 : ++slots_;
    // Twice each, since reports are not repaired.
    if (slot % 2 == 0 && telling_.sends == 0 && untold_.pop(telling_.stall)) {
        telling_.sends = 2;
        ++stallSerial_;
    }
    if (slot % 2 == 0 && telling_.sends > 0) return tellStall(now);
    if (std::exchange(blockingsTold_, trace_.ownBlockings.count) != trace_.ownBlockings.count)
        blockingsSends_ = kOutageSends;
    if (slot % 2 == 0 && blockingsSends_ > 0) {
        --blockingsSends_;
        return blockingsReport();
    }
    if (slot % 2 == 0 && silenceSends_ > 0) {
        --silenceSends_;
        return silenceReport(false);
    }
    if (slot % 4 == 3) {
        const bool wasSilent = silence_.tally(false).total > Duration{};
        const std::size_t rare = rare_++ % (kTails + (wasSilent ? 1 : 0));
        return rare < kTails ? makeReport(kFirstTail + rare) : silenceReport(false);
    }
    return makeReport(frequent_++ % kStageReports);
}

StageReport DelayStats::tellStall(TimePoint now) {
    --telling_.sends;
    StageReport bytes{};
    Writer out(bytes);
    out.u8(headOf(kStall));
    out.u8(stallSerial_);
    out.u8(static_cast<std::uint8_t>(telling_.stall.stage));
    out.u16(packDelay(toMs(telling_.stall.extra)));
    out.u16(packDelay(toMs(now - telling_.stall.seen)));
    return bytes;
}

StageReport DelayStats::silenceReport(bool isFinal) const {
    const SilenceMeter::Tally tally = silence_.tally(isFinal);
    StageReport bytes{};
    Writer out(bytes);
    out.u8(headOf(kSilence));
    for (const Duration each : {tally.total, tally.latest})
        out.u24(static_cast<std::uint32_t>(std::min<std::int64_t>(each / kTick, kLargestCount)));
    return bytes;
}

StageReport DelayStats::blockingsReport() const {
    const auto [count, at] = trace_.ownBlockings;
    StageReport bytes{};
    Writer out(bytes);
    out.u8(headOf(kBlockings));
    out.u24(std::min(count, kLargestCount));
    out.u16(packDelay(count > 0 ? toMs(silence_.now() - at) : 0));
    return bytes;
}

StageReport DelayStats::makeReport(std::size_t number) const {
    StageReport bytes{};
    Writer out(bytes);
    const auto delays = [&](Source source, std::initializer_list<double> values) {
        out.u8(headOf(number, source));
        for (const double ms : values) out.u16(packDelay(ms));
    };
    const auto pair = [&](std::uint32_t first, std::uint32_t second) {
        out.u8(headOf(number));
        out.u24(std::min(first, kLargestCount));
        out.u24(std::min(second, kLargestCount));
    };
    const PacketCounts counts = heard_.packets.value_or(PacketCounts());
    const Source playing = heard_.bufferTargetMs ? Source::Measured : Source::Unknown;
    if (number <= kMouthToEar) {
        const DelayFigure delay = own(number);
        delays(delay.source, {delay.nowMs, delay.medianMs, delay.highMs});
    } else if (number >= kFirstTail) {
        const DelayFigure delay = own(number - kFirstTail);
        delays(delay.source,
               {delay.p95Ms.value_or(0), delay.p99Ms.value_or(0), delay.worstMs.value_or(0)});
    } else if (number == kBuffer) {
        delays(playing, {heard_.jitterMs.value_or(0), heard_.bufferTargetMs.value_or(0)});
        out.u16(packShare(heard_.concealedNow));
    } else if (number == kReceivedAndLost) {
        pair(counts.received, counts.lost);
    } else if (number == kLateAndRepaired) {
        pair(counts.late, counts.repaired);
    } else {
        const auto& ppm = heard_.clockDriftPpm;
        pair(counts.concealed,
             static_cast<std::uint32_t>(
                 ppm ? std::clamp(kDriftZero + 10 * *ppm, 1.0, 2 * kDriftZero) : 0));
    }
    return bytes;
}

void DelayStats::take(TimePoint sent, const StageReport& report) {
    takeReport(sent, report, false);
}

void DelayStats::takeReport(TimePoint sent, const StageReport& report, bool isFinal) {
    Reader in(report);
    const std::uint8_t head = in.u8();
    const std::size_t number = head & ((1U << kIdBits) - 1);
    const auto source = static_cast<Source>(head >> kIdBits);
    reportAt_ = isFinal ? std::nullopt : std::optional(silence_.now());
    if (number < kStageReports) isFresh_[number] = true;
    if (number <= kMouthToEar) {
        DelayFigure& delay = theirs_[number];
        delay.source = source;
        for (double* ms : {&delay.nowMs, &delay.medianMs, &delay.highMs})
            *ms = unpackDelay(in.u16());
    } else if (source == Source::Unknown) {
        return;
    } else if (number >= kFirstTail && number <= kFirstTail + kMouthToEar) {
        DelayFigure& delay = theirs_[number - kFirstTail];
        for (auto* ms : {&delay.p95Ms, &delay.p99Ms, &delay.worstMs}) *ms = unpackDelay(in.u16());
    } else if (number == kBuffer) {
        for (auto* ms : {&theyHear_.jitterMs, &theyHear_.bufferTargetMs})
            *ms = unpackDelay(in.u16());
        theyHear_.concealedNow = unpackShare(in.u16());
    } else if (number == kBlockings) {
        const unsigned count = in.u24();
        trace_.theirBlockings = {count, silence_.now() - fromMs(unpackDelay(in.u16()))};
    } else if (number == kSilence) {
        const Duration total = in.u24() * kTick;
        const Duration latest = in.u24() * kTick;
        silence_.told({total, latest}, isFinal);
    } else if (number == kStall) {
        takeStall(sent, in);
    } else if (number <= kConcealedAndDrift) {
        takeCounts(number, in);
    }
}

void DelayStats::takeStall(TimePoint sent, Reader& in) {
    const std::uint8_t serial = in.u8();
    const std::uint8_t index = in.u8();
    if (index >= kStageCount || std::exchange(theirStallSerial_, serial) == serial) return;
    const auto stage = static_cast<Stage>(index);
    const Duration extra = fromMs(unpackDelay(in.u16()));
    trace_.stalls.add({sent - fromMs(unpackDelay(in.u16())), stage, extra, isSpeakers(stage)});
}

void DelayStats::takeCounts(std::size_t number, Reader& in) {
    PacketCounts counts = theyHear_.packets.value_or(PacketCounts{});
    const std::uint32_t first = in.u24();
    const std::uint32_t second = in.u24();
    if (number == kReceivedAndLost) {
        counts.received = first;
        counts.lost = second;
    } else if (number == kLateAndRepaired) {
        counts.late = first;
        counts.repaired = second;
    } else {
        counts.concealed = first;
        theyHear_.concealedShare = std::min(1.0, first / std::max<double>(sentTicks_, 1));
        if (second != 0) theyHear_.clockDriftPpm = (second - kDriftZero) / 10;
    }
    theyHear_.packets = counts;
}

Bytes DelayStats::allStageReports() const {
    Bytes bytes((kStageReports + kTails + 2) * StageReport{}.size());
    Writer out(bytes);
    for (std::size_t i = 0; i < kStageReports; ++i) out.bytes(makeReport(i));
    for (std::size_t i = 0; i < kTails; ++i) out.bytes(makeReport(kFirstTail + i));
    out.bytes(silenceReport(true));
    out.bytes(blockingsReport());
    return bytes;
}

void DelayStats::takeAll(ByteView reports) {
    Reader in(reports);
    for (StageReport report{}; in.remaining() >= report.size(); takeReport({}, report, true)) {
        std::ranges::copy(in.bytes(report.size()), report.begin());
    }
}

DelayFigure DelayStats::theirs(std::size_t index) const {
    return isFresh_[index] ? theirs_[index] : DelayFigure();
}

DirectionReport DelayStats::whatTheyHear() const {
    DirectionReport heard = theyHear_;
    if (!isFresh_[kReceivedAndLost] || !isFresh_[kLateAndRepaired] || !isFresh_[kConcealedAndDrift])
        heard.packets.reset();
    if (!isFresh_[kConcealedAndDrift]) heard.concealedShare = heard.clockDriftPpm = std::nullopt;
    if (!isFresh_[kBuffer])
        heard.jitterMs = heard.bufferTargetMs = heard.concealedNow = std::nullopt;
    return heard;
}

void DelayStats::fill(CallReport& report) const {
    report.incoming = heard_;
    report.outgoing = whatTheyHear();
    report.outgoing.echoRemovedDb = removed_.echoDb;
    report.outgoing.noiseRemovedDb = removed_.noiseDb;
    report.incoming.silence = withEarlier(silence_.incoming(), earlierIncomingSeconds_);
    report.outgoing.silence = withEarlier(silence_.outgoing(), earlierOutgoingSeconds_);
    const auto describe = [&](const Blockings& each) {
        return BlockedPaths{each.count, toSeconds(silence_.now() - each.at)};
    };
    report.incoming.blockedPaths = describe(trace_.theirBlockings);
    report.outgoing.blockedPaths = describe(trace_.ownBlockings);
    for (std::size_t i = 0; i < kStageCount; ++i) {
        const bool spoken = i < kSpeakerStages;
        (spoken ? report.outgoing : report.incoming).stages[i] = own(i);
        (spoken ? report.incoming : report.outgoing).stages[i] = theirs(i);
    }
    report.incoming.mouthToEar = own(kMouthToEar);
    report.outgoing.mouthToEar = theirs(kMouthToEar);
    // The other end's reports come one at a time, so its own total may be of another moment.
    for (DirectionReport* direction : {&report.incoming, &report.outgoing}) {
        std::ranges::for_each(direction->stages, raiseTails);
        raiseTails(direction->mouthToEar);
        if (direction->silence.value_or(Silence()).lasts) markStale(*direction);
        if (!std::ranges::all_of(direction->stages, &DelayFigure::known)) continue;
        direction->mouthToEar.nowMs = 0;
        for (const DelayFigure& stage : direction->stages)
            direction->mouthToEar.nowMs += stage.nowMs;
    }
}

}  // namespace sotto
