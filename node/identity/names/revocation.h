#pragma once

#include "base/fair_table.h"
#include "net/dht/block.h"

namespace sotto {

/// A zone's signed word that it is no longer to be trusted, with a proof of work (RFC 9498).
struct Revocation {
    /// Sotto's proof-of-work difficulty, where the RFC has 22. It takes about a minute.
    static constexpr int kNetworkDifficulty = 11;

    ZoneKey zone;
    WallTime made{};
    WallTime expiry{};

    /// This blocks. `proceed` is told the fraction done, and returns false to cancel.
    static std::optional<Bytes> make(const ZoneSecret& secret, WallTime now, int difficulty,
                                     const std::function<bool(double)>& proceed);
    /// Nothing unless signature and work hold. That takes 32 slow hashes, so a proof that is far
    /// below the difficulty ends it at once, though the RFC asks only for a good mean.
    static std::optional<Revocation> check(ByteView message, int difficulty);
};

DhtKey revocationKeyOf(const ZoneKey& zone);

/// The DHT's rule for revocations. It remembers its verdicts.
class RevocationRule {
public:
    explicit RevocationRule(int difficulty) : difficulty_(difficulty) {}
    /// Slow, unless it knows the message.
    std::optional<BlockFacts> check(ByteView message);
    [[nodiscard]] bool knows(ByteView message);
    std::optional<BlockFacts> remember(ByteView message, const std::optional<Revocation>& verdict);

private:
    int difficulty_;
    /// Owned by their verdict, so that forgeries push out only each other.
    FairTable<Hash, std::optional<BlockFacts>, bool> verdicts_{2048};
};

}  // namespace sotto
