#include "e2e/screen.h"

namespace sotto {
namespace {

TEST(Desktop, AFirstRunThatALinkOpensLeadsToACallWithTheKeyboardAlone) {
    const Screen screen;
    const NamedProfile bens("Ben");
    Process ben(SOTTO_DESKTOP, bens.with({}), screen.environment());
    Process ada(SOTTO_DESKTOP, {"--listen", kAnyPortV4, bens.link()}, screen.environment());
    const std::string adaWindow = screen.windowOf(ada, "^Welcome");
    const std::string benWindow = screen.windowOf(ben, "^Sotto$");
    ASSERT_FALSE(adaWindow.empty() || benWindow.empty()) << ada.err() << ben.err();

    screen.press(adaWindow, {"A", "d", "a", "Return"});
    ASSERT_EQ(screen.windowOf(ada, "^Sound check"), adaWindow);
    screen.press(adaWindow, {"shift+Tab", "Return"});  // Done
    ASSERT_EQ(screen.windowOf(ada, "^Setting up"), adaWindow);
    screen.press(adaWindow, {"Tab", "Tab", "Return"});  // Choose for myself
    screen.press(adaWindow, {"shift+Tab", "Return"});   // Only what I switched on
    ASSERT_EQ(screen.windowOf(ada, "^Sotto$"), adaWindow);
    screen.press(adaWindow, {"Tab", "Tab", "Tab", "Tab", "Return"});  // Add and call
    ASSERT_EQ(screen.windowOf(ben, "^Incoming call"), benWindow);
    screen.press(benWindow, {"ctrl+shift+a"});
    ASSERT_EQ(screen.windowOf(ada, "^Connected"), adaWindow);

    ada.signal(SIGTERM);
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    EXPECT_EQ(screen.windowOf(ben, "^Sotto$"), benWindow);
    screen.press(benWindow, {"ctrl+q"});
    EXPECT_EQ(ben.wait(), 0) << ben.err();
}

TEST(Desktop, ASecondLaunchSpeaksToTheFirstAndLeavesItsCallAlone) {
    const Screen screen;
    const NamedProfile adas("Ada");
    EXPECT_EQ(adas.launch({"--do", "mute"}), 1);
    {
        const Process killed(SOTTO_DESKTOP, adas.with({}), screen.environment());
        ASSERT_NE(screen.windowOf(killed, "^Sotto$"), "");
    }
    Process ada(SOTTO_DESKTOP, adas.with({}), screen.environment());
    const std::string window = screen.windowOf(ada, "^Sotto$");
    Cli caller({"call", adas.link(), "--out", "heard.wav"});
    ASSERT_EQ(screen.windowOf(ada, "^Incoming call"), window);
    EXPECT_EQ(adas.launch({"--do", "answer"}), 0);
    ASSERT_TRUE(caller.waitForOut("connected"));

    const NamedProfile bens("Ben");
    Process ben(SOTTO_DESKTOP, bens.with({}), screen.environment());
    EXPECT_NE(screen.windowOf(ben, "^Sotto$"), "");
    EXPECT_EQ(adas.launch({}), 0);
    EXPECT_EQ(adas.launch({bens.link()}), 0);
    EXPECT_EQ(screen.windowOf(ada, "^Connected"), window);
    screen.press(window, {"Return"});  // Add contact
    bool added = false;
    for (int tries = 0; tries < 100 && !added; ++tries) {
        Process list(SOTTO_CLI, adas.with({"contacts", "list"}));
        added = list.waitForOut("Ben");
    }
    EXPECT_TRUE(added);
    EXPECT_EQ(caller.wait(0s), -1);

    EXPECT_EQ(adas.launch({"--do", "quit"}), 0);
    EXPECT_EQ(ada.wait(), 0);
    EXPECT_EQ(caller.wait(), 0);
}

TEST(Desktop, SpeaksTheSystemsLanguage) {
    const Screen screen;
    Process window(SOTTO_DESKTOP, {"--listen", kAnyPortV4},
                   Cli::joined({"LC_ALL=de_AT.UTF-8"}, screen.environment()));
    EXPECT_NE(screen.windowOf(window, "^Willkommen"), "") << window.err();

    Process help(SOTTO_DESKTOP, {"--help"}, {"LC_ALL=ar_EG.UTF-8"});
    EXPECT_EQ(help.wait(), 0) << help.err();
    EXPECT_NE(help.out().find("مكالمات"), std::string::npos) << help.out();
}

TEST(Desktop, VersionAndUsageNeedNoDisplay) {
    Process version(SOTTO_DESKTOP, {"--version"});
    EXPECT_EQ(version.wait(), 0);
    EXPECT_TRUE(version.out().starts_with("sotto ")) << version.out();

    Process mistake(SOTTO_DESKTOP, {"--theme", "purple"});
    EXPECT_EQ(mistake.wait(), 2);
    EXPECT_EQ(linesOf(mistake.err()).size(), 1U) << mistake.err();
}

}  // namespace
}  // namespace sotto
