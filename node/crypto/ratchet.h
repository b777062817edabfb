#pragma once

#include "base/time.h"
#include "crypto/key_chain.h"
#include "crypto/noise.h"

namespace sotto {

/// A double ratchet for a lossy stream: a fresh key for every message, and a new *epoch* for every
/// Diffie-Hellman step. The ends take turns to offer() a step, the other answer()s, and the first
/// complete()s it. Each sends in an epoch only once the other is known to have it, so a step holds
/// nothing back. The owner carries the ratchet keys and chooses when to step.
class Ratchet : public InLockedMemory {
public:
    /// Only this many low bits of an epoch travel with a message.
    static constexpr std::uint32_t kEpochMask = 0x0F;
    static constexpr std::uint32_t kMessagesPerEpoch = 1U << 24U;
    /// The longest gap that is bridged: 45 s at over 1400 packets a second.
    static constexpr std::uint32_t kMaxJump = 1U << 16U;
    /// Keys kept for messages that were overtaken; the oldest goes.
    static constexpr std::size_t kMaxSkipped = 256;
    /// The same limit after widen() has been called.
    static constexpr std::size_t kMaxSkippedWide = 1024;
    /// How long those keys, and an epoch that the peer has left, are kept.
    static constexpr Duration kLateLimit = 10s;

    struct Position {
        std::uint32_t epoch = 0;
        std::uint32_t counter = 0;
    };
    struct StepKey {
        std::uint32_t epoch = 0;
        DhPublic key;
    };

    Ratchet(NoiseRole role, const NoiseKeys& keys);

    /// Where the next seal() falls, for its header. Nothing if the epoch is used up.
    [[nodiscard]] std::optional<Position> nextPosition() const;
    /// As sealBox().
    void seal(ByteView header, MutableBytes box);
    /// As openBox(). Opens each message at most once; a failure changes nothing.
    [[nodiscard]] bool open(TimePoint now, Position position, ByteView header, MutableBytes box);

    /// Whether even a forged message there would cost more than a few keys to try.
    [[nodiscard]] bool isFar(Position position) const;

    /// The newest epoch that this end has keys for.
    [[nodiscard]] std::uint32_t epoch() const { return newest_; }
    [[nodiscard]] std::uint32_t sendingEpoch() const { return sendingEpoch_; }
    [[nodiscard]] bool hasHeardNewestEpoch() const { return heardNewest_; }
    /// True from when the next step is ours to offer until it is complete.
    [[nodiscard]] bool isOurTurn() const;
    /// Only on our turn, or for the first step. Gives the same offer until it is answered.
    StepKey offer(Random& random);
    /// Gives the same answer to a repeated offer, and nothing to one that is out of turn.
    /// Here and in complete(), `extra` is a further secret that goes into the root with this step.
    std::optional<StepKey> answer(const StepKey& offered, Random& random,
                                  const Secret<32>* extra = nullptr);
    /// False if this answers no open offer.
    bool complete(const StepKey& answered, const Secret<32>* extra = nullptr);

    /// Wipes the keys that are past kLateLimit.
    void expire(TimePoint now);
    [[nodiscard]] TimePoint nextExpiry() const { return nextExpiry_; }

    /// After this, nothing is allocated until widen().
    void reserve() { skipped_.reserve(mostSkipped_); }
    /// For a tunnel with bulk, of which a whole queue can be overtaken at once.
    void widen() { mostSkipped_ = kMaxSkippedWide; }

private:
    struct Incoming {
        std::uint32_t epoch;
        KeyChain chain;
        TimePoint expires = kNever;
    };
    struct Skipped {
        Position position;
        SymmetricKey key;
        TimePoint expires;
    };

    /// The latest epoch with these low bits. One before the first wraps, and matches nothing.
    [[nodiscard]] std::uint32_t widened(std::uint32_t epoch) const {
        return newest_ - ((newest_ - epoch) & kEpochMask);
    }
    [[nodiscard]] bool offers(std::uint32_t epoch) const;
    /// Derives epoch newest_ from the root and `input`; returns its outgoing chain.
    KeyChain deriveEpoch(ByteView input);
    KeyChain deriveEpoch(const Secret<32>& shared, const Secret<32>* extra);
    bool openSkipped(Position position, ByteView header, MutableBytes box);
    bool openAhead(TimePoint now, Incoming& incoming, std::uint32_t counter, ByteView header,
                   MutableBytes box);
    void keep(const Skipped& skipped);
    void peerReachedNewest(TimePoint now);

    NoiseRole role_;
    Secret<64> root_;
    std::uint32_t newest_ = 0;
    bool heardNewest_ = false;

    std::uint32_t sendingEpoch_ = 0;
    KeyChain sending_{SymmetricKey()};
    std::optional<KeyChain> sendingNext_;  ///< answered, but the peer may not know yet
    std::optional<DhKeyPair> offered_;
    std::optional<StepKey> answered_;
    /// The peer has sent a key of low order, and is worth no more public-key work.
    bool misled_ = false;

    std::array<std::optional<Incoming>, 3> incoming_;  ///< by epoch, modulo the size
    /// A ring that grows with need, since locked memory is scarce.
    std::vector<std::optional<Skipped>, LockedAllocator<std::optional<Skipped>>> skipped_;
    std::size_t mostSkipped_ = kMaxSkipped;
    std::size_t nextSkipped_ = 0;
    TimePoint nextExpiry_ = kNever;
};

}  // namespace sotto
