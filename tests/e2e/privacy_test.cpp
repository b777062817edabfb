#include <nlohmann/json.hpp>

#include "user.h"

namespace sotto {
namespace {

Arguments shortCall(const std::string& target) {
    return {"call", target, "--seconds", "0.1", "--out", "/dev/null", "--json"};
}

TEST(PrivacyCli, AnswerTakesTheHolderOfAWithdrawnLinkOnlyWithAnyone) {
    const Relay relay({"--friends-only"});
    const Arguments viaRelay{"--friends-only", "--peer", relay.link()};
    const User ada;
    const User holder;
    holder.run({"contacts", "add", "Ada", ada.link()});
    const std::string id = nlohmann::json::parse(holder.run({"contacts", "--json"})).at(0).at("id");
    holder.run({"contacts", "remove", "Ada"});
    ada.run({"identity", "withdraw"});

    for (const bool anyone : {false, true}) {
        Arguments options = Cli::joined(viaRelay, {"--echo"});
        if (anyone) options.emplace_back("--anyone");
        Callee answering(ada.with(options), ada.listen);
        ada.run({"records", "publish"});
        Cli call(holder.with(Cli::joined(viaRelay, shortCall(id))), holder.listen);
        EXPECT_EQ(call.wait(), anyone ? 0 : 1) << call.err();
        EXPECT_EQ(answering.err().find("A call from") != std::string::npos, anyone);
    }
}

TEST(PrivacyCli, EveryCommandObeysAProfileThatHides) {
    const User ada;
    const Callee ben({"--echo"});

    ada.run({"privacy", "set", "hide-address", "on"});
    ada.run({"privacy", "set", "hops", "1"});
    const User reader;
    reader.run({"contacts", "add", "Ada", ada.link()});
    Cli unlocated(reader.with(shortCall("ada")));
    expectOneSentence(unlocated, 1, "does not say where");

    for (const Arguments& command : {shortCall(ben.link()), {"ping", ben.link(), "-n", "1"}}) {
        Cli cli(ada.with(command));
        EXPECT_EQ(cli.wait(), 1);
        EXPECT_NE(cli.err().find("could not be hidden"), std::string::npos) << cli.err();
    }
    for (const Arguments& command : {Arguments{"relay"},
                                     {"answer", "--echo", "--lan"},
                                     {"address", "--public-address", "192.0.2.1"}}) {
        Cli cli(ada.with(command));
        expectOneSentence(cli, 1, "This profile hides its address");
    }
    Cli status({"--profile", ben.home() / ".local/share/sotto", "status", "--json"});
    ASSERT_EQ(status.wait(), 0);
    EXPECT_EQ(nlohmann::json::parse(status.out()).at("received_bytes"), 0);

    const Relay relay({});
    ada.run({"privacy", "add-relay", relay.link()});
    EXPECT_NE(ada.run(shortCall(ben.link())).find(R"("circuit_hops":1)"), std::string::npos);
}

TEST(PrivacyCli, ASettingIsRefusedWhileANodeWouldNotObeyIt) {
    const User ada;
    ada.run({"privacy", "set", "do-not-disturb", "on"});
    Callee answering(ada.with({"--echo"}), ada.listen);
    Cli call(shortCall(answering.link()));
    EXPECT_EQ(call.wait(), 1);
    EXPECT_NE(call.err().find("busy"), std::string::npos) << call.err();
    Cli hiding(ada.with({"privacy", "set", "hide-address", "on"}));
    expectOneSentence(hiding, 1, "close it first");
}

TEST(PrivacyCli, ADamagedProfileOffersItsLastGoodCopy) {
    const User ada;
    const std::string link = ada.link();
    writeFile(ada.folder / "profile/profile.db", "");
    Cli failing(ada.with({"address"}));
    expectOneSentence(failing, 1, "restore --last-good");
    ada.run({"restore", "--last-good"});
    EXPECT_EQ(ada.link(), link);
}

}  // namespace
}  // namespace sotto
