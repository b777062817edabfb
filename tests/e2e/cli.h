#pragma once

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

/// `sotto-cli answer`, once it is ready.
class Callee : public Cli {
public:
    explicit Callee(const Arguments& arguments, const std::string& listen = kAnyPortV4)
        : Cli(joined({"answer"}, arguments), listen) {
        if (!waitForOut("ready\n")) throw std::runtime_error("answer did not start: " + err());
    }

    [[nodiscard]] std::string link() const {
        return linesOf(err().substr(err().find("sotto:"))).front();
    }
};

}  // namespace sotto
