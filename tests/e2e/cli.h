#pragma once

#include <gtest/gtest.h>

#include "e2e/process.h"

namespace sotto {

inline constexpr const char* kAnyPortV4 = "127.0.0.1:0";
inline constexpr const char* kAnyPortV6 = "[::1]:0";

/// sotto-cli with a profile of its own, on loopback alone.
class Cli : public Process {
public:
    explicit Cli(const Arguments& arguments, const std::string& listen = kAnyPortV4)
        : Process(SOTTO_CLI, joined({"--listen", listen}, arguments)) {}

    static Arguments joined(Arguments first, const Arguments& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }
};

/// A command that prints its link and then `ready`, once it has.
class Server : public Cli {
public:
    Server(const std::string& command, const Arguments& arguments, const std::string& listen)
        : Cli(joined({command}, arguments), listen) {
        if (!waitForOut("ready\n")) throw std::runtime_error(command + " did not start: " + err());
    }

    [[nodiscard]] std::string link() const {
        return linesOf(err().substr(err().find("sotto:"))).front();
    }
};

struct Callee : Server {
    explicit Callee(const Arguments& arguments, const std::string& listen = kAnyPortV4)
        : Server("answer", arguments, listen) {}
};

struct Relay : Server {
    explicit Relay(const Arguments& arguments) : Server("relay", arguments, kAnyPortV4) {}
};

inline void expectOneSentence(Process& process, int status, const std::string& words) {
    EXPECT_EQ(process.wait(15s), status) << process.err();
    EXPECT_EQ(process.out(), "");
    EXPECT_EQ(linesOf(process.err()).size(), 1U) << process.err();
    EXPECT_TRUE(process.err().ends_with(".\n")) << process.err();
    EXPECT_NE(process.err().find(words), std::string::npos) << process.err();
}

}  // namespace sotto
