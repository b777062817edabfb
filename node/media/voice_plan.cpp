#include "media/voice_plan.h"

#include <cmath>

#include "media/reception.h"

namespace sotto {
namespace {

// Ceilings in kbit/s, with all headers. Each leaves a little for control messages.
constexpr double kCleanKbps = 119.4;
constexpr double kLossyKbps = 197;
constexpr double kSaveDataKbps = 48.5;

constexpr double kBestCodecKbps = 51.2;
constexpr double kLeastLowDelayKbps = 30;
constexpr double kLeastCodecKbps = 6;
/// Opus's error correction needs this rate, and within a fixed size sounds well only at 20 ms.
constexpr double kLeastFecKbps = 24;
constexpr int kFecTicks = 2;

// Plans are scored in points of wideband PESQ, as measured on speech with libopus 1.3.
struct Point {
    double kbps;
    double score;
};
constexpr std::array<Point, 4> kLowDelayScores{{{30, 4.32}, {32, 4.37}, {40, 4.45}, {52, 4.50}}};
constexpr std::array<Point, 6> kSpeechScores{
    {{6, 2.4}, {12, 3.68}, {13.2, 3.9}, {17.6, 4.2}, {25, 4.4}, {30, 4.44}}};
constexpr double kWidebandHandicap = 0.08;      // PESQ cannot hear what is missing above 8 kHz
constexpr double kLongestFrameHandicap = 0.14;  // Opus shares its bits out badly over 60 ms
constexpr double kPointsPerMs = 0.004;
/// Where no limit calls for it, anything but the shortest full-band frames must win clearly.
constexpr double kUnforcedHandicap = 0.12;
constexpr double kLongDelayMs = 100;    // from here each millisecond counts double
constexpr double kFecCodecKbps = 16.5;  // what is left of it sounds like this rate
/// A frame from error correction harms as much as this share of a lost one.
constexpr double kFecRepairFlaw = 0.06;

// What a change would cost, for it moves the listener's delay. Copies of long frames, and those
// that wait out a burst, move it most.
constexpr double kKeepCopiesBonus = 0.025;
constexpr double kKeepFarCopiesBonus = 0.2;
constexpr double kKeepLengthBonus = 0.25;

/// Runs this much longer than chance would make them are bursts.
constexpr double kBurstiness = 1.8;
/// How far a copy may trail its original, to arrive once the burst that took that is over. The
/// listener has to wait as long, so the second is only for a call that would else lose words: it is
/// taken up above the first share of sound that is lost for good, and given up below the second.
constexpr int kBurstReachTicks = 4;
constexpr int kFarBurstReachTicks = 10;
constexpr double kRuinousLoss = 0.055;
constexpr double kBearableLoss = 0.03;
constexpr double kBurstRepairShare = 0.07;
constexpr double kRepairShare = 0.01;

/// From so many streams on, frames of 10 ms cost too many packets.
constexpr std::size_t kManyStreams = 5;
/// In a group, sizes go in these steps for each tick, so that streams can share an encoder.
constexpr int kSharedStepBytes = 2;

struct Shape {
    int ticks = 1;
    std::size_t copies = 0;
    bool fec = false;
    int furthest = 0;  ///< in frames, if the last copy is to wait out a burst
};

double interpolate(std::span<const Point> points, double kbps) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto& [low, high] = std::pair(points[i - 1], points[i]);
        if (kbps <= high.kbps) {
            return low.score +
                   (high.score - low.score) * (kbps - low.kbps) / (high.kbps - low.kbps);
        }
    }
    return points.back().score;
}

double harmOfLoss(double share) {
    return 2.8 * share / (share + 0.035);
}

double codecKbps(CodecSetting codec) {
    return kbpsOf(codec.bytes, codec.ticks);
}

bool bursty(const PathFacts& path) {
    return path.runLength * (1 - path.loss) > kBurstiness;
}

VoicePlan fill(const PathFacts& path, Shape shape, double throttle = 1, double spentKbps = 0) {
    double kbps = path.saveData ? kSaveDataKbps : shape.copies > 0 ? kLossyKbps : kCleanKbps;
    kbps = std::min(kbps, path.limitKbps.value_or(kbps)) * throttle - spentKbps;

    VoicePlan plan;
    plan.feedbackInterval = (shape.ticks <= 2 ? 1 : 2) * Reception::kReportInterval;
    // On a narrow path the frames sent again would queue, and hold up those that follow.
    if (path.loss > 0 && !path.limitKbps)
        plan.repairKbps = kbps * (bursty(path) ? kBurstRepairShare : kRepairShare);
    constexpr std::size_t kReportBytes =
        2 * VoicePacket::kBlockHeaderBytes + VoicePacket::kFeedbackBytes + StageReport{}.size();
    kbps -= plan.repairKbps + 8 * kReportBytes / toMs(plan.feedbackInterval);

    const std::size_t headers = path.overheadBytes + VoicePacket::kHeaderBytes +
                                shape.copies * VoicePacket::kBlockHeaderBytes;
    const double bytesPerKbps = bytesAt(1, shape.ticks);
    const double share = (kbps * bytesPerKbps - static_cast<double>(headers)) /
                         static_cast<double>(shape.copies + 1);
    const double most = std::min<double>(kBestCodecKbps * bytesPerKbps, kMaxFrameBytes - 1);
    plan.codec.bytes =
        static_cast<std::uint8_t>(std::clamp(share, kLeastCodecKbps * bytesPerKbps, most));
    plan.codec.ticks = static_cast<std::uint8_t>(shape.ticks);
    plan.codec.speechMode = shape.fec || codecKbps(plan.codec) < kLeastLowDelayKbps;
    plan.codec.fec = shape.fec;

    plan.copies = shape.copies;
    for (std::size_t i = 0; i < shape.copies; ++i) plan.framesBack[i] = static_cast<int>(i) + 1;
    if (shape.furthest > 0) plan.framesBack[shape.copies - 1] = shape.furthest;
    return plan;
}

