#include <QClipboard>
#include <QGuiApplication>

#include "desk.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

/// Each journey is made once with the mouse, and once with the keyboard alone.
struct Journey : WindowTest, testing::WithParamInterface<Desk::Hands> {
    std::unique_ptr<Desk> desk(const QString& name, const std::filesystem::path& profile = {}) {
        return std::make_unique<Desk>(name, quietNode(profile), GetParam());
    }
};

INSTANTIATE_TEST_SUITE_P(By, Journey, testing::Values(Desk::Hands::Mouse, Desk::Hands::Keyboard),
                         [](const auto& each) { return each.index == 0 ? "Mouse" : "Keyboard"; });

TEST_P(Journey, FromTheFirstRunToTwoCalls) {
    const auto ada = desk({}, home / "ada");
    ada->click("continue");
    EXPECT_TRUE(ada->shows("nameError", "Type a name"));
    ada->type("myName", "Ada");
    ada->click("continue");
    ada->click("soundTest");
    EXPECT_TRUE(eventually([&] { return ada->window.windowTitle().startsWith("Connected"); }));
    ada->click("soundDone");
    ada->click("chooseMyself");
    ada->click("keepChoice");
    EXPECT_TRUE(eventually([&] { return ada->window.windowTitle() == "Sotto"; }));
    EXPECT_TRUE(ada->shows("emptyList", "Invite someone"));
    ada->click("invite");
    const QString invitation = QGuiApplication::clipboard()->text();

    EXPECT_TRUE(invitation.startsWith("Hello, this is Ada."));

    const auto ben = desk("Ben");
    ben->click("haveInvitation");
    ben->type("theirLink", "Hi Ben, call me: <" + invitation + ">\nAda");
    EXPECT_TRUE(ben->shows("invitationVerdict", "from “Ada”"));
    ben->click("addAndCall");
    EXPECT_TRUE(ada->shows("callParty", "“Ben”"));
    EXPECT_TRUE(ada->shows("callStanding", "Not in your contacts"));
    ada->click("accept");
    ASSERT_TRUE(ben->shows("callState", "Connected · 0:0"));
    EXPECT_TRUE(ben->shows("callDelay", " ms"));

    ada->click("mute");
    EXPECT_TRUE(ada->shows("callNote", "muted"));
    ada->click("hold");
    EXPECT_TRUE(ben->shows("callState", "They have put you on hold"));
    ada->click("hold");
    EXPECT_TRUE(ben->shows("callState", "Connected"));

    const auto cy = desk("Cy");
    cy->call(*ada);
    EXPECT_TRUE(ada->shows("otherCall", "“Cy” is calling"));
    ada->click("takeOther");
    EXPECT_TRUE(cy->shows("callState", "Connected"));
    EXPECT_TRUE(ada->shows("otherCall", "“Ben” is on hold"));
    ada->click("takeOther");
    EXPECT_TRUE(cy->shows("callState", "on hold"));
    EXPECT_TRUE(ada->shows("callParty", "Ben"));
    ada->click("endOther");
    EXPECT_TRUE(cy->shows("noticeText", "The call with Ada has ended"));
    EXPECT_EQ(ada->text("mute"), "Unmute");
    ada->click("hangUp");
    ASSERT_TRUE(ada->hides("callPage") && ben->hides("callPage"));

    ada->turnTo("lists", 2);
    ada->pick("people", "Ben");
    ada->click("acceptRequest");
    ada->click("more");
    ada->click("rename");
    ada->submit({{"name", "Benjamin"}});
    ada->click("more");
    EXPECT_TRUE(ada->shows("personPresence", "Online"));
    EXPECT_TRUE(ada->shows("personCalls", "Incoming call · "));
    ada->click("verify");
    ben->click("verify");
    EXPECT_EQ(ada->text("safetyNumber"), ben->text("safetyNumber"));
    EXPECT_EQ(ada->text("safetyNumber").size(), 71U);
    ada->submit();
    ada->turnTo("lists", 0);
    EXPECT_TRUE(ada->shows("people", "Verified, Benjamin, Online"));
}

