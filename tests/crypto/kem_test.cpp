#include "crypto/kem.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "support/shared_data.h"

namespace sotto {
namespace {

template <std::size_t N>
Secret<N> secretIn(const std::string& hex) {
    Secret<N> secret;
    std::ranges::copy(fromHex(hex).value(), secret.bytes.begin());
    return secret;
}

using XWing = WithSharedData;

TEST_F(XWing, ReproducesThePublishedVectors) {
    if (!kem::isBuiltIn()) GTEST_SKIP() << "skipped: this libsodium has no X-Wing";
    const auto vectors = nlohmann::json::parse(std::ifstream(sharedVectors() / "xwing.json"));
    ASSERT_FALSE(vectors.empty());
    for (const auto& each : vectors) {
        const auto secret = secretIn<32>(each["seed"]);
        const Bytes key = kem::publicKeyOf(secret);
        EXPECT_EQ(toHex(key), each["pk"].get<std::string>());
        const auto sent = kem::encapsulate(key, secretIn<64>(each["eseed"])).value();
        EXPECT_EQ(toHex(sent.ciphertext), each["ct"].get<std::string>());
        EXPECT_EQ(toHex(sent.shared.bytes), each["ss"].get<std::string>());
        EXPECT_EQ(toHex(kem::decapsulate(sent.ciphertext, secret).value().bytes),
                  each["ss"].get<std::string>());
    }
}

TEST(Kem, RefusesWrongLengthsAndAKeyThatIsOutOfRange) {
    EXPECT_FALSE(kem::encapsulate(Bytes(kem::kPublicKeyBytes - 1), {}));
    EXPECT_FALSE(kem::encapsulate(Bytes(kem::kPublicKeyBytes, 0xFF), {}));
    EXPECT_FALSE(kem::decapsulate(Bytes(kem::kCiphertextBytes + 1), {}));
}

}  // namespace
}  // namespace sotto
