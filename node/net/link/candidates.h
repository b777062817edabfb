#pragma once

#include "net/transport/transport.h"

namespace sotto {

/// The addresses at which a peer is said to listen, the newest first. UDP and TCP share a port.
class Candidates {
public:
    /// One more pushes out the oldest.
    static constexpr std::size_t kMost = 8;

    explicit Candidates(const Transport& transport) : transport_(transport) {}

    /// True if any is new.
    bool add(std::span<const Address> addresses);
    /// Keeps, as the last, one at which a link has worked.
    void remember(const Address& used);
    [[nodiscard]] bool empty() const { return all_.empty(); }
    [[nodiscard]] bool has(const Address& address) const;

    /// What to dial after so many tries. Each carrier has a head start of one try over the next.
    [[nodiscard]] std::vector<Address> toDial(unsigned tries) const;
    /// Where the peer that is at `known` listens on another carrier, if we can tell.
    [[nodiscard]] std::optional<Address> twinOf(const Address& known, Carrier carrier) const;
    /// That address as others should be told it. Nothing if nobody could dial it.
    [[nodiscard]] std::optional<Address> advertised(const Address& known) const;

private:
    [[nodiscard]] std::optional<Address> on(const Address& candidate, Carrier carrier) const;

    const Transport& transport_;
    std::vector<Address> all_;
};

}  // namespace sotto
