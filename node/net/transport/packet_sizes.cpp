#include "net/transport/packet_sizes.h"

#include <algorithm>
#include <utility>

namespace sotto {
namespace {

/// Longer than the slowest retry, so that a packet which is being repeated is never forgotten.
constexpr Duration kSizePeriod = 2s;
/// A call sends at least 16 packets a second, and an idle link a few in a minute.
constexpr std::uint32_t kBusyPackets = 16;

}  // namespace

void PacketSizes::expire(TimePoint now) {
    if (now < periodEnds_) return;
    periods_ = {Period(), now < periodEnds_ + kSizePeriod ? periods_[0] : Period()};
    periodEnds_ = now + kSizePeriod;
}

void PacketSizes::add(TimePoint now, MessageClass messageClass, std::size_t bytes) {
    expire(now);
    ++periods_[0].packets;
    auto& [first, second] = periods_[0].largest[static_cast<std::size_t>(messageClass)];
    second = std::max(second, static_cast<std::uint16_t>(bytes));
    if (second > first) std::swap(first, second);
}

std::size_t PacketSizes::repeated(MessageClass messageClass) const {
    const auto& present = periods_[0].largest[static_cast<std::size_t>(messageClass)];
    const auto& before = periods_[1].largest[static_cast<std::size_t>(messageClass)];
    return std::max({present[1], before[1], std::min(present[0], before[0])});
}

std::size_t PacketSizes::of(MessageClass messageClass) const {
    if (messageClass == MessageClass::Voice) return repeated(messageClass);
    const auto index = static_cast<std::size_t>(messageClass);
    return std::max(periods_[0].largest[index][0], periods_[1].largest[index][0]);
}

std::size_t PacketSizes::largest() const {
    return std::max({of(MessageClass::Voice), of(MessageClass::Control), of(MessageClass::Bulk)});
}

std::optional<PacketSizes::Size> PacketSizes::largestRepeatedUpTo(std::size_t limit) const {
    std::optional<Size> found;
    for (const MessageClass each : kClasses) {
        const std::size_t bytes = repeated(each);
        if (bytes <= limit && bytes > found.value_or(Size()).bytes) found = Size{each, bytes};
    }
    return found;
}

std::optional<PacketSizes::Size> PacketSizes::smallestAbove(std::size_t limit) const {
    std::optional<Size> found;
    for (const MessageClass each : kClasses) {
        const std::size_t bytes = of(each);
        if (bytes > limit && (!found || bytes < found->bytes)) found = Size{each, bytes};
    }
    return found;
}

bool PacketSizes::isBusy() const {
    return periods_[0].packets + periods_[1].packets >= kBusyPackets;
}

}  // namespace sotto
