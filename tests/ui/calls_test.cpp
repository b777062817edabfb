#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QAbstractItemView>
#include <QApplication>

#include "desk.h"
#include "support/loopback_port.h"

#include "ui/call/signs.h"

namespace sotto::ui {
namespace {

using Calls = WindowTest;

NodeOptions speaking() {
    NodeOptions options = quietNode();
    options.sound = {};
    options.sound.inputFile = SOTTO_SPEECH;
    return options;
}

/// The most that their voice lights up while the desk listens for a second.
double loudestAt(const Desk& desk) {
    pause(1s);  // for the bar to fall
    double loudest = 0;
    for (int i = 0; i < 20; ++i, pause(50ms))
        loudest = std::max(loudest, desk.find<LevelMeter>("theirLevel").level());
    return loudest;
}

bool hears(const Desk& desk) {
    return eventually([&] { return desk.find<LevelMeter>("theirLevel").level() > 0.4; });
}

TEST_F(Calls, ADeclinedOneStaysOnScreenAndCanBeTriedAgain) {
    Desk ada("Ada");
    Desk ben("Ben");
    ada.call(ben);
    ASSERT_TRUE(ada.shows("callState", "Ringing"));
    EXPECT_EQ(ben.visible("hangUp"), nullptr);
    ben.click("decline");
    EXPECT_TRUE(ada.shows("callNote", "declined"));
    EXPECT_TRUE(ben.hides("callPage"));
    EXPECT_EQ(ben.text("noticeText"), "");
    ada.click("callAgain");
    EXPECT_TRUE(ben.shows("callState", "Incoming call"));
}

TEST_F(Calls, TypingCannotAnswerAndAMissedOneStaysVisible) {
    Desk ada("Ada");
    std::optional<Desk> ben(std::in_place, "Ben", quietNode(home / "ben"));
    ben->click("importAtStart");
    ben->type("file", "half a na");
    ada.call(*ben);
    ASSERT_TRUE(ben->shows("callState", "Incoming call"));
    for (const Qt::Key key : {Qt::Key_M, Qt::Key_Space, Qt::Key_Return, Qt::Key_E, Qt::Key_Tab,
                              Qt::Key_Space, Qt::Key_Return})
        ben->press(key);
    pause(800ms);
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_M, Qt::Key_Space}) ben->press(key);
    pause(200ms);
    EXPECT_EQ(ben->text("callState"), "Incoming call");

    ada.click("hangUp");
    EXPECT_TRUE(ben->shows("noticeText", "You missed a call from “Ada”"));
    EXPECT_EQ(ben->text("file"), "half a na");
    ASSERT_TRUE(ben->shows("lists", "Missed (1)"));
    ben.emplace("", quietNode(home / "ben"));
    EXPECT_TRUE(ben->shows("lists", "Missed (1)"));
    ben->turnTo("lists", 1);
    EXPECT_TRUE(ben->shows("lists", "Recent"));
    ben->pick("people", "“Ada”, Missed");
    ben->click("call");
    EXPECT_TRUE(ada.shows("callParty", "Ben"));
}

TEST_F(Calls, ADoubleClickActsOnceAndQuittingAsksFirst) {
    Desk ada("Ada");
    Desk ben("Ben");
    ben.window.showMinimized();
    ada.call(ben);
    QWidget& answer = ben.find("accept");
    EXPECT_FALSE(ben.window.isMinimized());
    pause(50ms);
    const QPoint place = answer.mapTo(&ben.window, answer.rect().center());
    QTest::mouseClick(ben.window.windowHandle(), Qt::LeftButton, {}, place);
    ASSERT_TRUE(ben.shows("mute", "Mute"));
    const auto hasActed = [&] {
        return ben.bridge.phone.isMuted() || ben.bridge.phone.front()->state == CallState::Held;
    };
    QTest::mouseClick(ben.window.windowHandle(), Qt::LeftButton, {}, place);
    pause(600ms);
    EXPECT_FALSE(hasActed());
    QTest::mouseClick(ben.window.windowHandle(), Qt::LeftButton, {}, place);
    EXPECT_TRUE(eventually(hasActed));

    ben.press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_TRUE(ben.shows("formText", "ends your call"));
}

