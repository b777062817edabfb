#include <QtCore/qtestsupport_core.h>
#include <QtTest/qtestkeyboard.h>

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QTableView>

#include "desk.h"
#include "support/loopback_port.h"

namespace sotto::ui {
namespace {

using Window = WindowTest;

void connectCall(const Desk& caller, const Desk& callee) {
    caller.call(callee);
    callee.click("accept");
    ASSERT_TRUE(caller.shows("callState", "Connected"));
    ASSERT_TRUE(callee.shows("callState", "Connected"));
}

bool isIdle(const Desk& desk) {
    return eventually([&] { return !desk.text("outcome").empty(); });
}

bool showsFailure(const Desk& desk) {
    return desk.find("outcome").property("role") == "error";
}

/// The share of a 16-bit WAV file's samples that are louder than a whisper.
double loudShare(const std::filesystem::path& file) {
    const std::string bytes = readFile(file);
    double loud = 0;
    for (std::size_t high = 101; high < bytes.size(); high += 2) {
        if (std::abs(static_cast<signed char>(bytes[high])) > 2) ++loud;
    }
    return 2 * loud / static_cast<double>(bytes.size());
}

TEST_F(Window, CallsByAPastedLinkAndHangsUp) {
    const Desk ada;
    const Desk ben;
    ada.call(ben);
    ASSERT_TRUE(ben.shows("callState", "Incoming call"));
    ASSERT_TRUE(ada.shows("callState", "Ringing"));
    EXPECT_FALSE(ben.find("hangUp").isVisible());

    ben.click("accept");
    ASSERT_TRUE(ada.shows("callState", "Connected"));
    EXPECT_TRUE(eventually([&] { return ben.text("callDuration") > "0:00"; }));
    EXPECT_TRUE(ada.shows("outgoingTotal", " ms"));
    EXPECT_TRUE(ada.shows("incomingTotal", " ms"));

    ben.click("hangUp");
    ASSERT_TRUE(isIdle(ada) && isIdle(ben));
    EXPECT_FALSE(showsFailure(ada));
    EXPECT_EQ(ben.window.focusWidget(), &ben.find("theirLink"));
    EXPECT_EQ(ben.find("myLink").property("cursorPosition").toInt(), 0);
    EXPECT_TRUE(ada.shows("delayCaption", "Last call"));
    connectCall(ben, ada);
}

TEST_F(Window, ADeclinedCallStaysOnScreen) {
    const Desk ada;
    const Desk ben;
    ada.call(ben);
    ben.click("decline");
    ASSERT_TRUE(ada.shows("outcome", "declined"));
    EXPECT_TRUE(showsFailure(ada));
    ASSERT_TRUE(isIdle(ben));
    EXPECT_FALSE(showsFailure(ben));
    EXPECT_EQ(ada.text("theirLink"), ben.text("myLink"));
}

TEST_F(Window, TypingDoesNotAnswerAndTheCallerCanGiveUp) {
    const Desk ada;
    const Desk ben;
    ada.call(ben);
    ASSERT_TRUE(ben.shows("callState", "Incoming call"));
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_A}) {
        QTest::keyClick(ben.window.focusWidget(), key);
    }
    QTest::qWait(200);
    EXPECT_EQ(ben.text("callState"), "Incoming call");

    ada.click("hangUp");
    EXPECT_TRUE(isIdle(ada) && isIdle(ben));
}

TEST_F(Window, MuteSilencesOneCallOnly) {
    const ScratchFolder folder;
    NodeOptions speaking = quietNode();
    speaking.sound = {};
    speaking.sound.inputFile = SOTTO_SPEECH;
    const Desk ada(speaking);

    const auto loudShareOfCall = [&](bool muted) {
        NodeOptions listening = quietNode();
        listening.sound = {};
        listening.sound.outputFile = folder / "heard.wav";
        {
            const Desk ben(listening);
            ada.call(ben);
            if (muted) ada.click("mute");
            EXPECT_EQ(ada.text("mute"), muted ? "Unmute" : "Mute");
            ben.click("accept");
            EXPECT_TRUE(eventually([&] { return ben.text("callDuration") > "0:00"; }));
        }  // closing the window hangs up
        EXPECT_TRUE(isIdle(ada));
        return loudShare(folder / "heard.wav");
    };
    EXPECT_EQ(loudShareOfCall(true), 0);
    EXPECT_GT(loudShareOfCall(false), 0.1);
}

