#include "crypto/stretch.h"

#include <sodium.h>

namespace sotto {

std::optional<Secret<64>> stretch(std::string_view secret, std::string_view purpose) {
    constexpr unsigned kPasses = 3;
    constexpr std::size_t kMemory = std::size_t{64} << 20U;
    std::array<std::uint8_t, crypto_pwhash_SALTBYTES> salt{};
    std::ranges::copy(asBytes(purpose.substr(0, salt.size())), salt.begin());
    Secret<64> out;
    if (crypto_pwhash(out.bytes.data(), out.bytes.size(), secret.data(), secret.size(), salt.data(),
                      kPasses, kMemory, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return std::nullopt;
    return out;
}

}  // namespace sotto
