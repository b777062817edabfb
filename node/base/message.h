#pragma once

#include <string>
#include <vector>

namespace sotto {

/// One plain sentence for a person. The pattern is kept apart from its arguments (%1 to %9), so
/// that a front end can translate it. Arguments may be other people's text.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments{};

    /// The English sentence on one line, with control characters in the arguments replaced.
    [[nodiscard]] std::string text() const;
};

}  // namespace sotto
