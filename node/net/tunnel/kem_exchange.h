#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/bytes.h"
#include "base/random.h"
#include "base/time.h"
#include "crypto/locked.h"
#include "crypto/noise.h"
#include "net/transport/round_trip.h"

namespace sotto {
namespace pb {
class KemPart;
class TunnelControl;
}  // namespace pb

/// Agrees X-Wing secrets inside a tunnel, one in each round. The tunnel's initiator sends a new
/// public key, and the responder a ciphertext. Neither fits a datagram, so they go in pieces: in
/// the first round all at once, and later one at a time on voice packets, which a narrow line
/// does not notice as it would packets of their own.
class KemExchange {
public:
    static constexpr std::size_t kPieceBytes = 40;
    static constexpr Duration kPiecePause = 450ms;

    /// A byte with the round's low three bits above the piece's number, then the piece, padded.
    using Rider = std::array<std::uint8_t, 1 + kPieceBytes>;

    KemExchange(NoiseRole role, Random& random) : role_(role), random_(random) {}

    /// For the initiator. Does nothing while the secret of the last round is unspent.
    void begin(TimePoint now);
    /// False for a part that is malformed or holds a bad key.
    bool receive(TimePoint now, const pb::KemPart& part);
    /// Adds what is due, as far as the message stays within `room`.
    void fill(TimePoint now, pb::TunnelControl& control, std::size_t room,
              const RoundTrip& roundTrip);

    /// A piece for a packet that is leaving anyway, if one is due. It allocates nothing.
    std::optional<Rider> takeRider(TimePoint now);
    bool receive(TimePoint now, const Rider& rider);

    /// Null until this end has it, and once it is spent.
    [[nodiscard]] const Secret<32>* secret() const {
        return stage_ == Stage::Agreed ? &*secret_ : nullptr;
    }
    /// It has gone into the root, and is forgotten.
    void spend();

    [[nodiscard]] bool isInitiator() const { return role_ == NoiseRole::Initiator; }
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    enum class Stage : std::uint8_t { Spent, Running, Agreed };

    void startRound();
    void send(TimePoint now, Bytes whole);
    bool takePieces(const pb::KemPart& part);
    bool agree(TimePoint now);
    void addPieces(pb::KemPart& part, std::size_t most);

    NoiseRole role_;
    Random& random_;
    Stage stage_ = Stage::Spent;
    std::uint32_t round_ = 0;
    Locked<Secret<32>> secret_;  ///< at the initiator, its secret key until the round is agreed

    Bytes outgoing_;
    // A bit for each piece.
    std::uint32_t unconfirmed_ = 0;
    std::uint32_t unsent_ = 0;  ///< in this pass
    std::uint32_t received_ = 0;
    Bytes incoming_;

    std::uint32_t asked_ = 0;
    std::uint32_t endOfPass_ = 0;  ///< the first question that followed the last piece
    std::uint32_t owedAnswer_ = 0;
    std::uint32_t passBegan_ = 0;  ///< with these pieces unconfirmed
    unsigned fruitlessPasses_ = 0;
    unsigned tries_ = 0;
    TimePoint dueAt_ = kNever;
};

}  // namespace sotto
