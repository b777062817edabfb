#include "media/uplink.h"

#include <algorithm>

#include <array>
#include <utility>
#include "api/events.h"

namespace sotto {
namespace {

/// With the handshakes of those who join, this still fits the slowest common lines.
constexpr double kOpeningKbps = 340;
constexpr std::size_t kStreamsForOpening = 3;
constexpr Duration kJoiningTakes = 2s;
constexpr double kLeastShareKbps = 16;
/// Above all that a stream would send.
constexpr double kAmpleShareKbps = 200;
/// The rest of the line takes signalling, and lets a queue empty.
constexpr double kUsedShare = 0.9;
constexpr double kRaise = 1.2;
constexpr Duration kRaisePause = 1s;
constexpr Duration kCutShows = 1200ms;
/// A queue that loses nothing may be a longer route, so it earns a cut only this often.
constexpr Duration kPauseAfterCut = 8s;

}  // namespace

void Uplink::follow(TimePoint now, std::span<VoiceSender* const> senders) {
    double sent = 0;
    double arriving = 0;
    std::size_t measured = 0;
    std::size_t queued = 0;
    std::array<double, kMaxMembers> probes{};
    for (const VoiceSender* sender : senders) {
        const auto reading = sender->reading(now);
        if (!reading) continue;
        sent += reading->sent;
        arriving += reading->arriving;
        queued += reading->isQueued ? 1 : 0;
        probes.at(measured++) = reading->probe;
    }
    if (measured < 2) return;
    const auto streams = static_cast<double>(senders.size());
    if (3 * queued > 2 * measured) {
        raiseAt_ = now + kPauseAfterCut;
        if (now - cutAt_ < (arriving < kUsedShare * sent ? kCutShows : kPauseAfterCut)) return;
        cutAt_ = now;
        const double carried = kUsedShare * arriving * streams / static_cast<double>(measured);
        totalKbps_ =
            std::max(std::min(carried, totalKbps_.value_or(carried)), streams * kLeastShareKbps);
    } else if (totalKbps_ && now >= raiseAt_) {
        raiseAt_ = now + kRaisePause;
        const auto found = std::span(probes).first(measured);
        std::sort(found.begin(), found.end());
        totalKbps_ =
            std::clamp(kUsedShare * found[measured / 2], *totalKbps_, kRaise * *totalKbps_);
        if (*totalKbps_ >= streams * kAmpleShareKbps) totalKbps_.reset();
    }
}

void Uplink::share(TimePoint now, std::span<VoiceSender* const> senders) {
    const std::size_t streams = senders.size();
    const bool hasGrown = std::exchange(streams_, streams) < streams;
    if (streams < 2) totalKbps_.reset();
    if (hasGrown && streams >= kStreamsForOpening && !totalKbps_) totalKbps_ = kOpeningKbps;
    if (hasGrown) raiseAt_ = std::max(raiseAt_, now + kJoiningTakes);
    follow(now, senders);
    for (VoiceSender* sender : senders)
        sender->setSharing(streams, totalKbps_
                                        ? std::optional(*totalKbps_ / static_cast<double>(streams))
                                        : std::nullopt);
}

}  // namespace sotto
