#include "crypto/ratchet.h"

#include <cassert>

#include "crypto/symmetric.h"

namespace sotto {

Ratchet::Ratchet(NoiseRole role, const NoiseKeys& keys) : role_(role) {
    std::ranges::copy(keys.fromResponder.bytes,
                      std::ranges::copy(keys.fromInitiator.bytes, root_.bytes.begin()).out);
    sending_ = deriveEpoch(keys.handshakeHash);
}

KeyChain Ratchet::deriveEpoch(ByteView input) {
    SymmetricKey fromInitiator;
    SymmetricKey fromResponder;
    hkdf(root_, input, {root_.bytes, fromInitiator.bytes, fromResponder.bytes});
    const bool initiator = role_ == NoiseRole::Initiator;
    incoming_[newest_ % incoming_.size()] =
        Incoming{newest_, KeyChain(initiator ? fromResponder : fromInitiator)};
    heardNewest_ = false;
    return KeyChain(initiator ? fromInitiator : fromResponder);
}

KeyChain Ratchet::deriveEpoch(const Secret<32>& shared, const Secret<32>* extra) {
    if (extra == nullptr) return deriveEpoch(shared.bytes);
    Secret<64> both;
    std::ranges::copy(extra->bytes, std::ranges::copy(shared.bytes, both.bytes.begin()).out);
    return deriveEpoch(both.bytes);
}

std::optional<Ratchet::Position> Ratchet::nextPosition() const {
    if (sending_.position() == kMessagesPerEpoch) return std::nullopt;
    return Position{sendingEpoch_, sending_.position()};
}

void Ratchet::seal(ByteView header, MutableBytes box) {
    assert(nextPosition());
    sealBox(sending_.take(), 0, header, box);
}

bool Ratchet::open(TimePoint now, Position position, ByteView header, MutableBytes box) {
    position.epoch = widened(position.epoch);
    auto& incoming = incoming_[position.epoch % incoming_.size()];
    if (!incoming || incoming->epoch != position.epoch ||
        position.counter < incoming->chain.position()) {
        return openSkipped(position, header, box);
    }
    if (!openAhead(now, *incoming, position.counter, header, box)) return false;
    if (position.epoch == newest_ && !heardNewest_) peerReachedNewest(now);
    return true;
}

bool Ratchet::isFar(Position position) const {
    constexpr std::uint32_t kNear = 16;
    const auto& incoming = incoming_[widened(position.epoch) % incoming_.size()];
    return incoming && position.counter > incoming->chain.position() + kNear;
}

bool Ratchet::openSkipped(Position position, ByteView header, MutableBytes box) {
    for (auto& skipped : skipped_) {
        if (skipped && skipped->position.counter == position.counter &&
            skipped->position.epoch == position.epoch) {
            if (!openBox(skipped->key, 0, header, box)) return false;
            skipped.reset();
            return true;
        }
    }
    return false;
}

bool Ratchet::openAhead(TimePoint now, Incoming& incoming, std::uint32_t counter, ByteView header,
                        MutableBytes box) {
    KeyChain& chain = incoming.chain;
    if (counter - chain.position() > kMaxJump) return false;
    KeyChain trial = chain;
    trial.skipTo(counter);
    if (!openBox(trial.take(), 0, header, box)) return false;

    // Only an authentic message earns the second walk, which keeps the keys that it overtook.
    const auto kept = static_cast<std::uint32_t>(mostSkipped_);
    if (counter > kept) chain.skipTo(counter - kept);
    while (chain.position() < counter) {
        const Position overtaken{incoming.epoch, chain.position()};
        keep({overtaken, chain.take(), now + kLateLimit});
        nextExpiry_ = std::min(nextExpiry_, now + kLateLimit);
    }
    chain = trial;
    return true;
}

void Ratchet::keep(const Skipped& skipped) {
    if (nextSkipped_ == skipped_.size()) {
        const bool isFirstFree = !skipped_.empty() && !skipped_.front();
        if (isFirstFree || skipped_.size() == mostSkipped_) nextSkipped_ = 0;
    }
    if (nextSkipped_ == skipped_.size() ||
        (skipped_[nextSkipped_] && skipped_.size() < mostSkipped_)) {
        skipped_.emplace(skipped_.begin() + static_cast<std::ptrdiff_t>(nextSkipped_));
    }
    skipped_[nextSkipped_++] = skipped;
}

void Ratchet::peerReachedNewest(TimePoint now) {
    heardNewest_ = true;
    if (sendingNext_) {
        sending_ = *sendingNext_;
        sendingEpoch_ = newest_;
        sendingNext_.reset();
        answered_.reset();
    }
    for (auto& incoming : incoming_) {
        if (!incoming || incoming->epoch == newest_) continue;
        incoming->expires = std::min(incoming->expires, now + kLateLimit);
        nextExpiry_ = std::min(nextExpiry_, incoming->expires);
    }
}

bool Ratchet::offers(std::uint32_t epoch) const {
    return (epoch % 2 == 1) == (role_ == NoiseRole::Initiator);
}

bool Ratchet::isOurTurn() const {
    return heardNewest_ && offers(newest_ + 1);
}

Ratchet::StepKey Ratchet::offer(Random& random) {
    assert(offers(newest_ + 1) && (heardNewest_ || newest_ == 0));
    if (!offered_) offered_ = DhKeyPair::generate(random);
    return {newest_ + 1, offered_->publicKey()};
}

std::optional<Ratchet::StepKey> Ratchet::answer(const StepKey& offered, Random& random,
                                                const Secret<32>* extra) {
    if (offered.epoch == newest_) return answered_;
    if (offered.epoch != newest_ + 1 || offers(offered.epoch) || !heardNewest_) return std::nullopt;
    if (misled_) return std::nullopt;
    const DhKeyPair ours = DhKeyPair::generate(random);
    const auto shared = ours.agree(offered.key);
    misled_ = !shared;
    if (!shared) return std::nullopt;
    ++newest_;
    sendingNext_ = deriveEpoch(*shared, extra);
    answered_ = StepKey{newest_, ours.publicKey()};
    return answered_;
}

bool Ratchet::complete(const StepKey& answered, const Secret<32>* extra) {
    if (!offered_ || answered.epoch != newest_ + 1 || misled_) return false;
    const auto shared = offered_->agree(answered.key);
    misled_ = !shared;
    if (!shared) return false;
    offered_.reset();
    sendingEpoch_ = ++newest_;
    sending_ = deriveEpoch(*shared, extra);
    return true;
}

void Ratchet::expire(TimePoint now) {
    if (now < nextExpiry_) return;
    nextExpiry_ = kNever;
    const auto sweep = [&](auto& entries) {
        for (auto& entry : entries) {
            if (entry && entry->expires <= now) entry.reset();
            if (entry) nextExpiry_ = std::min(nextExpiry_, entry->expires);
        }
    };
    sweep(incoming_);
    sweep(skipped_);
    // On a lossy path a key expires for every lost packet; sweep them in batches.
    nextExpiry_ = std::max(nextExpiry_, now + 1s);
}

}  // namespace sotto
