#pragma once

#include "net/mainline/slot.h"
#include "net/nat/offer.h"

namespace sotto {

/// For a call with no spare relay, this tracks the DHT nodes that hold the pair's two offers. An
/// end that moves can then tell the other in a few round trips instead of a few searches.
class StandbyOffers {
public:
    StandbyOffers(TimePoint now, ReachContext& context, Mainline& mainline, const PeerKey& peer,
                  const PairKeys& keys);

    [[nodiscard]] const PeerKey& peer() const { return peer_; }
    [[nodiscard]] const PairKeys& keys() const { return keys_; }
    void write(TimePoint now, const Bytes& offer);
    /// Returns the peer's latest offer once, and only while the peer is not heard.
    std::optional<Bytes> takeNews();

    /// True if the peer is not heard, and it is time to ask whether our own address has changed.
    bool advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return checkAt_; }

private:
    ReachContext& context_;
    Mainline& mainline_;
    const PeerKey peer_;
    const PairKeys keys_;
    Slot ours_;
    Slot theirs_;
    TimePoint checkAt_;
    TimePoint searchAt_;
    unsigned silentChecks_ = 0;
};

}  // namespace sotto
