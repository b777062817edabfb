#include "identity/contacts/vcard.h"

#include <nlohmann/json.hpp>

#include "sim/shaping/seeded_random.h"
#include "support/shared_data.h"

namespace sotto {
namespace {

using Json = nlohmann::json;
using VCardExports = WithSharedData;

TEST_F(VCardExports, GiveTheirExpectedNames) {
    const auto folder = sharedVectors() / "vcard";
    const Json expected = Json::parse(readFile(folder / "expected.json"));
    const auto orNull = [](const auto& text) { return text ? Json(*text) : Json(); };
    for (const auto& [file, cards] : expected.items()) {
        Json found = Json::array();
        const auto read = readVCards(readFile(folder / file));
        for (const VCard& card : read.value()) {
            EXPECT_TRUE(card.complete) << file;
            found.push_back({{"version", card.version},
                             {"fn", orNull(card.fullName)},
                             {"family", orNull(card.family)},
                             {"given", orNull(card.given)}});
        }
        EXPECT_EQ(found, cards) << file;
    }
    EXPECT_EQ(expected.size(), 8U);
}

TEST(VCard, IsReadHoweverItWasSaved) {
    const std::string latin =
        "begin:vcard\rversion:3.0\ritem1.fn;x=\"a:b\";charset=latin1:Zo\xEB\\, \r Jr\rend:vcard";
    std::string wide = "\xFF\xFE";
    for (const char each : latin) wide += {each, '\0'};
    for (const std::string& file :
         {latin, wide, std::string("\xEF\xBB\xBF\n\nBEGIN:VCARD \nN:Jr;Zoë,\nEND:VCARD\n\n"),
          std::string(
              "BEGIN:VCARD\r\nVERSION:2.1\r\nAGENT:\r\nBEGIN:VCARD\r\nFN:Agent\r\nEND:VCARD\r\n"
              "FN;QUOTED-PRINTABLE:Zo=C3=\r\n=AB,\r\n Jr\r\nEND:VCARD\r\n")}) {
        const auto cards = readVCards(file).value();
        ASSERT_EQ(cards.size(), 1U) << file;
        EXPECT_EQ(cards[0].name(), "Zoë, Jr");
        EXPECT_TRUE(cards[0].complete);
    }
    EXPECT_EQ(readVCards(latin + latin).value().size(), 2U);
    EXPECT_TRUE(readVCards("name,phone\nAda,1\n").value().empty());
}

TEST(VCard, AnyNameSurvivesWritingAndDamageBreaksNothing) {
    SeededRandom random(3);
    for (int round = 0; round < 500; ++round) {
        constexpr std::array kPieces{"a", " ", ";", ",", "\\", "n", ":", "=", "é", "語", "😀", "\""};
        std::string name;
        for (auto left = random.below(80); left > 0; --left)
            name += kPieces[random.below(kPieces.size())];
        std::string file = writeVCard(name, "sotto:" + std::string(200, 'x'));
        const VCard card = readVCards(file).value().at(0);
        EXPECT_EQ(card.fullName, name);
        EXPECT_EQ(card.linkTexts.at(0).size(), 206U);
        file[random.below(file.size())] = static_cast<char>(random.next());
        EXPECT_LE(readVCards(file.substr(0, random.below(file.size())))
                      .value_or(std::vector<VCard>())
                      .size(),
                  1U);
    }
}

}  // namespace
}  // namespace sotto
