#include "crypto/noise.h"

#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "crypto/symmetric.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

Bytes bytesOf(const nlohmann::json& hex) {
    return fromHex(hex.get<std::string>()).value();
}

DhKeyPair pairOf(const nlohmann::json& hex) {
    Secret<32> secret;
    std::ranges::copy(bytesOf(hex), secret.bytes.begin());
    return DhKeyPair(secret);
}

TEST(Noise, ReproducesThePublishedVector) {
    std::ifstream file(SOTTO_SHARED_DIR "/vectors/noise.json");
    if (!file) GTEST_SKIP() << "skipped: the Noise vectors are not beside the project";
    const auto all = nlohmann::json::parse(file).at("vectors");
    const auto found = std::find_if(all.begin(), all.end(), [](const auto& each) {
        return each.at("protocol_name") == "Noise_IK_25519_ChaChaPoly_BLAKE2b";
    });
    ASSERT_NE(found, all.end());
    const auto& vector = *found;
    const auto& messages = vector.at("messages");

    const DhKeyPair self = pairOf(vector["init_static"]);
    const auto initiator = NoiseInitiator::start(
        bytesOf(vector["init_prologue"]), self, pairOf(vector["init_ephemeral"]),
        DhPublic::from(bytesOf(vector["init_remote_static"])).value(),
        bytesOf(messages[0]["payload"]));
    ASSERT_TRUE(initiator);
    EXPECT_EQ(toHex(initiator->message()), messages[0]["ciphertext"].get<std::string>());

    const auto responder = NoiseResponder::read(
        bytesOf(vector["resp_prologue"]), pairOf(vector["resp_static"]), initiator->message());
    ASSERT_TRUE(responder);
    EXPECT_EQ(toHex(responder->payload()), messages[0]["payload"].get<std::string>());
    EXPECT_EQ(responder->initiator(), self.publicKey());
    const auto answer =
        responder->answer(pairOf(vector["resp_ephemeral"]), bytesOf(messages[1]["payload"]));
    ASSERT_TRUE(answer);
    EXPECT_EQ(toHex(answer->message), messages[1]["ciphertext"].get<std::string>());

    const auto finished = initiator->finish(self, answer->message);
    ASSERT_TRUE(finished);
    EXPECT_EQ(toHex(finished->payload), messages[1]["payload"].get<std::string>());
    for (const NoiseKeys& keys : {finished->keys, answer->keys}) {
        EXPECT_EQ(toHex(keys.handshakeHash), vector["handshake_hash"].get<std::string>());
        for (std::size_t i = 2; i < messages.size(); ++i) {
            Bytes box = bytesOf(messages[i]["payload"]);
            box.resize(box.size() + kTagBytes);
            sealBox(i % 2 == 0 ? keys.fromInitiator : keys.fromResponder, i / 2 - 1, {}, box);
            EXPECT_EQ(toHex(box), messages[i]["ciphertext"].get<std::string>());
        }
    }
}

TEST(Noise, RejectsAnyChangedOrShortenedMessageAndStillFinishes) {
    SeededRandom random(1);
    const auto ada = DhKeyPair::generate(random);
    const auto ben = DhKeyPair::generate(random);
    const ByteView prologue = asBytes("one");
    const auto initiator =
        NoiseInitiator::start(prologue, ada, DhKeyPair::generate(random), ben.publicKey(), {});
    const ByteView first = initiator.value().message();
    EXPECT_FALSE(NoiseResponder::read(asBytes("two"), ben, first));
    EXPECT_FALSE(NoiseResponder::read(prologue, ada, first));
    for (std::size_t i = 0; i < first.size(); ++i) {
        Bytes changed(first.begin(), first.end());
        changed[i] ^= 0x80;
        EXPECT_FALSE(NoiseResponder::read(prologue, ben, changed));
        EXPECT_FALSE(NoiseResponder::read(prologue, ben, first.first(i)));
    }

    const auto responder = NoiseResponder::read(prologue, ben, first);
    const Bytes second = responder.value().answer(DhKeyPair::generate(random), {}).value().message;
    for (std::size_t i = 0; i < second.size(); ++i) {
        Bytes changed = second;
        changed[i] ^= 0x80;
        EXPECT_FALSE(initiator->finish(ada, changed));
        EXPECT_FALSE(initiator->finish(ada, ByteView(second).first(i)));
    }
    EXPECT_TRUE(initiator->finish(ada, second));
}

TEST(Keys, SignatureBindsKeyAndMessage) {
    SystemRandom random;
    const auto key = ZoneSecret::generate(random);
    const Signature signature = ZoneSecret::fromSeed(key.seed()).sign(asBytes("ring"));
    EXPECT_TRUE(verify(key.publicKey(), asBytes("ring"), signature));
    EXPECT_FALSE(verify(key.publicKey(), asBytes("rang"), signature));
    EXPECT_FALSE(verify(ZoneSecret::generate(random).publicKey(), asBytes("ring"), signature));
}

TEST(Keys, BothHalvesOfAPeerKeyConvertAlikeAndWeakKeysDoNot) {
    SeededRandom random(1);
    const auto key = PeerSecret::generate(random);
    EXPECT_EQ(toDhPublic(key.publicKey()), DhKeyPair::from(key).publicKey());
    EXPECT_FALSE(toDhPublic(PeerKey{}));
    EXPECT_FALSE(DhKeyPair::from(key).agree(DhPublic{}));
}

}  // namespace
}  // namespace sotto
