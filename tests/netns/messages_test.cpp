// Messages between homes whose computers are not on at the same time.
#include <csignal>
#include <iostream>
#include <thread>

#include <nlohmann/json.hpp>
#include "netns/swarm_homes.h"

namespace sotto {
namespace {

using Clock = std::chrono::steady_clock;

class Apart : public SwarmHomes {
protected:
    [[nodiscard]] nlohmann::json listed(const Resident& who, Arguments command) const {
        command.emplace_back("--json");
        return nlohmann::json::parse(run(who, command));
    }

    /// The recipient's copy must sound exactly as the sender's does.
    void expectSameVoice(const Resident& sender, const Resident& recipient) const {
        for (const Resident* each : {&sender, &recipient})
            run(*each, {"messages", "save", listed(*each, {"messages"}).back()["id"],
                        each->profile / "voice.wav"});
        EXPECT_GT(readFile(sender.profile / "voice.wav").size(), 100'000U);
        EXPECT_TRUE(readFile(sender.profile / "voice.wav") ==
                    readFile(recipient.profile / "voice.wav"));
    }

    static void print(const char* what, Clock::time_point since) {
        std::cout << what << " after " << (Clock::now() - since) / 1ms << " ms\n";
    }
};

TEST_F(Apart, AMissedCallAndATextAreThereAtTheStartAndAVoiceMessageOnceBothAreOn) {
    const Resident ada = resident("ada");
    const Resident ben = resident("ben");
    run(ada, {"contacts", "add", "Ben", invitationOf(ben)});
    run(ben, {"contacts", "add", "Ada", invitationOf(ada)});
    {
        const auto calling = start(ada, {"call", "Ben", "--out", "heard.wav"});
        std::this_thread::sleep_for(4s);
        calling->signal(SIGINT);
        ASSERT_EQ(calling->wait(), 0) << calling->err();
    }
    EXPECT_EQ(run(ada, {"send", "Ben", "Call me back"}), "waiting\n");
    EXPECT_EQ(listed(ada, {"messages"})[0]["state"], "left");

    auto began = Clock::now();
    const auto bens = start(ben, {"answer", "--echo"});
    EXPECT_TRUE(bens->waitForErr("A message from Ada: Call me back")) << bens->err();
    print("the missed call and the text were there", began);
    const auto calls = listed(ben, {"contacts", "history"});
    ASSERT_EQ(calls.size(), 1U);
    EXPECT_EQ(calls[0]["direction"], "from");

    // Ben's computer sleeps while it is queued.
    bens->signal(SIGSTOP);
    {
        const auto sending = start(ada, {"send", "Ben", "--voice", SOTTO_SPEECH});
        ASSERT_TRUE(soon([&] { return listed(ada, {"messages"}).size() == 2; }));
    }
    bens->signal(SIGCONT);
    began = Clock::now();
    const auto adas = start(ada, {"answer", "--echo"});
    EXPECT_TRUE(bens->waitForErr("A message from Ada: (a voice message")) << bens->err();
    print("the voice message was there", began);
    expectSameVoice(ada, ben);
}

TEST_F(Apart, AVoiceMessageWaitsAtTheRecipientsRelayThroughItsRestart) {
    const Resident ada = resident("ada");
    const Resident ben = resident("ben");
    const Arguments relaying{"relay", "--listen", server() + ":7000"};
    std::optional<Sotto> relay(std::in_place, servers(), relaying, folder / "relay");
    const std::string link = relay->link();
    run(ada, {"contacts", "add", "Ben", run(ben, {"address", "--peer", link})});
    run(ben, {"contacts", "add", "Ada", invitationOf(ada)});
    Sotto sending(*ada.computer, {"send", "Ben", "--voice", SOTTO_SPEECH}, ada.profile);
    ASSERT_EQ(sending.wait(), 0) << sending.err();
    EXPECT_EQ(sending.out(), "waiting\n");
    EXPECT_EQ(listed(ada, {"messages"})[0]["state"], "left");
    relay.emplace(servers(), relaying, folder / "relay");
    ASSERT_TRUE(relay->waitForOut("ready"));

    const auto began = Clock::now();
    Sotto bens(*ben.computer, {"answer", "--echo", "--peer", link}, ben.profile);
    EXPECT_TRUE(bens.waitForErr("A message from Ada: (a voice message")) << bens.err();
    print("the voice message was there", began);
    expectSameVoice(ada, ben);
}

}  // namespace
}  // namespace sotto
