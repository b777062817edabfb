#include "net/tunnel/kem_exchange.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/wire.h"
#include "crypto/kem.h"
#include "sotto_tunnel.pb.h"

namespace sotto {
namespace {

/// The most that a part adds to a message beside its data.
constexpr std::size_t kKemFraming = 40;
/// A piece waits so long for a voice packet. With none, a few go together in a control message.
constexpr Duration kRiderPatience = 200ms;
constexpr int kPiecesWithoutVoice = 4;
constexpr unsigned kRiderRoundShift = 5;

constexpr std::uint32_t allPiecesOf(std::size_t bytes) {
    return (1U << (bytes + KemExchange::kPieceBytes - 1) / KemExchange::kPieceBytes) - 1;
}

/// The lowest of those pieces.
MutableBytes firstPieceIn(MutableBytes whole, std::uint32_t pieces) {
    const MutableBytes rest = whole.subspan(static_cast<std::size_t>(std::countr_zero(pieces)) *
                                            KemExchange::kPieceBytes);
    return rest.first(std::min(rest.size(), KemExchange::kPieceBytes));
}

}  // namespace

void KemExchange::startRound() {
    ++round_;
    stage_ = Stage::Running;
    received_ = unconfirmed_ = unsent_ = 0;
    incoming_.assign(isInitiator() ? kem::kCiphertextBytes : kem::kPublicKeyBytes, 0);
}

void KemExchange::begin(TimePoint now) {
    if (stage_ != Stage::Spent) return;
    startRound();
    random_.fill(secret_->bytes);
    send(now, kem::publicKeyOf(*secret_));
}

void KemExchange::send(TimePoint now, Bytes whole) {
    outgoing_ = std::move(whole);
    passBegan_ = unconfirmed_ = unsent_ = allPiecesOf(outgoing_.size());
    dueAt_ = now;
}

void KemExchange::spend() {
    *secret_ = {};
    stage_ = Stage::Spent;
}

bool KemExchange::takePieces(const pb::KemPart& part) {
    if ((part.pieces() & ~allPiecesOf(incoming_.size())) != 0) return false;
    Reader in(asBytes(part.data()));
    for (std::uint32_t left = part.pieces(); left != 0; left &= left - 1) {
        const MutableBytes place = firstPieceIn(incoming_, left);
        std::ranges::copy(in.bytes(place.size()), place.begin());
    }
    if (!in.ok() || in.remaining() > 0) return false;
    received_ |= part.pieces();
    return true;
}

bool KemExchange::agree(TimePoint now) {
    const Bytes whole = std::exchange(incoming_, {});
    if (isInitiator()) {
        const auto shared = kem::decapsulate(whole, *secret_);
        if (!shared) return false;
        *secret_ = *shared;
    } else {
        Secret<64> coins;
        random_.fill(coins.bytes);
        auto made = kem::encapsulate(whole, coins);
        if (!made) return false;
        *secret_ = made->shared;
        send(now, std::move(made->ciphertext));
    }
    stage_ = Stage::Agreed;
    return true;
}

bool KemExchange::receive(TimePoint now, const pb::KemPart& part) {
    if (!isInitiator() && stage_ == Stage::Spent && part.round() == round_ + 1) startRound();
    if (part.round() != round_) return part.round() < round_;
    owedAnswer_ = std::max(owedAnswer_, part.asks());

    unconfirmed_ &= ~part.has();
    unsent_ &= unconfirmed_;
    if (unconfirmed_ == 0) outgoing_ = Bytes();
    // An answer to an earlier question knows nothing of the pieces that followed it.
    if (unconfirmed_ != 0 && unsent_ == 0 && part.answers() >= endOfPass_) {
        if (std::exchange(passBegan_, unconfirmed_) == unconfirmed_)
            fruitlessPasses_ = std::min(fruitlessPasses_ + 1, 2U);
        unsent_ = unconfirmed_;
        dueAt_ = now;
    }

    // A key that has failed is given no second try.
    if (incoming_.empty()) return true;
    return takePieces(part) && (received_ != allPiecesOf(incoming_.size()) || agree(now));
}

bool KemExchange::receive(TimePoint now, const Rider& rider) {
    const auto isOf = [&](std::uint32_t round) {
        return round % 8 == rider[0] >> kRiderRoundShift;
    };
    if (!isInitiator() && stage_ == Stage::Spent && isOf(round_ + 1)) startRound();
    if (!isOf(round_) || incoming_.empty()) return true;
    const std::uint32_t piece = 1U << (rider[0] % (1U << kRiderRoundShift));
    if ((piece & allPiecesOf(incoming_.size())) == 0) return false;
    const MutableBytes place = firstPieceIn(incoming_, piece);
    std::copy_n(rider.begin() + 1, place.size(), place.begin());
    received_ |= piece;
    return received_ != allPiecesOf(incoming_.size()) || agree(now);
}

std::optional<KemExchange::Rider> KemExchange::takeRider(TimePoint now) {
    if (unsent_ == 0 || round_ == 1 || now < dueAt_) return std::nullopt;
    Rider rider{static_cast<std::uint8_t>(round_ << kRiderRoundShift |
                                          static_cast<unsigned>(std::countr_zero(unsent_)))};
    std::ranges::copy(firstPieceIn(outgoing_, unsent_), rider.begin() + 1);
    unsent_ &= unsent_ - 1;
    endOfPass_ = asked_ + 1;
    tries_ = 0;
    dueAt_ += kPiecePause;
    return rider;
}

TimePoint KemExchange::nextDeadline() const {
    if (unconfirmed_ == 0) return kNever;
    return round_ > 1 && unsent_ != 0 ? dueAt_ + kRiderPatience : dueAt_;
}

void KemExchange::addPieces(pb::KemPart& part, std::size_t most) {
    const std::uint32_t before = unsent_;
    for (; unsent_ != 0 && most > 0; unsent_ &= unsent_ - 1, --most)
        part.mutable_data()->append(asText(firstPieceIn(outgoing_, unsent_)));
    part.set_pieces(before & ~unsent_);
}

void KemExchange::fill(TimePoint now, pb::TunnelControl& control, std::size_t room,
                       const RoundTrip& roundTrip) {
    const bool isDue = now >= nextDeadline();
    if (!isDue && owedAnswer_ == 0) return;
    const std::size_t free = room - std::min(room, control.ByteSizeLong() + kKemFraming);
    pb::KemPart& part = *control.mutable_kem();
    part.set_round(round_);
    part.set_has(received_);
    part.set_answers(std::exchange(owedAnswer_, 0));
    if (!isDue) return;

    if (unsent_ != 0) {
        // A path that drops large packets gets a quarter as many in each, and then one.
        addPieces(part, round_ == 1 ? std::max<std::size_t>(
                                          1, (free / kPieceBytes) >> (2 * fruitlessPasses_))
                                    : kPiecesWithoutVoice);
        endOfPass_ = asked_ + 1;
        tries_ = 0;
        if (round_ > 1) dueAt_ = now + kPiecesWithoutVoice * kPiecePause - kRiderPatience;
        if (unsent_ != 0) return;
    }
    // Only the question is repeated, since on a slow line the pieces may still be on their way.
    part.set_asks(++asked_);
    // It is asked twice, so that the loss of the last pieces seldom costs a time-out.
    if (round_ == 1 && part.pieces() != 0) return;
    dueAt_ = now + std::max(roundTrip.retryDelay(++tries_), round_ == 1 ? Duration() : kPiecePause);
}

}  // namespace sotto
