#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include "e2e/cli.h"

namespace sotto {
namespace {

/// An X server of the test's own, and a keyboard on it.
class Screen {
public:
    Screen() {
        if (!server_.waitForOut("\n")) throw std::runtime_error("Xvfb: " + server_.err());
    }
    ~Screen() {
        server_.signal(SIGTERM);  // so that it removes its socket
        server_.wait();
    }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    [[nodiscard]] Arguments environment() const {
        return {"DISPLAY=:" + linesOf(server_.out()).at(0)};
    }

    /// Waits for the program's window to have such a title; empty if it never does.
    [[nodiscard]] std::string windowOf(const Process& program, const std::string& title) const {
        const auto deadline = std::chrono::steady_clock::now() + kPatience;
        while (std::chrono::steady_clock::now() < deadline) {
            const auto found = linesOf(xdotool({"search", "--all", "--onlyvisible", "--pid",
                                                std::to_string(program.id()), "--name", title}));
            if (!found.empty()) return found.front();
            std::this_thread::sleep_for(50ms);
        }
        return {};
    }

    void press(const std::string& window, const Arguments& keys) const {
        const Arguments focus{"windowfocus", "--sync", window, "sleep", "0.2", "key"};
        EXPECT_EQ(xdotool(Cli::joined(focus, keys)), "");
    }

private:
    [[nodiscard]] std::string xdotool(const Arguments& arguments) const {
        Process tool("xdotool", arguments, environment());
        tool.wait();
        return tool.out();
    }

    Process server_{"Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"}};
};

TEST(Desktop, TwoWindowsCallByAPastedLinkWithTheKeyboardAlone) {
    const Screen screen;
    Process ada(SOTTO_DESKTOP, {"--listen", kAnyPortV4}, screen.environment());
    Process ben(SOTTO_DESKTOP, {"--listen", kAnyPortV4}, screen.environment());
    const std::string adas = screen.windowOf(ada, "^Sotto$");
    const std::string bens = screen.windowOf(ben, "^Sotto$");
    ASSERT_FALSE(adas.empty() || bens.empty()) << ada.err() << ben.err();

    screen.press(bens, {"Tab", "Tab", "Tab", "Tab", "space"});  // Copy
    screen.press(adas, {"ctrl+v", "Return"});
    ASSERT_EQ(screen.windowOf(ben, "^Incoming call"), bens);
    screen.press(bens, {"Tab", "space"});  // Accept
    ASSERT_EQ(screen.windowOf(ada, "^Connected"), adas);
    ASSERT_EQ(screen.windowOf(ben, "^Connected"), bens);

    ada.signal(SIGTERM);
    EXPECT_EQ(ada.wait(), 0) << ada.err();
    EXPECT_EQ(screen.windowOf(ben, "^Sotto$"), bens);
}

TEST(Desktop, VersionAndUsageNeedNoDisplay) {
    Process version(SOTTO_DESKTOP, {"--version"});
    EXPECT_EQ(version.wait(), 0);
    EXPECT_TRUE(version.out().starts_with("sotto ")) << version.out();

    Process mistake(SOTTO_DESKTOP, {"--theme", "purple"});
    EXPECT_EQ(mistake.wait(), 2);
    EXPECT_EQ(linesOf(mistake.err()).size(), 1U) << mistake.err();
}

}  // namespace
}  // namespace sotto
