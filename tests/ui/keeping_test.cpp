#include "desk.h"
#include "identity/contacts/contact_uri.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

using Safekeeping = WindowTest;

TEST_F(Safekeeping, TheSettingsOfRelease01OpenWhole) {
    std::filesystem::create_directory(home / "ada");
    for (const char* name : {"profile.db", "settings.ini"})
        writeFile(home / "ada" / name,
                  readFile(std::filesystem::path(SOTTO_RELEASES) / "0.1" / name));
    for (int run = 0; run < 2; ++run) {
        Desk ada("", quietNode(home / "ada"));
        EXPECT_TRUE(ada.shows("reachSign", "Nobody"));
        const Settings& kept = ada.bridge.settings.get();
        EXPECT_TRUE(kept.hidesAddress && kept.doNotDisturb && kept.metered);
        EXPECT_FALSE(kept.seeksPresence || kept.namesInNotifications);
        EXPECT_EQ(kept.hops, "2");
        EXPECT_EQ(kept.relays.size(), 2);
        EXPECT_EQ(kept.volume, 150);
        EXPECT_EQ(kept.devices.input, "Café mixer, USB");
        EXPECT_EQ(kept.appearance, "dark");
    }
}

TEST_F(Safekeeping, HidingInTheWindowBindsOtherPrograms) {
    std::optional<Desk> ada(std::in_place, "Ada", quietNode(home / "ada"));
    ada->openSettings(2);
    ada->click("hidesAddress");
    ASSERT_TRUE(ada->shows("formTitle", "Calls will stop"));
    EXPECT_FALSE(ada->bridge.settings.get().hidesAddress);
    ada->submit();
    ASSERT_TRUE(ada->shows("reachSign", "Nobody"));
    ada.reset();
    std::filesystem::remove(home / "ada/settings.ini");
    EXPECT_TRUE(
        parseLink(Node::address(quietNode(home / "ada"), false).value())->addresses.empty());
}

TEST_F(Safekeeping, ADamagedProfileIsMendedWithOneButton) {
    std::optional<Desk> ada(std::in_place, "Ada", quietNode(home / "ada"));
    ada->add(invitationFrom("Ben"));
    ada.reset();
    writeFile(home / "ada/profile.db", "");
    ada.emplace("", quietNode(home / "ada"));
    EXPECT_TRUE(ada->shows("startFailure", "is empty"));
    EXPECT_EQ(ada->text("startFailure").find("sotto-cli"), std::string::npos);
    ada->click("useLastGood");
    EXPECT_TRUE(ada->shows("people", "Ben"));
    EXPECT_TRUE(ada->shows("noticeText", "damaged-1.db"));
}

TEST_F(Safekeeping, ARestoreSaysWhomItLetsIn) {
    Desk ada("", quietNode(home / "ada"));
    ada.click("haveBackup");
    ada.type("file", SOTTO_RELEASES "/0.1/backup.sotto");
    ada.type("passphrase", "open sesame");
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formText", "lets in Ben and Zoë"));
    ada.submit();
    EXPECT_TRUE(ada.shows("title", "How may calls find you"));
}

TEST_F(Safekeeping, AnUnsignedLinkToAContactIsOnlyOfferedForACall) {
    Desk ada("Ada");
    Desk ben("Ben");
    Desk mallory("Mallory");
    ada.add(ben.link());
    ContactUri forged = parseLink(mallory.link().toStdString()).value();
    forged.zone = parseLink(ben.link().toStdString())->zone;
    ada.click("openAdd");
    ada.type("theirLink", textOf(formatLink(forged)));
    EXPECT_TRUE(ada.shows("invitationVerdict", "has not signed it"));
    EXPECT_EQ(ada.visible("addContact"), nullptr);
    ada.click("addAndCall");
    mallory.click("accept");
    EXPECT_TRUE(ada.shows("callNote", "does not belong"));
}

}  // namespace
}  // namespace sotto::ui
