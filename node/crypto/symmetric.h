#pragma once

#include "crypto/keys.h"

namespace sotto {

inline constexpr std::size_t kTagBytes = 16;

/// ChaCha20-Poly1305 in place, with Noise's nonce layout. The last kTagBytes of `box` are the tag.
void sealBox(const SymmetricKey& key, std::uint64_t nonce, ByteView associated, MutableBytes box);
/// On failure the content of `box` is lost.
[[nodiscard]] bool openBox(const SymmetricKey& key, std::uint64_t nonce, ByteView associated,
                           MutableBytes box);

/// All that sealing or opening one datagram takes, so that any thread can do it.
struct BoxJob {
    SymmetricKey key;
    std::uint64_t nonce = 0;
    std::size_t headerBytes = 0;  ///< the associated data, before the box
    std::uint64_t session = 0;    ///< for Packet::openedFor

    void seal(MutableBytes datagram) const {
        sealBox(key, nonce, datagram.first(headerBytes), datagram.subspan(headerBytes));
    }
    [[nodiscard]] bool open(MutableBytes datagram) const {
        return openBox(key, nonce, datagram.first(headerBytes), datagram.subspan(headerBytes));
    }
};

/// Noise's HKDF over HMAC-BLAKE2b: fills each output in turn. One of them may be `chainingKey`.
void hkdf(const Secret<64>& chainingKey, ByteView input,
          std::initializer_list<MutableBytes> outputs);

/// Replaces `chain` and returns a second key, both from one ChaCha20 block. Cannot be undone.
SymmetricKey turnChain(SymmetricKey& chain);

/// Shows, for the price of one hash, that a message's sender knows a public key. Anyone who knows
/// that key can make or check the proof: it keeps scanners out and authenticates nobody.
class KeyProof {
public:
    static constexpr std::size_t kBytes = 16;

    KeyProof(std::string_view purpose, const PeerKey& key);

    /// Fills the last kBytes of `message` from all before them.
    void write(MutableBytes message) const;
    [[nodiscard]] bool check(ByteView message) const;

private:
    Hash key_;
};

}  // namespace sotto
