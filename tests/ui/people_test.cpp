#include <QBuffer>
#include <QDir>
#include <QImageWriter>

#include "desk.h"
#include "identity/contacts/vcard.h"
#include "support/loopback_port.h"
#include "ui/bridge/sentence.h"
#include "ui/theme/photo.h"

namespace sotto::ui {
namespace {

using People = WindowTest;
using Choices = WindowTest;

TEST_F(People, APhotoIsCutUprightAndGoesOnlyToContacts) {
    QImage picture(3000, 2000, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QPainter(&picture).fillRect(0, 0, 1500, 2000, Qt::blue);
    QImageWriter writer(textOf(home / "me.jpg"));
    writer.setTransformation(QImageIOHandler::TransformationRotate90);
    writer.setText("Place", "Lovelace Lane");
    ASSERT_TRUE(writer.write(picture));
    writer.device()->close();
    writeFile(home / "notes.jpg", "no picture");

    Desk ada("Ada");
    Desk ben("Ben");
    Desk cy("Cy");
    ada.click("openMe");
    ada.click("choosePhoto");
    ada.type("file", "~/notes.jpg");
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "JPEG or PNG"));
    ada.submit({{"file", "~/me.jpg"}});
    const QByteArray jpeg = ada.bridge.book->me.photo;
    EXPECT_FALSE(jpeg.contains("Lovelace"));
    EXPECT_GT(decodePhoto(jpeg).pixelColor(200, 20).blue(), 200);
    EXPECT_GT(decodePhoto(jpeg).pixelColor(20, 200).red(), 200);

    cy.add(ada.link());
    ben.add(ada.link());
    ada.add(ben.link());
    EXPECT_TRUE(eventually([&] { return ben.bridge.book->contacts.at(0).photo == jpeg; }));
    EXPECT_TRUE(cy.bridge.book->contacts.at(0).photo.isEmpty());
    ada.click("openMe");
    ada.click("removePhoto");
    EXPECT_TRUE(eventually([&] { return ben.bridge.book->contacts.at(0).photo.isEmpty(); }));
}

TEST_F(People, APhotoOfAnotherSizeOrFormatIsNotDecoded) {
    const auto decodes = [](int width, const char* format) {
        QImage picture(width, 16, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QBuffer file;
        EXPECT_TRUE(picture.save(&file, format));
        return !decodePhoto(file.data()).isNull();
    };
    EXPECT_TRUE(decodes(256, "jpeg"));
    EXPECT_FALSE(decodes(257, "jpeg"));
    EXPECT_FALSE(decodes(16, "png"));
}

TEST_F(People, TheFirstContactBringsAHintToBackUpAndCanBeShared) {
    Desk ada("Ada");
    EXPECT_EQ(ada.visible("backUpNow"), nullptr);
    ada.add(invitationFrom("Ben"));
    ada.click("backUpNow");
    ada.submit({{"passphrase", "a"}, {"again", "a"}, {"file", "~/ada.sotto"}});
    EXPECT_TRUE(ada.hides("backUpNow"));

    ada.click("openNames");
    ada.click("shareContact");
    ada.submit();
    EXPECT_TRUE(ada.shows("sharedContacts", "Ben"));
    ada.click("addDetail");
    ada.submit({{"label", "hours"}, {"value", "After six"}});
    EXPECT_TRUE(ada.shows("publicDetails", "hours: After six"));
    ada.click("removeDetail");
    ada.click("stopSharing");
    EXPECT_TRUE(ada.hides("publicDetails") && ada.hides("sharedContacts"));
}

TEST_F(People, ALinkThatComesBeforeTheFirstRunWaitsForIt) {
    Desk ada({});
    ada.window.obey(invitationFrom("Ben"));
    ada.type("myName", "Ada");
    ada.click("continue");
    ada.click("soundDone");
    ada.click("chooseMyself");
    ada.click("keepChoice");
    EXPECT_TRUE(ada.shows("invitationVerdict", "from “Ben”"));
}

TEST_F(People, EachFaultOfAnInvitationIsNamedAsItIsPasted) {
    Desk ada("Ada");
    ada.add(invitationFrom("Ben"));
    ada.click("openAdd");
    const QString twin = invitationFrom("ben");
    for (const auto& [text, words] : {std::pair(twin.left(80), "missing"),
                                      {ada.link(), "your own"},
                                      {textOf(std::string(60, '7')), "safety number"},
                                      {twin, "not your contact"}}) {
        ada.type("theirLink", text);
        EXPECT_TRUE(ada.shows("invitationVerdict", words));
    }
    ada.click("addContact");
    EXPECT_TRUE(ada.shows("invitationVerdict", "has another key"));
    EXPECT_EQ(ada.bridge.book->contacts.size(), 1U);
}

TEST_F(People, AreImportedSearchedRenamedRemovedAndExported) {
    Desk ada("Ada");
    std::string cards = "BEGIN:VCARD\r\nVERSION:3.0\r\nFN:No link\r\nEND:VCARD\r\n";
    for (const char* name : {"Zoë Müller", "Ben", "Ольга"})
        cards += writeVCard(name, invitationFrom("").toStdString());
    writeFile(home / "friends.vcf", cards);
    ada.click("importAtStart");
    ada.submit({{"file", "~/friends.vcf"}});
    EXPECT_TRUE(ada.shows("noticeText", "3 contacts added. Cards with no Sotto invitation: 1."));

    ada.type("search", "nobody");
    EXPECT_TRUE(ada.shows("emptyList", "Nobody here"));
    ada.type("search", "ОЛЬ");
    EXPECT_TRUE(ada.shows("people", "Ольга"));
    ada.type("search", "mull zoe");
    EXPECT_EQ(std::ranges::count(ada.text("people"), '\n'), 1);
    ada.press(Qt::Key_Return);
    ada.click("more");
    ada.click("rename");
    ada.type("name", "ben");
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "another key"));
    ada.submit({{"name", "Zoe"}});
    EXPECT_TRUE(ada.shows("personName", "Zoe"));
    ada.type("search", {});
    ada.pick("people", "Ben");
    ada.click("more");
    ada.click("remove");
    ada.submit();
    EXPECT_TRUE(ada.shows("startHint", "Choose a contact"));

