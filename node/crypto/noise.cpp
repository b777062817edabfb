#include "crypto/noise.h"

#include <sodium.h>

#include "crypto/symmetric.h"

namespace sotto {
namespace {

constexpr std::string_view kProtocolName = "Noise_IK_25519_ChaChaPoly_BLAKE2b";

std::optional<DhPublic> readEphemeral(Reader& reader, NoiseTranscript& transcript) {
    const auto key = DhPublic::from(reader.bytes(DhPublic::kSize));
    if (key) transcript.mixHash(key->bytes);
    return key;
}

Bytes writeEphemeral(const DhKeyPair& ephemeral, NoiseTranscript& transcript) {
    const auto& key = ephemeral.publicKey().bytes;
    transcript.mixHash(key);
    return {key.begin(), key.end()};
}

}  // namespace

bool isBestCommonSuite(std::uint8_t used, ByteView ours, ByteView theirs) {
    int best = -1;
    for (const std::uint8_t suite : ours) {
        if (std::ranges::find(theirs, suite) != theirs.end()) best = std::max<int>(best, suite);
    }
    return best == used;
}

NoiseTranscript::NoiseTranscript(ByteView prologue, const DhPublic& responder) {
    std::ranges::copy(asBytes(kProtocolName), hash_.begin());
    chainingKey_->bytes = hash_;
    mixHash(prologue);
    mixHash(responder.bytes);
}

void NoiseTranscript::mixHash(ByteView data) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, hash_.size());
    crypto_generichash_update(&state, hash_.data(), hash_.size());
    crypto_generichash_update(&state, data.data(), data.size());
    crypto_generichash_final(&state, hash_.data(), hash_.size());
}

bool NoiseTranscript::mixAgreement(const DhKeyPair& ours, const DhPublic& theirs) {
    const auto shared = ours.agree(theirs);
    if (shared) hkdf(*chainingKey_, shared->bytes, {chainingKey_->bytes, key_->bytes});
    return shared.has_value();
}

void NoiseTranscript::appendSealed(Bytes& message, ByteView plaintext) {
    const std::size_t size = plaintext.size() + kTagBytes;
    message.resize(message.size() + size);
    const MutableBytes box = MutableBytes(message).last(size);
    std::ranges::copy(plaintext, box.begin());
    sealBox(*key_, 0, hash_, box);
    mixHash(box);
}

std::optional<Bytes> NoiseTranscript::open(ByteView sealed) {
    Bytes box(sealed.begin(), sealed.end());
    if (!openBox(*key_, 0, hash_, box)) return std::nullopt;
    mixHash(sealed);
    box.resize(box.size() - kTagBytes);
    return box;
}

NoiseKeys NoiseTranscript::split() const {
    NoiseKeys keys;
    hkdf(*chainingKey_, {}, {keys.fromInitiator.bytes, keys.fromResponder.bytes});
    keys.handshakeHash = hash_;
    return keys;
}

// -> e, es, s, ss
std::optional<NoiseInitiator> NoiseInitiator::start(ByteView prologue, const DhKeyPair& self,
                                                    const DhKeyPair& ephemeral,
                                                    const DhPublic& responder, ByteView payload) {
    NoiseTranscript transcript(prologue, responder);
    Bytes message = writeEphemeral(ephemeral, transcript);
    if (!transcript.mixAgreement(ephemeral, responder)) return std::nullopt;
    transcript.appendSealed(message, self.publicKey().bytes);
    if (!transcript.mixAgreement(self, responder)) return std::nullopt;
    transcript.appendSealed(message, payload);
    return NoiseInitiator(transcript, ephemeral, std::move(message));
}

std::optional<NoiseResponder> NoiseResponder::read(ByteView prologue, const DhKeyPair& self,
                                                   ByteView message) {
    NoiseResponder responder(NoiseTranscript(prologue, self.publicKey()));
    NoiseTranscript& transcript = responder.transcript_;
    Reader reader(message);
    const auto ephemeral = readEphemeral(reader, transcript);
    const ByteView sealedStatic = reader.bytes(DhPublic::kSize + kTagBytes);
    if (!ephemeral || !reader.ok() || !transcript.mixAgreement(self, *ephemeral)) {
        return std::nullopt;
    }
    const auto opened = transcript.open(sealedStatic);
    const auto initiator = opened ? DhPublic::from(*opened) : std::nullopt;
    if (!initiator || !transcript.mixAgreement(self, *initiator)) return std::nullopt;
    auto payload = transcript.open(reader.rest());
    if (!payload) return std::nullopt;

    responder.theirEphemeral_ = *ephemeral;
    responder.initiator_ = *initiator;
    responder.payload_ = std::move(*payload);
    return responder;
}

// <- e, ee, se
std::optional<NoiseResponder::Finished> NoiseResponder::answer(const DhKeyPair& ephemeral,
                                                               ByteView payload) const {
    NoiseTranscript transcript = transcript_;
    Bytes message = writeEphemeral(ephemeral, transcript);
    if (!transcript.mixAgreement(ephemeral, theirEphemeral_) ||
        !transcript.mixAgreement(ephemeral, initiator_)) {
        return std::nullopt;
    }
    transcript.appendSealed(message, payload);
    return Finished{transcript.split(), std::move(message)};
}

std::optional<NoiseInitiator::Finished> NoiseInitiator::finish(const DhKeyPair& self,
                                                               ByteView answer) const {
    NoiseTranscript transcript = transcript_;
    Reader reader(answer);
    const auto theirs = readEphemeral(reader, transcript);
    if (!theirs || !transcript.mixAgreement(ephemeral_, *theirs) ||
        !transcript.mixAgreement(self, *theirs)) {
        return std::nullopt;
    }
    auto payload = transcript.open(reader.rest());
    if (!payload) return std::nullopt;
    return Finished{transcript.split(), std::move(*payload)};
}

}  // namespace sotto
