#include <nlohmann/json.hpp>

#include "e2e/cli.h"

namespace sotto {
namespace {

/// Ada always hides, behind the one relay.
struct HiddenCli : testing::Test {
    static std::string beside(const Process& node, const Arguments& arguments) {
        Cli cli(Cli::joined({"--profile", node.home() / ".local/share/sotto"}, arguments));
        EXPECT_EQ(cli.wait(), 0) << arguments.at(0) << ": " << cli.err();
        return cli.out();
    }
    static nlohmann::json statusOf(const Process& node) {
        return nlohmann::json::parse(beside(node, {"status", "--json"}));
    }

    Relay relay{{"--friends-only"}};
    Callee ada{{"--echo", "--hops", "1", "--peer", relay.link()}};
};

TEST_F(HiddenCli, ALookUpBesideTheNodeHidesToo) {
    const Callee ben({"--echo", "--friends-only", "--peer", relay.link()});
    beside(ben, {"records", "publish"});
    beside(ada, {"records", "publish"});
    beside(ada, {"contacts", "add", "Ben", ben.link()});
    const int before = statusOf(relay).at("relayed_circuits");
    EXPECT_TRUE(beside(ada, {"lookup", "ben"}).starts_with("PHONE\t"));
    EXPECT_GT(statusOf(relay).at("relayed_circuits"), before);
}

TEST_F(HiddenCli, TheListedRecordIsTheOneThatOthersFind) {
    const Callee ben({"--echo", "--friends-only", "--peer", relay.link()});
    const auto phoneOf = [](const std::string& records) {
        for (const auto& record : nlohmann::json::parse(records)) {
            if (record.at("type") == "PHONE") return record.at("value").get<std::string>();
        }
        return std::string();
    };
    beside(ada, {"records", "publish"});
    beside(ben, {"contacts", "add", "Ada", ada.link()});
    const std::string listed = phoneOf(beside(ada, {"records", "--json"}));
    ASSERT_FALSE(listed.empty());
    EXPECT_TRUE(beside(ben, {"lookup", "ada"}).starts_with("PHONE\t" + listed + '\t'));
}

}  // namespace
}  // namespace sotto
