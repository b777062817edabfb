#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "net/mainline/krpc.h"
#include "net/nat/own_addresses.h"
#include "net/nat/prediction.h"
#include "net/nat/stun.h"
#include "sim/shaping/seeded_random.h"
#include "support/shared_data.h"

namespace sotto {
namespace {

Address at(std::string_view text) {
    return Address::parse(text).value();
}

using StunVectors = WithSharedData;

TEST_F(StunVectors, AreReadAndNoChangedByteGoesUnnoticed) {
    const auto file = nlohmann::json::parse(std::ifstream(sharedVectors() / "stun-rfc5769.json"));
    ASSERT_EQ(file.at("messages").size(), 4U);
    for (const auto& vector : file.at("messages")) {
        SCOPED_TRACE(vector.at("name").get<std::string>());
        const Bytes message = fromHex(vector.at("message").get<std::string>()).value();

        const stun::Parsed parsed = stun::parse(message).value();
        EXPECT_EQ(parsed.type, vector.at("message_type"));
        EXPECT_EQ(toHex(parsed.transaction.bytes), vector.at("transaction_id").get<std::string>());
        EXPECT_EQ(parsed.software, vector.value("software", ""));
        EXPECT_EQ(parsed.fingerprint.has_value(), !vector.at("fingerprint").is_null());

        if (vector.contains("mapped_address")) {
            const std::string ip = vector.at("mapped_address");
            EXPECT_EQ(parsed.mapped, at((ip.find(':') == std::string::npos ? ip : "[" + ip + "]") +
                                        ":" + vector.at("mapped_port").dump()));
        }
        for (std::size_t i = 0; i < message.size(); ++i) {
            Bytes changed = message;
            changed[i] ^= 1U;
            // A change is refused, or hides the fingerprint.
            const auto damaged = stun::parse(changed);
            EXPECT_FALSE(damaged && damaged->fingerprint) << i;
            EXPECT_FALSE(stun::parse(ByteView(message).first(i))) << i;
        }
    }
}

TEST(Bencode, ReadsWhatItWritesAndNothingMalformed) {
    const std::string text = bencode::dictionary(
        {{"b", bencode::integer(-7)}, {"a", bencode::dictionary({{"x", bencode::string("e:1")}})}});
    EXPECT_EQ(text, "d1:ad1:x3:e:1e1:bi-7ee");
    const auto value = bencode::View::parse(asBytes(text));
    EXPECT_EQ(value["b"].integer(), -7);
    EXPECT_EQ(asText(value["a"]["x"].string()), "e:1");
    EXPECT_FALSE(value["c"]["d"]);
    for (std::size_t size = 0; size < text.size(); ++size)
        EXPECT_FALSE(bencode::View::parse(asBytes(text).first(size)));
    for (const char* bad : {"i1ee", "-1:a", "5:abc", "di1ei2ee", "ie", "i99999999999999999999e",
                            "llllllllllleeeeeeeeeee", "18446744073709551615:a"}) {
        EXPECT_FALSE(bencode::View::parse(asBytes(bad))) << bad;
    }
}

TEST(Krpc, BindsNodeIdsToAddressesAsBep42Does) {
    const auto id = [](const char* hex) {
        return krpc::NodeId::from(fromHex(hex).value()).value();
    };
    const auto first = id("5fbfbff10c5d6a4ec8a88e4c6ab4c28b95eee401");
    EXPECT_TRUE(krpc::mayHaveId({first, at("124.31.75.21:1")}));
    EXPECT_TRUE(
        krpc::mayHaveId({id("5a3ce9c14e7a08645677bbd1cfe7d8f956d53256"), at("21.75.31.124:1")}));
    EXPECT_FALSE(krpc::mayHaveId({first, at("21.75.31.124:1")}));
    EXPECT_TRUE(krpc::mayHaveId({first, at("192.168.1.9:1")}));
    SeededRandom random(1);
    EXPECT_TRUE(krpc::mayHaveId({krpc::idFor(at("65.23.51.170:1"), random), at("65.23.51.170:2")}));
}

TEST(Krpc, ReadsTheMutableItemOfBep44) {
    const PeerKey key =
        PeerKey::from(
            fromHex("77ff84905a91936367c01360803104f92432fcd904a43511876df5cdf3e7e548").value())
            .value();
    const Bytes signature = fromHex(
                                "305ac8aeb6c9c151fa120f120ea2cfb923564e11552d06a5d856091e5e853cff"
                                "1260d3f39e4999684aa92eb73ffd136e6f4f3ecbfda0ce53a1608ecd7ae21f01")
                                .value();
    EXPECT_EQ(toHex(krpc::targetOf(key).bytes), "4a533d47ec9c7d95b1ad75f576cffc641853b750");
    for (const int sequence : {1, 2}) {
        const std::string fields = bencode::dictionary({{"seq", bencode::integer(sequence)},
                                                        {"sig", bencode::string(signature)},
                                                        {"v", bencode::string("Hello World!")}});
        EXPECT_EQ(krpc::readItem(bencode::View::parse(asBytes(fields)), key).has_value(),
                  sequence == 1);
    }
}

TEST(Offers, OpenOnlyForTheOtherOfThePair) {
    SeededRandom random(1);
    const std::array secrets{PeerSecret::generate(random), PeerSecret::generate(random),
                             PeerSecret::generate(random)};
    const auto keys = [&](std::size_t self, std::size_t peer) {
        return PairKeys::derive(DhKeyPair::from(secrets.at(self)), secrets.at(self).publicKey(),
                                secrets.at(peer).publicKey())
            .value();
    };
    const Offer offer{.id = 7, .addresses = {at("44.1.2.3:4"), at("[2001:db8::1]:5")}};
    const Bytes sealed = keys(0, 1).seal(offer, random);
    EXPECT_EQ(keys(1, 0).open(sealed).value().addresses, offer.addresses);
    EXPECT_FALSE(keys(2, 0).open(sealed));
    EXPECT_FALSE(keys(0, 1).open(sealed)) << "one that is sent back";
    for (std::size_t size = 0; size < sealed.size(); ++size)
        EXPECT_FALSE(keys(1, 0).open(ByteView(sealed).first(size)));

    const Packet check = keys(0, 1).check(random);
    EXPECT_TRUE(keys(1, 0).isTheirCheck(check.bytes()));
    EXPECT_FALSE(keys(0, 1).isTheirCheck(check.bytes()));
    EXPECT_EQ(keys(0, 1).ourOfferSeed(), keys(1, 0).theirOfferSeed());
    EXPECT_NE(keys(0, 1).ourOfferSeed(), keys(0, 2).ourOfferSeed());

    const Bytes ring = sealFor(secrets[1].publicKey(), sealed, random);
    EXPECT_EQ(openAs(DhKeyPair::from(secrets[1]), ring), sealed);
    EXPECT_FALSE(openAs(DhKeyPair::from(secrets[2]), ring));
}

TEST(Prediction, NeedsPortsThatRiseInSmallSteps) {
    const auto prediction = [](std::uint16_t a, std::uint16_t b, std::uint16_t c) {
        const Address nat = at("44.0.0.1:0");
        return predictionFrom(std::array{nat.withPort(a), nat.withPort(b), nat.withPort(c)});
    };
    EXPECT_EQ(prediction(5000, 5006, 5008).value().step, 2U);
    EXPECT_FALSE(prediction(5000, 31000, 31001));
    EXPECT_FALSE(prediction(5000, 5000, 5000));
    const PortPrediction last = prediction(65530, 65531, 65532).value();
    for (const Address& each : predictedPorts(last, last, 1, true)) EXPECT_GT(each.port(), 65000);
}

TEST(OwnAddresses, BelieveAStrangerOnlyWithASecondAndNoticeAMove) {
    OwnAddresses own({});
    own.setLocal({{at("192.168.1.2:7")}});
    own.saw(at("50.0.0.1:1"), {at("44.0.0.1:9"), AddressSource::Rendezvous});
    own.saw(at("50.0.0.1:2"), {at("44.0.0.1:9"), AddressSource::Rendezvous});
    EXPECT_FALSE(own.publicV4());
    own.saw(at("50.0.0.2:1"), {at("44.0.0.1:9"), AddressSource::Rendezvous});
    EXPECT_EQ(own.addresses(), (std::vector{at("44.0.0.1:9"), at("192.168.1.2:7")}));
    EXPECT_TRUE(own.open().empty());

    own.saw(at("50.0.0.2:1"), {at("66.6.6.6:6"), AddressSource::Rendezvous});
    EXPECT_FALSE(own.takeMoved());
    own.saw(at("50.0.0.1:1"), {at("66.6.6.6:6"), AddressSource::Rendezvous});
    EXPECT_TRUE(own.takeMoved());
    EXPECT_EQ(own.publicV4(), at("66.6.6.6:6"));
}

}  // namespace
}  // namespace sotto