TEST_P(Journey, ARecordIsEditedAndResolvedFromTheOtherSide) {
    NodeOptions options = quietNode();
    options.relay = true;
    const auto relay = Node::start(options, {}).value();
    const auto ada = desk("Ada");
    const auto ben = desk("Ben");
    for (Desk* each : {ada.get(), ben.get()}) {
        each->openSettings(5);
        each->click("addRelay");
        each->submit({{"relay", textOf(relay->peerLink())}});
        ASSERT_TRUE(each->shows("relays", "· Connected"));
    }
    ben->add(ada->link());

    ada->click("openNames");
    ada->click("fullEditor");
    ada->click("addRecord");
    ada->type("label", "two.parts");
    EXPECT_TRUE(ada->shows("formError", "dot"));
    ada->type("label", "motto");
    ada->choose("type", "IPv4");
    ada->type("value", "first");
    EXPECT_TRUE(ada->shows("formError", "IPv4"));
    ada->choose("type", "any text");
    ada->click("public");
    ada->submit();
    EXPECT_TRUE(ada->shows("records", "motto TXT first 1w Private"));
    ada->pick("records", "motto");
    ada->click("changeRecord");
    ada->click("public");
    ada->submit({{"value", "<b>second</b>"}, {"expiry", "12h"}});
    ASSERT_TRUE(ada->shows("records", "motto TXT <b>second</b> 12h At a relay, "));

    ben->click("openNames");
    ben->click("fullEditor");
    ben->type("lookUpName", "motto.ada");
    ben->click("lookUp");
    EXPECT_TRUE(ben->shows("lookUpStory", "TXT: <b>second</b>"));
    EXPECT_TRUE(ben->shows("lookUpStory", "1. “ada” in your zone"));
    EXPECT_TRUE(ben->shows("lookUpStory", "2. “motto” in the zone of Ada, from the network"));

    ada->pick("records", "motto");
    ada->click("deleteRecord");
    ada->submit();
    EXPECT_TRUE(
        eventually([&] { return ada->text("records").find("motto") == std::string::npos; }));
}

TEST_P(Journey, AProfileIsLockedUnlockedAndRestored) {
    const auto ben = desk("Ben");
    auto ada = desk("Ada", home / "ada");
    ada->add(ben->link());
    ada->click("verify");
    const std::string number = ada->text("safetyNumber");
    ASSERT_EQ(number.size(), 71U);
    const QString backup = textOf(home / "ada.sotto");
    ada->openSettings(3);
    ada->click("backUp");
    ada->submit({{"passphrase", "paper"}, {"again", "paper"}, {"file", backup}});
    ada->click("setPassphrase");
    ada->type("passphrase", "open sesame");
    ada->click("confirm");
    EXPECT_TRUE(ada->shows("formError", "differ"));
    ada->submit({{"again", "open sesame"}});

    ada->click("showCode");
    ada->type("current", "open sesame");
    EXPECT_EQ(ada->text("code"), "");
    ada->click("confirm");
    EXPECT_TRUE(ada->shows("code", " "));

    ada->click("lock");
    EXPECT_TRUE(ada->hides("sidebar"));
    ada->type("unlockPassphrase", "barley");
    ada->click("unlock");
    EXPECT_TRUE(ada->shows("unlockError", "passphrase"));
    EXPECT_TRUE(ada->bridge.book->contacts.empty());
    EXPECT_FALSE(Node::statusOf(home / "ada"));
    ada->type("unlockPassphrase", "open sesame");
    ada->click("unlock");
    EXPECT_TRUE(ada->shows("people", "Ben"));
    ada.reset();
    EXPECT_EQ(desk({}, home / "ada")->window.windowTitle(), "Locked – Sotto");

    ada = desk({}, home / "new computer");
    ada->click("haveBackup");
    ada->type("file", "'file://" + backup + "' ");
    ada->type("passphrase", "wrong");
    ada->click("confirm");
    EXPECT_TRUE(ada->shows("formError", "passphrase"));
    ada->type("passphrase", "paper");
    ada->click("confirm");
    ASSERT_TRUE(ada->shows("formText", "lets in Ben"));
    ada->submit();
    ada->click("chooseMyself");
    ada->click("keepChoice");
    EXPECT_TRUE(ada->shows("title", "Hello, Ada"));
    ada->pick("people", "Ben");
    ada->click("verify");
    EXPECT_TRUE(ada->shows("safetyNumber", number));
    ada->click("cancel");
    ada->click("call");
    EXPECT_TRUE(ben->shows("callState", "Incoming call"));
}

}  // namespace
}  // namespace sotto::ui
