#include <QClipboard>
#include <QGuiApplication>

#include "desk.h"
#include "identity/contacts/contact_uri.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

using Reaching = WindowTest;

TEST_F(Reaching, TheFirstRunAsksOnceAndUsesNothingBeforeThat) {
    std::optional<Desk> ada(std::in_place, "", quietNode(home / "ada"));
    ada->type("myName", "Ada");
    ada->click("continue");
    ada->click("soundDone");
    EXPECT_TRUE(ada->shows("title", "How may calls find you"));
    EXPECT_EQ(ada->bridge.settings.get().consent, ReachConsent());
    EXPECT_EQ(ada->visible("useLan"), nullptr);
    ada->click("chooseMyself");
    EXPECT_EQ(ada->visible("useSeeds"), nullptr);

    ada.emplace("", quietNode(home / "ada"));
    ada->click("allowRecommended");
    EXPECT_TRUE(ada->desktop->has(Desktop::Role::StartsAtLogin));
    EXPECT_TRUE(ada->desktop->has(Desktop::Role::OpensLinks));
    EXPECT_TRUE(ada->shows("reachSign", "This network only"));

    ada.emplace("", quietNode(home / "ada"));
    ada->click("reachSign");
    EXPECT_EQ(ada->bridge.settings.get().consent, (ReachConsent{true, true, true, false}));
    EXPECT_TRUE(ada->shows("reachMeaning", "has not answered yet"));
    ada->click("useRendezvous");
    EXPECT_TRUE(ada->shows("reachMeaning", "no server"));
}

TEST_F(Reaching, ADamagedSettingIsNoConsentAndADamagedSeedListIsNamed) {
    std::filesystem::create_directory(home / "ada");
    writeFile(home / "ada/settings.ini", "[network]\nrendezvous=no\nlan=fals\nstun_servers=a b\n");
    writeFile(home / "ada/seeds.txt", "# Ours\nnonsense\n");
    Desk ada("Ada", quietNode(home / "ada"));
    EXPECT_EQ(ada.bridge.settings.get().consent, ReachConsent());
    ada.click("reachSign");
    ada.click("useSeeds");
    EXPECT_TRUE(ada.shows("startFailure", "Line 2 of"));
    ada.click("tryAgain");
    EXPECT_TRUE(ada.shows("title", "Hello, Ada"));
}

TEST_F(Reaching, TheInvitationSaysHowFarItWorksAndFollowsTheRelays) {
    NodeOptions options = quietNode();
    options.relay = true;
    const auto relay = Node::start(options, {}).value();
    Desk ada("Ada");
    const qsizetype bare = ada.link().size();
    ada.click("invite");
    EXPECT_TRUE(ada.shows("localOnly", "your own network"));
    ada.click("widenReach");
    ada.openSettings(5);
    ada.click("addRelay");
    ada.submit({{"relay", textOf(relay->peerLink())}});
    EXPECT_TRUE(eventually([&] { return ada.link().size() > bare; }));
}

TEST_F(Reaching, SettingsActOnTheRunningNodeUnlessItsSocketsMustChange) {
    NodeOptions options = quietNode();
    options.relay = true;
    const auto relay = Node::start(options, {}).value();
    Desk ada("Ada");
    const qsizetype bare = ada.link().size();
    int stops = 0;
    QObject watcher;
    QObject::connect(&ada.bridge.session, &Session::nodeStopped, &watcher, [&] { ++stops; });
    ada.bridge.settings.change([&](Settings& settings) {
        settings.relays << textOf(relay->peerLink());
        settings.consent.relayForContacts = settings.strangersRing = true;
    });
    EXPECT_TRUE(eventually([&] { return ada.link().size() > bare; }));
    EXPECT_EQ(ada.bridge.session.reach().relayLimit, 500'000'000U);
    EXPECT_EQ(stops, 0);
    ada.bridge.settings.change([](Settings& settings) { settings.transport = "tcp"; });
    EXPECT_EQ(stops, 1);
}

TEST_F(Reaching, AnOpenNodeNeverMeetsTheRelaysOfAnOwnerWhoHasBegunToHide) {
    NodeOptions options = quietNode();
    const auto open = Node::start(options, {}).value();
    options.relay = true;
    const auto relay = Node::start(options, {}).value();
    options = quietNode();
    options.peers = {relay->peerLink()};
    options.hops = 1;
    ASSERT_TRUE(open->update(options));
    EXPECT_TRUE(open->overview().peers.empty());
    options.hops = 0;
    ASSERT_TRUE(open->update(options));
    EXPECT_EQ(open->overview().peers.size(), 1U);
}