double score(const PathFacts& path, const VoicePlan& plan, double burstTicks) {
    const CodecSetting codec = plan.codec;
    const bool fec = codec.fec;
    const double kbps = codecKbps(codec);
    if (kbps <= kLeastCodecKbps) return codec.ticks - 100.0 - static_cast<double>(plan.copies);
    if (fec && kbps < kLeastFecKbps) return -200;
    double points = codec.speechMode
                        ? interpolate(kSpeechScores, fec ? kFecCodecKbps : kbps) - kWidebandHandicap
                        : interpolate(kLowDelayScores, kbps);
    if (codec.ticks == kMaxFrameTicks) points -= kLongestFrameHandicap;
    const bool forced = path.limitKbps || path.saveData;
    if (!forced && (codec.ticks > 1 || codec.speechMode)) points -= kUnforcedHandicap;

    const int reach = plan.copies > 0 ? plan.framesBack[plan.copies - 1] : fec ? 1 : 0;
    double lossAgain = std::pow(path.loss, static_cast<double>(fec ? 1 : plan.copies));
    if (bursty(path)) lossAgain = std::max(lossAgain, std::exp(-reach * codec.ticks / burstTicks));
    points -= harmOfLoss(path.loss * (lossAgain + (fec ? kFecRepairFlaw : 0)));

    const double onTheWire = path.limitKbps ? 1 : 0;
    const double delayMs =
        toMs(kTick) * codec.ticks * (1 + reach + onTheWire) + (codec.speechMode ? 4 : 0);
    return points - kPointsPerMs * (delayMs + std::max(0.0, delayMs - kLongDelayMs));
}

int burstReach(const PathFacts& path, const VoicePlan* current, double burstTicks) {
    const bool reachesFar =
        current != nullptr &&
        std::ranges::max(current->framesBack) * current->codec.ticks >= 2 * kBurstReachTicks;
    const double lostForGood = path.lastingLoss * std::exp(-kBurstReachTicks / burstTicks);
    return lostForGood > (reachesFar ? kBearableLoss : kRuinousLoss) ? kFarBurstReachTicks
                                                                     : kBurstReachTicks;
}

}  // namespace

VoicePlan planVoice(const PathFacts& path, const VoicePlan* current) {
    const double burstTicks = path.runLength * (current != nullptr ? current->codec.ticks : 1);
    const int reach = burstReach(path, current, burstTicks);
    Shape best;
    double bestScore = -1000;
    const auto consider = [&](Shape shape) {
        const VoicePlan plan = fill(path, shape);
        double points = score(path, plan, burstTicks);
        // Only measurements waver, so a path that has none to go by needs no steadying.
        const bool wavers = path.limitKbps || path.loss > 0;
        if (wavers && current != nullptr && current->codec.ticks == shape.ticks &&
            current->codec.speechMode == plan.codec.speechMode) {
            points += kKeepLengthBonus;
            if (current->framesBack == plan.framesBack)
                points += bursty(path) || path.limitKbps ? kKeepFarCopiesBonus : kKeepCopiesBonus;
        }
        if (points > bestScore) {
            bestScore = points;
            best = shape;
        }
    };
    for (const int ticks : {1, 2, 4, kMaxFrameTicks}) {
        if (ticks == 1 && path.streams >= kManyStreams) continue;
        consider({ticks, 0, false});
        if (path.loss <= 0) continue;
        if (ticks == kFecTicks) consider({ticks, 0, true});
        for (std::size_t copies = 1; copies <= VoicePlan::kMostCopies; ++copies) {
            if (!bursty(path) || copies == 1 || static_cast<int>(copies) * ticks <= reach)
                consider({ticks, copies, false});
            if (bursty(path) && reach / ticks > static_cast<int>(copies))
                consider({ticks, copies, false, reach / ticks});
        }
    }
    // What passes in a moment, such as draining a queue, only thins the frames for that long.
    VoicePlan plan = fill(path, best);
    plan.codec.bytes = fill(path, best, path.throttle, path.unplannedKbps).codec.bytes;
    if (path.streams > 1)
        plan.codec.bytes -=
            static_cast<std::uint8_t>(plan.codec.bytes % (kSharedStepBytes * best.ticks));
    return plan;
}

}  // namespace sotto
