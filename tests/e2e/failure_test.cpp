#include <gtest/gtest.h>

#include "e2e/cli.h"
#include "support/loopback_port.h"

namespace sotto {
namespace {

void expectFailure(const Arguments& arguments, const std::string& words) {
    Cli cli(arguments);
    expectOneSentence(cli, 1, words);
}

class CliFailure : public testing::Test {
protected:
    /// To a port where nothing answers.
    [[nodiscard]] std::string link(const Arguments& options = {}) const {
        Cli address(Cli::joined({"address"}, options), port.address());
        EXPECT_EQ(address.wait(), 0) << address.err();
        return linesOf(address.out()).at(0);
    }

    LoopbackPort port;
    ScratchFolder folder;
};

TEST_F(CliFailure, DamagedLink) {
    std::string typo = link();
    typo[40] = typo[40] == 'a' ? 'b' : 'a';
    writeFile(folder / "earlier.wav", "precious");

    expectFailure({"call", typo, "--out", folder / "earlier.wav"}, "mistyped");
    expectFailure({"call", link().substr(0, 90)}, "missing");
    expectFailure({"call", "ada"}, "no contact named ada");
    expectFailure({"ping", typo}, "mistyped");
    EXPECT_EQ(readFile(folder / "earlier.wav"), "precious");
}

TEST_F(CliFailure, PeerOnlyLinkCannotRing) {
    expectFailure({"call", link({"--peer-only"}), "--out", "heard.wav"}, "link");
}

TEST_F(CliFailure, PortInUse) {
    Cli answer({"answer", "--echo"}, port.address());
    expectOneSentence(answer, 1, "in use");
}

TEST_F(CliFailure, MissingOrNonAudioFile) {
    writeFile(folder / "letter.wav", "Dear Ada, this is not sound.");
    writeFile(folder / "empty.wav", "");
    for (const char* name : {"absent.wav", "letter.wav", "empty.wav"}) {
        expectFailure({"call", link(), "--in", folder / name}, name);
        expectFailure({"answer", "--in", folder / name}, name);
    }
}

TEST_F(CliFailure, UnwritableFilesFailBeforeTheCall) {
    expectFailure({"call", link(), "--out", "no/heard.wav"}, "no/heard.wav");
    expectFailure({"call", link(), "--out", "a.wav", "--report", "no/r.json"}, "no/r.json");
    expectFailure({"answer", "--echo", "--report", folder.path()}, folder.path());
}

TEST_F(CliFailure, NoSoundDevice) {
    expectFailure({"call", link()}, "sound");
    expectFailure({"answer"}, "sound");
}

TEST_F(CliFailure, DamagedProfile) {
    writeFile(folder / "profile.db", "not a database");
    expectFailure({"address", "--profile", folder.path()}, "not a Sotto profile");
}

TEST_F(CliFailure, CalleeWhoIsNotThere) {
    Cli ping({"ping", link(), "--layer", "tunnel", "-n", "1"});
    Cli caller({"call", link(), "--out", "heard.wav", "--report", "report.json"});
    expectOneSentence(caller, 1, "Nobody answered");
    EXPECT_NE(readFile(caller.home() / "report.json").find("unreachable"), std::string::npos);
    EXPECT_EQ(ping.wait(), 1);
    EXPECT_EQ(linesOf(ping.err()).size(), 1U) << ping.err();
}

TEST(CliUsage, MistakesExitWithTwo) {
    const std::initializer_list<std::pair<Arguments, const char*>> mistakes{

        {{"dance"}, "dance"},
        {{"call"}, "TARGET"},
        {{"call", "x", "--seconds", "0"}, "--seconds"},
        {{"call", "x", "--seconds", "nan"}, "--seconds"},
        {{"call", "x", "--seconds", "2,5"}, "--seconds"},
        {{"call", "x", "--in", "a.wav", "--out", "./a.wav"}, "of their own"},
        {{"call", "x", "--in", "a.wav", "--input-device", "usb"}, "excludes"},
        {{"answer", "--echo", "--in", "a.wav"}, "excludes"},
        {{"address", "--profile", ""}, "--profile"},
        {{"ping", "x", "--layer", "wire"}, "--layer"},
        {{"ping", "x", "-n", "0"}, "-n"},
        {{"ping", "x", "-i", "-1"}, "-i"},
    };
    for (const auto& [arguments, words] : mistakes) {
        Cli cli(arguments);
        expectOneSentence(cli, 2, words);
    }
}

TEST(CliUsage, HelpAndVersionGoToStdout) {
    for (const auto& [arguments, words] :
         {std::pair<Arguments, const char*>{{"--version"}, "sotto-cli "},
          {{"--help"}, "--profile"},
          {{"call", "--help"}, "--seconds"}}) {
        Cli cli(arguments);
        EXPECT_EQ(cli.wait(), 0);
        EXPECT_NE(cli.out().find(words), std::string::npos) << cli.out();
        EXPECT_EQ(cli.err(), "");
    }
}

}  // namespace
}  // namespace sotto
