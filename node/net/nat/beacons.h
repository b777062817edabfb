#pragma once

#include <functional>
#include <set>

#include "base/quota.h"
#include "net/nat/context.h"

namespace sotto {

/// Finds peers on the local network. A beacon is a nonce and short hashes of it under peer keys,
/// the sender's and those it seeks: it means nothing to anyone who lacks those keys.
class Beacons {
public:
    static constexpr std::size_t kMaxSought = 32;

    /// Is asked which of the peers it cares about has sent a beacon, and from where.
    using Listener = std::function<void(TimePoint, const Address& from,
                                        const std::function<bool(const PeerKey&)>& isSender)>;

    Beacons(ReachContext& context, Listener listener)
        : context_(context), listener_(std::move(listener)) {}

    /// A few beacons, and then silence.
    void announce(TimePoint now);
    void seek(TimePoint now, const PeerKey& peer);
    void stop();

    bool receive(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return dueAt_; }

private:
    [[nodiscard]] Packet beacon(const std::set<PeerKey>& sought) const;

    ReachContext& context_;
    Listener listener_;
    Quota quota_{200};
    std::set<PeerKey> sought_;
    unsigned sent_ = 0;
    TimePoint dueAt_ = kNever;
};

}  // namespace sotto
