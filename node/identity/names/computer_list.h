#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "crypto/keys.h"
#include "identity/names/record.h"

namespace sotto {

/// The computers that a zone has signed for; see docs/protocol/computers.md. The first is the main
/// one, which acts with the zone's key. An empty list says that the main one is the only one.
struct ComputerList {
    static constexpr std::size_t kMaxPeers = 5;

    /// From the top: 32 bits that count removals, 16 that tell two such counts apart, and 16 that
    /// count other changes. So no number of additions outdates a removal.
    std::uint64_t version = 0;
    std::vector<PeerKey> peers{};
    Signature signature{};

    static ComputerList sign(const ZoneSecret& secret, std::uint64_t version,
                             std::vector<PeerKey> peers);
    [[nodiscard]] bool isSignedBy(const ZoneKey& zone) const;

    [[nodiscard]] bool has(const PeerKey& peer) const;
    /// Whether it is there, and is not the main one.
    [[nodiscard]] bool isLinked(const PeerKey& peer) const {
        return has(peer) && peers.front() != peer;
    }
    [[nodiscard]] bool outdates(const std::optional<ComputerList>& other) const;
    [[nodiscard]] std::uint32_t removals() const {
        return static_cast<std::uint32_t>(version >> 32U);
    }
    /// Whether the two follow from different removals that did not know of each other.
    [[nodiscard]] bool rivals(const ComputerList& other) const;
    /// The version for so many removals, the last of them made by `signer`.
    static std::uint64_t versionAt(std::uint32_t removals, const PeerSecret& signer);

    [[nodiscard]] Bytes write() const;
    static std::optional<ComputerList> read(ByteView data);
    /// The first that the zone has signed.
    static std::optional<ComputerList> among(const Records& records, const ZoneKey& zone);

    bool operator==(const ComputerList&) const = default;
};

[[nodiscard]] inline bool hasSeveral(const std::optional<ComputerList>& list) {
    return list && list->peers.size() > 1;
}

const std::optional<ComputerList>& newerOf(const std::optional<ComputerList>& one,
                                           const std::optional<ComputerList>& other);

/// Says from which of a person's computers a signature comes.
struct Credential {
    ComputerList list;
    PeerKey computer;

    /// Whether a later list, if `known` is one, has left that computer out. An empty list names
    /// none, so only a removal withdraws its computer.
    [[nodiscard]] bool isWithdrawnBy(const std::optional<ComputerList>& known) const {
        return known && known->outdates(list) && !known->has(computer) &&
               (!list.peers.empty() || known->version >> 16U != list.version >> 16U);
    }

    [[nodiscard]] Bytes write() const;
    static std::optional<Credential> read(ByteView data);
};

/// Speaks for a zone: with the zone's key, or with that of a linked computer.
struct Signer {
    Signer(const ZoneSecret& zoneSecret) : zone(zoneSecret.publicKey()), secret(zoneSecret) {}

    ZoneKey zone;
    ZoneSecret secret;
    std::optional<Credential> credential;
};

/// Whether the zone has signed `message`, or else a linked computer that it has signed for.
[[nodiscard]] bool verifyFor(const ZoneKey& zone, const std::optional<Credential>& credential,
                             ByteView message, const Signature& signature);

}  // namespace sotto
