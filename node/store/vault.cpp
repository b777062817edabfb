// A slot is a mode (1), the key or the locked key, the key's name (32) and a checksum (32).
// A locked key is Argon2id's passes (1) and mebibytes (2), a salt (16), and the sealed key.

#include "store/vault.h"

#include <sodium.h>

#include "base/wire.h"
#include "identity/names/label.h"

namespace sotto {
namespace {

constexpr std::uint8_t kOpenMode = 0;
constexpr std::uint8_t kLockedMode = 1;
/// RFC 9106's choice for computers with little memory.
constexpr std::uint8_t kPasses = 3;
constexpr std::uint16_t kMebibytes = 64;
constexpr std::uint8_t kMostPasses = 32;
constexpr std::uint16_t kMostMebibytes = 2048;

constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kSealBytes = kNonceBytes + crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr std::size_t kCostAndSalt = 3 + crypto_pwhash_SALTBYTES;
constexpr std::size_t kOpenBytes = 1 + 32 + 2 * Hash::kSize;
constexpr std::size_t kLockedBytes = kOpenBytes + kCostAndSalt + kSealBytes;

bool isSound(ByteView slot) {
    if (slot.empty() || slot[0] > kLockedMode ||
        slot.size() != (slot[0] == kOpenMode ? kOpenBytes : kLockedBytes)) {
        return false;
    }
    return Hash::from(slot.last(Hash::kSize)) == hash(slot.first(slot.size() - Hash::kSize));
}

}  // namespace

Vault Vault::generate(Random& random) {
    Vault vault;
    random.fill(vault.key_->bytes);
    return vault;
}

std::optional<Vault> Vault::derive(std::string_view passphrase, ByteView costAndSalt) {
    Reader in(costAndSalt);
    const std::uint8_t passes = std::min(in.u8(), kMostPasses);
    const std::size_t mebibytes = std::min(in.u16(), kMostMebibytes);
    // The same passphrase comes in different forms from different keyboards and editors.
    std::string text = composed(passphrase.substr(0, passphrase.find_last_not_of(" \t") + 1));
    Vault vault;
    const int status =
        crypto_pwhash(vault.key_->bytes.data(), vault.key_->bytes.size(), text.data(), text.size(),
                      in.rest().data(), passes, mebibytes << 20U, crypto_pwhash_ALG_ARGON2ID13);
    wipe(text);
    if (status != 0) return std::nullopt;
    return vault;
}

bool Vault::isLocked(ByteView slot) {
    return isSound(slot) && slot[0] == kLockedMode;
}

tl::expected<Vault, Vault::Fault> Vault::open(ByteView slot, std::string_view passphrase) {
    if (!isSound(slot)) return tl::unexpected(Fault::Damaged);
    Vault vault;
    Reader in(slot);
    if (in.u8() == kOpenMode) {
        std::ranges::copy(in.bytes(vault.key_->bytes.size()), vault.key_->bytes.begin());
        return vault;
    }
    if (passphrase.empty()) return tl::unexpected(Fault::NeedsPassphrase);
    const auto lock = derive(passphrase, in.bytes(kCostAndSalt));
    if (!lock) return tl::unexpected(Fault::NoMemory);
    auto key = lock->unseal({}, in.bytes(vault.key_->bytes.size() + kSealBytes));
    if (!key) return tl::unexpected(Fault::WrongPassphrase);
    std::ranges::copy(*key, vault.key_->bytes.begin());
    wipe(*key);
    return vault;
}

Result<Bytes> Vault::slot(std::string_view passphrase, Random& random) const {
    Bytes slot(passphrase.empty() ? kOpenBytes : kLockedBytes);
    Writer out(slot);
    if (passphrase.empty()) {
        out.u8(kOpenMode);
        out.bytes(key_->bytes);
    } else {
        std::array<std::uint8_t, crypto_pwhash_SALTBYTES> salt{};
        random.fill(salt);
        out.u8(kLockedMode);
        out.u8(kPasses);
        out.u16(kMebibytes);
        out.bytes(salt);
        const auto lock = derive(passphrase, out.written().subspan(1));
        if (!lock) return failure(Code::NoMemoryForPassphrase);
        out.bytes(lock->seal({}, key_->bytes, random));
    }
    out.bytes(nameFor({}).bytes);
    out.bytes(hash(out.written()).bytes);
    return slot;
}

bool Vault::fits(ByteView slot) const {
    return isSound(slot) &&
           Hash::from(slot.last(2 * Hash::kSize).first(Hash::kSize)) == nameFor({});
}

Bytes Vault::seal(ByteView place, ByteView plain, Random& random) const {
    Bytes sealed(plain.size() + kSealBytes);
    random.fill(MutableBytes(sealed).first(kNonceBytes));
    crypto_aead_xchacha20poly1305_ietf_encrypt(&sealed[kNonceBytes], nullptr, plain.data(),
                                               plain.size(), place.data(), place.size(), nullptr,
                                               sealed.data(), key_->bytes.data());
    return sealed;
}

std::optional<Bytes> Vault::unseal(ByteView place, ByteView sealed) const {
    if (sealed.size() <= kSealBytes) return std::nullopt;
    Bytes plain(sealed.size() - kSealBytes);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            plain.data(), nullptr, nullptr, &sealed[kNonceBytes], sealed.size() - kNonceBytes,
            place.data(), place.size(), sealed.data(), key_->bytes.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

Hash Vault::nameFor(ByteView what) const {
    return hash({asBytes("Sotto row"), what}, key_->bytes);
}

}  // namespace sotto
