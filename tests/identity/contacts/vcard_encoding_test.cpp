#include "base/text.h"
#include "identity/contacts/vcard.h"
#include "phonebook.h"
#include "support/shared_data.h"

namespace sotto {
namespace {

std::string cardWith(const std::string& lines) {
    return "BEGIN:VCARD\r\nVERSION:2.1\r\n" + lines + "\r\nEND:VCARD\r\n";
}

std::string namesIn(const std::string& file, std::string_view encoding = {}) {
    const auto cards = readVCards(file, encoding);
    if (!cards) return cards.error().text();
    std::string names;
    for (const VCard& card : *cards) names += card.name() + '|';
    return names;
}

TEST(VCardEncoding, EachValueIsReadInTheCharsetThatItDeclares) {
    const std::string declared =
        cardWith("FN;CHARSET=KOI8-R:\xF1\xCE") +
        cardWith("N;charset=\"iso-8859-2\";QUOTED-PRINTABLE:=A3=\r\n=F3d=BC") +
        // Its second byte is that of a backslash.
        cardWith("N;CHARSET=CP932:\x94\x5C;\x93\x6F");
    EXPECT_EQ(namesIn(declared), "Ян|Łódź|登 能|");
    EXPECT_EQ(namesIn(declared + cardWith("FN:\xE3\xEF"), "windows-1255"), "Ян|Łódź|登 能|דן|");
}

TEST(VCardEncoding, AByteOrderMarkComesFirstAndNothingIsGuessed) {
    const std::string text = cardWith("FN;CHARSET=windows-1251:Ян") +
                             cardWith("FN;CHARSET=windows-1251;QUOTED-PRINTABLE:=DF=ED");
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
        EXPECT_EQ(namesIn(encodeText("\uFEFF" + text, encoding), "KOI8-R"), "Ян|Ян|") << encoding;
    EXPECT_EQ(namesIn(encodeText(text, "UTF-16LE"), "UTF-16LE"), "Ян|Ян|");
    EXPECT_EQ(namesIn(cardWith("FN:Zo\xEB")), "Line 3 is not text in the encoding UTF-8.");

    const ScratchFolder folder;
    writeFile(folder / "wide.vcf", encodeText(text, "UTF-16LE"));
    const auto unmarked = Phonebook::open({}).value().importContacts(folder / "wide.vcf");
    ASSERT_FALSE(unmarked);
    EXPECT_NE(unmarked.error().text().find("--encoding NAME"), std::string::npos);
}

TEST(VCardEncoding, ANamedEncodingRescuesAValueWhoseCharsetIsWrong) {
    for (const char* label : {"klingon", "ISO-8859-1", "UTF-8"}) {
        const std::string card = cardWith("FN;CHARSET=" + std::string(label) + ":\x8Eofie");
        EXPECT_TRUE(readVCards(card)->at(0).fault) << label;
        EXPECT_EQ(readVCards(card, "windows-1252")->at(0).name(), "Žofie") << label;
    }
}

TEST(VCardEncoding, ACardThatBreaksItsOwnCharsetIsSkippedWithTheCause) {
    const ScratchFolder folder;
    const std::string url = "\r\nURL:" + Phonebook::open({}).value().identity().id;
    writeFile(folder / "in.vcf",
              cardWith("FN;CHARSET=UTF-8:Zo\xEB\r\nTEL:1" + url) +
                  cardWith("FN;CHARSET=klingon:Worf" + url) +
                  cardWith("FN:Ann\r\nORG;CHARSET=UTF-8:\x80\r\nADR:\xFF" + url));
    const ImportReport report =
        Phonebook::open({}).value().importContacts(folder / "in.vcf").value();
    EXPECT_EQ(report.added, std::vector<std::string>{"Ann"});
    ASSERT_EQ(report.skipped.size(), 2U);
    EXPECT_NE(report.skipped[0].fault.value().text().find("encoding UTF-8"), std::string::npos);
    EXPECT_NE(report.skipped[1].fault.value().text().find("encoding KLINGON"), std::string::npos);
}

using VCardInputs = WithSharedData;

TEST_F(VCardInputs, GiveTheirRightNames) {
    const auto folder = std::filesystem::path(SOTTO_SHARED_DIR) / "inputs";
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "skipped: no shared inputs";
    EXPECT_EQ(namesIn(readFile(folder / "declared-charsets.vcf")),
              "Ольга Петрова|Łucja Dvořák|Renée Müller|");
    const std::string hebrew = readFile(folder / "undeclared-hebrew.vcf");
    EXPECT_FALSE(readVCards(hebrew));
    EXPECT_EQ(namesIn(hebrew, "windows-1255"), "נועה לוי|");
}

}  // namespace
}  // namespace sotto
