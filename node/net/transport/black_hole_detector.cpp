#include "net/transport/black_hole_detector.h"

#include <algorithm>

namespace sotto {
namespace {

/// Answers to bare probes that prove a hole. Where half of all packets are lost at random in each
/// direction, one check in a thousand gets that far, and at a fifth one in forty thousand.
constexpr unsigned kStrikes = 8;
/// Each such answer lets more pairs go, so that a hole is proven in three round trips. The first
/// lets fewer go, since a bare probe may merely have overtaken its padded one.
constexpr unsigned kPairsAfterFirstStrike = 2;
constexpr unsigned kPairsAfterLaterStrike = 3;
/// Enough for a proof when a third of them are lost.
constexpr unsigned kPairsForOneSuspicion = 12;

/// These keep the checks of a bad but honest path to a few per cent of a call's traffic.
constexpr Duration kShortPause = 500ms;
constexpr Duration kLongPause = 2s;
/// With so many checks unanswered, the path is down or its queue is full, and more would not help.
constexpr unsigned kQuickTries = 2;
/// A check that nobody has called for since then is over, and its strikes with it.
constexpr Duration kCheckLife = 3s;
/// A path that has mended is taken back about this soon.
constexpr Duration kRecheckInterval = 1s;
/// A hole that no packet has needed to avoid for this long may be gone, and is forgotten.
constexpr Duration kHoleMemory = 1min;

// An id is a serial number, the padded size, and one bit that marks the bare probe.
constexpr unsigned kIdSerialShift = 12;
constexpr std::uint32_t kIdSizeMask = (1U << kIdSerialShift) - 1;
constexpr std::uint32_t kIdSerialMask = UINT32_MAX >> kIdSerialShift;
static_assert(2 * kMaxDatagramBytes < kIdSizeMask);
/// More than are ever in flight.
constexpr std::uint32_t kRecentProbes = 4 * kPairsForOneSuspicion;

}  // namespace

BlackHoleDetector::BlackHoleDetector(std::uint32_t firstId)
    : serial_(firstId >> kIdSerialShift), firstSerial_(serial_) {}

void BlackHoleDetector::suspect(TimePoint now, Suspicion suspicion) {
    const bool isWeak = suspicion == Suspicion::PeerProbes && strikes_ == 0;
    const Duration pause = isWeak || unanswered_ >= kQuickTries ? kLongPause : kShortPause;
    if (suspectedAt_ && now - *suspectedAt_ < pause) return;
    if (suspectedAt_ && now - *suspectedAt_ > kCheckLife) {
        endCheck();
        unanswered_ = 0;
    }
    ++unanswered_;
    suspectedAt_ = now;
    pairsOwed_ = 1;
    pairsLeft_ = kPairsForOneSuspicion;
}

BlackHoleDetector::Probe BlackHoleDetector::makeProbe(PacketSizes::Size size, bool withBare) {
    const std::uint32_t id =
        serial_++ << kIdSerialShift | static_cast<std::uint32_t>(2 * size.bytes);
    return {size, id, withBare ? std::optional(id + 1) : std::nullopt};
}

std::optional<BlackHoleDetector::Probe> BlackHoleDetector::takeProbe(TimePoint now,
                                                                     const PacketSizes& sizes) {
    if (pairsOwed_ > 0 && pairsLeft_ > 0) {
        --pairsOwed_;
        --pairsLeft_;
        if (strikes_ == 0)
            checked_ = sizes.largestRepeatedUpTo(limit_).value_or(PacketSizes::Size());
        if (checked_.bytes > 0) return makeProbe(checked_, true);
    }
    if (!hasHole() || now < recheckAt_) return std::nullopt;
    const auto blocked = sizes.smallestAbove(limit_);
    if (!blocked) {
        if (now >= forgetAt_) limit_ = kNoLimit;
        return std::nullopt;
    }
    recheckAt_ = now + kRecheckInterval;
    forgetAt_ = now + kHoleMemory;
    return makeProbe(*blocked, false);
}

bool BlackHoleDetector::answered(TimePoint now, std::uint32_t id) {
    const std::uint32_t age = (serial_ - 1 - (id >> kIdSerialShift)) & kIdSerialMask;
    if (age >= kRecentProbes) return false;
    if (age == 0 || strikes_ > 0) unanswered_ = 0;
    const std::size_t bytes = (id & kIdSizeMask) / 2;
    if (id % 2 == 0) {
        if (bytes >= checked_.bytes) endCheck();
        if (!drops(bytes)) return true;
        limit_ = bytes >= droppedBytes_ ? kNoLimit : bytes;
        recheckAt_ = now;
    } else if (age < serial_ - firstSerial_ && bytes == checked_.bytes) {
        pairsOwed_ += ++strikes_ == 1 ? kPairsAfterFirstStrike : kPairsAfterLaterStrike;
        if (strikes_ < kStrikes) return true;
        endCheck();
        // How far below this size the hole begins is unknown, so smaller ones must prove
        // themselves.
        limit_ = 0;
        ++holesFound_;
        droppedBytes_ = bytes;
        recheckAt_ = now;
        forgetAt_ = now + kHoleMemory;
    }
    return true;
}

void BlackHoleDetector::endCheck() {
    firstSerial_ = serial_;
    strikes_ = pairsOwed_ = 0;
}

}  // namespace sotto
