#pragma once

#include "net/transport/packet_sizes.h"

namespace sotto {

/// Finds out whether a path passes small packets and silently drops the large ones that are sent on
/// it, and notices when that ends. RFC 8899 calls such a path a black hole.
///
/// A check sends pairs of probes: one is padded to the size of the traffic, and one is bare. It
/// ends with the first answer to a padded probe, so on a good path it costs one pair. Random loss
/// takes both kinds alike, and so only a long run of answers to bare probes alone proves a hole.
/// Nothing is sent without a suspicion or a known hole. There are no timers: call takeProbe() until
/// it is empty after suspect() and answered(), and now and then while there is traffic.
class BlackHoleDetector {
public:
    struct Probe {
        PacketSizes::Size padded;
        std::uint32_t paddedId = 0;
        /// If set, a bare probe with this id must follow the padded one at once.
        std::optional<std::uint32_t> bareId{};
    };
    enum class Suspicion : std::uint8_t {
        Unconfirmed,  ///< our own packets have gone unconfirmed for too long
        PeerProbes,   ///< the peer is probing, which it also does under mere loss
    };

    /// Ids follow on from `firstId`.
    explicit BlackHoleDetector(std::uint32_t firstId = 0);

    void suspect(TimePoint now, Suspicion suspicion);
    std::optional<Probe> takeProbe(TimePoint now, const PacketSizes& sizes);
    /// False if the id is not of a recent probe.
    bool answered(TimePoint now, std::uint32_t id);

    [[nodiscard]] bool hasHole() const { return limit_ != kNoLimit; }
    [[nodiscard]] unsigned holesFound() const { return holesFound_; }
    /// Whether there is a hole, and no probe of that size has passed since it was found.
    [[nodiscard]] bool drops(std::size_t bytes) const { return bytes > limit_; }

private:
    static constexpr std::size_t kNoLimit = SIZE_MAX;

    Probe makeProbe(PacketSizes::Size size, bool withBare);
    void endCheck();

    std::uint32_t serial_;  ///< of the next probe
    std::size_t limit_ = kNoLimit;
    std::size_t droppedBytes_ = 0;  ///< the size at which the hole was found
    unsigned holesFound_ = 0;
    TimePoint recheckAt_{};
    TimePoint forgetAt_{};

    // The check in progress.
    PacketSizes::Size checked_;
    std::uint32_t firstSerial_;  ///< bare probes before this one belong to an earlier check
    std::optional<TimePoint> suspectedAt_;
    unsigned unanswered_ = 0;  ///< suspicions since the newest probe was last answered
    unsigned strikes_ = 0;
    unsigned pairsOwed_ = 0;
    unsigned pairsLeft_ = 0;
};

}  // namespace sotto
