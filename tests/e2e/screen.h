#pragma once

#include <csignal>
#include <thread>

#include "e2e/cli.h"
#include "support/loopback_port.h"

namespace sotto {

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

    [[nodiscard]] bool showsWindowOf(const Process& program) const {
        return !xdotool({"search", "--all", "--onlyvisible", "--pid", std::to_string(program.id()),
                         "--name", "Sotto"})
                    .empty();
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

/// A profile that is past its first run, on a port of its own.
struct NamedProfile {
    explicit NamedProfile(const std::string& name) {
        if (Process(SOTTO_CLI, with({"identity", "rename", name})).wait() != 0)
            throw std::runtime_error("no profile was made");
        writeFile(folder / "settings.ini", "[network]\nasked=true\n");
    }

    [[nodiscard]] Arguments with(const Arguments& more) const {
        return Cli::joined({"--profile", folder.path(), "--listen", address}, more);
    }
    [[nodiscard]] std::string link() const {
        Process printing(SOTTO_CLI, with({"address"}));
        printing.wait();
        return linesOf(printing.out()).at(0);
    }
    /// The exit status of a second launch.
    [[nodiscard]] int launch(const Arguments& more) const {
        return Process(SOTTO_DESKTOP, with(more)).wait();
    }
    /// Waits until its node answers.
    [[nodiscard]] bool isRunning() const {
        for (int tries = 0; tries < 600 && !std::filesystem::exists(folder / "status.socket");
             ++tries)
            std::this_thread::sleep_for(50ms);
        return std::filesystem::exists(folder / "status.socket");
    }

    ScratchFolder folder;
    std::string address = LoopbackPort().address();
};

}  // namespace sotto
