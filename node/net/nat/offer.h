#pragma once

#include "base/packet.h"
#include "base/random.h"
#include "crypto/dh.h"
#include "net/transport/address.h"

namespace sotto {

/// The latest mapping and the step of a NAT that assigns ports in sequence.
struct PortPrediction {
    Address latest;
    unsigned step = 1;
};

/// What an invitation's token yields, so that this layer need not hold the token itself.
struct InvitationKeys {
    using Pass = FixedBytes<16, struct PassTag>;

    static InvitationKeys from(const PeerKey& inviter, ByteView token);
    [[nodiscard]] Pass passFor(const PeerKey& guest) const;

    Hash mailbox;
    Hash passKey;

    bool operator==(const InvitationKeys&) const = default;
};

/// Where a peer listens for rings in the Mainline DHT, by who can find the place.
inline constexpr std::size_t kInvitationMailbox = 0;  ///< the holders of its present invitation
inline constexpr std::size_t kContactMailbox = 1;     ///< those whom it has told
inline constexpr std::size_t kOpenMailbox = 2;        ///< anyone who knows its keys
inline constexpr std::size_t kMailboxKinds = 3;
using MailboxSeeds = std::array<std::optional<Hash>, kMailboxKinds>;

/// As sotto_reach.proto describes it.
struct Offer {
    static constexpr std::size_t kMaxAddresses = 8;

    std::uint32_t id = 0;
    std::uint32_t heard = 0;
    bool wantsAnswer = false;
    bool urgent = false;
    std::vector<Address> addresses{};
    unsigned round = 0;
    std::optional<PortPrediction> prediction{};
    std::optional<InvitationKeys::Pass> pass{};
    std::optional<Hash> mailbox{};
    Bytes card{};
    bool turnsAway = false;
};

/// What two peers derive from their long-term keys, and nobody else can.
class PairKeys {
public:
    static constexpr std::size_t kCheckBytes = 25;

    /// Nothing if `peer` is no valid key.
    static std::optional<PairKeys> derive(const DhKeyPair& ours, const PeerKey& self,
                                          const PeerKey& peer);

    [[nodiscard]] Bytes seal(const Offer& offer, Random& random) const;
    [[nodiscard]] std::optional<Offer> open(ByteView sealed) const;

    [[nodiscard]] Packet check(Random& random) const;
    [[nodiscard]] bool isTheirCheck(ByteView datagram) const;

    /// The seeds of the mutable items in which each peer leaves its offer for the other.
    [[nodiscard]] Hash ourOfferSeed() const;
    [[nodiscard]] Hash theirOfferSeed() const;

private:
    PairKeys() = default;

    Locked<SymmetricKey> ours_;
    Locked<SymmetricKey> theirs_;
};

/// A box that only `receiver` can open, and that does not say who made it.
Bytes sealFor(const PeerKey& receiver, ByteView content, Random& random);
std::optional<Bytes> openAs(const DhKeyPair& receiver, ByteView sealed);

}  // namespace sotto