TEST_F(Calls, SilencedCallersDoNotRingAndAreListedWithTheReason) {
    Desk ada("Ada");
    Desk ben("Ben");
    QObject::connect(&ben.bridge.phone, &Phone::callBegan, [] { FAIL() << "it rang"; });
    ben.add(ada.link());
    ben.click("quiet");
    EXPECT_TRUE(ben.shows("silencedSign", "nothing rings"));
    ada.call(ben);
    EXPECT_TRUE(ada.shows("callState", "Busy"));
    EXPECT_TRUE(ben.shows("personCalls", "do not disturb was on"));

    ben.click("quiet");
    ben.click("more");
    ben.click("silenced");
    ASSERT_TRUE(ben.shows("people", "Does not ring"));
    ben.click("more");
    ada.click("callAgain");
    EXPECT_TRUE(ben.shows("personCalls", "this contact is muted"));

    ben.click("more");
    ben.click("block");
    ben.submit();
    ada.click("callAgain");
    EXPECT_TRUE(ada.shows("callState", "Not put through"));
    EXPECT_EQ(ben.bridge.book->calls.size(), 2U);
    ben.openSettings(2);
    EXPECT_TRUE(ben.shows("blockedList", "Ada"));
    ben.click("unblock");
    EXPECT_TRUE(ben.shows("nobodyBlocked", "Nobody"));
}

TEST_F(Calls, OneIsReturnedFromItsRowWhichClearsTheMissedMark) {
    Desk ada("Ada");
    Desk ben("Ben");
    ben.add(ada.link());
    ada.call(ben);
    ASSERT_TRUE(ben.shows("callState", "Incoming call"));
    ada.click("hangUp");
    ASSERT_TRUE(ben.shows("lists", "Missed (1)"));
    QWidget* rows = ben.find<QAbstractItemView>("people").viewport();
    QTest::mouseClick(rows, Qt::LeftButton, {}, {rows->width() - 20, 27});
    ada.click("accept");
    ASSERT_TRUE(ben.shows("callState", "Connected"));
    ben.click("hangUp");
    EXPECT_TRUE(ben.shows("lists", "Recent"));
}

TEST_F(Calls, OneButtonAddsTheCallerAndThreeWordsVerifyThem) {
    Desk ada("Ada");
    Desk ben("Ben");
    ada.call(ben);
    ben.click("acceptAndAdd");
    EXPECT_TRUE(ben.shows("people", "Not verified, Ada"));
    ada.click("verifyCall");
    ben.click("verifyCall");
    ASSERT_TRUE(ada.shows("checkWords", " "));
    EXPECT_EQ(std::ranges::count(ada.text("checkWords"), ' '), 2);
    EXPECT_TRUE(ben.shows("checkWords", ada.text("checkWords")));
    ben.submit();
    EXPECT_TRUE(ben.shows("callStanding", "Verified contact"));
}

TEST_F(Calls, ClosingTheWindowLeavesASmallOne) {
    Desk ada("Ada");
    Desk ben("Ben");
    ada.connectTo(ben);
    ada.window.close();
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto small = std::ranges::find(windows, "smallCall", &QWidget::objectName);
    ASSERT_NE(small, windows.end());
    EXPECT_TRUE((*small)->isVisible() && ada.window.isHidden());
    QTest::mouseClick((*small)->findChild<QWidget*>("smallMute"), Qt::LeftButton);
    EXPECT_TRUE(ben.shows("mutedThere", "muted"));
    QTest::mouseClick((*small)->findChild<QWidget*>("smallHangUp"), Qt::LeftButton);
    EXPECT_TRUE(eventually([&] { return (*small)->isHidden() && ada.window.isMinimized(); }));

    ben.click("acceptRequest");
    EXPECT_TRUE(ben.shows("people", "Ada"));
}

TEST_F(Calls, MuteSilencesOneCallOnly) {
    Desk ada("Ada", speaking());
    Desk ben("Ben");
    ada.call(ben);
    ada.press(Qt::Key_M, Qt::ControlModifier);
    ben.click("accept");
    EXPECT_EQ(loudestAt(ben), 0);
    EXPECT_TRUE(ben.shows("mutedThere", "muted"));
    EXPECT_EQ(ada.visible("mutedThere"), nullptr);
    EXPECT_EQ(ada.find<LevelMeter>("myLevel").level(), 0);
    ben.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    ada.click("call");
    ASSERT_TRUE(ben.shows("callState", "Incoming call"));
    ben.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(hears(ben));
}

