// The files in tests/releases/0.1 were made by that release, which also printed listings.json.

#include <nlohmann/json.hpp>
#include <sstream>

#include "base/message.h"
#include "user.h"

namespace sotto {
namespace {

struct Release01 : testing::Test, User {
    Release01() {
        std::filesystem::create_directory(folder / "profile");
        writeFile(folder / "pass", "open sesame\n");
    }

    static std::filesystem::path stored(const char* name) {
        return std::filesystem::path(SOTTO_RELEASES) / "0.1" / name;
    }
    void install(const char* name, const char* as) const {
        writeFile(folder / "profile" / as, readFile(stored(name)));
    }
    /// Every field that the release listed is the same. A restored device has a PHONE of its own.
    void expectWhole(const Arguments& options, bool isSameDevice = true) const {
        const auto computers =
            nlohmann::json::parse(run(Cli::joined({"--json", "computers"}, options)));
        ASSERT_EQ(computers.size(), 1U);
        EXPECT_TRUE(computers[0]["main"] == true && computers[0]["this"] == true);
        const auto listings = nlohmann::json::parse(readFile(stored("listings.json")));
        for (const auto& [command, expected] : listings.items()) {
            std::istringstream words(command);
            const Arguments arguments(std::istream_iterator<std::string>(words), {});
            const auto listed = nlohmann::json::parse(
                run(Cli::joined(Cli::joined({"--json"}, options), arguments)));
            EXPECT_EQ(listed.size(), expected.size()) << command;
            for (const auto& change : nlohmann::json::diff(expected, listed)) {
                const bool isPhone = command == "records" && change.at("path") == "/0/value";
                EXPECT_TRUE(change.at("op") == "add" || (isPhone && !isSameDevice))
                    << command << change;
            }
        }
    }

    Arguments withPassphrase{"--passphrase-file", folder / "pass"};
};

TEST_F(Release01, AProfileOpensWholeAndItsLinkStillRings) {
    install("profile.db", "profile.db");
    expectWhole({});
    const Callee answering(with({"--echo"}), "127.0.0.1:27101");
    Cli call({"call", readFile(stored("link.txt")), "--seconds", "0.1", "--out", "/dev/null"});
    EXPECT_EQ(call.wait(), 0) << call.err();
}

TEST_F(Release01, ALockedProfileOpensWhole) {
    install("locked.db", "profile.db");
    expectWhole(withPassphrase);
}

TEST_F(Release01, ABackupOpensWholeAndSaysWhomItLetsIn) {
    Cli restoring(with(Cli::joined({"restore", stored("backup.sotto")}, withPassphrase)));
    EXPECT_EQ(restoring.wait(), 0);
    EXPECT_NE(restoring.err().find("  Ben\n  Zoë\n"), std::string::npos) << restoring.err();
    expectWhole({}, false);
}

TEST_F(Release01, EverySentenceThatItsCallHistoriesCanHoldStillHasACode) {
    const auto sentences = linesOf(readFile(stored("call-reasons.txt")));
    ASSERT_FALSE(sentences.empty());
    for (const std::string& sentence : sentences) {
        const Code code = codeOf(sentence);
        EXPECT_NE(code, Code::None) << sentence;
        EXPECT_EQ(codeOf(nameOf(code)), code);
    }
}

TEST_F(Release01, ARecoveryCodeOpens) {
    const auto listings = nlohmann::json::parse(readFile(stored("listings.json")));
    const auto& code = listings.at("identity recovery-code");
    writeFile(folder / "code", code.at("recovery_code"));
    run({"restore", "--code", folder / "code"});
    EXPECT_EQ(nlohmann::json::parse(run({"identity", "recovery-code", "--json"})), code);
}

TEST_F(Release01, ItsBackupReadmitsNobodyToItsProfileAndCanBeRepeated) {
    install("profile.db", "profile.db");
    run({"contacts", "remove", "Ben"});
    writeFile(folder / "backup", readFile(stored("backup.sotto")));
    run(Cli::joined({"backup", folder / "backup"}, withPassphrase));
    run(Cli::joined({"restore", stored("backup.sotto")}, withPassphrase));
    EXPECT_EQ(run({"contacts"}).find("Ben"), std::string::npos);
}

TEST_F(Release01, PrivacySettingsMoveIntoALockedProfileAndTheOthersStay) {
    install("locked.db", "profile.db");
    install("settings.ini", "settings.ini");
    const Arguments privacy = Cli::joined({"privacy"}, withPassphrase);
    const std::string listed = run(privacy);
    EXPECT_TRUE(
        listed.starts_with("hide-address\ton\nseeds\toff\nstrangers-ring\toff\nseek-presence\toff\n"
                           "names-in-notifications\toff\ndo-not-disturb\ton\nhops\t2\n"))
        << listed;

    const std::string left = readFile(folder / "profile/settings.ini");
    for (const std::string& line : linesOf(readFile(stored("settings.ini")))) {
        if (line.starts_with("relays=")) {
            EXPECT_NE(listed.find(line.substr(line.rfind("sotto:"))), std::string::npos);
            EXPECT_NE(listed.find(line.substr(7, line.find(',') - 7)), std::string::npos);
        } else if (line.starts_with("microphone") || line.starts_with("geometry") ||
                   line.starts_with("metered")) {
            EXPECT_NE(left.find(line), std::string::npos) << line;
        }
    }
    EXPECT_EQ(left.find("sotto:"), std::string::npos);
    std::filesystem::remove(folder / "profile/settings.ini");
    EXPECT_EQ(run(privacy), listed);
}

}  // namespace
}  // namespace sotto
