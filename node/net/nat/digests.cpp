#include "net/nat/digests.h"

#include <bit>

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::size_t kSha1Block = 64;

void compress(std::array<std::uint32_t, 5>& state, ByteView block) {
    std::array<std::uint32_t, 80> words{};
    Reader in(block);
    for (std::size_t i = 0; i < words.size(); ++i) {
        words[i] = i < 16
                       ? in.u32()
                       : std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    }
    auto [a, b, c, d, e] = state;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::uint32_t mixed = i < 20   ? ((b & c) | (~b & d)) + 0x5A827999
                                    : i < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                                    : i < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC
                                             : (b ^ c ^ d) + 0xCA62C1D6;
        const std::uint32_t next = std::rotl(a, 5) + mixed + e + words[i];
        e = d;
        d = c;
        c = std::rotl(b, 30);
        b = a;
        a = next;
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d, state[4] + e};
}

std::uint32_t reflectedCrc(ByteView bytes, std::uint32_t polynomial) {
    std::uint32_t sum = ~0U;
    for (const std::uint8_t byte : bytes) {
        sum ^= byte;
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) != 0 ? polynomial : 0);
    }
    return ~sum;
}

}  // namespace

Sha1 sha1(std::initializer_list<ByteView> parts) {
    Bytes padded;
    for (const ByteView part : parts) padded.insert(padded.end(), part.begin(), part.end());
    const std::uint64_t bits = padded.size() * 8;
    padded.push_back(0x80);
    padded.resize((padded.size() + 8 + kSha1Block - 1) / kSha1Block * kSha1Block);
    Writer(MutableBytes(padded).last(8)).u64(bits);

    std::array<std::uint32_t, 5> state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    for (std::size_t at = 0; at < padded.size(); at += kSha1Block) {
        compress(state, ByteView(padded).subspan(at, kSha1Block));
    }
    Sha1 digest;
    Writer out(digest.bytes);
    for (const std::uint32_t word : state) out.u32(word);
    return digest;
}

Sha1 hmacSha1(ByteView key, ByteView message) {
    std::array<std::uint8_t, kSha1Block> inner{};
    const Sha1 shortened = sha1({key});
    Writer(inner).bytes(key.size() > kSha1Block ? ByteView(shortened.bytes) : key);
    auto outer = inner;
    for (std::uint8_t& byte : inner) byte ^= 0x36U;
    for (std::uint8_t& byte : outer) byte ^= 0x5CU;
    return sha1({outer, sha1({inner, message}).bytes});
}

std::uint32_t crc32(ByteView bytes) {
    return reflectedCrc(bytes, 0xEDB88320);
}

std::uint32_t crc32c(ByteView bytes) {
    return reflectedCrc(bytes, 0x82F63B78);
}

}  // namespace sotto