TEST_F(Calls, PushToTalkStopsOnReleaseAndWhenTheReleaseCannotBeSeen) {
    Desk ada("Ada", speaking());
    Desk ben("Ben");
    ada.openSettings(0);
    EXPECT_TRUE(ada.find("pushToTalk").accessibleDescription().contains("F8"));
    ada.click("pushToTalk");
    ben.connectTo(ada);
    EXPECT_EQ(loudestAt(ben), 0);

    QTest::keyPress(ada.window.windowHandle(), Qt::Key_F8);
    EXPECT_TRUE(hears(ben));
    QTest::keyRelease(ada.window.windowHandle(), Qt::Key_F8);
    EXPECT_TRUE(ada.shows("callNote", "Hold F8"));
    QTest::keyPress(ada.window.windowHandle(), Qt::Key_F8);
    EXPECT_TRUE(ada.shows("callNote", "They can hear you"));
    ben.press(Qt::Key_Shift);  // the other window takes the keyboard
    EXPECT_TRUE(ada.shows("callNote", "Hold F8"));
    EXPECT_EQ(loudestAt(ben), 0);

    ada.window.obey("talk");
    EXPECT_TRUE(ada.shows("callNote", "They can hear you"));
    ada.window.obey("mute");
    EXPECT_TRUE(ada.shows("callNote", "Hold F8"));
    ada.openSettings(0);
    ada.click("pushToTalk");
    EXPECT_TRUE(ada.shows("stripText", "Muted"));
}

TEST_F(Calls, HangUpStaysInSightAndANetworkSettingWaitsForIt) {
    Desk ada("Ada");
    Desk ben("Ben");
    ada.connectTo(ben);
    ada.openSettings(5);
    ada.choose("transport", "TCP");
    EXPECT_TRUE(ada.shows("noticeText", "when the call ends"));
    EXPECT_TRUE(ada.shows("stripText", "Ben · Connected"));
    const QString before = ada.link();
    ada.click("stripHangUp");
    ASSERT_TRUE(ben.hides("callPage"));
    ASSERT_TRUE(eventually([&] { return ada.link() != before; }));  // it has a new port

    std::string transport;
    QObject::connect(&ada.bridge.phone, &Phone::reported,
                     [&](const CallReport& report) { transport = report.transport; });
    ada.connectTo(ben);
    EXPECT_TRUE(eventually([&] { return transport == "tcp"; }));
}

TEST_F(Calls, TheSoundTestShowsItsDelayAndGivesWayToACall) {
    for (const char* listen : {"127.0.0.1:0", "[::1]:0"}) {
        if (listen[0] == '[' && !hasIpv6Loopback()) continue;
        NodeOptions options = quietNode();
        options.listen = listen;
        Desk ada("Ada", options);
        for (int i = 0; i < 3; ++i) {
            ada.click("echoTest");
            ada.click("hangUp");
        }
        ada.click("echoTest");
        ada.click("callDelay");
        ASSERT_TRUE(ada.shows("outgoingTotal", " ms"));
        ASSERT_TRUE(ada.shows("incomingTotal", " ms"));
        EXPECT_TRUE(eventually(
            [&] { return ada.text("delayTable").find("unknown") == std::string::npos; }));

        ada.click("mute");
        Desk ben("Ben", options);
        ben.connectTo(ada);
        EXPECT_EQ(ada.text("mute"), "Mute");
        ada.click("hangUp");
        EXPECT_TRUE(ada.hides("callPage"));
        EXPECT_TRUE(eventually([&] { return ada.bridge.book->calls.size() == 1; }));
    }
}

TEST_F(Calls, WithNoSoundDeviceOneGoesAheadWithABanner) {
    NodeOptions options = quietNode();
    options.sound.silent = false;
    Desk ada("Ada", options);
    ada.click("echoTest");
    ASSERT_TRUE(ada.shows("callState", "Connected"));
    EXPECT_TRUE(ada.shows("noticeText", "microphone"));
    ada.click("dismissNotice");
    EXPECT_TRUE(ada.shows("noticeText", "cannot hear"));
    ada.click("dismissNotice");
    EXPECT_TRUE(ada.hides("banner"));
    ada.window.hide();
    EXPECT_TRUE(eventually([&] { return ada.bridge.phone.front() == nullptr; }));
}

}  // namespace
}  // namespace sotto::ui
