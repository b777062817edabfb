#include "media/uplink.h"

#include <algorithm>

#include "api/events.h"

namespace sotto {
namespace {

/// Limits that differ by less than this factor are taken for measurements of the same one.
constexpr double kAlike = 1.5;

}  // namespace

void Uplink::share(std::span<VoiceSender* const> senders) {
    const std::size_t streams = senders.size();
    const auto count = static_cast<double>(streams);
    // The line is as wide as before when somebody comes, so nobody waits for a queue to show it.
    if (std::exchange(streams_, streams) < streams && totalKbps_) {
        for (VoiceSender* sender : senders) sender->lowerLimit(*totalKbps_ / count);
    }

    std::array<double, kMaxMembers> limits{};
    std::size_t limited = 0;
    for (const VoiceSender* sender : senders) {
        if (const auto limit = sender->ownLimit()) limits.at(limited++) = *limit;
    }
    std::optional<double> share;
    if (streams > 1 && limited >= streams - streams / 4) {
        const auto found = std::span(limits).first(limited);
        std::sort(found.begin(), found.end());
        const double median = found[limited / 2];
        double sum = 0;
        double alike = 0;
        for (const double limit : found) {
            if (limit * kAlike < median || limit > median * kAlike) continue;
            sum += limit;
            ++alike;
        }
        share = sum / alike;
    }
    totalKbps_ = share ? std::optional(*share * count) : std::nullopt;
    for (VoiceSender* sender : senders) {
        const bool isWorse = share && sender->ownLimit().value_or(*share) * kAlike < *share;
        sender->setSharing(streams, isWorse ? std::nullopt : share);
    }
}

}  // namespace sotto
