#pragma once

#include "net/circuit/circuit.h"

namespace sotto {

/// The relays that the user has named, in the user's order. Only these are ever first hops, since
/// a first hop sees our address.
class NamedRelays {
public:
    struct FirstHop {
        const KnownRelay* relay = nullptr;
        bool isDialling = false;  ///< one that comes before the rest may yet answer
    };

    /// With `meets`, one of them is set aside for others to reach us at.
    explicit NamedRelays(bool meets) : meets_(meets) {}

    void add(KnownRelay relay);
    [[nodiscard]] const std::vector<KnownRelay>& all() const { return relays_; }
    /// The earliest that is not in the first one's subnet, if any. It is never a first hop, for it
    /// would then know both our address and our stand-in key.
    [[nodiscard]] const KnownRelay* meeting() const;
    /// The one that would be the first hop of a second circuit.
    [[nodiscard]] bool isSecond(const PeerKey& peer) const;

    /// The earliest of the first `most` that fits and answers. Dials no more than it has to.
    FirstHop firstHop(TimePoint now, Neighbourhood& neighbours, std::size_t most,
                      const std::function<bool(const PeerKey&)>& fits);

    /// Records that a relay, named or not, has failed us, so that others come first for a while.
    void shun(TimePoint now, const PeerKey& peer);
    [[nodiscard]] bool isShunned(TimePoint now, const PeerKey& peer) const;

private:
    bool meets_;
    std::vector<KnownRelay> relays_;
    std::map<PeerKey, TimePoint> awaitedSince_;
    std::map<PeerKey, TimePoint> shunnedUntil_;
};

}  // namespace sotto
