// Names and restores between homes around a swarm of libtorrent nodes, with no relay.

#include "netns/internet.h"

namespace sotto {
namespace {

class SwarmHomes : public Internet {
protected:
    struct Resident {
        const Host* computer;
        std::filesystem::path profile;
    };

    void SetUp() override {
        Internet::SetUp();
        if (IsSkipped()) return;
        Arguments command{"/usr/bin/python3", SOTTO_SWARM};
        while (command.size() < 2 + 24) command.push_back(server());
        swarm.emplace(servers(), command);
        writeFile(folder / "hosts.txt", command.at(2) + "\n" + command.at(3) + "\n");
        writeFile(folder / "passphrase", "a long passphrase");
        ASSERT_TRUE(swarm->waitForOut("ready\n")) << swarm->err();
    }

    Resident resident(const std::string& name) {
        return {&home(Nat::KeepsPorts).computer, folder / name};
    }
    std::unique_ptr<Sotto> start(const Resident& who, Arguments command) const {
        command.insert(command.end(), {"--rendezvous", "--rendezvous-hosts", folder / "hosts.txt"});
        return std::make_unique<Sotto>(*who.computer, command, who.profile);
    }
    /// Returns what it prints, or why it has failed.
    std::string run(const Resident& who, const Arguments& command) const {
        const auto program = start(who, command);
        return program->wait(60s) == 0 ? program->out() : "failed: " + program->err();
    }
    std::string call(const Resident& who, const std::string& target) const {
        return run(who, {"call", target, "--seconds", "0.2", "--out", "heard.wav"});
    }
    static std::string invitationOf(const Resident& who) {
        Sotto printed(*who.computer, {"address"}, who.profile);
        EXPECT_EQ(printed.wait(), 0) << printed.err();
        return linesOf(printed.out()).at(0);
    }
    [[nodiscard]] bool isPublished(const Resident& who) const {
        return soon([&] {
            return run(who, {"records", "list"}).find("this computer") == std::string::npos;
        });
    }

    ScratchFolder folder;
    std::optional<Program> swarm;
};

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
