#include "fuzz/meddler.h"

#include <sodium.h>

namespace sotto::fuzz {
namespace {

Meddler* current = nullptr;

}  // namespace

Meddler::Meddler(SimNetwork& network) : network_(network) {
    current = this;
    network.setTap([this](const SimDatagram& datagram) { return onDatagram(datagram); });
}

Meddler::~Meddler() {
    current = nullptr;
    network_.setTap({});
}

Meddler::Change Meddler::Change::read(Reader& script) {
    Change change;
    change.skip = script.u8();
    change.style = script.u8();
    if (change.style >= 0xC0) {
        change.times = 1 + script.u8();
        change.stride = script.u8() % 8;
    }
    change.offset = script.u8();
    change.bytes = script.bytes(std::min<std::size_t>(1 + script.u8() % 12, script.remaining()));
    return change;
}

bool Meddler::Change::isDue() {
    if (times == 0 || skip-- > 0) return false;
    skip = stride;
    --times;
    return true;
}

void Meddler::Change::apply(MutableBytes target) const {
    if (target.empty()) return;
    const std::size_t at = offset % target.size();
    const MutableBytes from = target.subspan((style & 1U) != 0 ? target.size() - 1 - at : at);
    for (std::size_t i = 0; i < std::min(bytes.size(), from.size()); ++i)
        from[i] = (style & 2U) != 0 ? from[i] ^ bytes[i] : bytes[i];
}

void Meddler::dictate(ByteView bytes) {
    plaintexts_.push_back({.bytes = bytes});
}

void Meddler::onPlaintext(MutableBytes plaintext) {
    for (Change& change : plaintexts_) {
        if (change.isDue()) change.apply(plaintext);
    }
}

bool Meddler::onDatagram(const SimDatagram& datagram) {
    bool passes = true;
    for (Change& change : datagrams_) {
        if (!change.isDue()) continue;
        SimDatagram copy = datagram;
        const Duration delay = change.offset * change.offset * 100us;
        switch (change.style >> 2U & 7U) {
            case 0: passes = false; continue;
            case 1: passes = false; [[fallthrough]];
            case 2: network_.inject(copy, delay); continue;
            case 3: std::swap(copy.from, copy.to); break;
            case 4: copy.bytes.resize(change.offset); break;
            default: change.apply(copy.bytes);
        }
        network_.inject(copy);
    }
    return passes;
}

}  // namespace sotto::fuzz

// The linker sends the product's calls here. It always seals in place.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
decltype(crypto_aead_chacha20poly1305_ietf_encrypt_detached)
    __real_crypto_aead_chacha20poly1305_ietf_encrypt_detached;

int __wrap_crypto_aead_chacha20poly1305_ietf_encrypt_detached(
    unsigned char* sealed, unsigned char* tag, unsigned long long* tagSize,
    const unsigned char* plain, unsigned long long size, const unsigned char* associated,
    unsigned long long associatedSize, const unsigned char* unused, const unsigned char* nonce,
    const unsigned char* key) {
    if (sotto::fuzz::current != nullptr) sotto::fuzz::current->onPlaintext({sealed, size});
    return __real_crypto_aead_chacha20poly1305_ietf_encrypt_detached(
        sealed, tag, tagSize, plain, size, associated, associatedSize, unused, nonce, key);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
