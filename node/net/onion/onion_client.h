#pragma once

#include "net/onion/onion_overlay.h"

namespace sotto {

struct HidingSettings {
    std::size_t hops = 0;  ///< above 0, all that the node does goes through circuits
    /// It can then be called, under a key that stays the same. Otherwise the key is new each run.
    bool isLasting = false;

    [[nodiscard]] bool needsMeetingRelay() const { return isLasting && hops > 1; }
};

/// The key that a device shows while it always hides. Nobody else can tell whose it is.
PeerSecret lastingStandIn(const PeerSecret& device);

/// A node's onion overlays: its own if it always hides, or else a session for each hidden call.
class OnionClient {
public:
    /// After a hidden call, circuits for the next are kept ready for so long.
    static constexpr Duration kSpareLife = 10min;

    OnionClient(const PeerSecret& device, const HidingSettings& hiding,
                const Overlay::Surroundings& around, Overlay& outer);

    void addRelay(KnownRelay relay) { relays_.add(std::move(relay)); }
    [[nodiscard]] bool hasRelays() const { return !relays_.all().empty(); }
    [[nodiscard]] Overlay& outer() const { return around_.outer; }
    /// Null unless the node always hides.
    [[nodiscard]] OnionOverlay* own() const { return own_.get(); }
    /// The session runs while it is held, and then until its last messages have been delivered.
    std::shared_ptr<OnionOverlay> session(TimePoint now, std::size_t hops);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;
    [[nodiscard]] bool hasUnacknowledged() const;
    [[nodiscard]] std::vector<const Circuit*> circuits() const;

private:
    NamedRelays relays_;
    OnionOverlay::Surroundings around_;
    const PeerKey device_;
    std::unique_ptr<OnionOverlay> own_;
    std::vector<std::shared_ptr<OnionOverlay>> sessions_;
    std::shared_ptr<OnionOverlay> spare_;  ///< among the sessions
    TimePoint spareUntil_ = kNever;
};

}  // namespace sotto