TEST_F(Window, EchoTestShowsEveryStageBothWays) {
    for (const char* listen : {"127.0.0.1:0", "[::1]:0"}) {
        if (listen[0] == '[' && !hasIpv6Loopback()) continue;
        NodeOptions options = quietNode();
        options.listen = listen;
        const Desk ada(options);
        ada.click("echoTest");
        ASSERT_TRUE(ada.shows("callState", "Echo test"));
        ASSERT_TRUE(ada.shows("outgoingTotal", " ms"));
        ASSERT_TRUE(ada.shows("incomingTotal", " ms"));

        const QAbstractItemModel& table = *ada.find<QTableView>("delayTable").model();
        ASSERT_EQ(table.rowCount(), kStageCount);
        const int encode = static_cast<int>(Stage::Encode);
        for (const int column : {1, 3}) {
            EXPECT_TRUE(table.index(encode, column).data().toString().endsWith("s"));
            EXPECT_NE(table.index(encode, column + 1).data().toString(), "unknown");
        }
        ada.click("hangUp");
        EXPECT_TRUE(ada.shows("outcome", "echo test has ended"));
    }
}

TEST_F(Window, ShowsLostAndLatePacketsApartAndTheDrift) {
    Desk ada;
    CallReport report;
    report.outgoing.stages[0] = {Source::Driver, 5, 5, 5};
    report.outgoing.packets = {.lost = 7, .late = 3};
    report.outgoing.clockDriftPpm = -199.6;
    Q_EMIT ada.phone.reported(report);
    EXPECT_TRUE(ada.shows("traffic", "7 lost, 3 late"));
    EXPECT_TRUE(ada.shows("traffic", "drift -200 ppm"));
}

TEST_F(Window, AMicrophoneWithSeveralChannelsOffersThem) {
    Desk ada;
    auto& channel = ada.find<QComboBox>("microphoneChannel");
    EXPECT_FALSE(channel.isVisible());
    Q_EMIT ada.phone.devicesListed({{"Mixer", 4, 2, 48000, true, true}});
    ASSERT_TRUE(channel.isVisible());
    QTest::keyClick(&channel, Qt::Key_Down);
    QTest::keyClick(&channel, Qt::Key_Down);
    EXPECT_EQ(ada.phone.soundSettings().devices.inputChannel, 2);
}

TEST_F(Window, EchoTestCanBeStoppedAtOnceAndStartedAgain) {
    const Desk ada;
    for (int i = 0; i < 5; ++i) {
        ada.click("echoTest");
        ada.click("hangUp");
        ASSERT_TRUE(isIdle(ada));
    }
    ada.click("echoTest");
    EXPECT_TRUE(ada.shows("callState", "Echo test"));
}

TEST_F(Window, ABadLinkIsExplainedUntilItIsEdited) {
    const Desk ada;
    ada.click("call");
    EXPECT_TRUE(ada.shows("outcome", "paste it"));

    QGuiApplication::clipboard()->setText(QString::fromStdString(ada.text("myLink")).left(80));
    ada.paste();
    QTest::keyClick(&ada.find("theirLink"), Qt::Key_Return);
    EXPECT_TRUE(ada.shows("outcome", "missing"));
    EXPECT_TRUE(showsFailure(ada));

    QTest::keyClick(&ada.find("theirLink"), Qt::Key_Backspace);
    EXPECT_EQ(ada.text("outcome"), "");

    ada.call(ada);
    EXPECT_TRUE(ada.shows("outcome", "own"));
}

TEST_F(Window, APortInUseIsExplainedAndCanBeTriedAgain) {
    std::optional<LoopbackPort> rival(std::in_place);
    NodeOptions options = quietNode();
    options.listen = rival->address();
    const Desk ada(options);
    EXPECT_TRUE(ada.shows("startFailure", "in use"));

    rival.reset();
    ada.click("tryAgain");
    EXPECT_TRUE(ada.shows("myLink", "sotto:"));
}

TEST_F(Window, ACallWithNoSoundDeviceGoesAheadWithABanner) {
    NodeOptions options = quietNode();
    options.sound.silent = false;
    const Desk ada(options);
    ada.click("echoTest");
    ASSERT_TRUE(ada.shows("callState", "Echo test"));
    EXPECT_TRUE(ada.shows("noticeText", "microphone"));
    ada.click("dismissNotice");
    EXPECT_FALSE(ada.find("banner").isVisible());
}

TEST_F(Window, SoundSettingsChangedInACallAreThereNextTime) {
    const ScratchFolder profile;
    NodeOptions options = quietNode();
    options.profile = profile.path();
    {
        Desk ada(options);
        ada.click("echoTest");
        ASSERT_TRUE(ada.shows("callState", "Echo test"));
        ada.click("noiseSuppression");
        ada.click("saveData");
        Q_EMIT ada.phone.devicesListed({{"Café headset, USB", 1, 2}});
        QTest::keyClick(&ada.find("microphone"), Qt::Key_Down);
    }
    const Desk ada(options);
    EXPECT_EQ(ada.phone.soundSettings(),
              (SoundSettings{{"Café headset, USB", ""}, {true, false, true}, true}));
    EXPECT_FALSE(ada.find("noiseSuppression").property("checked").toBool());
    EXPECT_TRUE(eventually([&] {
        return ada.find<QComboBox>("microphone").currentText() ==
               "Not connected: Café headset, USB";
    }));
}

}  // namespace
}  // namespace sotto::ui
