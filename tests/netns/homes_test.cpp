// Names and restores between homes around a swarm of libtorrent nodes, with no relay.

#include "netns/swarm_homes.h"

namespace sotto {
namespace {

TEST_F(SwarmHomes, AFriendsFriendIsCalledWhileTheFriendsComputerIsOff) {
    const Resident ada = resident("ada");
    const Resident ben = resident("ben");
    const Resident cleo = resident("cleo");
    run(ada, {"contacts", "add", "Ben", invitationOf(ben)});
    run(ada, {"contacts", "public", "Ben"});
    run(ada, {"records", "add", "motto", "TXT", "hello"});
    run(cleo, {"contacts", "add", "Ada", invitationOf(ada)});
    const auto bens = start(ben, {"answer", "--echo", "--anyone"});
    ASSERT_EQ(run(ada, {"records", "publish"}), "");
    ASSERT_TRUE(isPublished(ben));

    EXPECT_TRUE(run(cleo, {"lookup", "motto.ada"}).find("hello") != std::string::npos);
    // A look-up is a guest in the profile, but a whole node keeps the nodes that it has met.
    ASSERT_EQ(run(cleo, {"records", "publish"}), "");
    writeFile(folder / "hosts.txt", "46.200.0.2\n");
    EXPECT_EQ(call(cleo, "ben.ada"), "connected\n");

    const std::string check = run(ben, {"status", "--check"});
    EXPECT_NE(check.find("dht: passed"), std::string::npos) << check;
    EXPECT_NE(check.find("nat: passed"), std::string::npos) << check;
    EXPECT_EQ(check.find_first_of("0123456789"), std::string::npos) << check;
}

#ifdef SOTTO_NEWCOMER
class Newcomers : public SwarmHomes, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(By, Newcomers, testing::Values("link", "words"),
                         [](const auto& each) { return each.param; });

TEST_P(Newcomers, AreInACallAndEachOthersContactsAfterFiveClicksEach) {
    const Host& adas = home(Nat::KeepsPorts).computer;
    const Host& bens = home(Nat::KeepsPorts).computer;
    Program ada(adas, {SOTTO_NEWCOMER, folder / "hosts.txt", "Ada", GetParam()});
    ASSERT_TRUE(ada.waitForOut("\n\n")) << ada.err();
    Program ben(bens, {SOTTO_NEWCOMER, folder / "hosts.txt", "Ben", "invited", ada.out()});
    for (Program* each : {&ben, &ada}) {
        EXPECT_TRUE(each->waitForOut("In a call with a contact after 5 clicks."))
            << each->out() << each->err();
    }
}
#endif

class Restores : public SwarmHomes, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(By, Restores, testing::Values("backup", "code"),
                         [](const auto& each) { return each.param; });

TEST_P(Restores, MoveAContactsCallsToTheNewComputer) {
    const Resident old = resident("old");
    const Resident fresh = resident("new");
    const Resident ben = resident("ben");
    run(ben, {"contacts", "add", "Ada", invitationOf(old)});
    const auto olds = start(old, {"answer", "--echo"});
    ASSERT_TRUE(isPublished(old));

    const Arguments passphrase{"--backup-passphrase-file", folder / "passphrase"};
    if (std::string_view(GetParam()) == "code") {
        writeFile(folder / "code", run(old, {"identity", "recovery-code"}));
        run(fresh, {"restore", "--code", folder / "code"});
    } else {
        run(old, {"backup", folder / "saved", passphrase[0], passphrase[1]});
        run(fresh, {"restore", folder / "saved", passphrase[0], passphrase[1]});
    }
    const auto began = std::chrono::steady_clock::now();
    const auto news = start(fresh, {"answer", "--echo"});
    EXPECT_TRUE(olds->waitForErr("restored on another device")) << olds->err() << news->err();
    std::cout << "the old one knew after " << (std::chrono::steady_clock::now() - began) / 1ms
              << " ms\n";
    EXPECT_EQ(call(ben, "Ada"), "connected\n");
    std::cout << "called after " << (std::chrono::steady_clock::now() - began) / 1ms << " ms\n";
    EXPECT_TRUE(news->waitForErr("Connected."));
    EXPECT_EQ(olds->err().find("Connected."), std::string::npos);
}

}  // namespace
}  // namespace sotto
