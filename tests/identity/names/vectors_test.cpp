#include <nlohmann/json.hpp>

#include "base/base32.h"
#include "identity/names/name_block.h"
#include "identity/names/record_text.h"
#include "identity/names/revocation.h"
#include "identity/names/zone_id.h"
#include "support/shared_data.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

Bytes bytesOf(const Json& hex) {
    return fromHex(hex.get<std::string>()).value();
}

struct Vectors : WithSharedData {
    static Json load(const char* name) { return Json::parse(readFile(sharedVectors() / name)); }

    static void expectBlock(const ZoneSecret& secret, const Json& vector) {
        const std::string label = vector.at("label");
        Records records;
        for (const Json& each : vector.at("records")) {
            records.push_back({each.at("type"), bytesOf(each.at("data")),
                               WallTime(std::stoll(each.at("expiration_us").get<std::string>())),
                               each.at("flags")});
        }
        const Bytes block = bytesOf(vector.at("rrblock"));
        EXPECT_EQ(toHex(sealBlock(secret, label, records, expiryOf(records))), toHex(block));
        EXPECT_EQ(toHex(storageKeyOf(secret.publicKey(), label).value()),
                  vector.at("storage_key").get<std::string>());
        EXPECT_EQ(checkBlock(block).value().key, dhtKeyOf(secret.publicKey(), label));
        EXPECT_EQ(openBlock(secret.publicKey(), label, block), records);
        for (std::size_t at = 0; at < block.size(); ++at) {
            Bytes forged = block;
            forged[at] ^= 4U;
            EXPECT_FALSE(checkBlock(forged)) << at;
        }
    }
};

TEST_F(Vectors, TheRfcsBlocksAreReproduced) {
    int reproduced = 0;
    const Json all = load("gns-rfc9498.json");
    for (const Json& vector : all.at("record_sets")) {
        const auto zone = parseZoneId(vector.at("ztld").get<std::string>());
        if (vector.at("zone_type") == RecordType::Pkey) {
            EXPECT_NE(zone.error().text().find("not supported"), std::string::npos);
            continue;
        }
        const ZoneSecret secret = ZoneSecret::fromSeed(bytesOf(vector.at("private_key")));
        EXPECT_EQ(zone.value(), secret.publicKey());
        expectBlock(secret, vector);
        ++reproduced;
    }
    EXPECT_EQ(reproduced, 2);
}

TEST_F(Vectors, TheRfcsRevocationHoldsAtItsDifficultyAlone) {
    const Json vector = load("gns-rfc9498.json").at("revocations").at(1);
    const Bytes message = bytesOf(vector.at("proof"));
    const ZoneSecret secret = ZoneSecret::fromSeed(bytesOf(vector.at("private_key")));
    const Revocation checked = Revocation::check(message, 5).value();
    EXPECT_EQ(checked.zone, secret.publicKey());
    EXPECT_EQ(checked.expiry - checked.made, 3 * 365 * 24h * 11 / 10);
    EXPECT_TRUE(Revocation::check(message, 7));
    EXPECT_FALSE(Revocation::check(message, 8));

    Bytes swapped = message;
    std::swap_ranges(&swapped[16], &swapped[24], &swapped[24]);
    EXPECT_FALSE(Revocation::check(swapped, 5));

    const Bytes own =
        Revocation::make(secret, checked.made, 1, [](double) { return true; }).value();
    EXPECT_TRUE(Revocation::check(own, 1));
    EXPECT_EQ(toHex(ByteView(own).last(100)), toHex(ByteView(message).last(100)));
}

TEST_F(Vectors, GnunetsEgoBlockAndPhoneRecordAreReproduced) {
    const Json all = load("gnunet-0.19.3.json");
    const auto ecdsa = readEgo(bytesOf(all.at("egos").at(0).at("key_file")));
    EXPECT_NE(ecdsa.error().text().find("not supported"), std::string::npos);
    const ZoneSecret bob = readEgo(bytesOf(all.at("egos").at(1).at("key_file"))).value();
    EXPECT_EQ(base32::decode(idOf(bob.publicKey())), bytesOf(all.at("egos").at(1).at("zone_id")));
    expectBlock(bob, all.at("blocks").at(1));

    const Json& phone = all.at("phone_record");
    const Bytes data = bytesOf(phone.at("data"));
    EXPECT_EQ(
        record_text::parseValue(RecordType::Phone, phone.at("text").get<std::string>()).value(),
        data);
    EXPECT_EQ(record_text::formatValue(RecordType::Phone, data),
              phone.at("text").get<std::string>());
    EXPECT_EQ(toHex(PhoneRecord::read(data).value().peer.bytes),
              phone.at("peer_public_key").get<std::string>());
}

}  // namespace
}  // namespace sotto
