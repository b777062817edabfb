// Text on its way into sotto-cli and out of it.

#include <nlohmann/json.hpp>

#include "e2e/shell.h"

namespace sotto {
namespace {

struct Texts : testing::Test {
    /// The start of a script for a terminal that uses KOI8-R.
    [[nodiscard]] std::string koi8() const {
        outputOf(folder, "localedef -i ru_RU -f KOI8-R ./ru_RU.KOI8-R");
        // glibc's newlocale() leaks its copy of LOCPATH.
        writeFile(folder / "leaks", "leak:__argz_add_sep\n");
        return R"(export LSAN_OPTIONS="suppressions=$PWD/leaks:print_suppressions=0"; )"
               R"(export LOCPATH="$PWD" LC_ALL=ru_RU.KOI8-R; )";
    }

    ScratchFolder folder;
    const std::string olga = "\xEF\xCC\xD8\xC7\xC1";  // in KOI8-R
};

TEST_F(Texts, AnUndeclaredEncodingIsRefusedUntilItIsNamed) {
    writeFile(folder / "in.vcf",
              "BEGIN:VCARD\nFN:" + olga + "\nURL:" + freshLink() + "\nEND:VCARD\n");
    Script refused(folder, "cli contacts import in.vcf");
    expectOneSentence(refused, 1, "Line 2 is not text in the encoding UTF-8");
    EXPECT_NE(refused.err().find("--encoding NAME"), std::string::npos);
    EXPECT_EQ(outputOf(folder, "cli contacts"), "");

    for (const std::string name : {"klingon", "UTF-8//IGNORE", "''"}) {
        Script unknown(folder, "cli contacts import in.vcf --encoding " + name);
        expectOneSentence(unknown, 2, "--encoding needs a name");
    }
    EXPECT_EQ(outputOf(folder, "cli contacts import in.vcf --encoding koi8-r >&2 && cli contacts"),
              "Ольга\n");
}

TEST_F(Texts, APassphraseFileInAnotherEncodingSaysHowToConvertIt) {
    writeFile(folder / "pw", "süß\n");
    outputOf(folder, "cli --passphrase-file pw identity rename Ada");
    for (const std::string encoding : {"windows-1252", "UTF-16LE", "UTF-16BE"}) {
        outputOf(folder, "iconv -f UTF-8 -t " + encoding + " pw >old");
        Script refused(folder, "cli --passphrase-file old identity");
        expectOneSentence(refused, 1, "-f " + encoding);
        outputOf(folder, "iconv -f " + encoding +
                             " -t UTF-8 old >new && cli --passphrase-file new identity");
    }
    outputOf(folder,
             "iconv -f UTF-8 -t UTF-16 pw >marked && cli --passphrase-file marked identity");
}

TEST_F(Texts, ATerminalIsReadAndWrittenInItsLocalesEncoding) {
    const std::string locale = koi8();
    outputOf(folder, locale + "cli contacts add " + olga + ' ' + freshLink() +
                         " && cli contacts export " + olga);
    outputOf(folder, "cli contacts add 李 " + freshLink());
    EXPECT_EQ(outputOf(folder, "cli contacts"), "Ольга\n李\n");
    EXPECT_EQ(outputOf(folder, locale + "cli contacts"), olga + "\n?\n");
    EXPECT_EQ(nlohmann::json::parse(outputOf(folder, locale + "cli --json contacts"))[1]["name"],
              "李");
    EXPECT_TRUE(std::filesystem::exists(folder / olga));

    const std::string call = "echo /call " + olga + "x | cli phone --out /dev/null";
    EXPECT_NE(outputOf(folder, locale + call).find(olga.substr(1) + 'x'), std::string::npos);
    EXPECT_NE(outputOf(folder, call).find("the locale's encoding"), std::string::npos);
    Script misfit(folder, "cli identity rename " + olga);
    expectOneSentence(misfit, 2, "the locale's encoding, UTF-8");
}

TEST_F(Texts, APassphraseIsTypedInTheLocalesEncoding) {
    writeFile(folder / "pw", "Ольга\n");
    outputOf(folder, "cli --passphrase-file pw identity rename Ada");
    const std::string typed =
        "echo " + olga + R"( | script -qec "'$0' --profile p identity" /dev/null)";
    EXPECT_NE(outputOf(folder, koi8() + typed).find("Ada"), std::string::npos);

    // Unconverted, each of those bytes counts as a replacement mark, and may have locked a profile.
    writeFile(folder / "marks", "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\n");
    outputOf(folder, "cli --passphrase-file pw identity passphrase --new-passphrase-file marks");
    EXPECT_NE(outputOf(folder, koi8() + typed + " || true").find("LC_ALL=C"), std::string::npos);
    EXPECT_NE(outputOf(folder, "export LC_ALL=C; " + typed).find("Ada"), std::string::npos);
}

TEST_F(Texts, NoControlInARecordReachesTheTerminal) {
    const std::string value = "a\u202Eb\u009Bc\u2066d\x1B";
    outputOf(folder, "cli records add note TXT '" + value + "'");
    EXPECT_NE(outputOf(folder, "cli records").find("\ta?b?c?d?\t"), std::string::npos);
    const std::string json = outputOf(folder, "cli --json records");
    EXPECT_NE(json.find(R"("a\u202eb\u009bc\u2066d\u001b")"), std::string::npos) << json;
}

TEST_F(Texts, APathThatIsNotUtf8WorksAndIsSpeltOut) {
    outputOf(folder, "HOME=$PWD/Ren\xE9 \"$0\" --json identity");
    EXPECT_TRUE(std::filesystem::exists(folder / "Ren\xE9/.local/share/sotto/profile.db"));
    Script missing(folder, "cli --json contacts import a\x9B.vcf");
    expectOneSentence(missing, 1, "a\\x9b.vcf");
}

}  // namespace
}  // namespace sotto
