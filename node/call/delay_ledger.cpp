#include "call/delay_ledger.h"

#include <cmath>

namespace sotto {
namespace {

constexpr std::size_t kSpeakerStages = indexOf(Stage::Network);
constexpr double kStageHigh = 0.99;
constexpr double kTotalHigh = 0.95;
constexpr int kTicksInNow = 50;

// A figure's first byte: the source in the top two bits, then a stage's number or one of these.
constexpr std::size_t kMouthToEar = kStageCount;
constexpr std::size_t kReceivedAndLost = kStageCount + 1;
constexpr std::size_t kLateAndRepaired = kStageCount + 2;
constexpr std::size_t kConcealedAndDrift = kStageCount + 3;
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

}  // namespace

void DelayLedger::Timer::add(int ticks, Duration value, Source how) {
    if (how == Source::Unknown) return;
    source = how;
    histogram.add(value);
    const auto frames = static_cast<std::uint64_t>(kTicksInNow / ticks);
    nowMs += (toMs(value) - nowMs) / static_cast<double>(std::min(histogram.count(), frames));
}

DelayFigure DelayLedger::Timer::figure(double highFraction) const {
    return {source, nowMs, toMs(histogram.quantile(0.5)), toMs(histogram.quantile(highFraction))};
}

void DelayLedger::sent(const RecordedFrame& recorded, Duration queued, const PacketTimes& times) {
    const int ticks = recorded.frame.ticks;
    timer(Stage::Capture).add(ticks, recorded.capture.delay, recorded.capture.source);
    timer(Stage::Processing).add(ticks, recorded.processing, Source::Measured);
    timer(Stage::Framing).add(ticks, ticks * kTick, Source::Measured);
    timer(Stage::Encode).add(ticks, recorded.encode, Source::Measured);
    timer(Stage::TunnelSeal).add(ticks, times.tunnelSeal, Source::Measured);
    timer(Stage::LinkSeal).add(ticks, times.linkSeal, Source::Measured);
    timer(Stage::SendQueue).add(ticks, queued, Source::Measured);
}

void DelayLedger::arrived(int ticks, std::optional<Duration> network, const PacketTimes& times) {
    // No two clocks agree, so the one-way time assumes that both ways are equally long at best.
    if (network) timer(Stage::Network).add(ticks, *network, Source::Estimated);
    timer(Stage::LinkOpen).add(ticks, times.linkOpen, Source::Measured);
    timer(Stage::TunnelOpen).add(ticks, times.tunnelOpen, Source::Measured);
}

void DelayLedger::played(const PlayedFrame& frame) {
    const int ticks = frame.ticks;
    timer(Stage::JitterBuffer).add(ticks, frame.jitterBuffer, Source::Measured);
    timer(Stage::Decode).add(ticks, frame.decode, Source::Measured);
    timer(Stage::Playback).add(ticks, frame.playback.delay, frame.playback.source);

    bool known =
        timer(Stage::Network).source != Source::Unknown && frame.playback.source != Source::Unknown;
    Duration total = frame.transit + frame.jitterBuffer + frame.decode + frame.playback.delay;
    for (const DelayFigure& stage : std::span(theirs_).first(kSpeakerStages)) {
        known = known && stage.known();
        total += fromMs(stage.nowMs);
    }
    if (known) mouthToEar_.add(ticks, total, Source::Estimated);
}

void DelayLedger::setCounts(const PacketCounts& counts, std::optional<double> driftPpm) {
    counts_ = counts;
    driftPpm_ = driftPpm;
}

Figure DelayLedger::figure(std::size_t index) const {
    Figure bytes{};
    Writer out(bytes);
    const auto head = [&](Source source) {
        out.u8(static_cast<std::uint8_t>(static_cast<std::size_t>(source) << kIdBits | index));
    };
    const auto pair = [&](std::uint32_t first, std::uint32_t second) {
        head(Source::Measured);
        out.u24(std::min(first, kLargestCount));
        out.u24(std::min(second, kLargestCount));
    };
    if (index <= kMouthToEar) {
        const DelayFigure delay = index == kMouthToEar ? mouthToEar_.figure(kTotalHigh)
                                                       : timers_[index].figure(kStageHigh);
        head(delay.source);
        for (const double ms : {delay.nowMs, delay.medianMs, delay.highMs}) out.u16(packDelay(ms));
    } else if (index == kReceivedAndLost) {
        pair(counts_.received, counts_.lost);
    } else if (index == kLateAndRepaired) {
        pair(counts_.late, counts_.repaired);
    } else {
        const double drift =
            driftPpm_ ? std::clamp(kDriftZero + 10 * *driftPpm_, 1.0, 2 * kDriftZero) : 0;
        pair(counts_.concealed, static_cast<std::uint32_t>(drift));
    }
    return bytes;
}

void DelayLedger::take(const Figure& figure) {
    Reader in(figure);
    const std::uint8_t head = in.u8();
    const std::size_t index = head & ((1U << kIdBits) - 1);
    if (index <= kMouthToEar) {
        (index == kMouthToEar ? theirMouthToEar_ : theirs_[index]) = {
            static_cast<Source>(head >> kIdBits), unpackDelay(in.u16()), unpackDelay(in.u16()),
            unpackDelay(in.u16())};
        return;
    }
    if (index >= kFigures) return;
    PacketCounts counts = theirCounts_.value_or(PacketCounts{});
    const std::uint32_t first = in.u24();
    const std::uint32_t second = in.u24();
    if (index == kReceivedAndLost) {
        counts.received = first;
        counts.lost = second;
    } else if (index == kLateAndRepaired) {
        counts.late = first;
        counts.repaired = second;
    } else if (index == kConcealedAndDrift) {
        counts.concealed = first;
        if (second != 0) theirDriftPpm_ = (second - kDriftZero) / 10;
    }
    theirCounts_ = counts;
}

Bytes DelayLedger::allFigures() const {
    Bytes bytes(kFigures * Figure{}.size());
    Writer out(bytes);
    for (std::size_t index = 0; index < kFigures; ++index) out.bytes(figure(index));
    return bytes;
}

void DelayLedger::takeAll(ByteView figures) {
    Reader in(figures);
    for (Figure figure{}; in.remaining() >= figure.size(); take(figure)) {
        std::ranges::copy(in.bytes(figure.size()), figure.begin());
    }
}

void DelayLedger::fill(CallReport& report) const {
    for (std::size_t i = 0; i < kStageCount; ++i) {
        const bool spoken = i < kSpeakerStages;
        (spoken ? report.outgoing : report.incoming).stages[i] = timers_[i].figure(kStageHigh);
        (spoken ? report.incoming : report.outgoing).stages[i] = theirs_[i];
    }
    report.incoming.mouthToEar = mouthToEar_.figure(kTotalHigh);
    report.incoming.packets = counts_;
    report.incoming.clockDriftPpm = driftPpm_;
    report.outgoing.mouthToEar = theirMouthToEar_;
    report.outgoing.packets = theirCounts_;
    report.outgoing.clockDriftPpm = theirDriftPpm_;
    // The other end's figures come one at a time, so its own total may be of another moment.
    for (DirectionReport* direction : {&report.incoming, &report.outgoing}) {
        if (!std::ranges::all_of(direction->stages, &DelayFigure::known)) continue;
        direction->mouthToEar.nowMs = 0;
        for (const DelayFigure& stage : direction->stages)
            direction->mouthToEar.nowMs += stage.nowMs;
    }
}

}  // namespace sotto