    ada.openSettings(3);
    ada.click("export");
    writeFile(home / "out.vcf", cards);
    ada.type("file", textOf(home / "out.vcf"));
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "exists"));
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "not replaced"));
    EXPECT_EQ(readFile(home / "out.vcf"), cards);
    std::filesystem::remove(home / "out.vcf");
    ada.submit();
    EXPECT_EQ(readVCards(readFile(home / "out.vcf")).value().size(), 2U);
}

TEST_F(People, ANameIsLiteralAndBoundedAndCannotPassForVerified) {
    Desk ada("Ada");
    const QSize size = ada.window.size();
    ada.add(invitationFrom("<h1>Big</h1><img src=x> \u2714\n\u202Eevil"));
    EXPECT_EQ(ada.text("personName"), "<h1>Big</h1><img src=x> evil");
    EXPECT_TRUE(ada.text("people").starts_with("Not verified, <h1>Big</h1><img src=x> evil"));
    ada.click("more");
    ada.click("rename");
    EXPECT_TRUE(ada.shows("formTitle", "Rename <h1>Big</h1>"));
    ada.submit({{"name", QString(10'000, 'W')}});
    EXPECT_LT(ada.text("personName").size(), 300U);
    ada.click("call");
    EXPECT_LT(ada.text("callParty").size(), 50U);
    EXPECT_EQ(ada.window.size(), size);
    EXPECT_FALSE(ada.window.windowTitle().contains("WW"));
    for (const QWidget* widget : ada.window.findChildren<QWidget*>())
        EXPECT_FALSE(widget->toolTip().contains("WW"));
}

TEST_F(People, BelongToAnIdentityWhichCanBeSwitched) {
    Desk ada("Ada");
    ada.add(invitationFrom("Ben"));
    const QString first = ada.link();
    ada.click("openNames");
    ada.click("fullEditor");
    ada.click("newIdentity");
    ada.submit({{"name", "Work"}});
    EXPECT_TRUE(ada.shows("identities", "Work"));
    EXPECT_TRUE(ada.shows("emptyList", "No contacts"));
    EXPECT_NE(ada.link(), first);

    ada.click("revoke");
    ada.submit();
    ada.click("stopRevoking");
    EXPECT_TRUE(ada.shows("noticeText", "Nothing was revoked"));
    ada.choose("identities", "Ada");
    ada.click("useIdentity");
    EXPECT_TRUE(ada.shows("people", "Ben"));
    EXPECT_EQ(ada.link(), first);
}

TEST_F(People, ARecoveryCodeBringsAnIdentityBackAndAsksForItsName) {
    Desk ada("Ada");
    ada.openSettings(3);
    ada.click("showCode");
    Desk again({}, quietNode(home / "again"));
    again.click("haveCode");
    again.type("code", textOf(ada.text("code")));
    again.click("confirm");
    ASSERT_TRUE(again.shows("formText", "invitation of that time"));
    again.submit();
    again.type("myName", "Ada");
    again.click("continue");
    again.click("soundDone");
    again.click("chooseMyself");
    again.click("keepChoice");
    EXPECT_EQ(again.bridge.book->me.id, ada.bridge.book->me.id);
}

TEST_F(Choices, AreThereNextTime) {
    std::optional<Desk> ada(std::in_place, "Ada", quietNode(home / "ada"));
    ada->click("echoTest");
    ada->openSettings(0);
    ada->click("noiseSuppression");
    pause(300ms);  // for the real list, which is empty
    Q_EMIT ada->bridge.phone.devicesListed({{"Café mixer, USB", 4, 2}});
    ada->choose("microphone", "Café");
    ada->choose("microphoneChannel", "Channel 2");
    ada->choose("ringer", "Café");
    ada->find("volume").setFocus();
    ada->press(Qt::Key_PageDown);
    ada->turnTo("settingsTabs", 4);
    ada->choose("appearance", "Dark");
    ada->window.resize(700, 500);

    ada.emplace("", quietNode(home / "ada"));
    const Settings& kept = ada->bridge.settings.get();
    EXPECT_EQ(kept.devices, (DeviceChoice{"Café mixer, USB", "", 2, "Café mixer, USB"}));
    EXPECT_EQ(kept.processing, (Processing{true, false, true}));
    EXPECT_EQ(kept.volume, 75);
    EXPECT_EQ(kept.appearance, "dark");
    EXPECT_EQ(ada->window.size(), QSize(700, 500));
    ada->openSettings(0);
    EXPECT_TRUE(ada->shows("microphone", "Not connected: Café mixer, USB"));
}

TEST_F(Choices, ThatAreDamagedFallBackToTheDefaults) {
    std::filesystem::create_directory(home / "ada");
    writeFile(home / "ada/settings.ini",
              "[sound]\nvolume=loud\n[network]\nrelays=nonsense\n[window]\ngeometry=1\n\xff\xfe[[");
    Desk ada("Ada", quietNode(home / "ada"));
    EXPECT_EQ(ada.bridge.settings.get().volume, 100);
    EXPECT_TRUE(ada.shows("title", "Hello, Ada"));
}

TEST_F(Choices, StartingAtLoginWritesAnEntryForThisProfile) {
    Desk ada("Ada", quietNode(home / "100% \"mine\""));
    ada.openSettings(4);
    ada.click("startAtLogin");
    const QDir autostart(textOf(home / "autostart"));
    const QFileInfoList entries = autostart.entryInfoList(QDir::Files);
    ASSERT_EQ(entries.size(), 1);
    EXPECT_TRUE(readFile(entries[0].filePath().toStdString())
                    .ends_with(R"(/100%% \\"mine\\"" --hidden)"
                               "\n"));
    ada.click("startAtLogin");
    EXPECT_FALSE(QFile::exists(entries[0].filePath()));
}

TEST_F(Choices, APortInUseIsExplainedAndCanBeTriedAgain) {
    std::optional<LoopbackPort> rival(std::in_place);
    NodeOptions options = quietNode(home / "ada");
    options.listen = rival->address();
    ASSERT_TRUE(Phonebook::open(options.profile).value().renameIdentity({}, "Ada"));
    Desk ada({}, options);
    EXPECT_TRUE(ada.shows("startFailure", "in use"));
    rival.reset();
    ada.click("tryAgain");
    ada.click("chooseMyself");
    ada.click("keepChoice");
    EXPECT_TRUE(ada.shows("title", "Hello, Ada"));
}

}  // namespace
}  // namespace sotto::ui
