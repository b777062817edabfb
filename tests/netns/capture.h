#pragma once

#include <set>

#include "netns/internet.h"

namespace sotto {

/// All that a host's interface has carried.
class Capture {
public:
    explicit Capture(const Host& host, const char* option = "")
        : program_(host, {"python3", SOTTO_CAPTURE, option}) {
        if (!program_.waitForOut("ready\n")) throw std::runtime_error(program_.err());
    }

    /// The addresses in its packets' headers.
    [[nodiscard]] std::set<std::string> hosts() const {
        const auto lines = linesOf(program_.out());
        return {lines.begin() + 1, lines.end()};
    }

private:
    Program program_;
};

}  // namespace sotto
