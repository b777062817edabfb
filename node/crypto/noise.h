#pragma once

#include "crypto/dh.h"

namespace sotto {

/// The number by which link and tunnel handshakes name Noise_IK_25519_ChaChaPoly_BLAKE2b.
inline constexpr std::uint8_t kCipherSuite = 1;
/// What our handshakes list as supported. A higher number is a better suite.
inline constexpr std::array<std::uint8_t, 1> kCipherSuites{kCipherSuite};

/// False if a handshake under `used` is a downgrade, or under a suite that one end does not list.
[[nodiscard]] bool isBestCommonSuite(std::uint8_t used, ByteView ours, ByteView theirs);

enum class NoiseRole : std::uint8_t { Initiator, Responder };

/// What a finished handshake leaves.
struct NoiseKeys {
    SymmetricKey fromInitiator;
    SymmetricKey fromResponder;
    std::array<std::uint8_t, 64> handshakeHash{};
};

/// Noise's SymmetricState. In IK every key seals one field, so the nonce is always zero.
class NoiseTranscript {
public:
    NoiseTranscript(ByteView prologue, const DhPublic& responder);

    void mixHash(ByteView data);
    /// False if the agreement failed.
    [[nodiscard]] bool mixAgreement(const DhKeyPair& ours, const DhPublic& theirs);
    void appendSealed(Bytes& message, ByteView plaintext);
    std::optional<Bytes> open(ByteView sealed);
    [[nodiscard]] NoiseKeys split() const;

private:
    std::array<std::uint8_t, 64> hash_{};
    Locked<Secret<64>> chainingKey_;
    Locked<SymmetricKey> key_;
};

/// The initiator's side of Noise IK, between its message and the answer.
class NoiseInitiator {
public:
    struct Finished {
        NoiseKeys keys;
        Bytes payload;
    };

    /// Nothing if `responder` is no usable key.
    static std::optional<NoiseInitiator> start(ByteView prologue, const DhKeyPair& self,
                                               const DhKeyPair& ephemeral,
                                               const DhPublic& responder, ByteView payload);

    [[nodiscard]] ByteView message() const { return message_; }
    /// Changes nothing, so a forged answer does not spoil the real one.
    [[nodiscard]] std::optional<Finished> finish(const DhKeyPair& self, ByteView answer) const;

private:
    NoiseInitiator(const NoiseTranscript& transcript, const DhKeyPair& ephemeral, Bytes message)
        : transcript_(transcript), ephemeral_(ephemeral), message_(std::move(message)) {}

    NoiseTranscript transcript_;
    DhKeyPair ephemeral_;
    Bytes message_;
};

/// The responder's side, between reading the first message and answering it. That message may be
/// a replay: only data under the finished keys proves that the initiator is there.
class NoiseResponder {
public:
    struct Finished {
        NoiseKeys keys;
        Bytes message;
    };

    static std::optional<NoiseResponder> read(ByteView prologue, const DhKeyPair& self,
                                              ByteView message);

    [[nodiscard]] const DhPublic& initiator() const { return initiator_; }
    [[nodiscard]] ByteView payload() const { return payload_; }
    [[nodiscard]] std::optional<Finished> answer(const DhKeyPair& ephemeral,
                                                 ByteView payload) const;

private:
    explicit NoiseResponder(const NoiseTranscript& transcript) : transcript_(transcript) {}

    NoiseTranscript transcript_;
    DhPublic theirEphemeral_;
    DhPublic initiator_;
    Bytes payload_;
};

}  // namespace sotto
