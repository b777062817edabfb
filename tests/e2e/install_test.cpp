#include <nlohmann/json.hpp>

#include "e2e/cli.h"

namespace sotto {
namespace {

/// This build, installed under a prefix with a space in it.
class Installed : public testing::Test {
protected:
    void SetUp() override { install(); }

    void install() const { output(SOTTO_CMAKE, {"--install", SOTTO_BUILD, "--prefix", prefix}); }
    [[nodiscard]] std::string file(const std::string& name) const { return prefix + '/' + name; }

    static std::string output(const std::string& program, const Arguments& arguments) {
        Process process(program, arguments, {"PATH=/usr/bin:/bin"});
        EXPECT_EQ(process.wait(120s), 0) << process.out() << process.err();
        return process.out();
    }

    ScratchFolder folder;
    const std::string prefix = folder / "my prefix";
};

std::string stateIn(const Process& selfTest, const std::string& name) {
    for (const auto& check : nlohmann::json::parse(selfTest.out())) {
        if (check.at("name") == name) return check.at("state");
    }
    return "unlisted";
}

TEST_F(Installed, PassesItsSelfTestWithNoSoundDeviceAndMakesNoProfile) {
    Process test(file("bin/sotto-cli"), {"self-test", "--json"});
    ASSERT_EQ(test.wait(), 0) << test.err();
    for (const char* name : {"codec", "echo-canceller", "sound-files", "profile", "call"})
        EXPECT_EQ(stateIn(test, name), "ok") << name;
    EXPECT_EQ(stateIn(test, "devices"), "absent");
    EXPECT_EQ(stateIn(test, "window"), exists(folder / "my prefix/bin/sotto") ? "ok" : "absent");
    for (const auto& entry : std::filesystem::directory_iterator(test.home().path()))
        EXPECT_FALSE(entry.is_directory()) << entry.path();
}

TEST_F(Installed, TheRelaysUnitNamesFilesThatWorkAndItsSettingsOutlastAnUpgrade) {
    const std::string settings = file("etc/sotto/relay.conf");
    const std::string unit = readFile(file("lib/systemd/system/sotto-relay.service"));
    EXPECT_NE(unit.find("ExecStart=\"" + file("bin/sotto-cli") + '"'), std::string::npos) << unit;
    EXPECT_NE(unit.find("--config \"" + settings + '"'), std::string::npos) << unit;
    const Relay relay({"--config", settings});

    writeFile(settings, "max-kbit = 5\n");
    install();
    EXPECT_EQ(readFile(settings), "max-kbit = 5\n");
}

TEST_F(Installed, BashCompletesCommandsAndTheirOptions) {
    const auto offers = [&](const Arguments& words) {
        const char* script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _sotto_complete "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}")";
        return output(
            "bash", Cli::joined({"-c", script, file("share/bash-completion/completions/sotto-cli"),
                                 file("bin/sotto-cli")},
                                words));
    };
    EXPECT_EQ(offers({"self"}), "self-test\n");
    EXPECT_EQ(offers({"--profile", "p", "contacts", "unb"}), "unblock\n");
    EXPECT_EQ(offers({"call", "--se"}), "--seconds --seeds\n");
    EXPECT_EQ(offers({"--profile", "c"}), "\n");
}

TEST_F(Installed, ZshIsOfferedCommandsAndTheirOptions) {
    const auto offers = [&](const Arguments& words) {
        const char* script = R"(words=("$@") CURRENT=$# PREFIX=${@[-1]} completer=$0
            _describe() { print -- ${(M)${${(P)2}%%:*}:#$PREFIX*} }
            _files() { print files }
            () { source $completer })";
        return output("zsh", Cli::joined({"-fc", script, file("share/zsh/site-functions/_sotto"),
                                          file("bin/sotto-cli")},
                                         words));
    };
    EXPECT_EQ(offers({"contacts", "unb"}), "unblock\n");
    EXPECT_EQ(offers({"call", "--se"}), "--seconds --seeds\n");
    EXPECT_EQ(offers({"--profile", "c"}), "files\n");
}

#ifdef SOTTO_DESKTOP
TEST_F(Installed, TheSelfTestFailsWhenQtsPluginsAreMissing) {
    writeFile(file("bin/qt.conf"), "[Paths]\nPlugins=nowhere\n");
    Process test(file("bin/sotto-cli"), {"self-test", "--json"});
    EXPECT_EQ(test.wait(), 1);
    EXPECT_EQ(stateIn(test, "window"), "failed");
    EXPECT_NE(test.err().find("Qt has no plugin"), std::string::npos) << test.err();
}

TEST_F(Installed, ItsDesktopEntryAndAppStreamDataAreValid) {
    EXPECT_EQ(output("desktop-file-validate", {file("share/applications/sotto.desktop")}), "");
    const std::string entry = readFile(file("share/applications/sotto.desktop"));
    EXPECT_NE(entry.find("Exec=\"" + file("bin/sotto") + '"'), std::string::npos) << entry;
    // AppStream 1.0 wants a homepage, which only a packager can supply.
    const std::string path = file("share/metainfo/org.sotto.Sotto.metainfo.xml");
    std::string data = readFile(path);
    if (data.find("<url") == std::string::npos)
        data.insert(data.find("<launchable"), R"(<url type="homepage">https://example.org</url>)");
    writeFile(path, data);
    output("appstreamcli", {"validate", "--no-net", path});
}
#endif

#ifdef SOTTO_HAS_LIBRARY
TEST_F(Installed, TheExampleBuildsAgainstTheLibraryAndTakesACall) {
    const std::string build = folder / "example";
    output(SOTTO_CMAKE,
           {"-S", file("share/doc/sotto/examples/answer"), "-B", build, "-G", "Ninja",
            "-DCMAKE_PREFIX_PATH=" + prefix, std::string("-DCMAKE_CXX_FLAGS=") + SOTTO_FLAGS});
    output(SOTTO_CMAKE, {"--build", build});
    Process example(build + "/answer", {});
    ASSERT_TRUE(example.waitForOut("\n")) << example.err();
    Cli caller({"call", linesOf(example.out()).front(), "--out", "heard.wav", "--seconds", "0.2"});
    EXPECT_EQ(caller.wait(), 0) << caller.err();
    EXPECT_EQ(example.wait(), 0);
}
#endif

}  // namespace
}  // namespace sotto
