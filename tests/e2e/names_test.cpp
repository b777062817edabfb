#include <csignal>
#include <nlohmann/json.hpp>

#include "e2e/console.h"
#include "support/loopback_port.h"
#include "user.h"

namespace sotto {
namespace {

using Json = nlohmann::json;

TEST(NamesCli, CarolCallsBobByAlicesNameForHimAndAgainAfterHisRestore) {
    const Relay relay({"--friends-only"});
    const auto viaRelay = [&](const Arguments& arguments) {
        return Cli::joined({"--friends-only", "--peer", relay.link()}, arguments);
    };
    const User alice;
    const User bob;
    const User carol;
    alice.run({"contacts", "add", "Bob", bob.link()});
    alice.run({"contacts", "public", "bob"});
    alice.run(viaRelay({"records", "publish"}));
    carol.run({"contacts", "add", "Alice", alice.link()});
    const Arguments call =
        viaRelay({"call", "bob.alice", "--seconds", "0.2", "--out", "heard.wav", "--json"});
    {
        Callee answering(bob.with(viaRelay({"--echo", "--anyone"})), bob.listen);
        bob.run({"records", "publish"});
        carol.run(call);
        const Json requests = Json::parse(bob.run({"contacts", "requests", "--json"}));
        bob.run({"contacts", "accept", requests.at(0).at("fingerprint"), "Carol"});
        usleep(500'000);
        EXPECT_NE(carol.run(call).find(R"("relays":1)"), std::string::npos);
        EXPECT_TRUE(answering.waitForErr("A call from Carol."));
        EXPECT_TRUE(bob.run({"lookup", "@"}).starts_with("PHONE\t"));

        Cli second(bob.with({"answer", "--echo"}));
        expectOneSentence(second, 1, "running with the profile");
        writeFile(bob.folder / "pass", "x");
        Cli locking(
            bob.with({"identity", "passphrase", "--new-passphrase-file", bob.folder / "pass"}));
        expectOneSentence(locking, 1, "close it first");
    }
    writeFile(bob.folder / "pass", "\xEF\xBB\xBFopen sesame\r\n");
    bob.run({"backup", bob.folder / "backup", "--passphrase-file", bob.folder / "pass"});
    const User newBob;
    writeFile(newBob.folder / "pass", "open sesame");
    newBob.run({"restore", bob.folder / "backup", "--passphrase-file", newBob.folder / "pass"});
    EXPECT_NE(newBob.run({"address", "--peer-only"}).substr(0, 40),
              bob.run({"address", "--peer-only"}).substr(0, 40));

    Callee answering(newBob.with(viaRelay({"--echo"})), newBob.listen);
    newBob.run({"records", "publish"});
    carol.run(call);
    EXPECT_TRUE(answering.waitForErr("A call from Carol."));
    EXPECT_EQ(linesOf(carol.run({"contacts", "history"})).size(), 3U);
}

TEST(NamesCli, APassphraseGuardsEveryCommand) {
    const User user;
    const std::string link = user.link();
    writeFile(user.folder / "right", "right\n");
    writeFile(user.folder / "wrong", "wrong\n");
    user.run({"identity", "passphrase", "--new-passphrase-file", user.folder / "right"});
    Cli none(user.with({"contacts"}));
    expectOneSentence(none, 1, "--passphrase-file");
    Cli wrong(user.with({"address", "--passphrase-file", user.folder / "wrong"}));
    expectOneSentence(wrong, 1, "not this profile's passphrase");
    EXPECT_EQ(user.run({"address", "--passphrase-file", user.folder / "right"}), link);
}

TEST(NamesCli, ContactsListAsJsonAndOthersTextStaysText) {
    const User user;
    const std::string link = linesOf(User().link()).at(0);
    user.run({"contacts", "add", "Bobby\x1B[2J'); DROP TABLE items;--", link});
    const Json listed = Json::parse(user.run({"contacts", "list", "--json"})).at(0);
    EXPECT_EQ(listed.at("name"), "Bobby[2J'); DROP TABLE items;--");
    EXPECT_EQ(listed.at("link"), link);
    user.run({"records", "add", "t", "txt", "a\x1B[2J\nb", "--private"});
    EXPECT_TRUE(user.run({"lookup", "t"}).starts_with("TXT\ta?[2J?b\t"));
}

TEST(InteractivePhone, HoldsOneCallToTakeAnother) {
    const User ada;
    const User ben;
    ben.run({"contacts", "add", "Ada", ada.link()});
    ada.run({"contacts", "add", "Ben", ben.link()});
    const Callee cy({"--echo"});
    Console atAda(ada.with({"--listen", ada.listen, "phone", "--out", "heard.wav"}));
    Console atBen(ben.with({"--listen", ben.listen, "phone", "--out", "heard.wav"}));
    ASSERT_TRUE(atAda.shows("Ready"));
    ASSERT_TRUE(atAda.type("/call " + cy.link()).shows(": connected"));
    ASSERT_TRUE(atBen.type("/call ada").shows("Call 1 with Ada: ringing there"));
    ASSERT_TRUE(atAda.shows("Call 2 with Ben: ringing here"));
    ASSERT_TRUE(atAda.type("/accept").shows("Call 2 with Ben: connected"));
    ASSERT_TRUE(atAda.type("/contacts").shows("Ben: online"));
    atAda.type("/resume");
    ASSERT_TRUE(atBen.shows("put on hold by them"));
    ASSERT_TRUE(atAda.type("/dance").shows("no command"));
    atAda.type("/quit");
    EXPECT_EQ(atAda.process.wait(), 0);
    ASSERT_TRUE(atBen.shows("The other side hung up."));
    atBen.process.signal(SIGTERM);
    EXPECT_EQ(atBen.process.wait(), 0);
}

}  // namespace
}  // namespace sotto
