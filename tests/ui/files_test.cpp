#include "desk.h"
#include "identity/contacts/vcard.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

using WindowFiles = WindowTest;

TEST_F(WindowFiles, TheImportOffersAnEncodingForAFileThatDeclaresNone) {
    Desk ada("Ada");
    writeFile(home / "old.vcf", writeVCard("\xDF\xED", invitationFrom("").toStdString()));
    ada.click("importAtStart");
    ada.type("file", "~/old.vcf");
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "name its encoding"));
    ada.choose("encoding", "windows-1251");
    ada.submit();
    EXPECT_TRUE(ada.shows("people", "Ян"));
}

TEST_F(WindowFiles, ACallsFiguresReplaceOnlyFiguresOfTheirKind) {
    Desk ada("Ada");
    CallLog log;
    log.add({});
    const auto save = [&](const char* name) {
        std::optional<QString> outcome;
        ada.bridge.diagnostics.save(log, textOf(home / name),
                                    [&](const QString& error) { outcome = error; });
        EXPECT_TRUE(eventually([&] { return outcome.has_value(); }));
        return outcome.value_or("no answer").toStdString();
    };
    for (const char* name : {"call.json", "call.csv", "call.json", "call.csv"})
        EXPECT_EQ(save(name), "");
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(home / "call.csv").permissions(),
              perms::owner_read | perms::owner_write);
    for (const auto& [name, content] :
         {std::pair("tax.json", R"({"due": 1})"), {"tax.csv", "due\n1\n"}}) {
        writeFile(home / name, content);
        EXPECT_NE(save(name).find("not replaced"), std::string::npos);
        EXPECT_EQ(readFile(home / name), content);
    }
}

}  // namespace
}  // namespace sotto::ui
