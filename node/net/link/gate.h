#pragma once

#include "crypto/cookie.h"
#include "crypto/per_peer_limiter.h"
#include "net/transport/address.h"

namespace sotto {

/// Decides which first messages are worth public-key work. While few come, all are. Under load
/// the sender must show that it receives at its address, and each address is rate-limited.
class HandshakeGate {
public:
    enum class Verdict : std::uint8_t { Admitted, NeedsCookie, OverLimit };

    HandshakeGate(const PeerSecret& self, Random& random);

    /// `initiation` is the whole datagram, whose proof has been checked.
    Verdict judge(TimePoint now, const Address& from, ByteView initiation);
    /// Call this only after judge() has returned NeedsCookie.
    [[nodiscard]] Cookie cookieFor(TimePoint when, const Address& from) const;

private:
    [[nodiscard]] bool showsCookie(TimePoint now, const Address& from, ByteView initiation) const;

    Random& random_;
    TokenBucket unproven_;
    SourceBuckets proven_;
    TimePoint loadedUntil_{};
    Locked<SymmetricKey> secret_;  ///< drawn anew whenever a load begins after a long calm
};

}  // namespace sotto
