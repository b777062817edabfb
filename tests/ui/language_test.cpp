#include "ui/desktop/language.h"

#include <QtTest/qtestkeyboard.h>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>

#include "desk.h"
#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"
#include "ui/diagnostics/stage_text.h"
#include "ui/window/window_owner.h"

namespace sotto::ui {
namespace {

using Languages = WindowTest;

TEST_F(Languages, TheSettingComesFirstThenTheSystemsInTheirOrder) {
    EXPECT_EQ(languageFor("fr", {"de-AT"}).code, "fr");
    EXPECT_EQ(languageFor("system", {"de-AT", "en"}).code, "de");
    EXPECT_EQ(languageFor("system", {"ca-ES", "es-ES", "en"}).code, "es");
    EXPECT_EQ(languageFor("system", {"en-US", "ar"}).code, "en");
    EXPECT_EQ(languageFor("klingon", {"C"}).code, "en");
}

TEST_F(Languages, PluralsFollowTheLanguagesOwnRules) {
    const auto formsFor = [](std::initializer_list<int> counts) {
        QSet<QString> forms;
        for (const int count : counts) {
            forms << QCoreApplication::translate("ReportFacts", "%Ln channel(s)", nullptr, count)
                         .remove(QLocale().toString(count));
        }
        return forms.size();
    };
    EXPECT_EQ(formsFor({1, 2, 3, 11}), 2);
    useLanguage("ar");
    EXPECT_EQ(formsFor({1, 2, 3, 11}), 4);
    EXPECT_TRUE(QApplication::isRightToLeft());
}

TEST_F(Languages, TheTimelinesMarksHaveInitialsOfTheirOwn) {
    using enum Mark::Kind;
    for (const Language& language : languages()) {
        useLanguage(language.code);
        QSet<QChar> initials;
        for (const Mark::Kind kind : {Path, Device, Rate, Hold, Impairment})
            initials << StageText::name(kind).front();
        EXPECT_EQ(initials.size(), 5) << qPrintable(language.code);
    }
}

TEST_F(Languages, TheNodesMessagesAreTranslatedWithTheirCauses) {
    NodeOptions options = quietNode();
    options.peers = {"no link"};
    const Message refusal = Node::start(options, {}).error();
    ASSERT_TRUE(refusal.cause);
    useLanguage("de");
    const QString cause = sentenceFor(*refusal.cause);
    EXPECT_NE(cause.toStdString(), refusal.cause->text());
    EXPECT_TRUE(sentenceFor(refusal).endsWith(cause));
    EXPECT_FALSE(sentenceFor(refusal).contains("cannot"));
}

TEST_F(Languages, AChoiceInSettingsActsAtOnceOrAfterTheCallAndIsKept) {
    Desk("Ada", quietNode(home / "ada")).add(invitationFrom("Zoë"));
    {
        Bridge bridge(quietNode(home / "ada"));
        const auto desktop = Desktop::make(home / "ada");
        const WindowOwner owner(bridge, *desktop);
        const auto box = [&] { return owner.window().findChild<QComboBox*>("language"); };
        const auto offers = [&](const QString& label) {
            return eventually([&] {
                return box() != nullptr && box()->isVisible() && box()->accessibleName() == label;
            });
        };
        bridge.session.start();
        ASSERT_TRUE(eventually([&] { return !bridge.book->me.name.isEmpty(); }));
        owner.window().obey("language");
        ASSERT_TRUE(offers("Language"));
        QTest::keyClick(box(), Qt::Key_D);
        ASSERT_TRUE(offers("Sprache"));
        EXPECT_EQ(owner.window().findChild<QAbstractItemView*>("people")->model()->rowCount(), 1);

        Desk ben("Ben");
        bridge.phone.dial(bridge.book.checkInvitation(ben.link()).value());
        ben.click("accept");
        bridge.settings.change([](Settings& now) { now.language = "fr"; });
        pause(50ms);
        EXPECT_EQ(box()->accessibleName(), "Sprache");
        ben.click("hangUp");
        EXPECT_TRUE(eventually([&] { return box() == nullptr && owner.window().isVisible(); }));
        owner.window().obey("language");
        EXPECT_TRUE(offers("Langue"));
    }
    EXPECT_EQ(SettingsStore(home / "ada").get().language, "fr");
}

}  // namespace
}  // namespace sotto::ui