TEST_F(Reaching, WhatIsPassedOnIsCountedAgainstItsCap) {
    Desk ada("Ada");
    ada.click("reachSign");
    EXPECT_EQ(ada.visible("relayedCount"), nullptr);
    ada.click("relayForContacts");
    EXPECT_TRUE(ada.shows("relayedCount", "of at most 500.0 MB"));
    Q_EMIT ada.bridge.session.happened(ReachChanged{.level = Reachability::Confirmed,
                                                    .relaying = 2,
                                                    .relayedToday = 12'300'000,
                                                    .relayLimit = 500'000'000});
    EXPECT_TRUE(ada.shows("relayedCount", "today: 12.3 MB"));
    EXPECT_TRUE(ada.shows("relayingSign", "2 connections"));
    EXPECT_TRUE(ada.shows("reachLevel", "Anyone, confirmed"));
}

TEST_F(Reaching, AHiddenCallShowsItsBadgeAndItsCircuit) {
    const auto relays = startRelays(3);
    Desk ada("Ada");
    Desk ben("Ben");
    ada.add(ben.link());
    ada.click("more");
    EXPECT_EQ(ada.visible("callHidden"), nullptr);
    ada.openSettings(5);
    ada.click("addRelay");
    ada.submit({{"relay", textOf(relays[0]->peerLink())}});
    ASSERT_TRUE(ada.shows("relays", "· Connected"));
    ada.pick("people", "Ben");
    ada.click("more");
    ada.click("callHidden");
    ben.click("accept");
    EXPECT_TRUE(ada.shows("hiddenBadge", "hidden"));
    EXPECT_EQ(ben.visible("hiddenBadge"), nullptr);
    ada.click("showDelay");
    ada.turnTo("paneTabs", 2);
    EXPECT_TRUE(ada.shows("route", "to relay 3, in the circuit"));
}

TEST_F(Reaching, HidingAlwaysTakesTheAddressOutOfTheInvitationAndFailsClosed) {
    Desk ada("Ada");
    Desk ben("Ben");
    const ContactUri open = parseLink(ada.link().toStdString()).value();
    ada.openSettings(2);
    ada.click("hidesAddress");
    ASSERT_TRUE(ada.shows("formTitle", "Calls will stop"));
    EXPECT_FALSE(ada.bridge.settings.get().hidesAddress);
    ada.submit();
    EXPECT_TRUE(ada.shows("reachSign", "Nobody"));
    EXPECT_TRUE(eventually([&] {
        const ContactUri hidden = parseLink(ada.link().toStdString()).value();
        return hidden.addresses.empty() && hidden.peer != open.peer;
    }));
    ada.add(ben.link());
    ada.click("call");
    EXPECT_TRUE(ada.shows("callNote", "could not be hidden"));
    EXPECT_EQ(ben.visible("accept"), nullptr);
}

TEST_F(Reaching, StunServersAreCheckedKeptAndRemoved) {
    Desk ada("Ada");
    ada.openSettings(5);
    ada.click("addStunServer");
    ada.type("stunServer", "turn:127.0.0.1");
    ada.click("confirm");
    EXPECT_TRUE(ada.shows("formError", "not a plain STUN server"));
    ada.submit({{"stunServer", " stun:127.0.0.1:9 "}});
    EXPECT_TRUE(ada.shows("stunServers", "stun:127.0.0.1:9"));
    ada.click("removeStunServer");
    EXPECT_TRUE(ada.hides("stunServers"));
}

TEST_F(Reaching, AReplyCodeIsOfferedUntilTheContactIsOnline) {
    Desk ada("Ada");
    Desk ben("Ben");
    ben.add(invitationFrom("Cy"));
    ben.click("more");
    EXPECT_TRUE(ben.shows("replyHint", "meeting place"));
    ben.click("copyReply");
    EXPECT_TRUE(ben.shows("noticeText", "ten minutes"));

    ada.add(QGuiApplication::clipboard()->text());
    ben.add(ada.link());
    EXPECT_TRUE(ben.shows("personPresence", "Online"));
    ben.click("more");
    EXPECT_EQ(ben.visible("copyReply"), nullptr);
}

}  // namespace
}  // namespace sotto::ui
