#include "media/media_stream.h"

#include <cmath>
#include <utility>

#include "audio/codec.h"
#include "metrics/emodel.h"

namespace sotto {
namespace {

/// The first rounds of reports go with every packet, so that even a short call has a breakdown.
constexpr std::size_t kEagerStageReports = 3 * DelayStats::kStageReports;
/// Feedback comes every 100 or 200 ms while our voice arrives, so at least two have been missed.
constexpr Duration kFeedbackOverdue = 500ms;
/// The first waits for a round trip, for their devices to open, and for a narrow line to drain.
constexpr Duration kFirstFeedbackOverdue = 1s;

double kbitPerSecondOf(std::size_t bytes, int ticks) {
    return 8 * static_cast<double>(bytes) / toMs(ticks * kTick);
}

bool holdsOnlyOpus(const VoicePacket& packet) {
    return (packet.frame.empty() || ticksOf(packet.frame) > 0) &&
           std::ranges::all_of(std::span(packet.copies).first(packet.copyCount),
                               [](const auto& copy) { return ticksOf(copy.data) > 0; });
}

}  // namespace

MediaStream::MediaStream(VoicePath& path, VoicePipe& pipe, const Stopwatch& stopwatch,
                         CallTrace& trace, bool saveData)
    : path_(path),
      pipe_(pipe),
      stopwatch_(stopwatch),
      sender_(path, saveData),
      clock_(trace.sharesClock ? Duration(kStampUnit * 0x10000) : Duration{}),
      stats_(trace) {
    pipe_.setting.store(sender_.plan().codec);
}

void MediaStream::setSaveData(bool saveData) {
    sender_.setSaveData(saveData);
    pipe_.setting.store(sender_.plan().codec);
}

void MediaStream::continueFrom(const MediaStream& earlier) {
    sender_.continueFrom(earlier.sender_);
    pipe_.setting.store(sender_.plan().codec);
}

void MediaStream::pump(TimePoint now) {
    stats_.advance(now);
    pipe_.setting.store(sender_.plan().codec, std::memory_order_relaxed);
    RecordedFrame recorded;
    while (pipe_.recorded.pop(recorded)) send(now, recorded);
    PlayedFrame played;
    while (pipe_.played.pop(played)) stats_.played(now, played);
}

void MediaStream::send(TimePoint now, const RecordedFrame& recorded) {
    VoicePacket packet;
    packet.feedback = reception_.feedback(now, sender_.plan().feedbackInterval);
    const bool newReport = packet.feedback && std::exchange(reportSent_, packet.feedback->serial) !=
                                                  packet.feedback->serial;
    // With nothing to hear there is no feedback, and the speaker needs our reports all the more.
    const bool isDeaf = heardAt_ && now - *heardAt_ >= kFeedbackOverdue &&
                        now - reportSentAt_ >= sender_.plan().feedbackInterval;
    if (newReport || isDeaf || (confirmedAt_ && stageReportsSent_ < kEagerStageReports)) {
        packet.report = stats().nextStageReport(now, stageReportsSent_++ < kEagerStageReports);
        reportSentAt_ = now;
    }
    packet.saveData = packet.feedback && sender_.savesData();
    if (packet.feedback) packet.feedback->isMuted = isMuted_ && tellsMute_;
    const Tick playing = pipe_.playing.load(std::memory_order_relaxed);
    if (const auto roundTrip = clock_.roundTrip(); roundTrip && playing != VoicePipe::kNotPlaying) {
        packet.request = gaps_.request(now, {*roundTrip, reception_.jitter(), playing});
    }
    const Duration queued = stopwatch_.now() - recorded.finished;
    stats_.sent(now, recorded, queued, sender_.send(now, recorded.frame, packet));
    if (!firstSentAt_) firstSentAt_ = now;
    if (now >=
        (confirmedAt_ ? *confirmedAt_ + kFeedbackOverdue : *firstSentAt_ + kFirstFeedbackOverdue))
        path_.checkDelivery(now);
}

bool MediaStream::receive(TimePoint now, const Packet& message) {
    const auto packet = VoicePacket::parse(message.bytes());
    if (!packet || !holdsOnlyOpus(*packet)) return false;
    const auto placed = reception_.add(now, *packet, message.size() + path_.overheadBytes());
    if (!placed) return true;
    heardAt_ = now;
    stats_.heard(now, packet->feedback);

    // Their stamp is from before they sealed it.
    const Duration flight = placed->transit - stats_.theirSealing();
    if (packet->feedback) {
        const Duration local = now.time_since_epoch();
        // Up to three seconds, and rounding may make a very short one slightly negative.
        const Duration roundTrip = local - fromStamp(packet->feedback->echo, local - 1s);
        if (roundTrip > -1ms) {
            clock_.add(now, std::max(roundTrip, Duration{}), flight,
                       stats_.ownSealing() + stats_.theirSealing());
        }
        sender_.setListenerSavesData(packet->saveData);
        isPartyMuted_ = packet->feedback->isMuted;
        sender_.takeFeedback(now, *packet->feedback);
        pipe_.setting.store(sender_.plan().codec, std::memory_order_relaxed);
        confirmedAt_ = now;
    }
    const auto network = clock_.oneWay(flight);
    ArrivedFrame arrival;
    arrival.opened = now + message.times.linkOpen + message.times.tunnelOpen;
    arrival.transit = network.value_or(Duration{}) + (arrival.opened - now);
    if (network) arrival.opening = arrival.opened - now;
    if (!packet->frame.empty()) {
        stats_.arrived(now, ticksOf(packet->frame), network, message.times);
        heardCodecKbps_ = kbitPerSecondOf(packet->frame.size(), ticksOf(packet->frame));
        deliver(now, placed->tick, packet->frame, arrival);
    }
    const Duration transit = arrival.transit;
    arrival.repair = true;
    int reach = packet->fec ? ticksOf(packet->frame) : 0;
    for (const auto& copy : std::span(packet->copies).first(packet->copyCount)) {
        arrival.transit = transit + copy.ticksBack * kTick;
        deliver(now, placed->tick - copy.ticksBack, copy.data, arrival);
        reach = std::max<int>(reach, copy.ticksBack);
    }
    if (!packet->frame.empty()) pipe_.repairReach.store(reach, std::memory_order_relaxed);
    if (packet->report) stats_.take(now - network.value_or(Duration{}), *packet->report);
    if (packet->request) sender_.takeRequest(now, *packet->request);
    return true;
}

void MediaStream::deliver(TimePoint now, Tick tick, ByteView data, ArrivedFrame arrival) {
    const int ticks = ticksOf(data);
    if (!gaps_.add(now, tick, ticks)) return;
    arrival.frame.tick = tick;
    arrival.frame.ticks = static_cast<std::uint8_t>(ticks);
    arrival.frame.size = static_cast<std::uint8_t>(data.size());
    std::ranges::copy(data, arrival.frame.data.begin());
    if (!pipe_.arrived.push(arrival)) pipe_.late.fetch_add(1, std::memory_order_relaxed);
}

DelayStats& MediaStream::stats() {
    const float drift = pipe_.driftPpm.load();
    stats_.setCounts({reception_.received(), reception_.lost(), pipe_.late.load(),
                      pipe_.repaired.load(), pipe_.concealed.load()},
                     std::isnan(drift) ? std::nullopt : std::optional<double>(drift),
                     reception_.jitter());
    return stats_;
}

double MediaStream::codecKbitPerSecond() const {
    return kbitPerSecondOf(sender_.plan().codec.bytes, sender_.plan().codec.ticks);
}

void MediaStream::fill(CallReport& report) {
    stats().fill(report);
    const bool hears = !report.incoming.silence.value_or(Silence()).lasts;
    const bool isHeard = !report.outgoing.silence.value_or(Silence()).lasts;
    if (hears) report.incoming.kbitPerSecond = reception_.kbitPerSecond();
    report.outgoing.kbitPerSecond = sender_.kbitPerSecond();
    report.incoming.codecKbitPerSecond = heardCodecKbps_;
    report.outgoing.codecKbitPerSecond = codecKbitPerSecond();
    if (const auto roundTrip = clock_.roundTrip(); roundTrip && hears && isHeard)
        report.roundTripMs = toMs(*roundTrip);
    for (DirectionReport* each : {&report.incoming, &report.outgoing}) {
        if (!each->mouthToEar.known() || !each->codecKbitPerSecond || !each->concealedShare)
            continue;
        each->rating = emodel::rate(emodel::opusAt(*each->codecKbitPerSecond),
                                    each->mouthToEar.medianMs, 100 * *each->concealedShare);
    }
    if (!hears) report.incoming.codecKbitPerSecond.reset();
}

}  // namespace sotto
